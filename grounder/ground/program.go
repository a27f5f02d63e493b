// Package ground holds a program without variables.
//
// It keeps what the user wrote recognisable: each rule and fact knows its source
// statement, and choices, aggregates and conditional literals stay whole, as a
// [Formula], until the solver takes them apart.
//
// Atoms are numbers. Some are the user's, and have a [symbol.Symbol] as their name. The
// others are auxiliary, and each stands for one formula. So a [Rule] is only two lists
// of literals, and
//
//	a.   { b; c } 1.   d :- b, not c.
//
// is held as
//
//	atoms  1: a, a fact   2: b   3: c   4: the formula { 2; 3 } <= 1   5: d
//	rules  4.   5 :- 2, not 3.
//
// A fact is a mark on its atom, not a rule. [Program.WriteText] gives the text back.
package ground

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Program is a ground program. Make one with [NewProgram].
type Program struct {
	Symbols *symbol.Table
	// Costs are the instances of weak constraints.
	Costs []Cost
	// ShowAll says that every atom is shown; otherwise the predicates of Shown are.
	ShowAll bool
	Shown   []ast.Signature
	// Terms are the instances of "#show term : body."
	Terms []ShownTerm
	// Projected are the atoms that #project names.
	Projected []Atom
	// Externals and Heuristics are only for writing the program out, and are there only if
	// the grounder was asked for them. Solving needs neither.
	Externals  []External
	Heuristics []Heuristic
	// Phrases are the author's words for atoms.
	Phrases []*ast.Phrase

	atoms    []atomInfo // by atom; entry 0 is unused
	atomOf   []Atom     // by the index of a symbol
	formulas []*Formula // in the order of their atoms
	rules    ruleStore
	sources  []sourceRun // in the order of their origins
	origins  Origin      // the last one handed out
}

// NewProgram returns an empty program that shows all atoms.
func NewProgram() *Program {
	return &Program{Symbols: symbol.NewTable(), ShowAll: true, atoms: make([]atomInfo, 1)}
}

// A Cost charges for its Tuple, (weight, priority, terms...), if all of Body
// hold. Equal tuples are charged once.
type Cost struct {
	Origin Origin
	Values symbol.Symbol // as in a [Rule]
	Tuple  symbol.Symbol
	Body   []Literal
}

// Charge returns the weight and the priority of c.
func (p *Program) Charge(c Cost) (weight, priority int32) {
	_, terms := p.Symbols.Split(c.Tuple)
	weight, _ = p.Symbols.Int(terms[0])
	priority, _ = p.Symbols.Int(terms[1])
	return weight, priority
}

// A ShownTerm is printed in each answer in which all of Body hold.
type ShownTerm struct {
	Term symbol.Symbol
	Body []Literal
}

// IsShown reports whether a is printed in the answers that hold it. It searches
// Shown, so use [Program.ShownFilter] to ask about many atoms.
func (p *Program) IsShown(a Atom) bool {
	return p.isShown(a, func(s ast.Signature) bool { return slices.Contains(p.Shown, s) })
}

// ShownFilter returns a function that answers like [Program.IsShown] in constant time.
// It does not see later changes to Shown.
func (p *Program) ShownFilter() func(Atom) bool {
	const few = 8 // are searched sooner than one is hashed
	if len(p.Shown) <= few {
		shown := slices.Clone(p.Shown)
		isNamed := func(s ast.Signature) bool { return slices.Contains(shown, s) }
		return func(a Atom) bool { return p.isShown(a, isNamed) }
	}
	named := make(map[ast.Signature]bool, len(p.Shown))
	for _, s := range p.Shown {
		named[s] = true
	}
	isNamed := func(s ast.Signature) bool { return named[s] }
	return func(a Atom) bool { return p.isShown(a, isNamed) }
}

func (p *Program) isShown(a Atom, isNamed func(ast.Signature) bool) bool {
	return p.Symbol(a) != symbol.None && (p.ShowAll || isNamed(p.Signature(a)))
}

// Blank returns a program with the atoms, formulas, sources and shown predicates
// of p, but no facts, rules or other statements. The two share their Symbols.
func (p *Program) Blank() *Program {
	q := &Program{
		Symbols:  p.Symbols,
		ShowAll:  p.ShowAll,
		Shown:    slices.Clip(p.Shown),
		Phrases:  p.Phrases,
		atoms:    slices.Clone(p.atoms),
		atomOf:   slices.Clone(p.atomOf),
		formulas: slices.Clip(p.formulas),
		sources:  slices.Clip(p.sources),
		origins:  p.origins,
	}
	for a := range q.atoms {
		q.atoms[a].detail = min(0, q.atoms[a].detail) // a formula stays, and a fact goes
	}
	return q
}

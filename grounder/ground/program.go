// Package ground holds a program without variables.
//
// It keeps what the user wrote recognisable: each rule and fact knows its source
// statement, and choices, aggregates and conditional literals stay whole, as a
// [Formula], until the solver takes them apart.
package ground

import (
	"slices"
	"sort"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Program is a ground program. Make one with [NewProgram].
type Program struct {
	Symbols *symbol.Table
	// Costs are the instances of weak constraints.
	Costs []Cost
	// ShowAll says that every atom is shown; otherwise those of Shown are.
	ShowAll bool
	Shown   []ast.Signature
	// Terms are the instances of "#show term : body."
	Terms []ShownTerm
	// Projected are the atoms that #project names.
	Projected []Atom

	atoms    []atomInfo
	atomOf   []Atom // by the index of a symbol
	formulas []*Formula
	rules    ruleStore
	sources  []sourceRun
	origins  Origin // the last one handed out
}

// NewProgram returns an empty program that shows all atoms.
func NewProgram() *Program {
	return &Program{Symbols: symbol.NewTable(), ShowAll: true, atoms: make([]atomInfo, 1)}
}

// A Cost charges for its Tuple, (weight, priority, terms...), if all of Body
// hold. Equal tuples are charged once.
type Cost struct {
	Origin Origin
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
		Symbols: p.Symbols, ShowAll: p.ShowAll, Shown: slices.Clip(p.Shown),
		atoms: slices.Clone(p.atoms), atomOf: slices.Clone(p.atomOf),
		formulas: slices.Clip(p.formulas), sources: slices.Clip(p.sources), origins: p.origins,
	}
	for a := range q.atoms {
		q.atoms[a].detail = min(0, q.atoms[a].detail)
	}
	return q
}

// An Origin numbers a rule or fact of the source text, from 1. The constraint
// that an atom and its classical negation exclude each other has the origin 0.
type Origin int32

// A sourceRun is one rule, or many facts with consecutive origins.
type sourceRun struct {
	first Origin
	rule  *ast.Rule
	facts *ast.Facts
}

// AddSource returns a new origin for rule.
func (p *Program) AddSource(rule *ast.Rule) Origin { return p.addRun(sourceRun{rule: rule}, 1) }

// AddSources returns a new origin for the first of facts. The others follow it.
func (p *Program) AddSources(facts *ast.Facts) Origin {
	return p.addRun(sourceRun{facts: facts}, len(facts.Rows))
}

func (p *Program) addRun(run sourceRun, length int) Origin {
	run.first = p.origins + 1
	p.origins += Origin(length)
	p.sources = append(p.sources, run)
	return run.first
}

// Source returns the rule that origin stands for, or nil for the origin 0.
func (p *Program) Source(origin Origin) *ast.Rule {
	i := sort.Search(len(p.sources), func(i int) bool { return p.sources[i].first > origin })
	if i == 0 {
		return nil
	}
	run := p.sources[i-1]
	if run.facts != nil {
		return run.facts.Rule(int(origin - run.first))
	}
	return run.rule
}

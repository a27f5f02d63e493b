// Package predicates tells from the syntax tree alone where each predicate
// occurs, what role it has, and which others it depends on.
//
// [Of] reads each statement once. Every atom becomes an [Occurrence] of its predicate,
// and every predicate that a rule reads gets an [Edge] to each that the rule derives.
// So the rule
//
//	{ a : c } :- b, not d.
//
// gives positive edges from c and b to a, and a negative one from d. The strongly
// connected components of this graph tell where the program is recursive.
package predicates

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Role is what a predicate is to the user of an encoding.
type Role string

// The roles.
const (
	Input     Role = "input"     // no rule or fact derives it
	Output    Role = "output"    // derived and shown
	Auxiliary Role = "auxiliary" // derived and hidden
)

// A Predicate is all that a program says about one signature.
type Predicate struct {
	ast.Signature
	// Occurrences are in reading order. Of a run of plain facts, only the
	// predicate's first fact is among them.
	Occurrences  []Occurrence
	Declarations []*ast.Declaration // #show, #defined, #project, and the #include that brings query/1
	Derived      bool               // by a rule, a fact or <incmode>; #external derives nothing
	Guessed      bool               // in the head of a choice or a disjunction
	External     bool               // #external declares atoms of it
	Shown        bool               // by name, or because the program hides nothing
}

// IsInHead reports whether p stands in the head of a rule, a fact or an #external.
func (p *Predicate) IsInHead() bool {
	return slices.ContainsFunc(p.Occurrences, func(o Occurrence) bool { return o.Head })
}

// Role returns the role of p.
func (p *Predicate) Role() Role {
	switch {
	case !p.Derived:
		return Input
	case p.Shown:
		return Output
	}
	return Auxiliary
}

// An Occurrence is a literal, which has the span, the sign and the atom.
type Occurrence struct {
	*ast.Literal
	Rule *ast.Rule
	// Head says that the rule can make the atom true, as #external can too. A
	// condition or a negated literal in a head only reads its atom.
	Head bool
	More int // how many later facts of its run the occurrence stands for
}

// An Index holds the predicates of a program and their dependency graph.
type Index struct {
	Tree  *ast.Program
	Hides bool // there is a #show that hides the predicates it does not name

	All   []*Predicate // in the order of their first mention
	Edges []Edge       // each once
	Rules []*ast.Rule  // without the runs of plain facts

	// Steps has the section step(t) or check(t) of each rule that is in one.
	Steps map[*ast.Rule]*ast.Section
	// FirstRule has, for each of the Edges, the first rule that gives it.
	FirstRule map[Edge]*ast.Rule
	// Negations has, for each negative edge, the signs that give it: "not", "not not" or both.
	Negations map[Edge][]ast.Sign

	bySignature map[ast.Signature]*Predicate
	strict      map[Edge]bool // the edges that must cross from one stratum to the next
	guesses     bool          // there is a choice, a disjunction or a free #external
}

// Of indexes the declarations of program and the rules that are grounded: those of
// its base section and, if it is incremental, those of step(t) and check(t).
func Of(program *ast.Program) *Index {
	x, _ := Scan(context.Background(), program) // this context never ends
	return x
}

// Scan is like [Of], but stops when its context ends. One rule may have as many edges
// as the square of its length.
func Scan(ctx context.Context, program *ast.Program) (*Index, error) {
	x := &Index{
		Tree:        program,
		Steps:       map[*ast.Rule]*ast.Section{},
		FirstRule:   map[Edge]*ast.Rule{},
		Negations:   map[Edge][]ast.Sign{},
		bySignature: map[ast.Signature]*Predicate{},
		strict:      map[Edge]bool{},
	}
	isIncremental := program.Incmode() != nil
	section := &ast.Section{Name: "base"}
	for _, statement := range program.Statements {
		if ctx.Err() != nil {
			break
		}
		switch s := statement.(type) {
		case *ast.Section:
			section = s
		case *ast.Declaration:
			x.Hides = x.Hides || s.Kind == ast.Show || s.Kind == ast.ShowNothing
			x.declaration(s)
		default:
			if section.IsBase() {
				x.statement(ctx, s)
			} else if isIncremental && (section.IsStep() || section.IsCheck()) {
				x.repeated(ctx, s, section)
			}
		}
	}
	for _, p := range x.All {
		p.Shown = p.Shown || !x.Hides
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return x, nil
}

// Find returns the predicate with this signature, or nil if none is mentioned.
func (x *Index) Find(signature ast.Signature) *Predicate { return x.bySignature[signature] }

// ShownTerms returns the predicates of the statements "#show term : body." The zero
// signature stands for terms without a name.
func (x *Index) ShownTerms() (signatures []ast.Signature) {
	for _, rule := range x.Rules {
		if rule.Kind != ast.ShowTerm {
			continue
		}
		named := slices.DeleteFunc(rule.Terms[0].Signatures(), func(s ast.Signature) bool { return s.Name == "" })
		if len(named) == 0 {
			named = []ast.Signature{{}}
		}
		signatures = append(signatures, named...)
	}
	return signatures
}

// Near returns the predicates that signature may be a slip for: those with its name,
// or else with nearly that.
func (x *Index) Near(signature ast.Signature) []*Predicate {
	var names []string
	for _, p := range x.All {
		names = append(names, p.Name)
	}
	name := signature.Name
	if !slices.Contains(names, name) {
		name, _ = source.Nearest(name, names)
	}
	return slices.DeleteFunc(slices.Clone(x.All), func(p *Predicate) bool { return p.Name != name })
}

func (x *Index) intern(signature ast.Signature) *Predicate {
	p := x.bySignature[signature]
	if p == nil {
		p = &Predicate{Signature: signature}
		x.bySignature[signature] = p
		x.All = append(x.All, p)
	}
	return p
}

func (x *Index) declaration(d *ast.Declaration) {
	if d.Kind == ast.ShowNothing {
		return
	}
	p := x.intern(d.Signature)
	p.Declarations = append(p.Declarations, d)
	switch d.Kind {
	case ast.Show:
		p.Shown = true
	case ast.Incremental:
		p.Derived = true
	}
}

// repeated records a statement that is grounded for each step.
func (x *Index) repeated(ctx context.Context, statement ast.Statement, section *ast.Section) {
	known := len(x.Rules)
	x.statement(ctx, statement)
	for _, rule := range x.Rules[known:] {
		x.Steps[rule] = section
	}
}

func (x *Index) statement(ctx context.Context, statement ast.Statement) {
	switch s := statement.(type) {
	case *ast.Rule:
		x.rule(ctx, s)
	case *ast.Optimize:
		for _, element := range s.Elements {
			x.rule(ctx, element)
		}
	case *ast.Facts:
		x.facts(s)
	}
}

// facts builds a tree for one fact of each predicate, as a run may hold millions.
func (x *Index) facts(run *ast.Facts) {
	first := map[ast.Cell]*Occurrence{}
	for i, row := range run.Rows {
		predicate := run.Cells[row.CellsEnd-1]
		if o := first[predicate]; o != nil {
			o.More++
			continue
		}
		fact := run.Rule(i)
		p := x.occur(fact, fact.Head[0].(*ast.Literal), true)[0]
		first[predicate] = &p.Occurrences[len(p.Occurrences)-1]
	}
}

// occur records l, and returns its predicates: several if its atom is a pool.
func (x *Index) occur(rule *ast.Rule, l *ast.Literal, head bool) (found []*Predicate) {
	if l.Atom == nil {
		return nil
	}
	for _, signature := range l.Atom.Signatures() {
		p := x.intern(signature)
		if slices.Contains(found, p) {
			continue
		}
		found = append(found, p)
		p.Occurrences = append(p.Occurrences, Occurrence{Literal: l, Rule: rule, Head: head})
		if head {
			p.Derived = p.Derived || rule.Kind == ast.Plain
			p.Guessed = p.Guessed || Guesses(rule)
			p.External = p.External || rule.Kind == ast.External
		}
	}
	return found
}

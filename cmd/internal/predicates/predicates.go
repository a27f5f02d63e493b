// Package predicates tells from the syntax tree alone where each predicate
// occurs, what role it has, and which others it depends on.
package predicates

import (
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
	Declarations []*ast.Declaration // #show, #defined and #project
	Derived      bool               // by a rule or a fact; #external derives nothing
	Shown        bool               // by name, or because the program hides nothing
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
	All   []*Predicate // in the order of their first mention
	Edges []Edge       // each once
	Rules []*ast.Rule  // without the runs of plain facts

	bySignature map[ast.Signature]*Predicate
	edges       map[Edge]bool
	strict      map[Edge]bool // the edges that must cross from one stratum to the next
	guesses     bool
}

// Of indexes the declarations of program and the rules of its base section.
func Of(program *ast.Program) *Index {
	x := &Index{bySignature: map[ast.Signature]*Predicate{}, edges: map[Edge]bool{}, strict: map[Edge]bool{}}
	base, hides := true, false
	for _, statement := range program.Statements {
		switch s := statement.(type) {
		case *ast.Section:
			base = s.IsBase()
		case *ast.Declaration:
			hides = hides || s.Kind == ast.Show || s.Kind == ast.ShowNothing
			x.declaration(s)
		default:
			if base {
				x.statement(s)
			}
		}
	}
	for _, p := range x.All {
		p.Shown = p.Shown || !hides
	}
	return x
}

// Find returns the predicate with this signature, or nil if none is mentioned.
func (x *Index) Find(signature ast.Signature) *Predicate { return x.bySignature[signature] }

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
	if x.Find(signature) == nil {
		x.bySignature[signature] = &Predicate{Signature: signature}
		x.All = append(x.All, x.Find(signature))
	}
	return x.Find(signature)
}

func (x *Index) declaration(d *ast.Declaration) {
	if d.Kind != ast.ShowNothing {
		p := x.intern(d.Signature)
		p.Declarations, p.Shown = append(p.Declarations, d), p.Shown || d.Kind == ast.Show
	}
}

func (x *Index) statement(statement ast.Statement) {
	switch s := statement.(type) {
	case *ast.Rule:
		x.rule(s)
	case *ast.Optimize:
		for _, element := range s.Elements {
			x.rule(element)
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
		if p := x.intern(signature); !slices.Contains(found, p) {
			p.Occurrences = append(p.Occurrences, Occurrence{Literal: l, Rule: rule, Head: head})
			p.Derived = p.Derived || head && rule.Kind == ast.Plain
			found = append(found, p)
		}
	}
	return found
}

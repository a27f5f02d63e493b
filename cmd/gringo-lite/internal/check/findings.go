package check

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The kinds of mistake.
const (
	misspelt      = "misspelt"
	wrongArity    = "arity"
	noFacts       = "no-facts"
	noValue       = "no-value"
	missingDot    = "missing-dot"
	singleton     = "singleton"
	neverApplies  = "never-applies"
	outsideChoice = "outside-choice"
	equalTuples   = "equal-tuples"
)

var ids = []string{misspelt, wrongArity, noFacts, noValue, missingDot, singleton, neverApplies, outsideChoice, equalTuples}

func (c *checker) add(d source.Diagnostic) { c.found = append(c.found, d) }

// warn takes a warning of the grounder, unless a finding says it better.
func (c *checker) warn(d source.Diagnostic) {
	isCascade := d.ID == "operation-undefined" && slices.ContainsFunc(c.found, func(f source.Diagnostic) bool { return f.ID == noValue })
	if d.ID != "atom-undefined" && !isCascade {
		c.add(d)
	}
}

// findings returns those that -W leaves on, in reading order. Of several at one
// place, the first one found is taken to be the cause of the others.
func (c *checker) findings() []source.Diagnostic {
	var list []source.Diagnostic
	taken := map[source.Span]bool{}
	for _, d := range c.found {
		if (!taken[d.Span] || d.Span.File == nil) && c.env.Enabled(d.ID) {
			list = append(list, d)
		}
		taken[d.Span] = true
	}
	slices.SortStableFunc(list, func(a, b source.Diagnostic) int {
		return cmp.Or(slices.Index(c.tree.Files, a.Span.File)-slices.Index(c.tree.Files, b.Span.File), a.Span.Start-b.Span.Start)
	})
	return list
}

// isBlamed reports whether a finding lies in rule, which makes whatever else is
// odd about that rule a mere symptom.
func (c *checker) isBlamed(rule *ast.Rule) bool {
	return slices.ContainsFunc(c.found, func(d source.Diagnostic) bool {
		return d.Severity == source.Warning && d.Span.File == rule.File && rule.Start <= d.Span.Start && d.Span.Start < rule.End
	})
}

// rules returns those of the base section, without the runs of plain facts.
func (c *checker) rules() (rules []*ast.Rule) {
	base := true
	for _, statement := range c.tree.Statements {
		var more []*ast.Rule
		switch s := statement.(type) {
		case *ast.Section:
			base = s.IsBase()
		case *ast.Rule:
			more = []*ast.Rule{s}
		case *ast.Optimize:
			more = s.Elements
		}
		if base {
			rules = append(rules, more...)
		}
	}
	return rules
}

// A site is a term in its surroundings.
type site struct {
	*ast.Term
	literal *ast.Literal // nil in a tuple or a guard
	element *ast.Element // nil outside all elements, where variables are global
}

// sites returns every term and subterm of a rule, but not its atoms.
func sites(rule *ast.Rule) (all []site) {
	add := func(terms []*ast.Term, l *ast.Literal, e *ast.Element) {
		for _, t := range terms {
			for sub := range t.Subterms() {
				all = append(all, site{sub, l, e})
			}
		}
	}
	literals := func(part ast.Part, e *ast.Element) {
		for l := range part.Literals() {
			add(l.Terms, l, e)
			for _, atom := range alternatives(l.Atom) {
				add(atom.Args, l, e)
			}
		}
	}
	add(rule.Terms, nil, nil)
	for _, part := range slices.Concat(rule.Head, rule.Body) {
		switch p := part.(type) {
		case *ast.Literal:
			literals(p, nil)
		case *ast.Element:
			literals(p, p)
		case *ast.Aggregate:
			for _, guard := range p.Guards {
				add([]*ast.Term{guard.Bound}, nil, nil)
			}
			for _, e := range p.Elements {
				add(e.Tuple, nil, e)
				literals(e, e)
			}
		}
	}
	return all
}

// alternatives returns the functions that an atom stands for, without a classical
// sign: several for a pool, and none for nil.
func alternatives(atom *ast.Term) []*ast.Term {
	switch {
	case atom == nil:
		return nil
	case atom.Kind == ast.Unary:
		return alternatives(atom.Args[0])
	case atom.Kind == ast.Pool:
		return atom.Args
	}
	return []*ast.Term{atom}
}

func isConstant(t *ast.Term) bool { return t.Kind == ast.Function && len(t.Args) == 0 && t.Name != "" }

func aggregates(rule *ast.Rule) (list []*ast.Aggregate) {
	for _, part := range slices.Concat(rule.Head, rule.Body) {
		if a, isAggregate := part.(*ast.Aggregate); isAggregate {
			list = append(list, a)
		}
	}
	return list
}

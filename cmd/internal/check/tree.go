package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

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

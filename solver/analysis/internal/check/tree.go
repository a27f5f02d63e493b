package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A site is a term in its surroundings.
type site struct {
	*ast.Term
	literal *ast.Literal // nil in a tuple or a guard
	element *ast.Element // nil outside all elements, where variables are global
}

// sites returns every term and subterm in the nodes, but not their atoms.
func sites[N ast.Node](nodes ...N) (all []site) {
	var collect func(root ast.Node, around site)
	collect = func(root ast.Node, around site) {
		ast.Walk(root, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.Element:
				if n != around.element {
					collect(n, site{element: n})
					return false
				}
			case *ast.Literal:
				for _, t := range arguments(n) {
					collect(t, site{literal: n, element: around.element})
				}
				return false
			case *ast.Term:
				all = append(all, site{n, around.literal, around.element})
			}
			return true
		})
	}
	for _, node := range nodes {
		collect(node, site{})
	}
	return all
}

// arguments returns the arguments of the atom of l, or the terms that l compares.
func arguments(l *ast.Literal) []*ast.Term {
	terms := slices.Clone(l.Terms)
	for _, atom := range alternatives(l.Atom) {
		terms = append(terms, atom.Args...)
	}
	return terms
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

// signature returns the predicate of an atom, or of the first in a pool.
func signature(l *ast.Literal) ast.Signature { return l.Atom.Signatures()[0] }

// isPositiveAtom reports whether l is an atom under no "not".
func isPositiveAtom(l *ast.Literal) bool { return l.Atom != nil && l.Sign == ast.Positive }

func isConstant(t *ast.Term) bool { return t.Kind == ast.Function && len(t.Args) == 0 && t.Name != "" }

// has reports whether node holds a term of one of the kinds.
func has(node ast.Node, kinds ...ast.TermKind) bool {
	for n := range ast.Preorder(node) {
		if t, isTerm := n.(*ast.Term); isTerm && slices.Contains(kinds, t.Kind) {
			return true
		}
	}
	return false
}

// isMultiple reports whether node holds a term with several values.
func isMultiple(node ast.Node) bool { return has(node, ast.Interval, ast.Pool) }

func encloses(outer, inner source.Span) bool {
	return outer.File == inner.File && outer.Start <= inner.Start && inner.End <= outer.End
}

// allIn reports whether each of the names is in set.
func allIn(set map[string]bool, names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !set[name] })
}

// ofType returns the nodes that have the type T.
func ofType[T, N ast.Node](nodes []N) (found []T) {
	for _, node := range nodes {
		if typed, fits := ast.Node(node).(T); fits {
			found = append(found, typed)
		}
	}
	return found
}

// bodyLiterals returns the literals of a body outside all aggregates and conditional literals.
func bodyLiterals(rule *ast.Rule) []*ast.Literal { return ofType[*ast.Literal](rule.Body) }

func aggregates(rule *ast.Rule) []*ast.Aggregate {
	return ofType[*ast.Aggregate](slices.Concat(rule.Head, rule.Body))
}

func isConstraint(rule *ast.Rule) bool { return rule.Kind == ast.Plain && len(rule.Head) == 0 }

func isUpperBound(guard ast.Guard) bool { return guard.Relation&ast.Greater == 0 }

package rewrite

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// IsConstant reports whether t is a name that a definition could replace.
func IsConstant(t *ast.Term) bool { return t.Kind == ast.Function && len(t.Args) == 0 && t.Name != "" }

// Mentions reports whether the constant name occurs as a term in statement.
func Mentions(statement ast.Statement, name string) bool {
	if facts, areFacts := statement.(*ast.Facts); areFacts {
		return factsMention(facts, name)
	}
	return contains(statement, func(t *ast.Term) bool { return t.Name == name && IsConstant(t) })
}

func factsMention(facts *ast.Facts, name string) bool {
	number := slices.Index(facts.Names, name)
	if number < 0 {
		return false
	}
	constant := ast.Cell{Kind: ast.Function, Value: int32(number)}
	for i := range facts.Rows {
		cells := facts.Row(i)
		if slices.Contains(cells[:len(cells)-1], constant) { // the last is the predicate
			return true
		}
	}
	return false
}

// contains reports whether node holds a wanted term, at any depth.
func contains(node ast.Node, wanted func(*ast.Term) bool) (found bool) {
	ast.Walk(node, func(n ast.Node) bool {
		if l, isLiteral := n.(*ast.Literal); isLiteral && l.Atom != nil {
			found = found || atomContains(l.Atom, wanted)
			return false
		}
		if t, isTerm := n.(*ast.Term); isTerm {
			found = found || wanted(t)
		}
		return !found
	})
	return found
}

// atomContains skips the predicate, which looks like a function but is no term.
func atomContains(atom *ast.Term, wanted func(*ast.Term) bool) bool {
	if atom.Kind == ast.Function {
		return slices.ContainsFunc(atom.Args, func(arg *ast.Term) bool { return contains(arg, wanted) })
	}
	// It is a pool of atoms, or the classical negation of one.
	return wanted(atom) || slices.ContainsFunc(atom.Args, func(inner *ast.Term) bool { return atomContains(inner, wanted) })
}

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

// contains reports whether node holds a wanted term, at any depth. An atom without
// arguments looks like a constant, but is no term.
func contains(node ast.Node, wanted func(*ast.Term) bool) (found bool) {
	var atom *ast.Term // of the literal that the walk is in, below its classical sign
	ast.Walk(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Literal:
			atom = n.Atom
		case *ast.Term:
			switch {
			case n == atom && n.Kind == ast.Unary:
				atom = n.Args[0]
			case n != atom || n.Kind == ast.Pool:
				found = found || wanted(n)
			}
		}
		return !found
	})
	return found
}

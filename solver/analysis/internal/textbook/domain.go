package textbook

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// IsGeneral reports whether rule is definite, and is written with a variable or an interval.
func IsGeneral(p *ground.Program, rule ground.Rule) bool {
	if !IsDefinite(p, rule) {
		return false
	}
	for node := range ast.Preorder(p.Source(rule.Origin)) {
		if t, isTerm := node.(*ast.Term); isTerm && (t.Kind == ast.Variable || t.Kind == ast.Interval) {
			return true
		}
	}
	return false
}

// Domain returns what the general ones among rules derive, such as val(1..9) and the cells
// made of these. An explanation needs such atoms too, but they are rarely its point.
func Domain(p *ground.Program, rules []ground.Rule) semantics.Set {
	isSingular := func(rule ground.Rule) bool { return !IsGeneral(p, rule) }
	return Certain(p, slices.DeleteFunc(slices.Clone(rules), isSingular))
}

// WithoutConstraints drops the constraints and the costs, which make no atom possible and have the most variables.
func WithoutConstraints(tree *ast.Program) *ast.Program {
	statements := slices.DeleteFunc(slices.Clone(tree.Statements), func(s ast.Statement) bool {
		rule, isRule := s.(*ast.Rule)
		_, isOptimize := s.(*ast.Optimize)
		return isOptimize || isRule && len(rule.Head) == 0
	})
	return &ast.Program{Files: tree.Files, Statements: statements}
}

package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// constants returns the names that #const or -c defines, and the names that are
// data: arguments of an atom, or names in plain facts.
func (c *checker) constants() (defined, data map[string]bool) {
	defined, data = map[string]bool{}, map[string]bool{}
	for name := range c.workspace.Settings().Constants {
		defined[name] = true
	}
	for _, statement := range c.tree.Statements {
		switch s := statement.(type) {
		case *ast.Const:
			defined[s.Name] = true
		case *ast.Facts:
			for _, name := range s.Names {
				data[name] = true
			}
		case *ast.Rule:
			for _, site := range sites(s) {
				data[site.Name] = data[site.Name] || site.literal != nil && site.literal.Atom != nil
			}
		}
	}
	return defined, data
}

// checkConstants finds the names that stand where only a number makes sense. Terms
// of all kinds have an order, so "X < n" is in doubt only if n is no data.
func (c *checker) checkConstants(data map[string]bool) {
	seen := map[string]bool{}
	needNumbers := func(terms ...*ast.Term) {
		for _, t := range terms {
			if isConstant(t) && !seen[t.Name] && !c.hasValue[t.Name] {
				seen[t.Name] = true
				c.add(source.Warningf(noValue, t.Span, "%s has no value, but is used as a number", t.Name).
					WithHint("define it with #const %[1]s = ... or with -c %[1]s=...", t.Name))
			}
		}
	}
	for _, rule := range c.index.Rules {
		for _, s := range sites(rule) {
			if s.Kind == ast.Binary || s.Kind == ast.Interval || s.Kind == ast.Unary && s.Operator != ast.Minus {
				needNumbers(s.Args...)
			} else if !data[s.Name] && s.literal != nil && slices.Contains(s.literal.Terms, s.Term) && bounds(s.literal) {
				needNumbers(s.Term)
			}
		}
		for _, a := range aggregates(rule) {
			for i := 0; i < len(a.Guards) && a.Function != ast.Min && a.Function != ast.Max; i++ {
				needNumbers(a.Guards[i].Bound)
			}
		}
	}
}

// bounds reports whether l compares a variable by order.
func bounds(l *ast.Literal) bool {
	return slices.ContainsFunc(l.Terms, func(t *ast.Term) bool { return t.Contains(ast.Variable) }) &&
		slices.ContainsFunc(l.Relations, func(r ast.Relation) bool { return r != ast.Equal && r != ast.NotEqual })
}

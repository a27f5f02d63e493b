package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// grounderWarnings passes on the grounder's warnings that no lint says better, and that are likely to matter.
func grounderWarnings(c *checker) {
	lacksValue := len(c.found[noValueID]) > 0
	rules := statementsOf(c.index.Rules)
	for _, d := range c.warnings {
		switch {
		case d.ID == source.IDAtomUndefined, d.ID == source.IDOperationUndefined && lacksValue:
		case d.ID == source.IDGlobalVariable && !hasOneTuple(rules.at(d.Span), d.Span):
		// "M = #max { ... }" has an instance for the empty set, though answers rarely hold it.
		case slices.Contains(d.Parts.Values, "#inf"), slices.Contains(d.Parts.Values, "#sup"):
		default:
			c.report(d)
		}
	}
}

// hasOneTuple reports whether the aggregate of rule at a place has one element, without a
// local variable in its tuple. Beside a local variable, a global one is harmless.
func hasOneTuple(rule *ast.Rule, at source.Span) bool {
	return rule != nil && slices.ContainsFunc(aggregates(rule), func(a *ast.Aggregate) bool {
		global := predicates.GlobalVariables(rule)
		isLocal := func(s site) bool { return s.Kind == ast.Variable && !global[s.Name] }
		return encloses(a.Span, at) && len(a.Elements) == 1 && !slices.ContainsFunc(sites(a.Elements[0].Tuple...), isLocal)
	})
}

package grounder

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
)

// A component is rules and relations that depend on one another. A rule depends on
// the relations that it reads, and a relation on the rules for it. So without
// recursion, a component is one rule or one relation.
type component struct {
	rules     []*compile.Rule
	relations []*domain.Relation
}

func (c component) isRecursive() bool { return len(c.rules) > 0 && len(c.relations) > 0 }

// orderComponents returns the components, each after all that it depends on. In a step,
// a rule also waits for what its head negates, to tell that from the atoms of later steps.
func orderComponents(rules []*compile.Rule, relations []*domain.Relation, b *budget.Budget, isStep bool) []component {
	// Rules are numbered first, so that independent ones keep the user's order.
	nodeOf := func(r *domain.Relation) int32 { return int32(len(rules) + r.Number) }
	var edges []graph.Edge
	for i, r := range rules {
		b.Statement = r
		b.Spend(1)
		depend := func(l *join.Literal) {
			edges = append(edges, graph.Edge{From: int32(i), To: nodeOf(l.Relation)})
		}
		r.EachDependency(depend)
		if isStep {
			r.EachNegatedHead(depend)
		}
		for _, derivation := range r.Derivations() {
			edges = append(edges, graph.Edge{From: nodeOf(derivation.Atom.Relation), To: int32(i)})
		}
	}
	numbers, count := graph.Components(len(rules)+len(relations), edges)
	components := make([]component, count)
	for i, r := range rules {
		c := &components[numbers[i]]
		c.rules = append(c.rules, r)
	}
	for _, r := range relations {
		c := &components[numbers[nodeOf(r)]]
		c.relations = append(c.relations, r)
	}
	return components
}

// splitCertain returns the components that have only definite rules and depend on no
// others, and then the rest. Both keep their order.
func splitCertain(components []component, relations int) (certain, rest []component) {
	isOpen := make([]bool, relations)    // a rule for it is among the rest
	isSettled := make([]bool, relations) // its component is among the certain ones
	for _, c := range components {
		isCertain := !slices.ContainsFunc(c.relations, func(r *domain.Relation) bool { return isOpen[r.Number] })
		for _, r := range c.rules {
			isCertain = isCertain && r.IsDefinite()
			r.EachDependency(func(l *join.Literal) {
				isCertain = isCertain && !isOpen[l.Relation.Number] && (l.IsPositiveAtom() || isSettled[l.Relation.Number])
			})
		}
		if isCertain {
			certain = append(certain, c)
			for _, r := range c.relations {
				isSettled[r.Number] = true
			}
			continue
		}
		rest = append(rest, c)
		for _, r := range c.rules {
			for _, derivation := range r.Derivations() {
				isOpen[derivation.Atom.Relation.Number] = true
			}
		}
	}
	return certain, rest
}

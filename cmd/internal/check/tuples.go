package check

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// tupleSteps bounds the search for elements that hold together.
const tupleSteps = 3_000_000

// A weighing is the aggregates of one function in a rule, or without a function
// the rule's cost.
type weighing struct {
	rule     *ast.Rule
	function ast.AggregateFunction
}

// bareWeights returns the places where a tuple is only a weight. Whoever writes
// more than the weight has thought of equal tuples.
func (c *checker) bareWeights() map[weighing]source.Span {
	places := map[weighing]source.Span{}
	for _, rule := range c.index.Rules {
		if rule.Kind == ast.Weak && len(rule.Terms) == 2 {
			places[weighing{rule: rule}] = rule.Span
		}
		for _, a := range aggregates(rule) {
			isSum := a.Function == ast.Sum || a.Function == ast.SumPlus
			if slices.ContainsFunc(a.Elements, func(e *ast.Element) bool {
				return len(e.Tuple) == 1 && (isSum || a.Function == ast.Count && e.Tuple[0].Kind == ast.Number)
			}) {
				places[weighing{rule, a.Function}] = a.Span
			}
		}
	}
	return places
}

// checkTuples finds two elements with the same bare weight that can hold together.
// An error only ends the look, since a program that is too large is no mistake.
func (c *checker) checkTuples(ctx context.Context) {
	places := c.bareWeights()
	if len(places) == 0 {
		return
	}
	p, err := c.teach(ctx) // in the other settings a sum over facts leaves no trace
	if err != nil {
		return
	}
	// The constraints are left out, since the mistake may make them reject all answers.
	relaxed := p.Blank()
	relaxed.Costs = p.Costs
	for rule := range p.Rules() {
		if len(rule.Head) > 0 {
			relaxed.AddRule(rule)
		}
	}
	ctx, cancel := solver.WithBudget(ctx, tupleSteps)
	defer cancel()
	s, err := c.workspace.Solver(ctx, relaxed, solver.Options{})
	if err != nil {
		return
	}
	add := func(set map[symbol.Symbol][]ground.Literal, w weighing, tuple symbol.Symbol, body []ground.Literal) {
		_, terms := p.Symbols.Split(tuple)
		earlier, seen := set[tuple]
		at, isBare := places[w]
		if set[tuple] = body; !isBare || !seen || len(terms) != 1 && w.function != "" || terms[0] == p.Symbols.Number(0) || slices.Equal(earlier, body) {
			return
		}
		if both, _, _ := s.Solve(ctx, slices.Concat(earlier, body)...); both != nil {
			delete(places, w)
			c.add(source.Warningf(equalTuples, at, "equal tuples count once: several elements have the tuple %s", p.Symbols.Brief(terms[0])).
				WithHint("add a term that tells them apart, as in 1,a : a; 1,b : b"))
		}
	}
	costs := map[symbol.Symbol][]ground.Literal{}
	for _, cost := range p.Costs {
		add(costs, weighing{rule: p.Source(cost.Origin)}, cost.Tuple, cost.Body)
	}
	for rule := range p.Rules() {
		for _, l := range slices.Concat(rule.Head, rule.Body) {
			if f := p.Formula(l.Atom()); f != nil && f.Function != "" {
				set, w := map[symbol.Symbol][]ground.Literal{}, weighing{p.Source(rule.Origin), f.Function}
				for _, e := range f.Elements {
					add(set, w, e.Tuple, slices.Concat(e.Literals, e.Condition))
				}
			}
		}
	}
}

package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A comparison is that of two sides on one instance.
type comparison struct {
	sides      [2]*side
	budget     int64 // steps for each direction, and for each optimum
	result     Comparison
	directions []*direction
}

// newComparison matches the atoms of the predicates that both sides show.
func newComparison(sides [2]*side, budget int64) (*comparison, error) {
	c := &comparison{sides: sides, budget: budget, result: Comparison{Verdict: Undecided, Directions: []*Direction{}}}
	for i, s := range sides {
		for signature := range s.shows {
			name := signature.String()
			if signature == otherTerms {
				name = "terms without a name"
			}
			if !sides[1-i].shows[signature] {
				c.result.Ignored = append(c.result.Ignored, name)
			} else if i == 0 {
				c.result.Predicates = append(c.result.Predicates, name)
			}
		}
	}
	slices.Sort(c.result.Predicates)
	slices.Sort(c.result.Ignored)
	if len(c.result.Predicates) == 0 {
		return nil, source.Diagnostics{source.Errorf(source.Span{}, "%s and %s show no predicate in common", sides[0].name, sides[1].name).
			WithHint("give both the same #show")}
	}
	c.match()
	return c, nil
}

func (c *comparison) match() {
	a, b := c.sides[0], c.sides[1]
	terms, others := a.defineShown(), b.defineShown()
	terms = append(terms, convert(others, translator(b.Symbols, a.Symbols))...)
	translate, seen := translator(a.Symbols, b.Symbols), map[ground.Atom]bool{}
	for _, term := range terms {
		if signature := signatureOf(a.Symbols, term); !a.shows[signature] || !b.shows[signature] || seen[a.atomFor(term)] {
			continue
		}
		x, y := a.atomFor(term), b.atomFor(translate(term))
		if seen[x] = true; a.IsFact(x) && b.IsFact(y) {
			a.facts, b.facts = append(a.facts, x), append(b.facts, y)
		} else {
			a.visible, b.visible = append(a.visible, x), append(b.visible, y)
		}
	}
}

// decide takes both directions through each method in turn, so that a hard proof
// in one does not hold up an easy witness in the other.
func (c *comparison) decide(ctx context.Context) *Comparison {
	a, b, r := c.sides[0], c.sides[1], &c.result
	if a.prepare(ctx, c.budget) != nil || b.prepare(ctx, c.budget) != nil {
		return r
	}
	if a.cost != nil || b.cost != nil {
		r.Costs = [][]int64{a.cost, b.cost}
	}
	var budgets [2]context.Context
	for i, s := range c.sides {
		var cancel context.CancelFunc
		budgets[i], cancel = solver.WithBudget(ctx, c.budget)
		defer cancel()
		r.Directions = append(r.Directions, &Direction{From: s.name, To: c.sides[1-i].name})
		c.directions = append(c.directions, &direction{Direction: r.Directions[i], from: s, to: c.sides[1-i], question: c.budget / 64})
	}
	for _, method := range methods {
		for i, d := range c.directions {
			steps := c.budget / method.share
			if c.differs() {
				steps /= 8 // the verdict is known, and the rest is of little worth
			}
			if d.Proof == "" && d.Witness == nil && budgets[i].Err() == nil {
				within(budgets[i], steps, func(ctx context.Context) { method.try(d, ctx) })
			}
		}
	}
	for _, d := range c.directions {
		if d.Witness != nil {
			within(ctx, c.budget, func(ctx context.Context) { d.explain(ctx) })
		}
	}
	if r.CostsDiffer = c.costsDiffer(); c.differs() {
		r.Verdict = Different
	} else if r.Directions[0].Proof != "" && r.Directions[1].Proof != "" {
		r.Verdict = Same
	}
	return r
}

func (c *comparison) differs() bool {
	return c.costsDiffer() || slices.ContainsFunc(c.directions, func(d *direction) bool { return d.Witness != nil })
}

// costsDiffer allows the priorities other numbers, and takes one that is missing
// as costing 0: grounding drops a priority that has no instance.
func (c *comparison) costsDiffer() bool {
	a, b := c.sides[0], c.sides[1]
	return !slices.Equal(a.cost, b.cost) && !maps.Equal(a.byPriority, b.byPriority)
}

// within runs a search that may be cut short at so many steps.
func within(ctx context.Context, steps int64, search func(context.Context)) {
	ctx, cancel := solver.WithBudget(ctx, steps)
	defer cancel()
	search(ctx)
}

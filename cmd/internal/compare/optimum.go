package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// An optimum is the least cost of a program. It is zero if there are no costs, or no answers.
type optimum struct {
	cost       []int64         // the highest priority first
	byPriority map[int32]int64 // the same, without the costs that are 0
}

func findOptimum(ctx context.Context, w *workspace.Workspace, p *ground.Program) (optimum, error) {
	if len(p.Costs) == 0 {
		return optimum{}, nil
	}
	optimizer, err := w.Solver(ctx, p, solver.Options{})
	if err != nil {
		return optimum{}, err
	}
	best := optimum{byPriority: map[int32]int64{}}
	for model, err := range optimizer.Models(ctx) {
		if err != nil {
			return optimum{}, err
		}
		best.cost = model.Cost
	}
	_, priorities := costsByPriority(p)
	for i, cost := range best.cost {
		if cost != 0 {
			best.byPriority[priorities[i]] = cost
		}
	}
	return best, nil
}

// equals allows the priorities other numbers, and takes one that is missing as costing
// 0, since grounding drops a priority that has no instance.
func (o optimum) equals(other optimum) bool {
	return slices.Equal(o.cost, other.cost) || maps.Equal(o.byPriority, other.byPriority)
}

// costsByPriority also returns the priorities, the highest first.
func costsByPriority(p *ground.Program) (map[int32][]ground.Cost, []int32) {
	costs := map[int32][]ground.Cost{}
	for _, cost := range p.Costs {
		_, priority := p.Charge(cost)
		costs[priority] = append(costs[priority], cost)
	}
	priorities := slices.Sorted(maps.Keys(costs))
	slices.Reverse(priorities)
	return costs, priorities
}

// forbidWorse replaces the costs of p by a constraint for each priority, so that to be
// suboptimal is to violate a rule like any other. The body of each is one sum. It
// returns the costs that each sum stands for.
func (o optimum) forbidWorse(p *ground.Program) map[ground.Literal][]ground.Cost {
	costs, priorities := costsByPriority(p)
	p.Costs = nil
	sums := map[ground.Literal][]ground.Cost{}
	if o.cost == nil {
		return sums
	}
	for _, priority := range priorities {
		sum := positive(p.AddFormula(exceeds(p.Symbols, costs[priority], o.byPriority[priority])))
		sums[sum] = costs[priority]
		p.AddRule(ground.Rule{Origin: costs[priority][0].Origin, Body: []ground.Literal{sum}})
	}
	return sums
}

// maxPart fits in a weight, also when it is negated.
const maxPart = 1 << 30

// exceeds returns the formula that says that costs add up to more than bound. A guard
// has 32 bits and a bound 64, so the bound is subtracted in parts and the guard is 0.
func exceeds(symbols *symbol.Table, costs []ground.Cost, bound int64) ground.Formula {
	elements := cite.Each(costs, func(cost ground.Cost) ground.Element {
		return ground.Element{Tuple: cost.Tuple, Condition: cost.Body}
	})
	for bound != 0 {
		part := max(-maxPart, min(bound, maxPart))
		weight := symbols.Number(int32(-part))
		serial := symbols.Number(int32(len(elements))) // equal tuples would count once
		elements = append(elements, ground.Element{Tuple: symbols.Function(symbols.Functor("#part"), weight, serial)})
		bound -= part
	}
	return ground.Formula{
		Function: ast.Sum,
		Elements: elements,
		Guards:   []ground.Guard{{Relation: ast.Greater, Bound: symbols.Number(0)}},
	}
}

package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// prepare makes the solver, whose answers are the optimal ones.
func (s *side) prepare(ctx context.Context, budget int64) (err error) {
	ctx, cancel := solver.WithBudget(ctx, budget)
	defer cancel()
	// With the atom 0, which is never true, the list is never empty and so never "all".
	s.Projected = append([]ground.Atom{0}, s.visible...)
	if len(s.Costs) > 0 {
		optimizer, err := s.workspace.Solver(ctx, s.Program, solver.Options{})
		if err != nil {
			return err
		}
		for model, err := range optimizer.Models(ctx) {
			if err != nil {
				return err
			}
			s.cost = model.Cost
		}
		s.forbidWorse()
	}
	s.solver, err = s.workspace.Solver(ctx, s.Program, solver.Options{Project: true})
	return err
}

// forbidWorse replaces the costs by a constraint for each priority, so that to be
// suboptimal is to break a rule like any other.
func (s *side) forbidWorse() {
	elements, origins := map[int32][]ground.Element{}, map[int32]ground.Origin{}
	for _, cost := range s.Costs {
		_, priority := s.Charge(cost)
		elements[priority] = append(elements[priority], ground.Element{Tuple: cost.Tuple, Condition: cost.Body})
		origins[priority] = cost.Origin
	}
	s.Costs, s.byPriority = nil, map[int32]int64{}
	priorities := slices.Sorted(maps.Keys(elements))
	slices.Reverse(priorities)
	for i, cost := range s.cost {
		if cost != 0 {
			s.byPriority[priorities[i]] = cost
		}
		// A guard has 32 bits and a cost 64, so the cost is subtracted in parts.
		sum := elements[priorities[i]]
		for cost != 0 {
			part := max(-1<<30, min(cost, 1<<30))
			tuple := s.Symbols.Function(s.Symbols.Functor("#part"), s.Symbols.Number(int32(-part)), s.Symbols.Number(int32(len(sum))))
			sum, cost = append(sum, ground.Element{Tuple: tuple}), cost-part
		}
		above := ground.Formula{Function: ast.Sum, Elements: sum, Guards: []ground.Guard{{Relation: ast.Greater, Bound: s.Symbols.Number(0)}}}
		s.AddRule(ground.Rule{Origin: origins[priorities[i]], Body: []ground.Literal{positive(s.AddFormula(above))}})
	}
}

package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// An optimum is the least cost of a program. It is zero if there are no costs, or no answers.
type optimum struct {
	cost       []int64         // as it is printed: for each priority that has an instance, the highest first
	levels     []int64         // the same, with a 0 for each priority that is written and has no instance
	byPriority map[int32]int64 // the same, without the costs that are 0
}

func (e *encoding) findOptimum(ctx context.Context) (optimum, error) {
	if len(e.program.Costs) == 0 {
		return optimum{}, nil
	}
	optimizer, err := e.workspace.Solver(ctx, e.program, solver.Options{})
	if err != nil {
		return optimum{}, err
	}
	var best optimum
	for model, err := range optimizer.Models(ctx) {
		if err != nil {
			return optimum{}, err
		}
		best.cost = model.Cost
	}
	if best.cost == nil {
		return optimum{}, nil
	}
	best.byPriority = byPriority(e.program, best.cost)
	best.levels, err = Levels(ctx, e.workspace, e.program, best.cost)
	return best, err
}

func byPriority(p *ground.Program, cost []int64) map[int32]int64 {
	costs := map[int32]int64{}
	_, priorities := costsByPriority(p)
	for i, priority := range priorities {
		if cost[i] != 0 {
			costs[priority] = cost[i]
		}
	}
	return costs
}

// Levels returns the cost of an answer of p, a grounding of w, with a 0 for each priority that
// is written and has no instance.
func Levels(ctx context.Context, w *workspace.Workspace, p *ground.Program, cost []int64) (levels []int64, err error) {
	written, err := writtenPriorities(ctx, w)
	_, priorities := costsByPriority(p)
	costs := byPriority(p, cost)
	priorities = append(priorities, written...)
	slices.Sort(priorities)
	for _, priority := range slices.Backward(slices.Compact(priorities)) {
		levels = append(levels, costs[priority])
	}
	return levels, err
}

// writtenPriorities returns the priorities that w states without a variable. The grounder
// evaluates them, since they may name a constant.
func writtenPriorities(ctx context.Context, w *workspace.Workspace) ([]int32, error) {
	index, err := w.Predicates(ctx)
	if err != nil {
		return nil, err
	}
	var bare ast.Program
	for _, s := range index.Tree.Statements {
		if _, isConst := s.(*ast.Const); isConst {
			bare.Statements = append(bare.Statements, s)
		}
	}
	for _, rule := range index.Rules {
		if rule.Kind == ast.Weak && !rule.Terms[1].Contains(ast.Variable) {
			charge := []*ast.Term{{Kind: ast.Number, Value: 1}, rule.Terms[1]}
			bare.Statements = append(bare.Statements, &ast.Rule{Span: rule.Span, Kind: ast.Weak, Terms: charge})
		}
	}
	program, err := w.Adopt(&bare).Ground(ctx, grounder.Options{Warn: func(source.Diagnostic) {}})
	if err != nil {
		return nil, err
	}
	_, priorities := costsByPriority(program)
	return priorities, nil
}

// equals allows the priorities other numbers, as long as they keep their order.
func (o optimum) equals(other optimum) bool {
	return maps.Equal(o.byPriority, other.byPriority) || padsTo(o.levels, other.levels) || padsTo(other.levels, o.levels)
}

// padsTo reports whether short becomes long once some levels that cost 0 are put in.
func padsTo(short, long []int64) bool {
	for _, cost := range long {
		if len(short) > 0 && short[0] == cost {
			short = short[1:]
		} else if cost != 0 {
			return false
		}
	}
	return len(short) == 0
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

package optimize

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// branchAndBound lets a backtracker search on below a ceiling that it keeps lowering.
func branchAndBound(b *budget.Budget, g *goal) error {
	bounds := append(findTradeOffs(g.task, g.cost), tradeOff{sum: g.cost, costFactor: 1})
	task := g.task
	task.Problem = task.Problem.Fork()
	var plan search.Plan
	for level, optimum := range g.optima {
		for _, held := range findTradeOffs(g.task, task.Problem.Costs[level]) {
			plan.Preferred = append(plan.Preferred, savings(held.sum)...)
			task.Problem.AddSum(held.sum.AtMost(held.ceiling(optimum)))
		}
	}
	var sums []logic.Sum
	for _, bound := range bounds {
		sums = append(sums, bound.sum)
	}
	// The weightiest terms of a trade-off are the clearest decisions.
	plan.Preferred = append(plan.Preferred, savings(sums[0])...)
	t, ceilings := search.NewBounded(task, plan, sums)
	for t != nil {
		for i, bound := range bounds {
			ceilings[i].Lower(bound.ceiling(g.upper - 1))
		}
		const slice = 5000 // steps, after which it looks whether another strategy has done better
		model, err := t.Improve(b.Limit(slice))
		switch {
		case b.IsSpent(err):
		case model != nil:
			g.offer(model)
		default:
			return err
		}
	}
	return nil
}

// A tradeOff comes from a capacity that the literals which save cost use up, as in a
// knapsack. In a multiple of that plus a multiple of the cost, most of both cancels. A
// ceiling on this sum is the bound of the linear relaxation, which no clause says.
type tradeOff struct {
	sum        logic.Sum
	costFactor int64
	room       int64 // the capacity, times its factor
}

// ceiling returns the most that the sum can be in a model that costs at most cost.
func (t tradeOff) ceiling(cost int64) int64 { return t.costFactor*cost + t.room }

const (
	// maxTradeOffs bounds the work at each node of the search.
	maxTradeOffs = 8
	// maxProduct keeps a trade-off within 64 bits.
	maxProduct = 1 << 58
)

func findTradeOffs(task search.Task, cost logic.Sum) (found []tradeOff) {
	if !task.Tuning.Uses(tuning.TradeOffs) {
		return nil
	}
	saved := map[logic.Lit]int64{}
	for _, t := range cost.Terms {
		saved[t.Lit.Not()] = t.Weight
	}
	costRange := float64(logic.Total(cost.Terms)) + float64(max(cost.Offset, -cost.Offset))
	for _, s := range task.Problem.Sums {
		if 2*len(s.Terms) < len(cost.Terms) || costRange*float64(logic.Total(s.Terms)) > maxProduct {
			continue
		}
		for _, c := range capacities(s) {
			if critical, exists := c.criticalItem(saved); exists && len(found) < maxTradeOffs {
				found = append(found, c.tradeOff(cost, critical.Weight, saved[critical.Lit]))
			}
		}
	}
	return found
}

// A capacity says that the true terms weigh at most room.
type capacity struct {
	terms []logic.Term
	room  int64
}

// capacities returns the bounds that s must keep. A lower one limits the false terms.
func capacities(s logic.BoundedSum) (list []capacity) {
	for _, b := range s.Bounds {
		value := b.Value - s.Offset
		switch b.Holds {
		case logic.False:
			list = append(list, capacity{s.Terms, value - 1})
		case logic.True:
			list = append(list, capacity{logic.Negations(s.Terms), logic.Total(s.Terms) - value})
		}
	}
	return list
}

// criticalItem returns the first term that a greedy filling has no room for. There is
// none unless the capacity is about most of the cost.
func (c capacity) criticalItem(saved map[logic.Lit]int64) (logic.Term, bool) {
	items := slices.DeleteFunc(slices.Clone(c.terms), func(t logic.Term) bool { return saved[t.Lit] == 0 })
	if 2*len(items) < len(saved) {
		return logic.Term{}, false
	}
	slices.SortStableFunc(items, func(a, b logic.Term) int { return cmp.Compare(saved[b.Lit]*a.Weight, saved[a.Lit]*b.Weight) })
	room := c.room
	for _, item := range items {
		room -= item.Weight
		if room < 0 {
			return item, true
		}
	}
	return logic.Term{}, false
}

func (c capacity) tradeOff(cost logic.Sum, costFactor, capacityFactor int64) tradeOff {
	sum := logic.Sum{Offset: cost.Offset * costFactor}
	for _, t := range cost.Terms {
		sum.Terms = append(sum.Terms, logic.Term{Lit: t.Lit, Weight: t.Weight * costFactor})
	}
	for _, t := range c.terms {
		sum.Terms = append(sum.Terms, logic.Term{Lit: t.Lit, Weight: t.Weight * capacityFactor})
	}
	sum.Normalize()
	return tradeOff{sum, costFactor, c.room * capacityFactor}
}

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
	task := g.task
	task.Problem = task.Problem.Fork()
	// The weightiest terms of a trade-off are the clearest decisions. A part with more than
	// two options is left to the choices, which take the most pressing one first.
	var plan search.Plan
	for _, held := range g.heldTradeOffs {
		plan.Preferred = append(plan.Preferred, savings(held.Sum, 2)...)
		task.Problem.Sums = append(task.Problem.Sums, held)
	}
	var sums []logic.Sum
	for _, t := range g.tradeOffs {
		sums = append(sums, t.sum)
	}
	sums = append(sums, g.cost)
	plan.Preferred = append(plan.Preferred, savings(sums[0], 2)...)
	backtracker, ceilings := search.NewBounded(task, plan, sums)
	for more := backtracker != nil; more; {
		for i, t := range g.tradeOffs {
			ceilings[i].Lower(t.atCost(g.upper - 1))
		}
		ceilings[len(sums)-1].Lower(g.upper - 1)
		var model logic.Model
		var err error
		model, more, err = backtracker.Improve(b)
		if err != nil {
			return err
		}
		if model != nil {
			g.offer(model)
		}
	}
	return nil
}

// A tradeOff comes from a capacity that the literals which save cost use up, as in a
// knapsack. In a multiple of that plus a multiple of the cost, most of both cancels. From
//
//	2a + 3b + 4c <= 5   and the cost   -6a - 6b - 4c <= -12
//
// twice the first plus the second is -2a + 4c <= -2, which says at once that a is true and
// c false. It is the bound of the linear relaxation, which no clause says.
type tradeOff struct {
	sum        logic.Sum
	costFactor int64
	room       int64 // the capacity, times its factor
}

// atCost returns the most that the sum can be in a model that costs at most so much.
func (t tradeOff) atCost(cost int64) int64 { return t.costFactor*cost + t.room }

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

package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A tradeOff is a capacity that the literals which save cost use up, as in a
// knapsack. Adding a multiple of it to a multiple of the bound on the cost cancels
// most of both, and leaves the bound of the linear relaxation. No clause says that.
type tradeOff struct {
	capacity       logic.Sum
	weight, saving int64 // of the first item that a greedy filling has no room for
}

const (
	maxTradeOffs = 8
	// boundingWork is how much a walk may spend on one priority before gini takes over.
	boundingWork = 100_000_000
)

func (o objective) tradeOffs(problem *logic.Problem) (found []tradeOff) {
	savings := map[logic.Lit]int64{}
	for _, t := range o.terms {
		savings[t.Lit.Not()] = t.Weight
	}
	total := float64(logic.Total(o.terms))
	for _, sum := range problem.Sums {
		items := slices.DeleteFunc(slices.Clone(sum.Terms), func(t logic.Term) bool { return savings[t.Lit] == 0 })
		// It must be about most of the objective, and the products must fit in 64 bits.
		if sum.Holds != logic.False || 2*len(items) < len(o.terms) || total*float64(logic.Total(sum.Terms)) > 1<<60 {
			continue
		}
		slices.SortStableFunc(items, func(a, b logic.Term) int { return cmp.Compare(savings[b.Lit]*a.Weight, savings[a.Lit]*b.Weight) })
		used := int64(0)
		if i := slices.IndexFunc(items, func(t logic.Term) bool { used += t.Weight; return used >= sum.Bound }); i >= 0 && len(found) < maxTradeOffs {
			found = append(found, tradeOff{sum, items[i].Weight, savings[items[i].Lit]})
		}
	}
	return found
}

// combine returns the upper bound that follows from the capacity and cheaper.
func (t tradeOff) combine(cheaper logic.Sum) logic.Sum {
	var terms []logic.Term
	for _, term := range cheaper.Terms {
		terms = append(terms, logic.Term{Lit: term.Lit, Weight: term.Weight * t.weight})
	}
	for _, term := range t.capacity.Terms {
		terms = append(terms, logic.Term{Lit: term.Lit, Weight: term.Weight * t.saving})
	}
	terms, offset := logic.Normalize(terms)
	return logic.Sum{Holds: logic.False, Terms: terms, Bound: (cheaper.Bound-1)*t.weight + (t.capacity.Bound-1)*t.saving - offset + 1}
}

// branchAndBound walks to ever cheaper models, and reports whether it has shown
// that there is no cheaper one.
func (o *optimization) branchAndBound(ctx context.Context, level int, tradeOffs []tradeOff) (proved bool, err error) {
	_, size := o.walked.Size()
	for budget := boundingWork; budget > 0 && !o.options.tuning.impatient; {
		problem, cheaper := o.walked.Extend(), o.objectives[level].reaches(logic.False, o.best.Cost[level])
		var first []logic.Lit // the clearest decisions, each with its cheap side
		for _, t := range tradeOffs {
			combined := t.combine(cheaper)
			for _, term := range combined.Terms {
				first = append(first, term.Lit.Not())
			}
			problem.AddSum(combined)
		}
		problem.AddSum(cheaper)
		w := o.newWalk(problem, first)
		if w == nil {
			return true, nil
		}
		for stable := false; !stable; {
			if stable, err = w.descend(ctx); err != nil || w.Work > budget {
				return false, err
			} else if !stable && !w.flip() {
				return true, nil
			}
		}
		if err := o.offer(w.Model); err != nil {
			return false, err
		}
		budget -= w.Work + 20*size
	}
	return false, nil
}

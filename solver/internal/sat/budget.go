package sat

import (
	"context"

	"github.com/go-air/gini/inter"
)

// A Budget counts steps, each about one propagation, and ends its context when
// they are spent.
type Budget struct {
	left   int64
	cancel context.CancelFunc
	outer  *Budget
}

type budgetKey struct{}

const (
	stepsPerCall  = 100
	stepsPerPause = 20_000 // gini can be paused once in so many propagations
)

// WithBudget returns a context that ends once the searches under it have taken
// so many steps.
func WithBudget(ctx context.Context, steps int64) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	return context.WithValue(ctx, budgetKey{}, &Budget{steps, cancel, BudgetOf(ctx)}), cancel
}

// BudgetOf returns nil, which is never spent, if ctx has no budget.
func BudgetOf(ctx context.Context) *Budget {
	b, _ := ctx.Value(budgetKey{}).(*Budget)
	return b
}

// Spend counts steps against b and the budgets around it.
func (b *Budget) Spend(steps int) {
	for ; b != nil; b = b.outer {
		if b.left -= int64(steps); b.left <= 0 {
			b.cancel()
		}
	}
}

// follow waits for a search. gini has no counter to read, but pausing it at every
// chance counts its propagations and leaves the search as it is. It is stopped only
// to cancel: a search that is cut into time slices depends on the clock.
func (b *Budget) follow(ctx context.Context, running inter.Solve) int {
	for ctx.Err() == nil {
		result, paused := running.Pause()
		if !paused {
			return result
		}
		b.Spend(stepsPerPause)
		running.Unpause()
	}
	return running.Stop()
}

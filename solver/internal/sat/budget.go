package sat

import (
	"context"

	"github.com/go-air/gini/inter"
)

// A budget counts steps, each about one propagation, and ends its context when
// they are spent.
type budget struct {
	left   int64
	cancel context.CancelFunc
	outer  *budget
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
	return context.WithValue(ctx, budgetKey{}, &budget{steps, cancel, budgetOf(ctx)}), cancel
}

// budgetOf returns nil, which is never spent, if ctx has no budget.
func budgetOf(ctx context.Context) *budget {
	b, _ := ctx.Value(budgetKey{}).(*budget)
	return b
}

func (b *budget) spend(steps int) {
	for ; b != nil; b = b.outer {
		if b.left -= int64(steps); b.left <= 0 {
			b.cancel()
		}
	}
}

// follow waits for a search. gini has no counter to read, but pausing it at every
// chance counts its propagations and leaves the search as it is. It is stopped only
// to cancel: a search that is cut into time slices depends on the clock.
func (b *budget) follow(ctx context.Context, running inter.Solve) int {
	for ctx.Err() == nil {
		result, paused := running.Pause()
		if !paused {
			return result
		}
		b.spend(stepsPerPause)
		running.Unpause()
	}
	return running.Stop()
}

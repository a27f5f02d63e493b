package solver

import (
	"context"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
)

// WithBudget returns a context that ends once the solver has taken so many
// steps under it, each about one propagation. Unlike a deadline, it allows the same
// search on a slow machine as on a fast one. Budgets nest, and serve one goroutine.
func WithBudget(ctx context.Context, steps int64) (context.Context, context.CancelFunc) {
	ctx, a := openAccount(ctx, steps)
	return ctx, a.cancel
}

func openAccount(ctx context.Context, steps int64) (context.Context, *account) {
	outer, _ := ctx.Value(accountKey{}).(*account)
	ctx, cancel := context.WithCancel(ctx)
	a := &account{left: steps, cancel: cancel, outer: outer}
	return context.WithValue(ctx, accountKey{}, a), a
}

// An account is the steps that one call of WithBudget has left.
type account struct {
	left   int64
	free   int64 // steps that are taken before any of those
	cancel context.CancelFunc
	outer  *account
}

type accountKey struct{}

func (a *account) charge(steps int64) {
	for ; a != nil; a = a.outer {
		free := min(a.free, steps)
		a.free -= free
		a.left -= steps - free
		if a.left <= 0 {
			a.cancel()
		}
	}
}

// budgetOf returns what a search under ctx spends from.
func budgetOf(ctx context.Context) *budget.Budget {
	a, _ := ctx.Value(accountKey{}).(*account)
	return budget.New(ctx, a.charge)
}

// Package budget measures the solver's work in steps, and shares it out.
//
// A step is about one propagation of gini. Every long loop of the solver spends
// its steps from a [Budget], and returns the error that spending gives. That one
// call is how the loop is cancelled, how it is limited, and how it waits for its
// turn in a [Race]. Steps are counted and never timed, so a run does the same on
// a slow machine as on a fast one.
package budget

import (
	"context"
	"errors"
	"runtime"
)

// ErrSpent says that a limit has run out. It is no cancellation: whoever set
// the limit goes on with something else.
var ErrSpent = errors.New("the budget of steps is spent")

// yieldEvery steps take about a millisecond, which hides the cost of yielding.
const yieldEvery = 1 << 13

// A Budget serves one goroutine.
type Budget struct {
	ctx   context.Context
	spend func(steps int64) error
	spent int64
	lane  *lane // in a race; otherwise nil
}

// New returns a budget that lasts as long as ctx. It tells observe, if that is
// given, of all steps.
func New(ctx context.Context, observe func(steps int64)) *Budget {
	return &Budget{ctx: ctx, spend: func(steps int64) error {
		if observe != nil {
			observe(steps)
		}
		return nil
	}}
}

// Limit returns a part of b that is spent after so many steps.
func (b *Budget) Limit(left int64) *Budget {
	return &Budget{ctx: b.ctx, lane: b.lane, spend: func(steps int64) error {
		if err := b.Spend(int(steps)); err != nil {
			return err
		}
		left -= steps
		if left <= 0 {
			return ErrSpent
		}
		return nil
	}}
}

// Spend counts steps that have been taken. Its error is that of the context, or
// else [ErrSpent].
func (b *Budget) Spend(steps int) error {
	b.spent += int64(steps)
	if runtime.GOARCH == "wasm" && b.spent%yieldEvery < int64(steps) {
		runtime.Gosched() // nothing preempts a goroutine there, so no deadline would ever fire
	}
	spent := b.spend(int64(steps))
	if err := b.ctx.Err(); err != nil {
		return err
	}
	return spent
}

// Wait lets the other runners of a race get so many steps ahead. It spends nothing, and
// outside a race it does nothing.
func (b *Budget) Wait(steps int64) {
	if b.lane != nil {
		b.lane.wait(steps)
	}
}

// Pace gives a runner of a race only so many percent of each later round.
func (b *Budget) Pace(percent int64) {
	if b.lane != nil {
		b.lane.pace = percent
	}
}

// Spent returns the steps so far.
func (b *Budget) Spent() int64 { return b.spent }

// IsPartSpent reports whether err says that a part of b has run out, but not b.
func (b *Budget) IsPartSpent(err error) bool {
	return errors.Is(err, ErrSpent) && b.Spend(0) == nil
}

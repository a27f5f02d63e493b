// Package budget ends a grounding that takes too much memory or time, or whose
// context has ended.
//
// A program as short as "n(0). n(X+1) :- n(X)." has no finite grounding. So every
// loop of the grounder counts its steps, and whatever keeps data counts its words.
// One limit bounds both. Its unit is the row, which is about one stored atom or
// rule. No clock has a say, so a program passes or fails on every machine alike.
//
// Counting is cheap, and the sums are only compared with the limit every few thousand
// steps. If they exceed it, the budget calls [report.Halt] with an [Exhausted].
//
// The same counts make the profile. Each written statement has an [Account], and when
// the grounder turns to another, the steps in between are booked to the one it leaves.
package budget

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

const (
	// WordsPerRow is how many words of 32 bits count as one stored atom. An atom
	// takes three times that, and so does a word in a table that doubles.
	WordsPerRow = 6
	// StepsPerRow is how many steps are allowed for each row of the limit. A step
	// tries one atom or evaluates one argument, so that all take about as long.
	StepsPerRow = 60
	// checkEvery steps take some microseconds: long enough to hide the cost of a
	// check, and short enough to stop at once.
	checkEvery = 1 << 12
	// yieldEvery steps take about a millisecond, which hides the cost of yielding.
	yieldEvery = 1 << 15
)

// A Budget counts the work of one grounding.
type Budget struct {
	// Statement is what the work is being done for, or nil between statements. It
	// gets the blame if the grounding is stopped.
	Statement ast.Node

	ctx      context.Context
	symbols  *symbol.Table // whose terms count as stored
	limit    int64         // in rows; 0 or less for none
	words    int           // stored, besides terms
	steps    int64         // taken up to the last check
	lastStep int64         // that is allowed, if it is not 0
	credit   int           // steps left until the next check
	ledger
}

// New returns a budget of limit rows, or an endless one if limit is 0 or less.
func New(ctx context.Context, symbols *symbol.Table, limit int64) *Budget {
	b := &Budget{ctx: ctx, symbols: symbols, limit: limit, credit: checkEvery}
	b.start = time.Now()
	b.Open(nil) // the overhead
	return b
}

// Exhausted is the error of a budget that has run out.
type Exhausted struct {
	limit int64
	unit  string
}

func (e Exhausted) Error() string {
	return fmt.Sprintf("grounding stopped at its limit of %d %s", e.limit, e.unit)
}

// Spend counts steps, and checks the budget if that is due.
func (b *Budget) Spend(steps int) {
	b.credit -= steps
	if b.credit < 0 {
		b.Check(0)
	}
}

// Charge counts steps, and leaves the check to the next [Budget.Spend].
func (b *Budget) Charge(steps int) { b.credit -= steps }

// Steps returns how many have been counted.
func (b *Budget) Steps() int64 { return b.steps + int64(checkEvery-b.credit) }

// Tighten allows at most so many more steps.
func (b *Budget) Tighten(steps int64) { b.lastStep = b.Steps() + steps }

// Store counts words that are kept.
func (b *Budget) Store(words int) { b.words += words }

// Release takes back words that are no longer kept.
func (b *Budget) Release(words int) { b.words -= words }

// Check halts if the context has ended, or if the limit does not allow the steps so
// far, or so many words on top of those stored.
func (b *Budget) Check(words int) {
	taken := int64(checkEvery - b.credit)
	b.steps += taken
	b.credit = checkEvery
	if runtime.GOARCH == "wasm" && b.steps%yieldEvery < taken {
		runtime.Gosched() // nothing preempts a goroutine there, so no deadline would ever fire
	}
	b.CheckContext()
	if b.lastStep > 0 && b.steps > b.lastStep {
		report.Halt(Exhausted{b.lastStep, "join steps"})
	}
	if b.limit <= 0 {
		return
	}
	// A term takes two thirds of a row in the tables, besides its own words.
	rows := b.symbols.Len()*2/3 + (b.symbols.Words()+b.words+words)/WordsPerRow
	if int64(rows) > b.limit {
		report.Halt(Exhausted{b.limit, "atoms and rules"})
	}
	if b.steps/StepsPerRow > b.limit {
		report.Halt(Exhausted{b.limit * StepsPerRow, "join steps"})
	}
}

// CheckContext halts with the context's own error if that has ended.
func (b *Budget) CheckContext() {
	if err := b.ctx.Err(); err != nil {
		report.Halt(err)
	}
}

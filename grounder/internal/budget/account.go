package budget

import (
	"iter"
	"slices"
	"time"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An Account numbers a written statement to which work is booked. The copies from its
// pools share it.
type Account int32

// Overhead is the account of the work that belongs to no one statement.
const Overhead Account = 0

// Work is what has been booked to an account. It is grounder.Work, field by field.
type Work struct {
	Statement  ast.Statement
	Time       time.Duration
	Instances  int64
	Steps      int64
	Unfinished bool
}

// timeEvery steps pass between two looks at the clock, so that recursive rules which
// take turns after a few steps do not pay for one at each turn.
const timeEvery = 1 << 10

// A ledger books the budget's running counts whenever the account changes.
type ledger struct {
	entries []entry // by account
	current Account
	booked  int64 // the budget's steps when the current account was entered
	added   int64 // instances since then

	start   time.Time
	timed   time.Duration // since start, at the last look at the clock
	timedAt int64         // the budget's steps then
	untimed []Account     // those that have taken steps since then
}

type entry struct {
	Work
	foreseen int64 // instances that are known of, but not yet added
	untimed  int64 // steps since the last look at the clock
}

// Reserve makes room for the accounts of so many statements.
func (b *Budget) Reserve(statements int) { b.entries = slices.Grow(b.entries, statements) }

// Open returns a new account for statement.
func (b *Budget) Open(statement ast.Statement) Account {
	b.entries = append(b.entries, entry{Work: Work{Statement: statement}})
	return Account(len(b.entries) - 1)
}

// Enter books the work from now on to account, and makes part the [Budget.Statement].
func (b *Budget) Enter(part ast.Node, account Account) {
	b.Statement = part
	if account != b.current {
		b.book()
		b.current = account
	}
}

// Count counts an instance that is added to the ground program.
func (b *Budget) Count() { b.added++ }

// Foresee counts an instance that will be added later, so that a recursion which never
// gets that far still shows what it has found.
func (b *Budget) Foresee() { b.entries[b.current].foreseen++ }

// DropForeseen takes back what the current account has foreseen: it is added now.
func (b *Budget) DropForeseen() { b.entries[b.current].foreseen = 0 }

// DropInstances takes back all instances, since the ground program starts anew.
func (b *Budget) DropInstances() {
	b.added = 0
	for i := range b.entries {
		b.entries[i].Instances = 0
	}
}

// book gives the current account what was counted since it was entered.
func (b *Budget) book() {
	e := &b.entries[b.current]
	e.Instances += b.added
	b.added = 0

	now := b.Steps()
	steps := now - b.booked
	b.booked = now
	if e.untimed == 0 && steps > 0 {
		b.untimed = append(b.untimed, b.current)
	}
	e.Steps += steps
	e.untimed += steps
	if now-b.timedAt >= timeEvery {
		b.shareTime()
	}
}

// shareTime shares the time since the last look at the clock by the steps taken in it.
func (l *ledger) shareTime() {
	now := time.Since(l.start)
	perStep := float64(now-l.timed) / float64(max(1, l.booked-l.timedAt))
	for _, account := range l.untimed {
		e := &l.entries[account]
		e.Time += time.Duration(perStep * float64(e.untimed))
		e.untimed = 0
	}
	l.untimed = l.untimed[:0]
	l.timed = now
	l.timedAt = l.booked
}

// Close books what is left, and yields the work of each account.
func (b *Budget) Close() iter.Seq[Work] {
	b.book()
	b.shareTime()
	b.entries[b.current].Unfinished = b.current != Overhead
	return func(yield func(Work) bool) {
		for _, e := range b.entries {
			e.Instances += e.foreseen
			if !yield(e.Work) {
				return
			}
		}
	}
}

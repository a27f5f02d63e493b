package search

import (
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// After a restart the backtracker tries one literal after the other by itself, as a person
// does who is stuck in a puzzle. One that fails is false in the whole subtree, and no later
// run can stumble over it.
type lookahead struct {
	last  logic.Lit // that was tried
	steps int       // that are left for it
	idle  int       // the literals passed since the last one that failed
}

const (
	// lookaheadShare is how many steps of a run earn one of lookahead.
	lookaheadShare = 4
	// stepsPerFailedLiteral lets a lookahead go on while it finds something.
	stepsPerFailedLiteral = 100
)

func (l *lookahead) allow(searched int) {
	l.steps = searched / lookaheadShare
	l.idle = 0
}

func (l *lookahead) isDue() bool { return l.steps > 0 }

// probe tries the next open literal. If that fails it stays, as a flipped decision.
func (t *Backtracker) probe() {
	l := &t.lookahead
	model := t.Model()
	for passed := 0; passed == 0 || !model.IsOpen(l.last); passed++ {
		l.last = (l.last + 1) % logic.Lit(len(model))
		l.idle++
		t.propagator.Count(1)
	}
	depth := len(t.decisions)
	d := t.newDecision()
	d.lit = l.last
	d.options = math.MaxInt32 // its failure is no progress
	t.propagator.Assign(d.lit)
	if !t.propagate() {
		t.flip(depth)
		l.steps += stepsPerFailedLiteral
		l.idle = 0
		return
	}
	t.undo(depth)
	if l.idle >= len(model) {
		l.steps = 0
	}
}

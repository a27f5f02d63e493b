package sat

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// gini restarts too seldom for most programs, and it has no way to call back. So a search
// begins in slices. Each ends at the same point on any machine, shows its partial assignment
// to the watcher, and is followed by a restart. When slices no longer pay, gini searches on
// without a break.

const (
	// maxSlicedVars is the most variables for which a slice is several whole assignments.
	maxSlicedVars = 10_000
	// maxSlices is a second or two. A search that outlasts them is likely a long refutation,
	// which restarts slow down.
	maxSlices = 400
	// idleSlices is after how many slices in a row without a new clause a watcher gives up.
	idleSlices = 4
)

// wantsRestarts is false under assumptions, where a restart from outside loses the units
// that gini has learnt.
func (s *Solver) wantsRestarts(assumptions []logic.Lit) bool {
	e := s.engine
	return len(assumptions) == 0 && !s.style.Steady && s.tuning.Uses(tuning.Slices) &&
		len(e.variables) <= maxSlicedVars && int64(e.sliced) < s.tuning.Patience(maxSlices)
}

// run returns gini's result, or else an error.
func (s *Solver) run(b *budget.Budget, assumptions []logic.Lit) (result int, err error) {
	for idle := 0; s.wantsRestarts(assumptions) || s.Watch != nil && idle < idleSlices; idle++ {
		if result := s.engine.slice(assumptions); result != unknown {
			return result, nil
		}
		if err := s.engine.spendSlice(b); err != nil {
			return unknown, err
		}
		if s.Watch == nil {
			continue
		}
		if err := b.Spend(s.Watch(s.engine.isTrue)); err != nil {
			return unknown, err
		}
		if s.loaded < s.problem.Clauses.Len() {
			idle = -1
		}
		if err := s.load(b); err != nil {
			return unknown, err
		}
	}
	return s.engine.search(b, assumptions)
}

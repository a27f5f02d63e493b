package sat

import (
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// gini restarts too seldom for most programs, and it has no way to call back. So its
// search is cut into runs, each of a few slices. After a slice a watcher may look at the
// assignment, and a new run begins if it has added clauses.

const (
	// descentsPerRun is how often a run can assign all variables.
	descentsPerRun = 10
	// slicesPerGrowth lengthens the runs by a slice. A search that outlasts many is likely
	// a long refutation, which restarts slow down.
	slicesPerGrowth = 200
	// searchPerWatch is the steps of search that earn one of watching.
	searchPerWatch = 2
)

// runLength returns the slices of the next run. Under assumptions gini is left to itself,
// since a restart from outside loses the units that it has learnt.
func (s *Solver) runLength(assumptions []logic.Lit) int {
	if len(assumptions) > 0 || !s.tuning.Uses(tuning.Slices) {
		return math.MaxInt
	}
	growth := s.engine.sliced / int(s.tuning.Patience(slicesPerGrowth))
	return 1 + descentsPerRun*len(s.engine.variables)/stepsPerSlice + growth
}

// runAll returns the result of the first run that has one, or else an error.
func (s *Solver) runAll(b *budget.Budget, assumptions []logic.Lit) (result int, err error) {
	pause := func() (bool, error) {
		if err := s.engine.spendSlice(b); err != nil {
			return true, err
		}
		err := b.Spend(s.watch())
		return s.loaded < s.problem.Clauses.Len(), err
	}
	for {
		length := s.runLength(assumptions)
		result, err = s.engine.run(length, assumptions, pause)
		if result != unknown || err != nil {
			return result, err
		}
		if length > 1 {
			if err := s.engine.spendSlice(b); err != nil {
				return unknown, err
			}
		}
		if err := s.load(b); err != nil {
			return unknown, err
		}
	}
}

// watch gives the watcher a look, if one is due, and returns its steps.
func (s *Solver) watch() (steps int) {
	s.unwatched -= stepsPerSlice
	if s.Watch == nil || s.unwatched > 0 {
		return 0
	}
	steps = s.Watch(s.engine.isTrue)
	s.unwatched = searchPerWatch * steps
	return steps
}

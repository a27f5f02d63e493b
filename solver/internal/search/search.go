// Package search finds the stable models of a problem with loops.
//
// It has two engines, which suit different problems. A [Backtracker] searches depth
// first, by propagation alone. It knows groups, sums and unfounded sets as they are,
// and remembers nothing, so its last model costs what its first did. A [Learner] asks
// gini, which learns from its conflicts, but knows only clauses.
//
// [Enumerate] asks gini first, unless its clauses are costly to write. The two engines then
// race, in rounds of counted steps. If gini wins, the backtracker walks straight down to
// its model. From there on the backtracker leads, subtree by subtree, and gini only
// races it in one that takes long.
package search

import (
	"sync/atomic"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Task is what is to be searched, and how. Engines share it, and do not change it.
type Task struct {
	Problem *logic.Problem
	Loops   *loops.Loops
	Guesses []logic.Lit // from which most other literals follow
	// Limit bounds the clauses that stand for sums in one gini.
	Limit  int64
	Tuning tuning.Tuning
	Counts *Counts
}

// Counts are statistics, to which engines add while they race.
type Counts struct {
	Searches, LoopFormulas, Cores atomic.Int64
	// ByGini and ByBacktracker count the results of each engine: a model, or that some subtree has none.
	ByGini, ByBacktracker atomic.Int64
}

// Report is given a model, which is only valid during the call, and whether it is known
// to be the last one. Its error ends the search.
type Report func(model logic.Model, last bool) error

// A Plan steers an enumeration.
type Plan struct {
	// Assumptions must hold in each model.
	Assumptions []logic.Lit
	// Distinct, if not nil, has the literals in one of which any two models must differ.
	Distinct []logic.Lit
	// Preferred are literals to make true, in this order, in a first attempt.
	Preferred []logic.Lit
}

// satisfy finds a model of a problem without loops, for the check of a head cycle.
func (task Task) satisfy(b *budget.Budget, problem *logic.Problem) (model logic.Model, err error) {
	const setUp = 100 // steps, besides one for each literal
	if err := b.Spend(setUp + problem.Size()); err != nil {
		return nil, err
	}
	task.Problem = problem
	task.Loops = &loops.Loops{}
	task.Guesses = nil
	if task.Tuning.Uses(tuning.Backtracking) {
		t := NewBacktracker(task, Plan{})
		if t == nil {
			return nil, nil
		}
		switch result, err := t.search(b, task.Tuning.Patience(leastPatience/10+problem.Size())); {
		case err != nil || result == exhausted:
			return nil, err
		case result == found:
			return t.Model(), nil
		}
	}
	model, _, err = NewLearner(task).Solve(b)
	return model, err
}

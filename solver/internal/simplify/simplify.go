// Package simplify reduces a problem before any search. The models of the result
// match those of the original one to one, so it serves to list and count them too.
//
// First, pairs that forbid most options of a choice become support clauses. Then, in each
// round, unit propagation settles what it can, and counting derives clauses from all-different
// structures. What has a value is dropped, and the rest is numbered anew. When a round finds
// nothing more, the sums get their turn, since they are costly to search and to encode. Probing
// fixes and merges their literals, a flow compares their lower with their upper bounds, equal
// sums become one, and the terms that exclude one another are gathered into integers.
package simplify

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Result is a problem reduced to what is still open.
type Result struct {
	Problem  *logic.Problem
	Renaming logic.Renaming // from the original
	Refuted  bool           // it has no model
	// Pigeonholes counts the all-different structures that counting has found.
	Pigeonholes int
}

type simplifier struct {
	Result
	budget *budget.Budget
	tuning tuning.Tuning
	// propagator has the units of Problem propagated. It is nil if Problem has changed since.
	propagator *propagate.Propagator
}

const (
	// maxRounds ends a simplification that gains a little in every round.
	maxRounds = 20
	// maxFamilies is how many families of disjoint pigeons are tried at first. Later
	// rounds try one, since the others are then mostly what counting has derived.
	maxFamilies = 4
)

// Simplify uses problem up. Its error is that of the budget.
func Simplify(b *budget.Budget, problem *logic.Problem, t tuning.Tuning) (Result, error) {
	s := &simplifier{Result: Result{Problem: problem, Renaming: logic.Identity(problem.Vars)}, budget: b, tuning: t}
	s.addSupports()
	if err := s.settle(maxFamilies); err != nil {
		return Result{}, err
	}
	if s.hasSums() && t.Uses(tuning.Probing) {
		if err := s.probe(); err != nil {
			return Result{}, err
		}
	}
	if s.hasSums() && s.isOverbooked() {
		s.refute()
	}
	if s.hasSums() && t.Uses(tuning.SharedSums) {
		s.mergeEqualSums()
	}
	if s.hasSums() && t.Uses(tuning.IntegerSums) {
		if err := s.gatherIntegers(); err != nil {
			return Result{}, err
		}
	}
	return s.Result, nil
}

func (s *simplifier) hasSums() bool {
	return !s.Refuted && len(s.Problem.Sums)+len(s.Problem.Costs) > 0
}

// propagate makes sure of s.propagator, and reports whether the problem may have a model.
func (s *simplifier) propagate() bool {
	if s.propagator == nil && !s.Refuted {
		var consistent bool
		s.propagator, consistent = propagate.New(s.Problem, s.tuning)
		if !consistent {
			s.refute()
		}
	}
	return !s.Refuted
}

func (s *simplifier) refute() {
	s.Problem = &logic.Problem{Costs: make([]logic.Sum, len(s.Problem.Costs))}
	s.Problem.Add()
	s.Refuted = true
	clear(s.Renaming)
}

// settle propagates and counts in turns, until neither finds more.
func (s *simplifier) settle(families int) error {
	for round := 0; round < maxRounds && s.propagate(); round++ {
		derived := &logic.Problem{}
		found, err := s.count(families, derived)
		if err != nil {
			return err
		}
		s.Pigeonholes += found
		if s.propagator.Mark() == 0 && found == 0 {
			break
		}
		newGroups := s.reduce(nil, derived)
		if err := s.budget.Spend(s.Problem.Size()); err != nil {
			return err
		}
		// Counting in vain is the costliest part of a round, so it is not repeated without a reason.
		hasNewHoles := newGroups > s.Problem.Groups.Len()/8
		families = 0
		if found > 0 || hasNewHoles {
			families = 1
		}
		if !hasUnit(s.Problem) && !hasNewHoles {
			break
		}
	}
	return nil
}

func hasUnit(problem *logic.Problem) bool {
	for clause := range problem.Clauses.All() {
		if len(clause) < 2 {
			return true
		}
	}
	return false
}

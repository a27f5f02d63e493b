package solver

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/simplify"
)

// Stats describe a program, and so the method by which it is solved.
type Stats struct {
	// Atoms and Rules are those left after facts are removed and formulas lowered.
	Atoms, Rules int
	Disjunctive  bool
	// Tight says that no atom depends positively on itself, so that the completion is enough.
	Tight bool
	// Loops counts the cyclic components of the positive dependency graph that the search must
	// check. Those of atoms that only copy one another, or that nothing reads, need no check.
	Loops int
	// HeadCycles counts the components whose models take a second search to check.
	HeadCycles int
	// Pigeonholes counts the all-different structures that gave new clauses.
	Pigeonholes int
	// Refuted says that propagation and counting alone show that there is no answer.
	Refuted bool
	// Variables, Clauses and Sums are what these two leave open.
	Variables, Clauses, Sums int

	// Searches counts the calls of the SAT solver so far, LoopFormulas those that
	// had to be added, and Cores those that raised a bound on the cost.
	Searches, LoopFormulas, Cores int
	// ByGini and ByBacktracker say which engine has done the work. Each counts its results: an
	// answer, or a proof that a part of the search has none.
	ByGini, ByBacktracker int
}

// Stats returns the statistics so far.
func (s *Solver) Stats() Stats {
	stats := s.stats
	counts := s.task.Counts
	stats.Searches = int(counts.Searches.Load())
	stats.LoopFormulas = int(counts.LoopFormulas.Load())
	stats.Cores = int(counts.Cores.Load())
	stats.ByGini = int(counts.ByGini.Load())
	stats.ByBacktracker = int(counts.ByBacktracker.Load())
	return stats
}

func (s *Solver) describeProblem(simplified simplify.Result) {
	problem := simplified.Problem
	s.stats.Loops = s.task.Loops.Components()
	s.stats.Tight = s.stats.Tight && s.stats.Loops == 0 && (s.unread == nil || !s.unread.HasLoop)
	s.stats.HeadCycles = s.task.Loops.HeadCycles()
	s.stats.Pigeonholes = simplified.Pigeonholes
	s.stats.Refuted = simplified.Refuted
	s.stats.Variables = problem.Vars
	s.stats.Clauses = problem.Clauses.Len()
	s.stats.Sums = problem.Groups.Len() + len(problem.Sums)
}

func (s *Solver) describeRules(lowered *basic.Program) {
	s.stats.Atoms = lowered.Atoms - 1 // without the atom for "true", and its rule
	s.stats.Tight = !lowered.HasCircle
	s.stats.Rules = lowered.Rules() - 1
	for _, sum := range lowered.Sums {
		s.stats.Rules += len(sum.Thresholds)
	}
	for i := range lowered.Rules() {
		if r := lowered.Rule(i); !r.Choice && len(r.Head) > 1 {
			s.stats.Disjunctive = true
		}
	}
}

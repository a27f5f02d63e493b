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
	// Loops counts the cyclic components of the positive dependency graph. With
	// none the program is tight, and its completion is enough.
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
}

// Stats returns the statistics so far.
func (s *Solver) Stats() Stats {
	stats := s.stats
	counts := s.task.Counts
	stats.Searches = int(counts.Searches.Load())
	stats.LoopFormulas = int(counts.LoopFormulas.Load())
	stats.Cores = int(counts.Cores.Load())
	return stats
}

func (s *Solver) describe(lowered *basic.Program, simplified simplify.Result) {
	problem := simplified.Problem
	s.stats = Stats{
		Atoms:       lowered.Atoms - 1, // without the atom for "true", and its rule
		Rules:       lowered.Rules() - 1,
		Loops:       s.task.Loops.Components(),
		HeadCycles:  s.task.Loops.HeadCycles(),
		Pigeonholes: simplified.Pigeonholes,
		Refuted:     simplified.Refuted,
		Variables:   problem.Vars,
		Clauses:     problem.Clauses.Len(),
		Sums:        problem.Groups.Len() + len(problem.Sums),
	}
	for _, sum := range lowered.Sums {
		s.stats.Rules += len(sum.Thresholds)
	}
	for i := range lowered.Rules() {
		if r := lowered.Rule(i); !r.Choice && len(r.Head) > 1 {
			s.stats.Disjunctive = true
		}
	}
}

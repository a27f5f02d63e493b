// Package sat is the only user of gini, whose traps it shuts in. Used wrongly,
// gini ends the process: it forgets a conflict at the root, and dies in the next
// search. The comments below name each rule that keeps it safe.
package sat

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Solver is an incremental SAT solver. The zero value has no variables.
type Solver struct {
	// gini fills spare capacity that it had to grow with variables to decide, so
	// clauses wait here until their number is known.
	start   *logic.Problem
	waiting logic.Problem
	gini    *gini.Gini
	refuted bool // gini must never be called again
}

// Start gives a solver without variables those of problem, and its clauses.
func (s *Solver) Start(problem *logic.Problem) { s.start, s.waiting.Vars = problem, problem.Vars }

// NewLit returns the positive literal of a new variable.
func (s *Solver) NewLit() logic.Lit { return s.waiting.NewLit() }

// Add adds a clause, which may hold constants.
func (s *Solver) Add(clause ...logic.Lit) { s.waiting.Add(clause...) }

// clauses yields those that gini does not have yet.
func (s *Solver) clauses(yield func([]logic.Lit) bool) {
	for _, problem := range []*logic.Problem{cmp.Or(s.start, &logic.Problem{}), &s.waiting} {
		for clause := range problem.Clauses() {
			if !yield(clause) {
				return
			}
		}
	}
}

func (s *Solver) size() (clauses, literals int) {
	for clause := range s.clauses {
		clauses, literals = clauses+1, literals+len(clause)
	}
	return clauses, literals
}

func (s *Solver) flush() {
	vars := s.waiting.Vars
	if s.gini == nil {
		clauses, literals := s.size()
		s.gini = gini.NewVc(vars+vars/4+64, (literals+2*clauses)/4+1024)
	}
	for int(s.gini.MaxVar()) < max(1, vars) {
		s.gini.Lit()
	}
	for clause := range s.clauses {
		for _, l := range clause {
			s.gini.Add(z.Lit(l))
		}
		s.gini.Add(z.LitNull)
	}
	s.start, s.waiting = nil, logic.Problem{Vars: vars}
}

// Solve looks for a model in which the assumptions hold, and returns its first
// vars variables. If there is none, it returns assumptions that cannot all hold.
func (s *Solver) Solve(ctx context.Context, vars int, assumptions []logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	if err := ctx.Err(); err != nil || s.refuted {
		return nil, nil, err
	}
	defer func() { BudgetOf(ctx).Spend(stepsPerCall + len(assumptions) + len(model) + s.waiting.Vars/32) }()
	if slices.Contains(assumptions, logic.False) {
		return nil, []logic.Lit{logic.False}, nil
	}
	s.flush()
	for _, l := range assumptions {
		if l != logic.True {
			s.gini.Assume(z.Lit(l))
		}
	}
	switch BudgetOf(ctx).follow(ctx, s.gini.GoSolve()) {
	case 0:
		return nil, nil, ctx.Err()
	case 1: // read now: the next clause undoes the model
		model = make(logic.Model, 2*vars+2)
		for l := range model {
			model[l] = l == 0 || l > 1 && s.gini.Value(z.Lit(l))
		}
		return model, nil, nil
	}
	for _, l := range s.gini.Why(nil) {
		core = append(core, logic.Lit(l))
	}
	s.refuted = len(core) == 0
	// Ending any clause drops the conflict that gini would otherwise trip over.
	s.Add(logic.Var(1).Lit(), logic.Var(1).Lit().Not())
	return nil, core, nil
}

// WriteDIMACS writes the clauses. It must be called before the first Solve.
func (s *Solver) WriteDIMACS(w io.Writer) error {
	out := bufio.NewWriter(w)
	clauses, _ := s.size()
	line := fmt.Appendf(nil, "p cnf %d %d\n", s.waiting.Vars, clauses)
	for clause := range s.clauses {
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = line[:0]
		for _, l := range clause {
			line = append(strconv.AppendInt(line, int64(Dimacs(l)), 10), ' ')
		}
		line = append(line, "0\n"...)
	}
	_, _ = out.Write(line) // the error sticks until Flush
	return out.Flush()
}

// Dimacs returns the number of l in a DIMACS file.
func Dimacs(l logic.Lit) int { return z.Lit(l).Dimacs() }

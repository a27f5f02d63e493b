package sat

import (
	"context"
	"errors"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// pigeonhole returns a solver with a literal that needs one pigeon too many housed.
func pigeonhole(holes int) (s *Solver, crowded logic.Lit) {
	s = &Solver{}
	crowded = s.NewLit()
	inHole := make([][]logic.Lit, holes)
	for range holes + 1 {
		housed := []logic.Lit{crowded.Not()}
		for hole, others := range inHole {
			l := s.NewLit()
			for _, other := range others {
				s.Add(l.Not(), other.Not())
			}
			housed, inHole[hole] = append(housed, l), append(others, l)
		}
		s.Add(housed...)
	}
	return s, crowded
}

func TestBudgetEndsAHardSearch(t *testing.T) {
	s, crowded := pigeonhole(20)
	outer, cancel := WithBudget(context.Background(), 1_000_000)
	defer cancel()
	inner, cancel := WithBudget(outer, 50_000)
	defer cancel()
	if _, _, err := s.Solve(inner, s.waiting.Vars, []logic.Lit{crowded}); !errors.Is(err, context.Canceled) {
		t.Fatalf("the search ended with %v", err)
	}
	if left := BudgetOf(outer).left; left > 950_000 || left <= 0 {
		t.Errorf("the outer budget has %d steps left", left)
	}
	if model, _, err := s.Solve(outer, s.waiting.Vars, []logic.Lit{crowded.Not()}); model == nil {
		t.Errorf("no model after the budget was spent: %v", err)
	}
}

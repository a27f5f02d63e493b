package sat

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

// Without the rules of this package, gini ends the process on such sequences. The eager
// solver preprocesses after its first model, and then has to restore variables.
func TestAddingAndAssumingInAnyOrder(t *testing.T) {
	addAndAssume(t)
}

// These chains are as short as the problems, so that some cores are traced and others are not.
func TestCoresOfLongChains(t *testing.T) {
	defer func(usual int) { maxChain = usual }(maxChain)
	for maxChain = range 4 {
		addAndAssume(t)
	}
}

func TestLongestChain(t *testing.T) {
	const length = 50
	s := New(length, Style{Patience: 1}, tuning.Tuning{})
	for v := logic.Var(1); v < length; v++ {
		s.Add(v.Lit().Not(), (v + 1).Lit())
	}
	if _, _, err := s.Solve(unlimited(), logic.Var(1).Lit()); err != nil || s.engine.longestChain() != length {
		t.Errorf("got %d, %v, want %d", s.engine.longestChain(), err, length)
	}
}

func addAndAssume(t *testing.T) {
	const vars = 6
	for seed := range uint64(1000) {
		random, s := rand.New(rand.NewPCG(seed, 0)), New(vars, Style{Order(seed / 2 % 2), int(seed / 4 % 2), seed%3 == 0}, tuning.Tuning{Eager: seed%2 == 0})
		some := func(n int) (literals []logic.Lit) {
			for range n {
				literals = append(literals, logic.Lit(2+random.IntN(2*vars)))
			}
			return literals
		}
		var clauses [][]logic.Lit
		satisfies := func(holds func(logic.Lit) bool, assumptions []logic.Lit) bool {
			return !slices.ContainsFunc(assumptions, func(l logic.Lit) bool { return !holds(l) }) &&
				!slices.ContainsFunc(clauses, func(clause []logic.Lit) bool { return !slices.ContainsFunc(clause, holds) })
		}
		for range 12 {
			for range 1 + random.IntN(5) {
				clauses = append(clauses, some(2+random.IntN(2)))
				s.Add(clauses[len(clauses)-1]...)
			}
			assumptions := some(random.IntN(3))
			model, core, err := s.Solve(unlimited(), assumptions...)
			if err != nil || model != nil && !satisfies(model.IsTrue, assumptions) {
				t.Fatalf("seed %d: got %v, %v, which is no model", seed, model, err)
			}
			if slices.ContainsFunc(core, func(l logic.Lit) bool { return !slices.Contains(assumptions, l) }) {
				t.Fatalf("seed %d: the core %v is not among %v", seed, core, assumptions)
			}
			for bits := logic.Lit(0); model == nil && bits < 2<<vars; bits += 2 {
				if satisfies(func(l logic.Lit) bool { return bits>>l.Var()&1 != l&1 }, core) {
					t.Fatalf("seed %d: %v is no core", seed, core)
				}
			}
		}
	}
}

// pigeonhole returns a solver with a literal that needs one pigeon too many housed.
func pigeonhole(holes int, t tuning.Tuning) (s *Solver, crowded logic.Lit) {
	s = New(0, Style{Patience: 1}, t)
	crowded = s.NewLit()
	inHole := make([][]logic.Lit, holes)
	for range holes + 1 {
		housed := []logic.Lit{crowded.Not()}
		for hole, others := range inHole {
			l := s.NewLit()
			for _, other := range others {
				s.Add(l.Not(), other.Not())
			}
			housed = append(housed, l)
			inHole[hole] = append(others, l)
		}
		s.Add(housed...)
	}
	return s, crowded
}

func TestBudgetEndsAHardSearch(t *testing.T) {
	for _, steps := range []int64{50_000, 200_000} { // before preprocessing, and in slices after it
		s, crowded := pigeonhole(20, tuning.Tuning{})
		b := unlimited()
		if _, _, err := s.Solve(b.Limit(steps), crowded); !b.IsPartSpent(err) || b.Spent() < steps {
			t.Fatalf("the search ended with %v after %d steps", err, b.Spent())
		}
		if model, _, err := s.Solve(b, crowded.Not()); model == nil {
			t.Errorf("no model after the budget was spent: %v", err)
		}
	}
}

// The eager solver has one slice. Its deadline must not stick to the search that follows.
func TestARefutationOutlastsTheSlices(t *testing.T) {
	s, crowded := pigeonhole(7, tuning.Tuning{Eager: true})
	model, core, err := s.Solve(unlimited(), crowded)
	if model != nil || err != nil || !slices.Equal(core, []logic.Lit{crowded}) {
		t.Errorf("got %v, %v, %v, want the core %v", model, core, err, crowded)
	}
	if !s.preprocessed || s.engine.hasDeadline {
		t.Error("the search was too short to get past its slices")
	}
}

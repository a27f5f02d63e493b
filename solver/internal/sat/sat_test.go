package sat

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// Without the rules of this package, gini ends the process on such sequences.
func TestAddingAndAssumingInAnyOrder(t *testing.T) {
	const vars = 5
	for seed := range uint64(1000) {
		random, s := rand.New(rand.NewPCG(seed, 0)), &Solver{}
		s.Start(&logic.Problem{Vars: vars})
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
		for range 25 {
			clauses = append(clauses, some(2+random.IntN(2)))
			s.Add(clauses[len(clauses)-1]...)
			assumptions := some(random.IntN(3))
			model, core, err := s.Solve(context.Background(), vars, assumptions)
			if err != nil || model != nil && !satisfies(func(l logic.Lit) bool { return model[l] }, assumptions) {
				t.Fatalf("seed %d: got %v, %v, which is no model", seed, model, err)
			}
			for bits := logic.Lit(0); model == nil && bits < 2<<vars; bits += 2 {
				if satisfies(func(l logic.Lit) bool { return bits>>l.Var()&1 != l&1 }, core) {
					t.Fatalf("seed %d: %v is no core", seed, core)
				}
			}
		}
	}
}

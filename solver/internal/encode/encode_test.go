package encode

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

func TestEveryEncodingAgreesWithArithmetic(t *testing.T) {
	for seed := range uint64(300) {
		random, problem := rand.New(rand.NewPCG(seed, 0)), &logic.Problem{}
		heaviest := []int64{1, 1, 9, 1_000_000_000}[seed%4]
		terms := make([]logic.Term, 2+random.IntN(40))
		for i := range terms {
			terms[i] = logic.Term{Lit: problem.NewLit() ^ logic.Lit(random.IntN(2)), Weight: 1 + random.Int64N(heaviest)}
		}
		holds := []logic.Lit{logic.False, logic.True, problem.NewLit()}[random.IntN(3)]
		bound := []int64{2, 1 + random.Int64N(logic.Total(terms))}[random.IntN(2)]
		problem.AddSum(logic.Sum{Holds: holds, Terms: append([]logic.Term(nil), terms...), Bound: bound})
		e := &Encoder{MaxSize: []int64{2000, -1}[random.IntN(2)]}
		if err := e.Load(context.Background(), problem); err != nil {
			t.Fatal(err)
		}
		for range 20 {
			var assumptions []logic.Lit
			var sum int64
			for _, term := range terms { // sums near the bound are the telling ones
				if random.Int64N(logic.Total(terms)) < bound {
					assumptions, sum = append(assumptions, term.Lit), sum+term.Weight
				} else {
					assumptions = append(assumptions, term.Lit.Not())
				}
			}
			right := holds
			if sum < bound {
				right = holds.Not()
			}
			for _, claim := range []logic.Lit{right, right.Not()} {
				model, _, err := e.Solve(context.Background(), problem.Vars, append(assumptions, claim))
				if want := claim == right && claim != logic.False; err != nil || (model != nil) != want {
					t.Fatalf("seed %d: the sum %d against the bound %d is satisfiable: %v, want %v (%v)", seed, sum, bound, model != nil, want, err)
				}
			}
		}
	}
}

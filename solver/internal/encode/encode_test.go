package encode

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

// randomSum adds integers of up to so many options to problem, and returns their sum.
func randomSum(random *rand.Rand, problem *logic.Problem, options int, heaviest int64) (sum logic.Sum) {
	for range 2 + random.IntN(30/options) {
		part := logic.Integer{{Lit: problem.NewLit()}}
		for range 1 + random.IntN(options-1) {
			rise := 1 + random.Int64N(heaviest)
			if options > 2 && random.IntN(4) == 0 {
				rise = 0
			}
			part = append(part, logic.Term{Lit: problem.NewLit(), Weight: part.Max() + rise})
		}
		problem.Add(logic.Literals(part)...)
		problem.AddGroup(logic.Literals(part))
		sum.Parts = append(sum.Parts, part)
		sum.Terms = append(sum.Terms, part[1:]...)
	}
	return sum
}

func TestEveryEncodingAgreesWithArithmetic(t *testing.T) {
	for seed := range uint64(400) {
		random, problem := rand.New(rand.NewPCG(seed, 0)), &logic.Problem{}
		sum := randomSum(random, problem, []int{2, 5, 2, 30}[seed/4%4], []int64{1, 3, 9, 1_000_000_000}[seed%4])
		pick := func() (options []logic.Lit, value int64) {
			for _, part := range sum.Parts {
				option := part[random.IntN(len(part))]
				options = append(options, option.Lit)
				value += option.Weight
			}
			return options, value
		}
		first, value := pick() // bounds near a value that can be reached are the telling ones
		var bounds []logic.Bound
		for i := range 1 + random.Int64N(3) {
			holds := []logic.Lit{logic.False, logic.True, problem.NewLit()}[random.IntN(3)]
			bounds = append(bounds, logic.Bound{Value: value + i, Holds: holds})
		}
		problem.Sums = []logic.BoundedSum{{Sum: sum, Bounds: bounds}}
		s := sat.New(problem.Vars, sat.Style{Patience: 1}, tuning.Tuning{})
		if err := New(s, problem, 1<<30, tuning.Tuning{Adders: seed%5 == 0}).Write(unlimited()); err != nil {
			t.Fatal(err)
		}
		for options := first; len(options) > 0 && random.IntN(12) > 0; options, value = pick() {
			for wrong := -1; wrong < len(bounds); wrong++ {
				claims, want := options, wrong < 0
				for i, b := range bounds {
					claim := b.Holds
					if value < b.Value != (i == wrong) {
						claim = claim.Not()
					}
					if b.Holds.Var() == 0 && i == wrong {
						claim = logic.False
					}
					claims = append(claims[:len(claims):len(claims)], claim)
					want = want && claim != logic.False
				}
				if model, _, err := s.Solve(unlimited(), claims...); err != nil || (model != nil) != want {
					t.Fatalf("seed %d: the sum %d under %v is satisfiable: %v, want %v (%v)", seed, value, bounds, model != nil, want, err)
				}
			}
		}
	}
}

func TestASumServesFallingBounds(t *testing.T) {
	for seed := range uint64(100) {
		random, problem := rand.New(rand.NewPCG(seed, 1)), &logic.Problem{}
		sum := randomSum(random, problem, 2+int(seed%3), []int64{1, 7}[seed%2])
		s := sat.New(problem.Vars, sat.Style{Patience: 1}, tuning.Tuning{})
		e := New(s, problem, 1<<30, tuning.Tuning{})
		if err := e.Write(unlimited()); err != nil {
			t.Fatal(err)
		}
		encoded := e.NewSum(sum)
		for bound := logic.Total(sum.Terms); bound >= 0; bound -= 1 + bound/4 {
			reaches, err := encoded.Reaches(bound)
			model, _, _ := s.Solve(unlimited(), reaches.Not())
			if err != nil || (model != nil) != (bound > 0) || model != nil && sum.Value(model) >= bound {
				t.Fatalf("seed %d: got %v, %v for a sum below %d", seed, model, err, bound)
			}
		}
	}
}

func TestASumPastTheLimitIsNamedBeforeItIsWritten(t *testing.T) {
	problem := &logic.Problem{}
	sum := logic.Sum{Origin: 7}
	for weight := range int64(200) {
		sum.Terms = append(sum.Terms, logic.Term{Lit: problem.NewLit(), Weight: 1000 + weight})
	}
	problem.AddSum(sum.AtMost(100_000))
	sink := &logic.Problem{Vars: problem.Vars}
	err := New(sink, problem, 1000, tuning.Tuning{}).Write(unlimited())
	if !errors.Is(err, logic.TooLarge{Origin: 7}) || sink.Clauses.Len() > 0 {
		t.Errorf("got %v and %d clauses", err, sink.Clauses.Len())
	}
}

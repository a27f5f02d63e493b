package solver

import (
	"context"
	"errors"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// lastOf returns the last model, or the first error.
func lastOf(ctx context.Context, t *testing.T, text string, options Options) (last *Model, err error) {
	s, err := New(ctx, mustGround(t, text, grounder.Fast), options)
	if err != nil {
		return nil, err
	}
	for m, err := range s.Models(ctx) {
		if err != nil {
			return nil, err
		}
		last = m
	}
	return last, nil
}

func TestARuleThatPassesTheLimitIsNamed(t *testing.T) {
	for _, rule := range []string{
		"c(N) :- N = #sum { X : a(X) }. :- c(N), N > 3, a(N).", // in gini
		"a(0) :- #sum { X*X : a(X); 1,0 : a(0) } = (1..200).",  // in the rules of a loop
		"#minimize { 1000+X*X : a(X) }.",                       // as a cost
	} {
		options := Options{Limit: 500, Strategy: ModelImproving, tuning: without(tuning.Backtracking)}
		_, err := lastOf(context.Background(), t, "{ a(1..30) }. :- not a(1), not a(2), not a(3).\n"+rule, options)
		var messages source.Diagnostics
		if !errors.As(err, &messages) || messages[0].Span.Line() != 2 {
			t.Errorf("%s: got %v, want a message about line 2", rule, err)
		}
	}
}

func TestCoresGoOnIfTheCostIsTooLargeToAddUp(t *testing.T) {
	options := Options{Limit: 50, tuning: tuning.Tuning{Eager: true, Off: []tuning.Technique{tuning.Backtracking}}}
	best, err := lastOf(context.Background(), t, "{ a(1..900) }. :- not a(X), not a(X+1), not a(X+2), X = 1..898, X\\3 = 1. #minimize { 5+X\\3,X : a(X) }.", options)
	if err != nil || best.Cost[0] != 1500 {
		t.Errorf("got %v, %v, want the cost 1500", best, err)
	}
}

// Each of these takes hours if the value of the sum is taken for unrelated atoms.
func TestCostsOnAssignedSumsTakeFewSteps(t *testing.T) {
	for text, want := range map[string]int64{
		"#minimize { N : c(N) }. :- c(N), N < 777.":                        777,
		"#maximize { N : c(N) }. :- #count { X : a(X) } > 3.":              -177,
		"d(M) :- M = #count { X : a(X), X < 9 }. :~ c(N), d(M). [N-3*M,M]": -3,
	} {
		ctx, cancel := WithBudget(context.Background(), 20_000_000)
		best, err := lastOf(ctx, t, "{ a(1..60) }. c(N) :- N = #sum { X : a(X) }. "+text, Options{})
		cancel()
		if err != nil || best.Cost[0] != want {
			t.Errorf("%s: got %v, %v, want the cost %d", text, best, err, want)
		}
	}
}

func TestBudgetsNestAndCancelTheirContext(t *testing.T) {
	outer, cancel := WithBudget(context.Background(), 300_000)
	defer cancel()
	const hard = "1 { in(P,1..14) } 1 :- P = 1..15. :- in(P,H), in(Q,H), P < Q."
	for rounds := 1; outer.Err() == nil; rounds++ {
		inner, cancel := WithBudget(outer, 100_000)
		_, err := lastOf(inner, t, hard, Options{tuning: without(tuning.Counting)})
		cancel()
		if !errors.Is(err, context.Canceled) || rounds > 3 || rounds == 1 && outer.Err() != nil {
			t.Fatalf("round %d ended with %v, and the outer budget with %v", rounds, err, outer.Err())
		}
	}
}

func TestAHardSearchGivesTheSameAnswersEachTime(t *testing.T) {
	const text = "{ q(R,1..9) } = 1 :- R = 1..9. :- q(R,C), q(S,C), R < S. :- q(R,C), q(S,D), R < S, S-R = |D-C|. :~ q(R,C). [(R*C*C)\\11,R]"
	var first []string
	for round := range 4 {
		_, models := solveAll(t, mustGround(t, text, grounder.Fast), Options{Costs: AllOptimal, tuning: tuning.Tuning{Eager: true}})
		for i, m := range models {
			if round == 0 {
				first = append(first, m.String())
			} else if len(models) != len(first) || m.String() != first[i] {
				t.Fatalf("answer %d was %s, and is now %s", i, first[min(i, len(first)-1)], m)
			}
		}
	}
}

package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// allDifferent has the spellings of "no two pigeons share a hole".
var allDifferent = []string{
	":- in(P,H), in(Q,H), P != Q.",
	":- in(P,H), in(Q,H), P < Q.",
	":- in(P,H), in(Q,G), H = G, not P = Q.",
	":- hole(H), #count { P : in(P,H) } > 1.",
	":- hole(H), 2 { in(P,H) : pigeon(P) }.",
	":- hole(H), not #sum { 3,P : in(P,H) } <= 5.",
	"{ in(P,H) : pigeon(P) } 1 :- hole(H).",
}

func TestPigeonsAreRefutedWithoutSearch(t *testing.T) {
	for _, spelling := range allDifferent {
		text := "pigeon(1..51). hole(1..50). 1 { in(P,H) : hole(H) } :- pigeon(P). " + spelling
		s, err := New(context.Background(), mustGround(t, text, grounder.Fast), Options{})
		if err != nil || !s.Stats().Refuted {
			t.Errorf("%s is not refuted by counting: %v", spelling, err)
		}
	}
}

// Each program has about as many holes as pigeons, and often a flaw that makes
// counting unsound or a constraint no group.
func (w writer) pigeons() string {
	pigeons := 2 + w.IntN(3)
	cell := func() string { return fmt.Sprintf("in(%d,%d)", 1+w.IntN(pigeons+1), 1+w.IntN(pigeons)) }
	return fmt.Sprintf("pigeon(1..%d). hole(1..%d). { g }.\n", pigeons, pigeons+w.IntN(4)/3-w.IntN(4)/3) +
		w.pick("1 { in(P,H) : hole(H) } 1 :- pigeon(P).", "1 { in(P,H) : hole(H) } :- pigeon(P).", "in(P,H) : hole(H) :- pigeon(P).",
			"{ in(P,H) : hole(H) } :- pigeon(P). housed(P) :- in(P,H), hole(G), G <= H. :- pigeon(P), not housed(P).", // repeats literals
			"1 { in(P,H) : hole(H) } 1 :- pigeon(P), g : P = 1.", "1 { in(P,H) : hole(H); in(1,1) } 2 :- pigeon(P).",
			"1 { in(P,H) : hole(H), (P+H)\\3 > 0 } 1 :- pigeon(P).") + "\n" +
		w.pick(w.pick(allDifferent...), w.pick(allDifferent...), w.pick(":- in(P,H), in(Q,H), P != Q, g.", ":- in(P,H), in(Q,H), P < Q, H > 1.",
			":- in(P,H), in(Q,H), P/2 != Q/2.", ":- in(P,H), in(Q,G), P != Q, H != G.", ":- hole(H), 3 { in(P,H) }.",
			":- in(P,H), in(Q,G), H/2 = G/2, (P,H) != (Q,G).", ":- in(P,H), in(Q,H), P+1 < Q.",
			"other(P,Q) :- pigeon(P), pigeon(Q), P != Q. :- in(P,H), in(Q,H), other(P,Q).")) + "\n" +
		w.list(0, 3, "\n", func() string {
			return w.pick(cell()+".", cell()+".", ":- "+cell()+".", "{"+cell()+"}.", "1 {"+cell()+";"+cell()+";"+cell()+"}.", "{"+cell()+";"+cell()+";"+cell()+"} 1.",
				":- in(P,H), in(Q,G), P-H = Q-G, P < Q.")
		})
}

func TestGroupsAndCountingChangeNoAnswer(t *testing.T) {
	counted := 0
	for seed := range uint64(scaled(600)) {
		text := writer{rand.New(rand.NewPCG(seed, 3))}.pigeons()
		_, want := solveAll(t, mustGround(t, text, grounder.Plain), Options{tuning: without(tuning.Counting)})
		s, got := solveAll(t, mustGround(t, text, grounder.Fast), Options{tuning: tuning.Tuning{Eager: seed%2 == 0}})
		if counted += min(1, s.Stats().Pigeonholes); !slices.Equal(answersOf(got), answersOf(want)) {
			t.Fatalf("seed %d: got %d answers, want %d\n%s", seed, len(got), len(want), text)
		}
	}
	if counted < scaled(60) || counted > scaled(500) {
		t.Errorf("counting applied to %d programs: the generator is lopsided", counted)
	}
}

func TestTradeOffsChangeNoOptimum(t *testing.T) {
	for seed := range uint64(scaled(150)) {
		w, item := writer{rand.New(rand.NewPCG(seed, 4))}, 0
		text := w.list(3, 9, " ", func() string { item++; return fmt.Sprintf("item(%d,%d,%d).", item, w.IntN(20)-1, w.IntN(20)-2) }) +
			fmt.Sprintf("{ g; take(I) : item(I,_,_) }. :- #sum { W,I : take(I), item(I,W,_) } > %d%s.", w.IntN(40), w.pick("", "", ", g")) +
			w.pick("", ":- take(1), take(2).", ":- 4 { take(I) }.", "a :- b. b :- a. a :- take(3). :- not b.") +
			"#maximize { V@1,I : take(I), item(I,_,V) }." + w.pick(":~ g. [1]", ":~ take(I). [-I]")
		program := mustGround(t, text, grounder.Fast)
		optimal := func(options Options) []answer {
			_, models := solveAll(t, program, options)
			return answersOf(slices.DeleteFunc(models, func(m *Model) bool { return !m.Optimal }))
		}
		got := optimal(Options{Costs: AllOptimal})
		for _, options := range []Options{{Costs: AllOptimal, tuning: without(tuning.TradeOffs)}, {Costs: AllOptimal, tuning: without(tuning.Backtracking)}} {
			if want := optimal(options); !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %v, but %v with %+v\n%s", seed, got, want, options, text)
			}
		}
	}
}

func TestKnownCountsUnderEveryTuning(t *testing.T) {
	if testing.Short() {
		t.Skip("it lists thousands of answers for each tuning")
	}
	for text, want := range map[string]int{
		// The solutions for eight queens.
		`{ q(R,1..8) } = 1 :- R = 1..8. :- q(R,C), q(S,C), R < S. :- q(R,C), q(S,D), R < S, S-R = |D-C|.`: 92,
		// The directed Hamiltonian cycles of the complete graph: 5!.
		`n(1..6). { e(X,Y) : n(Y), X != Y } = 1 :- n(X). r(Y) :- e(1,Y). r(Y) :- r(X), e(X,Y). :- n(X), not r(X).`: 120,
		// The labelled trees, by Cayley's formula: 5^3.
		`n(1..5). { up(X,Y) : n(Y), X != Y } = 1 :- n(X), X > 1. r(1). r(X) :- up(X,Y), r(Y). :- n(X), not r(X).`: 125,
		// The partitions of 20 into distinct parts.
		`{ p(1..20) }. :- #sum { X*1000003 : p(X) } != 20*1000003.`: 64,
		// 40 choose 38, and at most one of 100.
		`{ p(1..40) } = 38.`: 780, `{ p(1..100) } 1.`: 101,
	} {
		for _, tuning := range tunings {
			if _, models := solveAll(t, mustGround(t, text, grounder.Fast), Options{tuning: tuning}); len(models) != want || len(slices.Compact(answersOf(models))) != want {
				t.Errorf("%+v: got %d answers, want %d distinct ones\n%s", tuning, len(models), want, text)
			}
		}
	}
}

func TestAnEasyWayOutIsFound(t *testing.T) {
	s, err := New(context.Background(), mustGround(t, "{ x }. 1 { in(P,1..20) } 1 :- P = 1..21, x. :- in(P,H), in(Q,H), P < Q.", grounder.Fast), Options{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := WithBudget(context.Background(), 1_000_000)
	defer cancel()
	for m, err := range s.Models(ctx) {
		if err != nil || m.String() != "" {
			t.Errorf("got %v, %v, want the empty answer", m, err)
		}
		break
	}
}

func TestCancellingEndsTheSearch(t *testing.T) {
	expectCancelled(t, "{ p(1..60) }.", Options{})
}

// expectCancelled cancels a search at its first model.
func expectCancelled(t *testing.T, program string, options Options) {
	t.Helper()
	s, err := New(context.Background(), mustGround(t, program, grounder.Fast), options)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	for _, err = range s.Models(ctx) {
		cancel()
	}
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

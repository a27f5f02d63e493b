package solver

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// regions writes loops of copies, of rules with common literals, and of conjunctions.
func (w writer) regions() string {
	return w.list(5, 7, " ", func() string { return fmt.Sprintf("e(%d,%d).", 1+w.IntN(5), 1+w.IntN(5)) }) +
		"{ use(X,Y) } :- e(X,Y). { white(2..4) }. white(1;5). r(1) :- white(2). link(X,Y) :- use(X,Y).\n" +
		w.pick("link(Y,X) :- link(X,Y).", "link(Y,X) :- link(X,Y). link(1,2); link(2,1) :- white(3).", "link(Y,X) :- link(X,Y), white(X).") +
		w.pick("r(Y) :- r(X), link(X,Y), white(Y).", "r(Y) :- r(X), e(X,Y), white(Y). r(X) :- r(Y), e(X,Y), white(X).",
			"r(Y) :- white(Y), r(X) : link(X,Y), X < Y+2.", "r(Z) :- r(X), r(Y), e(X,Z), link(Y,Z). r(3) :- not white(4).") +
		w.pick("", ":- white(X), not r(X), X < 5.", ":- not 2 { r(X) } 3.", ":- not r(3), not r(5).")
}

// tours writes pairs that forbid most neighbours of two domains.
func (w writer) tours() string {
	return fmt.Sprintf("next(A,B) :- A = 1..7, B = 1..7, (A*%d+B*B+%d)\\7 < 2.", 1+w.IntN(6), w.IntN(7)) +
		w.pick("{ at(T,1..7) } = 1", "{ at(T,1..7) } = 1", "{ at(T,1..7) } 1") + " :- T = 1..3. { g }.\n" +
		":- at(T-1,A), at(T,B), not next(A,B)" + w.pick("", "", ", A < 6") + "." + w.pick("", ":- g, at(2,B), B > 1.", ":- not g, at(3,B), B != 4.", ":- at(1,A), at(3,A).")
}

// rosters writes demands and capacities that about cancel.
func (w writer) rosters() string {
	return w.pick("{ work(N,D,1..2) } 1", "{ work(N,D,1..2) } 1", "{ work(N,D,1..2) }") + " :- N = 1..3, D = 1..2. on(N,D) :- work(N,D,_). { g }.\n" +
		w.pick(":- D = 1..2, S = 1..2, not work(_,D,S).", ":- D = 1..2, #count { N,S : work(N,D,S) } < 2.", ":- D = 1..2, #sum { S,N,S : work(N,D,S) } < 4.") +
		w.list(1, 2, "\n", func() string {
			return fmt.Sprintf(w.pick(":- #count { N,D : on(N,D) } > 3+%d.", ":- S = 1..2, #count { N,D : work(N,D,S), N > 1 } > 1+%d. :- on(1,_).",
				":- #sum { D,N,D : on(N,D) } > 5+%d.", ":- #sum { S,N,D : work(N,D,S) } > 5+%d.", ":- #count { N,D : on(N,D) } > 3+%d, g.",
				":- N = 1..3, #sum { 1+S*D,D,S : work(N,D,S) } > 4+%d."), w.IntN(2))
		})
}

// totals writes sums of which each lies within the next.
func (w writer) totals() string {
	return w.pick("{ x(1..7,1) }.", "{ x(T,1..2) } 1 :- T = 1..5.") +
		"s(N,T) :- T = 3..7, N = #sum { " + w.pick("1", "V", "V+U\\2") + ",U : x(U,V), U <= T }. :- s(N,T), s(M,T+2), M+N = 7." +
		w.pick("", ":- s(N,_), N > 4.", ":- s(N,6), N < 2.", "odd :- s(N,5), N\\2 = 1. :- not odd.")
}

// definitions writes unread rules of all kinds above a few choices.
func (w writer) definitions() string {
	return "{ a; b; c }. " + w.pick("", ":- a, b.", ":- d, c.") + "p(X,Y) :- X = 1..3, Y = X\\3+1, " + w.pick("a", "not b", "d") + ". p(X,Z) :- p(X,Y), p(Y,Z).\n" +
		"n(N) :- N = #count { X : p(X,_), X > 1; 7 : e; 8 : not f }.\n" + w.list(2, 5, "\n", func() string {
		return w.pick("d", "e", "f") + " :- " + w.pick(w.condition(), w.condition(), "p(1,1)", "n(2)", "not n(1)", w.aggregate(w.condition)) + "."
	})
}

// Each technique meets programs of its own shape, also as it would in a hard search.
func TestTechniquesOnTheirOwnShapes(t *testing.T) {
	for _, shape := range []struct {
		write      func(writer) string
		techniques []tuning.Technique
	}{
		{writer.regions, []tuning.Technique{tuning.Copies, tuning.Factoring, tuning.PartialChecks, tuning.Orders}},
		{writer.tours, []tuning.Technique{tuning.Supports, tuning.Twins, tuning.Blocking}},
		{writer.rosters, []tuning.Technique{tuning.Flows}},
		{writer.totals, []tuning.Technique{tuning.NestedSums, tuning.Splitting}},
		{writer.definitions, []tuning.Technique{tuning.Splitting}},
	} {
		changed := 0
		for seed := range uint64(scaled(60)) {
			text := shape.write(writer{rand.New(rand.NewPCG(seed, 6))})
			program := mustGround(t, text, grounder.Fast)
			plain, want := solveAll(t, program, Options{tuning: tuning.Tuning{Eager: true, Off: append(shape.techniques, tuning.Backtracking)}})
			for i, off := range [][]tuning.Technique{nil, {tuning.Backtracking}} {
				s, got := solveAll(t, program, Options{tuning: tuning.Tuning{Eager: true, Off: off}})
				if !slices.Equal(answersOf(got), answersOf(want)) {
					t.Fatalf("%s, seed %d: got %d answers, want %d\n%s", shape.techniques, seed, len(got), len(want), text)
				}
				if i == 0 && dimacsOf(t, s) != dimacsOf(t, plain) || s.unread != nil {
					changed++
				}
			}
		}
		if changed < scaled(60)/12 {
			t.Errorf("%s changed only %d problems: the generator is lopsided", shape.techniques, changed)
		}
	}
}

func dimacsOf(t *testing.T, s *Solver) string {
	var out strings.Builder
	if err := s.WriteDIMACS(context.Background(), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTooLittleRoomIsRefutedWithoutSearch(t *testing.T) {
	const shifts = "{ work(N,D,1..3) } 1 :- N = 1..12, D = 1..14. on(N,D) :- work(N,D,_). :- D = 1..14, S = 1..3, #count { N : work(N,D,S) } != 2. "
	for text, isRefuted := range map[string]bool{
		shifts + ":- N = 1..12, #count { D : on(N,D) } > 7-N/12.":                                    true,
		shifts + ":- N = 1..12, #count { D : on(N,D) } > 7.":                                         false,
		shifts + ":- N = 1..12, #count { D : work(N,D,3) } > 2.":                                     true,
		shifts + ":- N = 1..12, #count { D : on(N,D) } > 6+8*(N/12). :- on(12,D), D > 3.":            true,
		"{ in(P,1..20) } = 1 :- P = 1..41. :- H = 1..20, 3 { in(P,H) }.":                             true,
		"{ in(I,1..5) } = 1 :- I = 1..30. :- B = 1..5, #sum { I : in(I,B) } > 92.":                   true,
		"{ in(I,1..5) } = 1 :- I = 1..30. :- B = 1..5, #sum { I : in(I,B) } > 93.":                   false,
		"{ sit(G,T) : G = 1..29 } = 3 :- T = 1..10. :- G = 1..29, sit(G,T), sit(G,U), T < U.":        true,
		"{ x }. { in(P,1..20) } = 1 :- P = 1..41. :- H = 1..20, 3 { in(P,H) }, x. :- 4 { in(P,1) }.": false,
	} {
		s, err := New(context.Background(), mustGround(t, text, grounder.Fast), Options{})
		if err != nil || s.Stats().Refuted != isRefuted {
			t.Errorf("%s: refuted is not %t: %v", text, isRefuted, err)
		}
	}
}

func TestUnreadAtomsCanBeAssumed(t *testing.T) {
	program := mustGround(t, "{ e(X,X+1) } :- X = 1..30. p(X,Y) :- e(X,Y). p(X,Z) :- p(X,Y), e(Y,Z). far :- p(2,31). :- e(1,2).", grounder.Fast)
	s, err := New(context.Background(), program, Options{})
	if err != nil || s.unread == nil {
		t.Fatalf("nothing is split off: %v", err)
	}
	far := program.Lookup(program.Symbols.Function(program.Symbols.Functor("far")))
	assumptions := []ground.Literal{far.Literal(ast.Positive)}
	if m, _, err := s.Solve(context.Background(), assumptions...); err != nil || m == nil || !m.Holds(far) {
		t.Errorf("got %v, %v, want an answer with far", m, err)
	}
	count := 0
	for m, err := range s.NewSeries().Models(context.Background(), assumptions...) {
		if count++; err != nil || !m.Holds(far) {
			t.Fatalf("got %v, %v, want an answer with far", m, err)
		}
	}
	if count != 1 {
		t.Errorf("got %d answers, want 1", count)
	}
}

// gini takes some slices here, and has no model until it knows the loops.
func TestAHardSearchWithLoopsFindsItsOneAnswer(t *testing.T) {
	const grid = `cell(1..9,1..9). next((X,Y),(U,V)) :- cell(X,Y), cell(U,V), |X-U|+|Y-V| = 1.
		{ in((X,Y)) } :- cell(X,Y). r((1,1)). r(D) :- r(C), next(C,D), in(D). :- in(C), not r(C).
		:- not r((9,9)). :- 18 { in(C) }. :- not in((1,1)). :- not in((1,9)).`
	program := mustGround(t, grid, grounder.Fast)
	for _, off := range [][]tuning.Technique{{tuning.Backtracking}, {tuning.Backtracking, tuning.PartialChecks, tuning.Blocking}} {
		_, models := solveAll(t, program, Options{tuning: without(off...)})
		if len(models) != 1 || strings.Count(models[0].String(), "in(") != 17 {
			t.Errorf("without %s: got %d answers, want the one path", off, len(models))
		}
	}
}

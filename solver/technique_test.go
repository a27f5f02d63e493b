package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// sums writes sums over groups, with bounds, assigned values, and costs on these.
func (w writer) sums() string {
	weight := func() string { return w.pick("V", "V*I", "V-2", "1", fmt.Sprintf("(V*%d+I)\\7-1", w.IntN(6))) }
	set := func() string {
		return w.pick("#sum", "#sum", "#sum", "#max", "#min", "#count") + "{ " + weight() + ",I : " + w.pick("x(I,V)", "x(I,V)", "x(I,V), I > 1", "x(I,V), g", "y(I,V)") + " }"
	}
	return "{ g }. " + w.pick("1 { x(I,1..3) } 1", "{ x(I,1..3) } 1", "x(I,V) : V = 1..3") + " :- I = 1..4.\n" +
		w.pick("", ":- x(I,V), x(I+1,V).", ":- V = 1..3, 3 { x(I,V) }.") + "{ y(I,V) : x(I,V), I < 4 } = 2.\n" +
		"a(N) :- N = " + set() + ". b(N) :- N = " + set() + ".\n" +
		w.list(0, 2, "\n", func() string { return fmt.Sprint(":- ", set(), w.pick(" != ", " > ", " = ", " < "), w.IntN(9), ".") }) +
		w.list(1, 3, "\n", func() string {
			return w.pick(":~ a(N). [N@1]", ":~ a(N). [|N-4|@1]", ":~ a(N), b(M). [N-2*M,M]", ":~ b(N), g. [-N]", ":~ a(N), N > 3. [N]", ":~ x(I,V). ["+weight()+",I]")
		}) + " :~ . [0@0] :~ . [0@1]"
}

// paths writes reachability over chosen edges, which has many loops.
func (w writer) paths() string {
	return w.list(7, 10, " ", func() string { return fmt.Sprintf("e(%d,%d).", 1+w.IntN(5), 1+w.IntN(5)) }) +
		"{ use(X,Y) } :- e(X,Y). r(1). " + w.pick("r(Y) :- r(X), use(X,Y).", "r(Y) :- r(X), use(X,Y). r(X) :- r(Y), use(X,Y).",
		"r(Y) :- e(_,Y), 2 { r(X) : use(X,Y); r(Z) : use(Y,Z) }.", "r(Y); r(X+1) :- r(X), use(X,Y), X < 5.") +
		w.pick("", ":- not r(4).", ":- use(X,_), not r(X).") + w.pick("", ":~ use(X,Y). [X-Y,X,Y]", ":~ r(X). [-1@1,X] :~ use(X,Y). [1,X,Y]")
}

func optimal(t *testing.T, program *ground.Program, tuning tuning.Tuning) []answer {
	s, models := solveAll(t, program, Options{Costs: AllOptimal, tuning: tuning})
	return answersOf(slices.DeleteFunc(models, func(m *Model) bool { return s.Optimizes() && !m.Optimal }))
}

func TestNoTechniqueChangesAnAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves each program once for each technique")
	}
	writers := []func(writer) string{writer.sums, writer.sums, writer.paths, writer.pigeons, writer.costs}
	for seed := range uint64(40 * *effort) {
		text := writers[seed%5](writer{rand.New(rand.NewPCG(seed, 5))})
		program := mustGround(t, text, grounder.Fast)
		want := optimal(t, program, without(tuning.Techniques...))
		for i, technique := range tuning.Techniques {
			tunings := []tuning.Tuning{without(technique), {Eager: true, Off: []tuning.Technique{technique}}, {Eager: true, Off: []tuning.Technique{technique, tuning.Backtracking}}}
			tuning := tunings[(int(seed/5)+i)%3]
			if got := optimal(t, program, tuning); !slices.Equal(got, want) {
				t.Fatalf("seed %d, %+v: got %v, want %v\n%s", seed, tuning, got, want, text)
			}
		}
	}
}

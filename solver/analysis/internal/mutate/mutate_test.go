package mutate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

func TestSlips(t *testing.T) {
	for statement, want := range map[string][]string{
		"a :- b, not c.":            {"", "a :- not c.", "a :- b.", "a :- b, c."},
		"a; b :- not not c.":        {"", "b :- not not c.", "a :- not not c.", "a; b :- .", "a; b :- not c."},
		":- nothing.":               {""},
		":- a, #false.":             {"", ":- #false.", ":- a."},
		":- (X) < 0.":               {"", ":- (X) <= 0.", ":- (X) > 0.", ":- (X) < 1."},
		"p(1..n).":                  {"", "p(0..n).", "p(2..n).", "p(1..n-1).", "p(1..n+1)."},
		"p(X+Y,_,f(Z),Z).":          {"", "p(X+Z,_,f(Y),Z)."},
		"1 { a }.":                  {"", "0 { a }.", "2 { a }."},
		"n&1 < { a }.":              {"", "(n&1)-1 < { a }.", "(n&1)+1 < { a }.", "n&1 > { a }."},
		"{ a; b } = 0.":             {"", "{ b } = 0.", "{ a } = 0.", "{ a; b } = 1.", "{ a; b } != 0.", "{ a; b } <= 0.", "{ a; b } >= 0."},
		":- a : b; c.":              {"", ":- c.", ":- a : ; c.", ":- a : b."},
		":~ a. [W@P,X,k]":           {"", ":~ . [W@P,X,k]", ":~ a. [W@P,k]"},
		"#maximize { W,X : a; 1 }.": {"", "#maximize { 1 }.", "#maximize { W : a; 1 }.", "#maximize { W,X : ; 1 }.", "#maximize { W,X : a }."},
		":- not #sum { W,X : a }.":  {"", ":- #sum { W,X : a }.", ":- not #sum { W : a }.", ":- not #sum { W,X :  }."},
		"#const n = 1. #show p/1. #project p(X) : q(X). #program unused. a :- b.": nil,
	} {
		tree := analysistest.Must(parser.ParseString(ctx, "a.lp", statement))
		got := cite.Each(mutantsOf(ctx, tree), func(m *Mutant) string { return m.Slipped })
		if !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", statement, got, want)
		}
	}
}

// answers finds the optimal answers by brute force, and gives each as its shown atoms and its cost.
func answers(text string) map[string]bool {
	program := analysistest.Must(analysistest.Workspace(text).Ground(ctx, grounder.Options{Setting: grounder.Plain}))
	models := semantics.StableModels(program)
	found := map[string]bool{}
	for _, set := range models {
		cost := semantics.Cost(program, set)
		if !slices.ContainsFunc(models, func(other semantics.Set) bool { return slices.Compare(semantics.Cost(program, other), cost) < 0 }) {
			shown := textbook.Atoms(program, func(a ground.Atom) bool { return set[a] && program.IsShown(a) })
			found[fmt.Sprint(slices.Sorted(slices.Values(cite.Atoms(program, shown))), append(cost, 0)[0])] = true
		}
	}
	return found
}

func run(ctx context.Context, files map[string]string, request Request) (*Result, error) {
	return Run(ctx, workspace.New(workspace.Settings{Load: workspace.Memory(files)}, "a.lp"), request)
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	const nodes = "v(1..3). "
	inputs := []string{nodes}
	for _, edge := range []string{"e(1,2). ", "e(2,3). ", "e(3,1). "} {
		inputs = append(inputs, cite.Each(inputs, func(input string) string { return input + edge })...)
	}
	counts := map[Verdict]int{}
	for _, encoding := range []string{
		"1 { c(X,1..2) } 1 :- v(X).\n:- e(X,Y), c(X,C), c(Y,C).\n#show c/2.",
		"{ in(X) } :- v(X).\n:- e(X,Y), not in(X), not in(Y).\n:~ in(X). [1,X]\n#show in/1.",
		"r(1).\nr(Y) :- r(X), e(X,Y).\nfar(X) :- v(X), not r(X), X > 1.\n:- #count { X : far(X) } = 1.\n#show far/1.",
	} {
		files := map[string]string{"a.lp": encoding, "closed.lp": inputs[1], "open.lp": nodes + "{ e(1,2); e(2,3); e(3,1) }."}
		result := analysistest.Must(run(ctx, files, Request{Instances: []string{"closed.lp", "open.lp"}}))
		for _, m := range result.Mutants {
			mutant := encoding[:m.Statement.Span.Start] + m.Slipped + encoding[m.Statement.Span.End:]
			differs := func(instance string) bool { return !maps.Equal(answers(encoding+instance), answers(mutant+instance)) }
			want := Harmless
			if differs(files["closed.lp"]) {
				want = Caught
			} else if slices.ContainsFunc(inputs, differs) {
				want = Missed
			}
			if m.Verdict != want || want == Missed && !differs(result.Examples[m.Example-1].Text) {
				t.Errorf("%s is %s with example %d, but should be %s", mutant, m.Verdict, m.Example, want)
			}
			counts[want]++
		}
	}
	if len(counts) != 3 {
		t.Errorf("a verdict is untested: %v", counts)
	}
}

func TestAnInterruptKeepsWhatTheSmallestInstanceHasCaught(t *testing.T) {
	files := map[string]string{"a.lp": "p(X) :- n(X), X < 5.\nq(X) :- n(X).", "large.lp": "n(1..9).", "small.lp": "n(1)."}
	interrupted, cancel := context.WithCancel(ctx)
	defer cancel()
	count := func(int) func() { return cancel }
	result, err := run(interrupted, files, Request{Instances: []string{"large.lp", "small.lp"}, Count: count})
	if !errors.Is(err, context.Canceled) || result.Mutants[0].On != "small.lp" || result.Count(Undecided) != len(result.Mutants)-1 {
		t.Errorf("got %v and\n%s", err, result.Document())
	}
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	files := map[string]string{"a.lp": "{ in(1..9,H) : hole(H) }.\n:- in(X,H), in(Y,H), X < Y.", "on.lp": "hole(1..9).", "open.lp": "{ hole(1..9) }."}
	result := analysistest.Must(run(ctx, files, Request{Instances: []string{"on.lp", "open.lp"}, Budget: 1}))
	text := result.Document().String()
	if result.Count(Missed)+result.Count(Harmless) > 0 || !strings.Contains(text, "X > Y in place of X < Y") {
		t.Errorf("got\n%s", text)
	}
}

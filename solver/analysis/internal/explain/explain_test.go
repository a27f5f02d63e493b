package explain

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
)

func TestADerivationIsATreeWithPlaces(t *testing.T) {
	why := "c"
	result := analysistest.Must(Run(ctx, analysistest.Workspace("a.\nb :- a, not d.\n  c :- b."), Request{Why: why}))
	root := result.Atom.Derivation.Root
	if root.Rule.Line != 3 || root.Rule.Column != 3 || root.Rule.EndColumn != 10 || len(root.Premises) != 1 {
		t.Fatalf("the root is %+v by %+v", root, root.Rule)
	}
	below := root.Premises[0].Premises
	if len(below) != 2 || below[0].Reason != Fact || below[1].Reason != Negation || below[1].Literal.Text != "d" {
		t.Errorf("below b stand %+v", below)
	}
}

func TestAddedAtomsAreNamed(t *testing.T) {
	model := "b"
	w := analysistest.Workspace("a. h :- a. {g}. b :- g. #show b/0.")
	j := analysistest.Must(Run(ctx, w, Request{Model: &model})).Set
	if j.Verdict != Stable || !slices.Equal(j.AddedFacts, []string{"a", "h"}) || !slices.Equal(j.AddedHidden, []string{"g"}) {
		t.Errorf("got %+v", j)
	}
}

func TestLoopsThatNothingLeadsInto(t *testing.T) {
	long := strings.Repeat("f(", 200) + "a" + strings.Repeat(")", 200)
	for facts, want := range map[string][]string{
		"d(" + long + ").":        {"p(" + long + ")", "q(" + long + ")"},
		`d("a, \"b").`:            {`p("a, \"b")`, `q("a, \"b")`},
		"d(-a).":                  {"p(-a)", "q(-a)"},
		"#const n = (1,2). d(n).": {"p((1,2))", "q((1,2))"},
	} {
		w := analysistest.Workspace(facts + " p(X) :- q(X), d(X). q(X) :- p(X).")
		loops := analysistest.Must(Run(ctx, w, Request{})).Overview.Loops
		if loops.Total != 1 || !slices.Equal(loops.Items[0].Atoms, want) {
			t.Errorf("with %s the loops are %+v", facts, loops)
		}
	}
}

func TestTheReductHasTheRulesOfEachLoop(t *testing.T) {
	const program = "d(1..2). p(X) :- q(X), d(X). q(X) :- p(X)."
	why := "p(2)"
	for model, want := range map[string]Verdict{"": Stable, "p(1) q(1)": Unfounded, "p(2)": NotAModel} {
		judged := analysistest.Must(Run(ctx, analysistest.Workspace(program), Request{Model: &model})).Set
		if judged.Verdict != want || len(judged.Reduct.Rules) != 6 {
			t.Errorf("{%s} is %s, with the reduct %+v", model, judged.Verdict, judged.Reduct.Rules)
		}
		least := analysistest.Must(Run(ctx, analysistest.Workspace(program), Request{Model: &model, View: LeastView})).Least
		if least.Stable != (want == Stable) || len(least.Candidate.Reduct.Rules) != 6 {
			t.Errorf("for {%s} the view has %+v", model, least.Candidate.Reduct.Rules)
		}
		asked := analysistest.Must(Run(ctx, analysistest.Workspace(program), Request{Model: &model, Why: why})).Set
		if want != Stable && len(asked.Reduct.Rules) != 6 {
			t.Errorf("with a question, {%s} has the reduct %+v", model, asked.Reduct.Rules)
		}
	}
}

func TestTheReductKeepsAnAtomThatTheProgramNeverNames(t *testing.T) {
	model := "p(7) q(7)"
	w := analysistest.Workspace("d(1). p(X) :- q(X). q(X) :- p(X).")
	judged := analysistest.Must(Run(ctx, w, Request{Model: &model})).Set
	if judged.Verdict != Unfounded || len(judged.Reduct.Rules) != 5 || !slices.Equal(judged.Unfounded.Atoms, []string{"p(7)", "q(7)"}) {
		t.Errorf("got %+v with %+v", judged, judged.Reduct.Rules)
	}
}

func TestAGivenSetChangesNoReasonForAnAtomBehindALoop(t *testing.T) {
	const program = "d(1). p(X) :- q(X), d(X). q(X) :- p(X). r :- p(X)."
	model, atom := "d(1)", "r"
	alone := analysistest.Must(Run(ctx, analysistest.Workspace(program), Request{WhyNot: atom})).Atom
	inSet := analysistest.Must(Run(ctx, analysistest.Workspace(program), Request{WhyNot: atom, Model: &model})).Atom
	if a, b := analysistest.Must(json.Marshal(alone)), analysistest.Must(json.Marshal(inSet)); string(a) != string(b) {
		t.Errorf("alone: %s\nin the set: %s", a, b)
	}
}

func TestErrors(t *testing.T) {
	why := "typo"
	_, err := Run(ctx, analysistest.Workspace("a."), Request{Why: why})
	var mistakes source.Diagnostics
	if !errors.As(err, &mistakes) || mistakes[0].ID != questionID {
		t.Errorf("an unknown predicate gives %v", err)
	}
	ended, cancel := context.WithCancel(ctx)
	cancel()
	if result, err := Run(ended, analysistest.Workspace("a."), Request{}); !errors.Is(err, context.Canceled) || !result.Interrupted {
		t.Errorf("an ended context gives %+v, %v", result, err)
	}
}

func TestWhatIsSaid(t *testing.T) {
	const knapsack = `item(a,1,60; b,2,100; c,3,120). { take(I) : item(I,_,_) }.
		:- #sum { W,I : take(I), item(I,W,_) } > 5. #maximize { V,I : take(I), item(I,_,V) }.`
	const queens = "1 { q(R,1..5) } 1 :- R = 1..5. :- q(R,C), q(S,D), R < S, S-R = |C-D|. :- q(R,C), q(S,C), R < S."
	answer := "q(1,1) q(2,3) q(3,5) q(4,2) q(5,4)"
	for _, c := range []struct {
		program string
		request Request
		want    string
	}{
		{knapsack, Request{}, "An optimal answer set has the value 220"},
		{knapsack, Request{WhyNot: "take(a)"}, "with it has the value 180, where this one has the value 220"},
		{knapsack, Request{Why: "take(c)"}, "it loses 120"},
		{"{ p(1..30) }. :- p(X), p(X+1). #maximize { X : p(X) }.", Request{Budget: 1}, "gave up"},
		{queens, Request{WhyNot: "q(1,2)", Model: &answer}, ":- q(1,2), q(2,3)."},
		{"p(1..2). big :- #sum { X : p(X) } > 3.", Request{WhyNot: "big"}, "the sum is 3, and must be > 3"},
		{"p(1..2). low :- #min { X : p(X) } < 1.", Request{WhyNot: "low"}, "the minimum is 1"},
		{"p(1..2). n(N) :- N = #count { X : p(X) }.", Request{WhyNot: "n(5)"}, "count is 2"},
		{"part(a;b). ok(a). go :- ok(P) : part(P).", Request{WhyNot: "go"}, "ok(b) is false"},
		{"part(b). go :- ok(P) : part(P). ok(P) :- on(P). on(P) :- go, part(P).", Request{WhyNot: "go"}, "go lacks ok(b), which needs on(b), which needs go."},
		{"{ n(1..14) }. :- #count { D : n(D) } > 0.", Request{WhyNot: "n(3)"}, "1. n(3) is false, or else this rule is violated."},
		{"{ p(0..99) }. :- not p(0). :- p(X), not p(X+1), X < 99.", Request{Why: "p(99)"}, "It has 95 steps before these"},
		{"{ p(0..9) }. :- not p(0). :- p(X), not p(X+1), X < 9.", Request{Why: "p(9)"}, "these are true too: p(2), p(3)"},
		{"{ p(1..2) }. n(N) :- N = #count { X : p(X) }.", Request{WhyNot: "n(5)"}, "In the answer set {"},
		{"1 { c(1..2) } 1. :- c(1).", Request{Why: "c(_)"}, "c(2) is in every answer set."},
		{"%! means c(X): it is colour {X}\n1 { c(1..2) } 1.\n%! means: colour {X} is sold out\n:- c(X), X < 2.", Request{Why: "c(2)"}, "colour 1 is sold out"},
	} {
		if got := analysistest.Must(Run(ctx, analysistest.Workspace(c.program), c.request)).Document().String(); !strings.Contains(got, c.want) {
			t.Errorf("%s\nhas no %q in\n%s", c.program, c.want, got)
		}
	}
}

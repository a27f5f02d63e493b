package compare

import "testing"

func TestTheInputThatDiffersIsACompleteInstance(t *testing.T) {
	const a = "{ q(X) } :- p(X), size(N), X <= N + k. #show q/1."
	for _, c := range []struct{ on, want string }{
		{"size(1). cell(1..3). { p(X) } :- cell(X). #const k = 1.", "p(2).\nsize(1).\n#const k = 1.\n"},
		{"size(2). cell(2). { p(X) } :- cell(X). #const k = 0. [override]\n:- q(X), not cell(X).",
			"cell(2).\np(2).\nsize(2).\n#const k = 0. [override]\n:- q(X), not cell(X).\n"},
		{"#include \"more.lp\". size(2). { p(2) }. #const k = 0.", "p(2).\nsize(2).\n#program unused.\np(7).\n#program base.\n#const k = 0.\n"},
	} {
		files := map[string]string{"a.lp": a, "b.lp": a + " :- q(2).", "on.lp": c.on, "more.lp": "#program unused. p(7)."}
		if got := mustRun(t, files, "on.lp").Instances[0].Closed; got != c.want {
			t.Errorf("%s gives\n%s", c.on, got)
		}
	}
}

func TestEachClosedInstanceReproducesTheDifference(t *testing.T) {
	t.Parallel()
	differences := 0
	for seed := range uint64(pairCount()) {
		files := randomFiles(seed)
		files["on.lp"] = openInstances[seed%uint64(len(openInstances))].text
		c := mustRun(t, files, "on.lp").Instances[0]
		if c.Verdict != Different {
			continue
		}
		differences++
		files["on.lp"] = c.Closed
		if again := mustRun(t, files, "on.lp").Instances[0]; again.Verdict != Different || again.Inputs != nil {
			t.Fatalf("seed %d is %s on\n%s\n\n%s\n\n%s", seed, again.Verdict, c.Closed, files["a.lp"], files["b.lp"])
		}
	}
	if differences == 0 {
		t.Error("no pair differs")
	}
}

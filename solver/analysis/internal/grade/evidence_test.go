package grade

import (
	"maps"
	"strings"
	"testing"
)

func TestEachCounterexampleReproduces(t *testing.T) {
	texts := maps.Clone(files)
	texts["nested.lp"] = "% a secret\n" + `#include "wish.lp". #const n = 4. item(n).`
	texts["helped.lp"] = "secret(1..3). item(X) :- secret(X). { wanted(X) : secret(X) }."
	reproduced := 0
	for text := range submissions {
		student := map[string]string{"a.lp": text}
		for _, r := range run(t, texts, request(part("nested.lp", "greedy.lp", "helped.lp"), student)).Results {
			if r.Verdict != Fail {
				continue
			}
			texts["pasted.lp"] = r.Text
			again := run(t, texts, request(part("pasted.lp"), student)).Results[0]
			if reproduced++; resultWord(again) != resultWord(r) || again.Inputs != nil || strings.Contains(r.Text, "secret") {
				t.Errorf("%s\nis %s on %s, and %s on\n%s", text, resultWord(r), r.Instance, resultWord(again), r.Text)
			}
		}
	}
	if reproduced == 0 {
		t.Error("nothing fails")
	}
}

func TestFeedbackQuotesTheRequirements(t *testing.T) {
	for text, want := range map[string][2]string{
		guess:                            {"one or two are picked", "It breaks this requirement: all wanted are picked."},
		"{ pick(X) : item(X) }. " + wish: {"all wanted are picked", "It breaks this requirement: one or two are picked."},
		right + ":- pick(1).":            {"all wanted are picked|one or two are picked", "A right answer that your program rejects"},
		right + ":- pick(_).":            {"", "has no answer, but there is one"},
	} {
		mark := run(t, files, request(part("free.lp", "wish.lp", "open.lp"), map[string]string{"a.lp": text}))
		page := mark.Document().String()
		if strings.Join(mark.Meets, "|") != want[0] || !strings.Contains(page, want[1]) || strings.Contains(page, "secret") || strings.Contains(page, "has no facts") {
			t.Errorf("%s\nmeets %q, and gets\n%s", text, mark.Meets, page)
		}
	}
}

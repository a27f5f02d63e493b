package semantics_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// The answers, with their costs, are clingo's.
func TestStableModels(t *testing.T) {
	for program, want := range map[string]string{
		"a :- not b. b :- not a.":                             "{a} {b}",
		"a :- not a.":                                         "",
		"a :- not b. b :- b.":                                 "{a}",
		"a :- not not a.":                                     "{a} {}",
		"a; b. a :- b. b :- a.":                               "{a b}",
		"1 { a; b; c } 2. :- a, b.":                           "{a c} {a} {b c} {b} {c}",
		"{b}. a : b; c.":                                      "{a b} {b c} {c}",
		"{b; c}. a :- b : c.":                                 "{a b c} {a b} {a} {c}",
		"a :- #count{ 1 : a } > 0.":                           "{}",
		"a :- #sum{ 1 : a; 1,x : b } != 1. a :- b. b :- a.":   "{a b}",
		"{a; b}. :- #sum{ 1 : a; 1 : b } != 1.":               "{a b} {a} {b}",
		"{a; b}. :- #min{ 1 : a; 2 : b } < 2.":                "{b} {}",
		"{a; b}. :- not #max{ x : a; 2 : b } > 5.":            "{a b} {a}",
		"{p(1)}. a :- not p(_).":                              "{a} {p(1)}",
		"{a; -a}.":                                            "{-a} {a} {}",
		"{a; b}. :- not a. :~ a. [2@1] :~ b. [2@1] :~ b. [5]": "{a b}[2 5] {a}[2 0]",
	} {
		ctx := context.Background()
		tree, err := parser.ParseString(ctx, "a.lp", program)
		if err != nil {
			t.Fatal(err)
		}
		p, err := grounder.Ground(ctx, tree, grounder.Options{Setting: grounder.Teaching})
		if err != nil {
			t.Fatal(err)
		}
		var answers []string
		for _, model := range semantics.StableModels(p) {
			var atoms []string
			for a := range model {
				atoms = append(atoms, p.Symbols.Text(p.Symbol(a)))
			}
			slices.Sort(atoms)
			answer := "{" + strings.Join(atoms, " ") + "}"
			if cost := semantics.Cost(p, model); cost != nil {
				answer += fmt.Sprint(cost)
			}
			answers = append(answers, answer)
		}
		slices.Sort(answers)
		if got := strings.Join(answers, " "); got != want {
			t.Errorf("%s has %s", program, got)
		}
	}
}

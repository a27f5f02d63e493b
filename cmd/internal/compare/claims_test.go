package compare

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/solver"
)

var pairs = flag.Int("pairs", 500, "how many random pairs of programs to compare")

func randomRule(random *rand.Rand) string {
	// Each A is an atom and each L a literal. Only p/1 and -p/1 are shown.
	shapes := []string{
		"A :- L.", "A :- L.", "A :- L, L.", "A :- A.", "{ A; A }.", "{ A; A; A }.", "{ A } :- L.", "1 { A; A : L; L } 2 :- L.",
		":- L, L.", ":- L, L, L.", "A ; A :- L.", "A ; L.", "A : L ; A.", "A :- L : L.", "A :- 2 { L; L; L }.",
		"A :- #sum { 1,a : L; -2,b : L; 2,c : L } != 1.", "A :- not #max { 1 : L; \"s\" : L } > 1.", "A :- not h(_).",
		"A.", "#show p(5) : L.", "#show p(1) : L, L.", ":~ L. [1@1,A]", ":~ L. [-2@1,A]",
	}
	atoms := []string{"p(1)", "p(2)", "p(3)", "p(f(a))", "-p(1)", "h(1)", "h(2)"}
	var rule strings.Builder
	for _, r := range shapes[random.IntN(len(shapes))] {
		if r == 'L' {
			rule.WriteString([]string{"", "", "", "not ", "not ", "not not "}[random.IntN(6)])
		}
		if r == 'L' || r == 'A' {
			rule.WriteString(atoms[random.IntN(len(atoms))])
		} else {
			rule.WriteRune(r)
		}
	}
	return rule.String()
}

func load(t *testing.T, text string) *side {
	tree, err := parser.ParseString(context.Background(), "random.lp", text)
	if err != nil {
		t.Fatal(text, err)
	}
	program, err := grounder.Ground(context.Background(), tree, grounder.Options{})
	if err != nil {
		t.Fatal(text, err)
	}
	return &side{workspace: workspace.New(workspace.Settings{}), Program: program, shows: shownPredicates(tree, tree, program)}
}

// enumerate lists all answers, and keeps the cheapest.
func enumerate(t *testing.T, text string) (answers map[string]bool, best int64) {
	s, err := solver.New(context.Background(), load(t, text).Program, solver.Options{Costs: solver.EveryCost})
	if err != nil {
		t.Fatal(err)
	}
	for model, err := range s.Models(context.Background()) {
		if err != nil {
			t.Fatal(err)
		}
		cost := append(model.Cost, 0)[0]
		if answers == nil || cost < best {
			answers, best = map[string]bool{}, cost
		}
		if cost == best {
			answers[model.String()] = true
		}
	}
	return answers, best
}

// TestAgainstEnumeration holds the verdict, and each method by itself, against the
// lists of answers of a random program and of a near copy.
func TestAgainstEnumeration(t *testing.T) {
	ctx, seen := context.Background(), map[string]int{}
	for seed := range uint64(*pairs) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := []string{"#show p/1. #show -p/1."}
		for range 2 + random.IntN(7) {
			rules = append(rules, randomRule(random))
		}
		texts := [2]string{strings.Join(rules, "\n")}
		rules = append(rules, "")
		rules[1+random.IntN(len(rules)-1)] = randomRule(random)
		texts[1] = strings.Join(rules, "\n")
		first, cost := enumerate(t, texts[0])
		second, otherCost := enumerate(t, texts[1])
		answers, want := [2]map[string]bool{first, second}, Different
		if maps.Equal(first, second) && cost == otherCost {
			want = Same
		}
		c, err := newComparison([2]*side{load(t, texts[0]), load(t, texts[1])}, DefaultBudget)
		if err != nil {
			t.Fatal(err)
		}
		r := c.decide(ctx)
		if seen[string(want)]++; r.Verdict != want {
			t.Fatalf("seed %d: %s, not %s:\n%s\n\n%s", seed, r.Verdict, want, texts[0], texts[1])
		}
		for i, whole := range c.directions {
			own, others := answers[i], answers[1-i]
			included := !slices.ContainsFunc(slices.Collect(maps.Keys(own)), func(answer string) bool { return !others[answer] })
			if whole.Witness != nil && whole.Witness.Reason == nil {
				t.Errorf("seed %d: a witness has no reason", seed)
			}
			for m, method := range methods {
				d := &direction{Direction: &Direction{}, from: whole.from, to: whole.to, question: whole.question}
				if method.try(d, ctx); d.Proof != "" {
					seen[string(d.Proof)]++
				}
				wrong := d.Proof != "" && !included
				if d.Witness != nil {
					seen[fmt.Sprint("witness ", m)]++
					answer := strings.Join(d.Witness.Answer, " ")
					wrong = !own[answer] || others[answer]
				}
				if wrong {
					t.Fatalf("seed %d, direction %d, method %d: %+v\n%s\n\n%s", seed, i, m, d, texts[0], texts[1])
				}
			}
		}
	}
	if len(seen) != 4+len(methods) || slices.Min(slices.Collect(maps.Values(seen))) < *pairs/20 {
		t.Errorf("the programs do not exercise every verdict, proof and method: %v", seen)
	}
}

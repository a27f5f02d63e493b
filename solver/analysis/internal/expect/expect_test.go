package expect

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

func groundingOf(text string) *ground.Program {
	return analysistest.Must(analysistest.Workspace(text).Ground(ctx, grounder.Options{Setting: grounder.Plain}))
}

// atomsOf returns the atoms that a user can write.
func atomsOf(p *ground.Program) []ground.Atom {
	return textbook.Atoms(p, func(a ground.Atom) bool { return p.Formula(a) == nil && !strings.Contains(cite.Atom(p, a), "#") })
}

// truths returns expectations about a program, and whether each holds by the definitions.
func truths(p *ground.Program) map[string]bool {
	all := semantics.StableModels(p)
	optimal := cite.Filter(all, func(set semantics.Set) bool {
		return !slices.ContainsFunc(all, func(other semantics.Set) bool {
			return slices.Compare(semantics.Cost(p, other), semantics.Cost(p, set)) < 0
		})
	})
	n := len(optimal)
	holds := map[string]bool{"no answer": n == 0, "an answer": n > 0, "1 answer": n == 1, "2 answers": n == 2, fmt.Sprint(n, " answers"): true}
	if n > 0 && len(p.Costs) > 0 {
		for _, set := range all[:min(len(all), 2)] {
			cost := semantics.Cost(p, set)
			holds["cost "+strings.Trim(fmt.Sprint(cost), "[]")] = slices.Equal(cost, semantics.Cost(p, optimal[0]))
		}
	}
	atoms := atomsOf(p)
	for i := range min(len(atoms), 3) {
		together := atoms[i:min(len(atoms), 2*i+1)]
		having := len(cite.Filter(optimal, func(set semantics.Set) bool {
			return !slices.ContainsFunc(together, func(a ground.Atom) bool { return !set[a] })
		}))
		text := strings.Join(cite.Atoms(p, together), ", ")
		holds["always "+text] = n > 0 && having == n
		holds["sometimes "+text] = having > 0
		holds["never "+text] = n > 0 && having == 0
	}
	return holds
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	causes := []string{"", string(NoAnswer), string(Unwanted), string(Lacking), string(Impossible), string(Miscounted), string(Mispriced)}
	analysistest.EachProgram(t, causes, func(w *workspace.Workspace, count func(string)) {
		text := analysistest.Must(w.Tree(ctx)).Files[0].Text
		if p := groundingOf(text); len(text)%2 == 0 {
			for i, atom := range cite.Atoms(p, atomsOf(p)) {
				text += fmt.Sprintf("\n:~ %s. [%d@%d]", atom, i%3-1, i%2)
			}
		}
		holds := truths(groundingOf(text))
		for _, expectation := range slices.Sorted(maps.Keys(holds)) {
			text += "\n%! expect: " + expectation
		}
		result, err := Run(ctx, analysistest.Workspace(text), Request{})
		if err != nil || len(result.Tests) != len(holds) {
			t.Errorf("not all of %v are tested: %v", holds, err)
			return
		}
		for _, test := range result.Tests {
			if want := map[bool]Verdict{true: Pass, false: Fail}[holds[test.Expect]]; test.Verdict != want {
				t.Errorf("%s: got %s, want %s\n%s", test.Expect, test.Verdict, want, test.Document())
			}
			count(string(test.Cause))
		}
	})
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	const queens = "1 { q(R,1..12) } 1 :- R = 1..12. :- q(R,C), q(S,D), R < S, |C-D| = (0; S-R).\n"
	result := analysistest.Must(Run(ctx, analysistest.Workspace(queens+"%! expect: 14200 answers\n%! expect: 14201 answers"), Request{Budget: 100_000}))
	if result.Count(Undecided) != 2 || result.Tests[0].Cause != Budget {
		t.Errorf("got\n%s", result.Document())
	}
}

package pattern

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

func grounded(text string) *ground.Program {
	return analysistest.Must(analysistest.Workspace(text).Ground(context.Background(), grounder.Options{Setting: grounder.Teaching}))
}

func TestASetIsNamedByItsPattern(t *testing.T) {
	p := grounded("{ p(1..4,(a;b;c)) }. { -q(1..2) }. { r }.")
	for want, atoms := range map[string][]string{
		"p(1,_)":     {"p(1,a)", "p(1,b)", "p(1,c)"},
		"p(2..3,b)":  {"p(2,b)", "p(3,b)"},
		"p(4,(a;c))": {"p(4,a)", "p(4,c)"},
		"-q(_)":      {"-q(1)", "-q(2)"},
		"":           {"p(1,a)", "p(2,b)"},
	} {
		if got := Of(p, textbook.Atoms(p, func(a ground.Atom) bool { return slices.Contains(atoms, cite.Atom(p, a)) })); got != want {
			t.Errorf("%v is named %q, not %q", atoms, got, want)
		}
	}
}

// A pattern is a body literal, so the grounder can say which atoms fit it.
func TestAPatternFitsJustItsAtoms(t *testing.T) {
	const facts = "p(1,a). p(1,b). p(2,a). p(3,a). p(3,b). p(x,b)."
	p := grounded(facts)
	random := rand.New(rand.NewPCG(1, 2))
	named := 0
	for range 100 {
		atoms := textbook.Atoms(p, func(ground.Atom) bool { return random.IntN(2) == 0 })
		if len(atoms) == 0 || Of(p, atoms) == "" {
			continue
		}
		named++
		for _, a := range textbook.AllAtoms(p) {
			test := grounded(cite.Atom(p, a) + ". fits :- " + Of(p, atoms) + ".")
			if fits := len(textbook.Certain(test, textbook.Rules(test))) > 1; fits != slices.Contains(atoms, a) {
				t.Errorf("that %s fits %s is %t", cite.Atom(p, a), Of(p, atoms), fits)
			}
		}
	}
	if named < 10 {
		t.Errorf("only %d sets had a pattern", named)
	}
}

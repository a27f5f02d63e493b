package basic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

func lower(t *testing.T, source *ground.Program, off ...tuning.Technique) *Program {
	t.Helper()
	p, err := Lower(unlimited(), source, 1<<30, tuning.Tuning{Off: off})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEqualBodiesAreShared(t *testing.T) {
	source := solvertest.Ground(t, "{a; b}. p(1..10) :- a, not b. q :- not b, a.")
	if saved := lower(t, source, tuning.SharedBodies).Bodies() - lower(t, source).Bodies(); saved != 10 {
		t.Errorf("sharing saved %d bodies", saved)
	}
}

func TestAnAssignmentHasOneSumWithAThresholdForEachValue(t *testing.T) {
	source := solvertest.Ground(t, "{p(1..4)}. total(T) :- T = #sum{10*X : p(X)}.")
	if sums := lower(t, source).Sums; len(sums) != 1 || len(sums[0].Thresholds) != 10 {
		t.Errorf("got %v", sums)
	}
	if sums := lower(t, source, tuning.SharedSums).Sums; len(sums) < 10 {
		t.Errorf("only %d sums without sharing", len(sums))
	}
}

func TestACostOnTheValueOfASumIsThatSum(t *testing.T) {
	source := solvertest.Ground(t, "{p(1..4)}. total(T) :- T = #sum{X*X : p(X)}. #minimize{3*T : total(T)}.")
	if weights := slices.Sorted(slices.Values(lower(t, source).Levels[0].Weights)); !slices.Equal(weights, []int64{3, 12, 27, 48}) {
		t.Errorf("the weights are %v", weights)
	}
}

func TestTheLimitNamesTheRuleThatPassesIt(t *testing.T) {
	source := solvertest.Ground(t, "{p(1..10)}.\n:- #count{X : p(X)} > 7.\n:- #sum{X : p(X)} > 20.")
	_, err := Lower(unlimited(), source, 15, tuning.Tuning{})
	var tooLarge logic.TooLarge
	if !errors.As(err, &tooLarge) || tooLarge.Origin != int32(lower(t, source).Sums[1].Origin) {
		t.Errorf("got %v", err)
	}
	if _, err := Lower(unlimited(), source, 20, tuning.Tuning{}); err != nil {
		t.Error(err)
	}
}

func TestLoweringStopsWithItsBudget(t *testing.T) {
	_, err := Lower(unlimited().Limit(1), solvertest.Ground(t, "{a}. p(1..1000) :- a."), 1, tuning.Tuning{})
	if !errors.Is(err, budget.ErrSpent) {
		t.Error(err)
	}
}

// evaluate extends a choice to the model of a stratified program without recursion.
func evaluate(p *Program, chosen map[Literal]bool) func(Literal) bool {
	var holds func(Literal) bool
	fails := func(l Literal) bool { return !holds(l) }
	derive := func(atom Literal) bool {
		for i := range p.Rules() {
			if r := p.Rule(i); !r.Choice && slices.Contains(r.Head, atom) && !slices.ContainsFunc(p.Literals(r.Body), fails) {
				return true
			}
		}
		for _, s := range p.Sums {
			if i := slices.IndexFunc(s.Thresholds, func(t Threshold) bool { return t.Atom == atom }); i >= 0 {
				return weigh(s.Literals, s.Weights, holds) >= s.Thresholds[i].Bound
			}
		}
		return false
	}
	holds = func(l Literal) bool {
		if _, known := chosen[l.Atom()]; !known {
			chosen[l.Atom()] = derive(l.Atom())
		}
		return chosen[l.Atom()] == (l > 0)
	}
	return holds
}

func weigh(literals []Literal, weights []int64, holds func(Literal) bool) (sum int64) {
	for i, l := range literals {
		if holds(l) {
			sum += weights[i]
		}
	}
	return sum
}

func randomCosts(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	aggregate := func() string {
		var elements []string
		for range 2 + random.IntN(4) {
			elements = append(elements, fmt.Sprint(random.IntN(9)-3, pick("", ",x"), " : ", pick("", "", "not "), pick("a", "b", "c", "d")))
		}
		return pick("#sum", "#sum", "#count", "#min", "#max") + "{" + strings.Join(elements, "; ") + "}"
	}
	costs := []string{":~ s(S). [S]", ":~ s(S). [-2*S,x]", ":~ u(U). [U*U,y]", ":~ s(S), u(U). [S*U,S,U]", ":~ s(S), a. [S,z]", ":~ u(U), U > 1. [1]", ":~ s(S), not u(S). [S,w]"}
	return fmt.Sprintf("{a; b; c; d}. s(S) :- S = %s. u(U) :- U = %s. :~ a. [1,a] %s %s", aggregate(), aggregate(), pick(costs...), pick(costs...))
}

func TestOrderedCostsChargeWhatTheProgramSays(t *testing.T) {
	ordered := 0
	for seed := range uint64(200) {
		text := randomCosts(rand.New(rand.NewPCG(seed, 0)))
		source := solvertest.Ground(t, text)
		p := lower(t, source)
		if !slices.Equal(p.Levels[0].Weights, lower(t, source, tuning.OrderedCosts).Levels[0].Weights) {
			ordered++
		}
		facts, open := semantics.Atoms(source)
		guesses := slices.DeleteFunc(slices.Clone(open), func(a ground.Atom) bool { return p.Definitions()[p.Of[a].Atom()] != FreeChoice })
		for set := range semantics.Supersets(facts, guesses) {
			chosen := map[Literal]bool{}
			for _, a := range guesses {
				chosen[p.Of[a]] = set[a]
			}
			holds := evaluate(p, chosen)
			answer := semantics.Set{}
			for a := range facts {
				answer[a] = true
			}
			for _, a := range open {
				if holds(p.Of[a]) {
					answer[a] = true
				}
			}
			got, want := weigh(p.Levels[0].Literals, p.Levels[0].Weights, holds), semantics.Cost(source, answer)[0]
			if got != want || !semantics.IsStable(source, answer) {
				t.Fatalf("%v costs %d, want %d, or is not stable in\n%s", answer, got, want, text)
			}
		}
	}
	if ordered < 50 {
		t.Errorf("only %d costs were ordered", ordered)
	}
}

func TestOnlyANonConvexRecursionNeedsADisjunction(t *testing.T) {
	for text, want := range map[string]bool{
		"{c}. a :- c. a :- #sum{1,a : a; 1,b : b} >= 1. b :- a.": false,
		"{c}. a :- c. a :- #sum{1 : a; -1 : b} >= 0. b :- a.":    true,
		"{a; b}. c :- #sum{1 : a; -1 : b} != 0.":                 false,
		"{c}. a :- c. a :- b : a. b :- a.":                       true,
	} {
		p := lower(t, solvertest.Ground(t, text))
		got := false
		for i := range p.Rules() {
			got = got || !p.Rule(i).Choice && len(p.Rule(i).Head) > 1
		}
		if got != want {
			t.Errorf("a disjunction is %t in %s", got, text)
		}
	}
}

package completion

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

func complete(t *testing.T, source *ground.Program) *Completion {
	t.Helper()
	lowered, err := basic.Lower(unlimited(), source, 1<<30, tuning.Tuning{})
	if err != nil {
		t.Fatal(err)
	}
	c, err := Complete(unlimited(), lowered, tuning.Tuning{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func allModels(problem *logic.Problem) (models []logic.Model) {
	p, consistent := propagate.New(problem, tuning.Tuning{})
	var branch func(v logic.Var)
	branch = func(v logic.Var) {
		if p.IsComplete() {
			models = append(models, slices.Clone(p.Model))
			return
		}
		mark := p.Mark()
		for _, l := range []logic.Lit{v.Lit(), v.Lit().Not()} {
			if p.Assign(l) && p.Propagate() {
				branch(v + 1)
			}
			p.Undo(mark)
		}
	}
	if consistent {
		branch(1)
	}
	return models
}

func anyModel(_ *budget.Budget, problem *logic.Problem) (logic.Model, error) {
	return append(allModels(problem), nil)[0], nil
}

func randomProgram(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	atom := func() string { return pick("a", "b", "c", "d", "e") }
	literal := func() string { return pick("", "", "", "not ", "not not ") + atom() }
	rules := []string{pick("", "{a}.", "{a; b}.")}
	for range 2 + random.IntN(7) {
		head := pick(atom(), atom(), atom(), "", "{"+atom()+"}", atom()+"; "+atom(), atom()+"; "+atom()+"; "+atom())
		sum := fmt.Sprintf("#sum{1 : %s; 2 : %s; %s,x : %s} %s 2", literal(), literal(), pick("1", "-1"), literal(), pick(">=", ">=", "<", "!="))
		rules = append(rules, head+" :- "+pick(literal(), literal(), literal()+", "+literal(), sum)+".")
	}
	return strings.Join(rules, "\n")
}

func TestModelsWithoutUnfoundedSetsMatchTheStableOnes(t *testing.T) {
	unstable := 0
	for seed := range uint64(1000) {
		text := randomProgram(rand.New(rand.NewPCG(seed, 0)))
		source := solvertest.Ground(t, text)
		_, atoms := semantics.Atoms(source)
		name := func(isTrue func(ground.Atom) bool) string {
			return fmt.Sprint(slices.DeleteFunc(slices.Clone(atoms), isTrue))
		}
		var got, want []string
		for _, set := range semantics.StableModels(source) {
			want = append(want, name(func(a ground.Atom) bool { return set[a] }))
		}
		c := complete(t, source)
		cyclic, err := c.Loops(logic.Identity(c.Problem.Vars), 1<<30)
		if err != nil {
			t.Fatal(err)
		}
		checker := loops.NewChecker(cyclic, anyModel)
		for _, m := range allModels(c.Problem) {
			if formulas, _ := checker.Violated(unlimited(), m); formulas != nil {
				unstable++
			} else {
				got = append(got, name(func(a ground.Atom) bool { return m.IsTrue(c.Lit(c.program.Of[a])) }))
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("the false atoms are %v, want %v in\n%s", got, want, text)
		}
	}
	if unstable < 50 {
		t.Errorf("only %d supported models were unstable", unstable)
	}
}

func TestAtomsWithOneRuleShareTheVariableOfItsBody(t *testing.T) {
	for text, want := range map[string][2]int{
		"{b; c}. a :- b, not c. d :- a.":   {3, 3},
		"{b; c}. p(1..20) :- b, not c.":    {3, 3},
		"a :- not b. b :- not a. c :- b.":  {1, 0},
		"{b; c; d}. a :- b, d. a :- c, d.": {4, 4}, // d is common, so no body needs one
	} {
		p := complete(t, solvertest.Ground(t, text)).Problem
		if got := [2]int{p.Vars, p.Clauses.Len()}; got != want {
			t.Errorf("variables and clauses are %v, want %v in %s", got, want, text)
		}
	}
}

func TestARequiredCountBecomesAClauseAndAGroup(t *testing.T) {
	p := complete(t, solvertest.Ground(t, "{p(1..5)} = 1.")).Problem
	if len(p.Sums) != 0 || p.Groups.Len() != 1 || len(allModels(p)) != 5 {
		t.Errorf("got %v", p)
	}
}

func TestRecursiveSumsCountTowardsTheLimit(t *testing.T) {
	c := complete(t, solvertest.Ground(t, "{p(1..6)}. p(X) :- X = 1..6, #count{Y : p(Y), Y != X} >= 3."))
	if _, err := c.Loops(logic.Identity(c.Problem.Vars), 29); !errors.As(err, new(logic.TooLarge)) {
		t.Errorf("30 terms gave %v", err)
	}
	if cyclic, err := c.Loops(logic.Identity(c.Problem.Vars), 30); err != nil || cyclic.Components() != 1 {
		t.Errorf("got %v, %v", cyclic, err)
	}
}

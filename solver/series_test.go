package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

func TestASeriesListsTheAnswersUnderEachSetOfAssumptions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	eachProgram(t, 250, func(w writer) string { return w.program(w.IntN(3) > 0) }, func(text string, all []answer) {
		program := mustGround(t, text, grounder.Teaching)
		_, atoms := semantics.Atoms(program)
		for _, tuning := range tunings {
			s, _ := solveAll(t, program, Options{tuning: tuning})
			series := s.NewSeries()
			for question := 0; question < 8 && len(atoms) > 0; question++ {
				var assumptions []ground.Literal
				want := slices.Clone(all)
				for range random.IntN(4) {
					l := atoms[random.IntN(len(atoms))].Literal(ast.Sign(random.IntN(3)))
					assumptions = append(assumptions, l)
					want = slices.DeleteFunc(want, func(a answer) bool {
						return strings.Contains(a.atoms, program.Symbols.Text(program.Symbol(l.Atom()))) == (l.Sign() == ast.Not)
					})
				}
				for _, err := range series.Models(context.Background()) {
					if err == nil {
						break // a question that is left half way must not harm the next
					}
				}
				var models []*Model
				for model, err := range series.Models(context.Background(), assumptions...) {
					if err != nil {
						t.Fatal(err)
					}
					models = append(models, model)
				}
				if got := answersOf(models); !slices.Equal(got, want) {
					t.Errorf("%+v under %v: got %v, want %v", tuning, assumptions, got, want)
				}
			}
		}
	})
}

func TestSeriesOfOneSolverRunSideBySide(t *testing.T) {
	program := mustGround(t, "1 { q(R,1..6) } 1 :- R = 1..6. :- q(R,C), q(S,C), R < S. { hidden }. #show q/2.", grounder.Fast)
	s, err := New(context.Background(), program, Options{Project: true})
	if err != nil {
		t.Fatal(err)
	}
	_, atoms := semantics.Atoms(program)
	var running sync.WaitGroup
	for _, a := range slices.DeleteFunc(atoms, func(a ground.Atom) bool { return !program.IsShown(a) })[:4] {
		running.Add(1)
		go func() {
			defer running.Done()
			answers := 0
			for model, err := range s.NewSeries().Models(context.Background(), a.Literal(ast.Positive)) {
				if err == nil && model.Holds(a) && len(model.Shown()) == 6 {
					answers++
				}
			}
			if answers != 120 {
				t.Errorf("%d answers", answers)
			}
		}()
	}
	running.Wait()
}

func TestASeriesGoesOnAfterASpentBudget(t *testing.T) {
	program := mustGround(t, "{ p(1..12) }. r(X) :- p(X). r(X) :- r(X+1), X > 0.", grounder.Fast)
	s, err := New(context.Background(), program, Options{})
	if err != nil {
		t.Fatal(err)
	}
	series := s.NewSeries()
	short, cancel := WithBudget(context.Background(), 100)
	defer cancel()
	for _, err = range series.Models(short) {
		continue
	}
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the budget ends in %v", err)
	}
	answers := 0
	for _, err := range series.Models(context.Background()) {
		if err == nil {
			answers++
		}
	}
	if answers != 1<<12 {
		t.Errorf("%d answers", answers)
	}
}

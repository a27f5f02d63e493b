package examples_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// solve returns every model of files and directives. A warning fails the test.
func solve(t *testing.T, options solver.Options, directives string, paths ...string) []*solver.Model {
	t.Helper()
	return solveAt(t, 0, options, directives, paths...)
}

// solveAt is solve at a horizon, which matters if the program is incremental.
func solveAt(t *testing.T, horizon int, options solver.Options, directives string, paths ...string) (models []*solver.Model) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, files := context.Background(), []*source.File{source.NewFile("directives", directives)}
	for _, path := range paths {
		file, err := source.Open(path)
		must(err)
		files = append(files, file)
	}
	program, err := parser.Parse(ctx, files...)
	must(err)
	grounded, err := grounder.Ground(ctx, program, grounder.Options{Horizon: horizon, Warn: func(d source.Diagnostic) { t.Error(d) }})
	must(err)
	s, err := solver.New(ctx, grounded, options)
	must(err)
	for model, err := range s.Models(ctx) {
		must(err)
		models = append(models, model)
	}
	return models
}

// formulations gives the optimal cost of each, if it has costs.
var formulations = map[string][]int64{"binary": nil, "all-different": nil, "counting": nil, "penalty": {0}, "penalty-alone": {0}}

func TestFormulationsGiveThePapersSolution(t *testing.T) {
	const figure3 = "518367942 472985631 963214578 196753284 345128796 287496153 729841365 851639427 634572819"
	var atoms []string
	for x, row := range strings.Fields(figure3) {
		for y, digit := range row {
			atoms = append(atoms, fmt.Sprintf("sudoku(%d,%d,%c)", x+1, y+1, digit))
		}
	}
	for name, cost := range formulations {
		// The models were run to their end, so the last one is proved optimal.
		models := solve(t, solver.Options{}, "", "formulations/"+name+".lp", "sudoku/paper-instance.lp")
		if len(models) == 0 || cost == nil && len(models) > 1 {
			t.Errorf("%s has %d answers", name, len(models))
		} else if last := models[len(models)-1]; last.String() != strings.Join(atoms, " ") || !slices.Equal(last.Cost, cost) {
			t.Errorf("%s ends at cost %v with %s", name, last.Cost, last)
		}
	}
}

func TestFormulationsAgreeOnTheEmptyGrid(t *testing.T) {
	grids := func(path string) map[string]bool {
		found := map[string]bool{}
		for _, m := range solve(t, solver.Options{Costs: solver.AllOptimal}, "#const dim = 2. [override] #defined initial/3.", path) {
			if m.Optimal || m.Cost == nil {
				found[m.String()] = true
			}
		}
		return found
	}
	want := grids("sudoku/encoding.lp")
	for name := range formulations {
		if got := grids("formulations/" + name + ".lp"); len(got) != 288 || !maps.Equal(got, want) {
			t.Errorf("%s has %d grids, which are not the 288 of the encoding", name, len(got))
		}
	}
}

func TestClassicsHaveTheKnownNumberOfAnswers(t *testing.T) {
	for _, c := range []struct {
		files, directives string
		want              int
	}{
		{"queens", "", 92},
		{"queens", "#const n = 3. [override]", 0},
		{"colouring petersen", "", 120},
		{"colouring petersen", "#const k = 2. [override]", 0},
		{"hamilton cube", "", 12},
		{"hamilton petersen", "", 0},
	} {
		var paths []string
		for _, name := range strings.Fields(c.files) {
			paths = append(paths, "classic/"+name+".lp")
		}
		if got := len(solve(t, solver.Options{}, c.directives, paths...)); got != c.want {
			t.Errorf("%s %s: got %d answers, want %d", c.files, c.directives, got, c.want)
		}
	}
}

func TestHanoiHasOnePlan(t *testing.T) {
	const want = "[move(1,a,5) move(1,b,3) move(1,c,1) move(1,c,7) move(2,b,2) move(2,c,6) move(3,c,4)]"
	if got := fmt.Sprint(solve(t, solver.Options{}, "", "classic/hanoi.lp")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRiverTakesSevenCrossings(t *testing.T) {
	for horizon := range 7 {
		if plans := solveAt(t, horizon, solver.Options{}, "", "planning/river.lp"); len(plans) > 0 {
			t.Errorf("horizon %d has the plans %v", horizon, plans)
		}
	}
	var got []string
	for _, plan := range solveAt(t, 7, solver.Options{}, "", "planning/river.lp") {
		got = append(got, plan.String())
	}
	slices.Sort(got)
	want := []string{
		"carry(cabbage,3) carry(goat,1) carry(goat,4) carry(goat,7) carry(wolf,5)",
		"carry(cabbage,5) carry(goat,1) carry(goat,4) carry(goat,7) carry(wolf,3)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

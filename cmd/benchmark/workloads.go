package main

import (
	"fmt"
	"slices"
	"strings"
)

// A workload is a command line that both solvers get.
type workload struct {
	group, name string
	files       string    // paths from the root of the repository
	instance    generator // nil if the files are all there is
	flags       string
}

// seedWord, in the flags of a workload, stands for the seed.
const seedWord = "SEED"

// args returns the flags of w for one seed.
func (w workload) args(seed uint64) []string {
	return strings.Fields(strings.ReplaceAll(w.flags, seedWord, fmt.Sprint(seed)))
}

const (
	own      = "cmd/benchmark/encodings/"
	classic  = "examples/classic/"
	encoding = "examples/sudoku/encoding.lp"
)

// workloads lists all workloads, group by group.
var workloads = slices.Concat([]workload{
	{"sudoku", "sudoku-9", encoding + " examples/sudoku/instance.lp", nil, "0"},
	{"sudoku", "sudoku-16", encoding, sudoku(4, 40), "-c dim=4"},
	{"sudoku", "sudoku-25", encoding, sudoku(5, 60), "-c dim=5"},
	{"sudoku", "sudoku-25-hard", encoding, sudoku(5, 48), "-c dim=5"},
	{"sudoku", "sudoku-25-empty", encoding, sudoku(5, 0), "-c dim=5"},
	{"sudoku", "sudoku-36", encoding, sudoku(6, 62), "-c dim=6"},
	{"large", "sudoku-49", encoding, sudoku(7, 65), "-c dim=7"},
	{puzzlesGroup, "puzzles", encoding, nil, ""},
	{"ground", "closure", own + "closure.lp", graph(900, 2700, false), ""},
	{"ground", "triangles", own + "triangles.lp", graph(40_000, 250_000, false), ""},
	{"ground", "generation", own + "generation.lp", forest(1300), ""},
	{"ground", "queens-60", classic + "queens.lp", nil, "-c n=60"},
	{"alldiff", "latin-35", own + "latin.lp", latin(35, 45), "-c n=35"},
	{"alldiff", "units-25-hard", own + "units.lp", sudoku(5, 48), "-c dim=5"},
	{"alldiff", "pigeons-9", own + "pigeons.lp", nil, "-c n=9"},
	{"search", "colour", classic + "colouring.lp", graph(80, 580, false), "-c k=5"},
	{"search", "hamilton", classic + "hamilton.lp", graph(2000, 10_000, true), ""},
	{"search", "routes", own + "routes.lp", terminals(10, 3), ""},
	{"search", "hanoi-6", classic + "hanoi.lp", nil, "-c discs=6"},
	{"enumerate", "queens-11-all", classic + "queens.lp", nil, "-c n=11 -q 0"},
	{"enumerate", "colour-all", classic + "colouring.lp", graph(24, 28, true), "-c k=3 -q 0"},
	{"optimize", "cover", own + "cover.lp", graph(60, 175, false), ""},
	{"optimize", "tour", own + "tour.lp", roads(13), ""},
	{"optimize", "knapsack", own + "knapsack.lp", items(30), ""},
	// clingo's default strategy does not finish this one.
	{"optimize", "penalty", "examples/formulations/penalty-alone.lp examples/sudoku/paper-instance.lp", nil, "--opt-strategy=usc"},
}, programs("course"), programs("planning"), programs("cliffs"), []workload{
	{"cliffs", "written-rules", "", writtenRules(200_000), "-q"},
	{"cliffs", "many-shows", "", manyShows(20_000), "-q"},
})

// choose returns the workloads that names pick by group or by name, or all.
func choose(names []string) ([]workload, error) {
	if len(names) == 0 {
		return workloads, nil
	}
	for _, name := range names {
		if !slices.ContainsFunc(workloads, func(w workload) bool { return w.isCalled(name) }) {
			return nil, fmt.Errorf("%q is no group or workload; these are:%s", name, catalogue())
		}
	}
	var chosen []workload
	for _, w := range workloads {
		if slices.ContainsFunc(names, w.isCalled) {
			chosen = append(chosen, w)
		}
	}
	return chosen, nil
}

func (w workload) isCalled(name string) bool { return name == w.group || name == w.name }

// catalogue lists each group's workloads on a new line.
func catalogue() string {
	var text strings.Builder
	for i, w := range workloads {
		if i == 0 || w.group != workloads[i-1].group {
			fmt.Fprintf(&text, "\n  %-10s", w.group+":")
		}
		text.WriteString(" " + w.name)
	}
	return text.String()
}

package grounder

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

var programs = flag.Int("programs", 500, "how many random programs to try on each shortcut")

// programCount returns how many random programs to try: a fifth of them with -short.
func programCount() int {
	if testing.Short() {
		return *programs / 5
	}
	return *programs
}

// A writer draws random programs.
type writer struct{ *rand.Rand }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) list(least, most int, separator string, item func() string) string {
	items := make([]string, least+w.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func parse(tb testing.TB, text string) *ast.Program {
	tb.Helper()
	program, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

// instances returns the words of each ground rule, in an order that does not
// depend on the join's, and whether an operation was undefined.
func instances(t *testing.T, text string, options Options) (rules []string, undefined bool) {
	options.Warn = func(d source.Diagnostic) { undefined = undefined || d.ID == "operation-undefined" }
	program, err := Ground(context.Background(), parse(t, text), options)
	if err != nil {
		return []string{err.Error()}, undefined
	}
	var out strings.Builder
	if err := program.WriteText(&out); err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(out.String(), "\n") {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("{;}.", r) })
		for i := range words {
			words[i] = strings.TrimSpace(words[i])
		}
		slices.Sort(words)
		rules = append(rules, strings.Join(words, " "))
	}
	slices.Sort(rules)
	return rules, undefined
}

// answers returns so many answers of program, or all for 0, in sorted order.
func answers(tb testing.TB, program *ast.Program, options Options, limit int) (list []string) {
	tb.Helper()
	ctx := context.Background()
	options.Limit = -1
	grounded, err := Ground(ctx, program, options)
	if err != nil {
		tb.Fatal(err)
	}
	s, err := solver.New(ctx, grounded, solver.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	for model, err := range s.Models(ctx) {
		if err != nil {
			tb.Fatal(err)
		}
		list = append(list, strings.Join(slices.Sorted(slices.Values(strings.Fields(model.String()))), " "))
		if len(list) == limit {
			break
		}
	}
	slices.Sort(list)
	return list
}

var allShortcuts = Options{Screens: true}

type workload struct{ name, text string }

// onAndOff times the way from a syntax tree to the first answer, with all
// shortcuts and without the given ones.
func onAndOff(b *testing.B, workloads []workload, off Options) {
	for _, w := range workloads {
		program := parse(b, w.text)
		run := func(name string, without Options) {
			b.Run(w.name+"/"+name, func(b *testing.B) {
				for range b.N {
					if len(answers(b, program, without, 1)) == 0 {
						b.Fatal("no answer")
					}
				}
			})
		}
		run("on", allShortcuts)
		run("off", off)
	}
}

// checkAnswers compares the answers of random programs with all shortcuts and
// without the given ones, which must change a fair share of the ground programs.
func checkAnswers(t *testing.T, draw func(writer) string, off Options) {
	changed := 0
	for seed := range programCount() {
		text := draw(writer{rand.New(rand.NewPCG(uint64(seed), 2))})
		program := parse(t, text)
		got, want := answers(t, program, allShortcuts, 0), answers(t, program, off, 0)
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n%s\n got %q\nwant %q", seed, text, got, want)
		}
		with, _ := instances(t, text, allShortcuts)
		without, _ := instances(t, text, off)
		if len(got) > 0 && !slices.Equal(with, without) {
			changed++
		}
	}
	if changed < programCount()/6 {
		t.Errorf("the shortcut applies to only %d programs with answers: the generator is lopsided", changed)
	}
}

// sudoku returns a puzzle with boxes of the given side, in which about so many
// cells in a hundred are clues.
func sudoku(side, percent int) workload {
	var text strings.Builder
	fmt.Fprintf(&text, `#const k = %d. n(1..k*k). box(X,Y,(X-1)/k*k+(Y-1)/k) :- n(X), n(Y).
		1 { s(X,Y,V) : n(V) } 1 :- n(X), n(Y).
		:- s(X,Y,V), s(U,Y,V), X != U.
		:- s(X,Y,V), s(X,W,V), Y != W.
		:- s(X,Y,V), s(U,W,V), box(X,Y,B), box(U,W,B), (X,Y) != (U,W).
		s(X,Y,V) :- clue(X,Y,V). #show s/3.`, side)
	n := side * side
	for _, cell := range rand.New(rand.NewPCG(1, 3)).Perm(n * n)[:n*n*percent/100] {
		x, y := cell/n, cell%n
		fmt.Fprintf(&text, "clue(%d,%d,%d).\n", x+1, y+1, (side*(x%side)+x/side+y)%n+1)
	}
	return workload{fmt.Sprintf("sudoku-%d-%d%%", n, percent), text.String()}
}

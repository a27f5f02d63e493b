package instantiate

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

var programs = flag.Int("programs", 500, "how many random programs to try on each shortcut")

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

// answers returns so many answers of program, or all for 0, in sorted order.
func answers(tb testing.TB, program *ast.Program, without Shortcuts, limit int) (list []string) {
	tb.Helper()
	ctx := context.Background()
	grounded, err := Run(ctx, program, Options{Fast: true, Without: without})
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
		list = append(list, strings.Join(slices.Sorted(strings.FieldsSeq(model.String())), " "))
		if len(list) == limit {
			break
		}
	}
	slices.Sort(list)
	return list
}

type workload struct{ name, text string }

// onAndOff times the way from a syntax tree to the first answer, with all
// shortcuts and without the given ones.
func onAndOff(b *testing.B, workloads []workload, off Shortcuts) {
	for _, w := range workloads {
		program := parse(b, w.text)
		run := func(name string, without Shortcuts) {
			b.Run(w.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					if len(answers(b, program, without, 1)) == 0 {
						b.Fatal("no answer")
					}
				}
			})
		}
		run("on", Shortcuts{})
		run("off", off)
	}
}

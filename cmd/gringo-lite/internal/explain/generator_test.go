package explain

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
)

var programs = flag.Int("programs", 200, "how many random programs each test tries")

// A generator writes programs over six atoms in the whole language, dense in loops.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) list(least, most int, separator string, item func() string) string {
	items := make([]string, least+g.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (g generator) atom() string { return g.pick("a", "a", "b", "b", "p(1)", "p(2)", "q(1)", "-a") }

func (g generator) literal() string {
	return g.pick("", "", "", "", "", "not ", "not ", "not not ") + g.atom()
}

func (g generator) conditional() string { return g.literal() + " : " + g.list(1, 2, ", ", g.literal) }

func (g generator) guard() string { return fmt.Sprint(g.pick("<", "=", "!=", ">", ">="), g.IntN(3)) }

func (g generator) aggregate() string {
	return g.pick("#count", "#sum", "#sum", "#min", "#max") + "{" + g.list(1, 3, "; ", func() string {
		return fmt.Sprint(g.IntN(5)-2, " : ", g.list(1, 2, ", ", g.literal))
	}) + "}" + g.guard()
}

func (g generator) rule() string {
	if g.IntN(12) == 0 {
		return g.pick("p(X) :- q(X).", "q(X) :- p(X), X < 2.", "b :- not p(_).", "p(1..2).", "#external b. [free]", "a :- p(X) : q(X).")
	}
	head := g.pick(g.atom(), g.atom(), g.atom(), "", "{"+g.list(1, 3, "; ", g.atom)+"}"+g.pick("", g.guard()), g.list(2, 3, "; ", g.atom))
	if g.IntN(5) == 0 {
		head = g.pick(g.list(2, 3, "; ", g.literal), g.conditional()+"; "+g.atom(), "{"+g.conditional()+"}", "p(1;2) : "+g.literal()+"; "+g.atom())
	}
	return head + " :- " + g.list(min(1, g.IntN(4)), 2, "; ", func() string {
		return g.pick(g.literal(), g.literal(), g.literal(), g.literal(), g.conditional(), g.pick("", "", "not ")+g.aggregate())
	}) + "."
}

// eachProgram checks random programs, and fails unless every outcome that check can
// count has come up, so that a lopsided generator cannot pass for a proof.
func eachProgram(t *testing.T, outcomes []string, check func(e *explainer, count func(outcome string))) {
	counts := map[string]int{}
	for seed := range *programs {
		g := generator{rand.New(rand.NewPCG(uint64(seed), 5))}
		text := g.pick("", "{a}.", "{b; p(1)}.") + "\n" + g.list(2, 7, "\n", g.rule)
		var out strings.Builder
		e := &explainer{env: app.NewEnv(nil, &out, &out), budget: conflict.DefaultBudget, written: must(parser.ParseString(ctx, "random.lp", text))}
		if err := e.ground(ctx, grounder.Options{}); err != nil {
			t.Fatal(err)
		}
		check(e, func(outcome string) { counts[outcome]++ })
		if err := e.env.Console.Close(); err != nil || t.Failed() || strings.Contains(out.String(), "#keep") {
			t.Fatalf("seed %d:\n%s\n%s", seed, text, &out)
		}
	}
	t.Log(counts)
	for _, outcome := range outcomes {
		if counts[outcome] == 0 {
			t.Errorf("no program gave the outcome %q", outcome)
		}
	}
}

var ctx = context.Background()

// must is for calls that only fail when their context ends, or on a typo in a test.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

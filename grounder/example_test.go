package grounder_test

import (
	"context"
	"log"
	"os"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
)

func show(text string, setting grounder.Setting) {
	ctx := context.Background()
	parsed, err := parser.ParseString(ctx, "example.lp", text)
	if err != nil {
		log.Fatal(err)
	}
	program, err := grounder.Ground(ctx, parsed, grounder.Options{Setting: setting})
	if err != nil {
		log.Fatal(err)
	}
	if err := program.WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func ExampleGround() {
	show("n(1..2). { on(X) : n(X) }. off(X) :- n(X), not on(X).", grounder.Plain)
	// Output:
	// n(1).
	// n(2).
	// {on(1); on(2)}.
	// off(1) :- not on(1).
	// off(2) :- not on(2).
}

// The fast setting states a pairwise constraint once for each group.
func ExampleGround_groups() {
	show("{ on(1..3) }. :- on(X), on(Y), X != Y.", grounder.Fast)
	// Output:
	// {on(1); on(2); on(3)}.
	// :- #count{1 : on(1); 2 : on(2); 3 : on(3)} > 1.
}

// The teaching setting keeps facts in bodies, and loops that nothing supports.
func ExampleGround_teaching() {
	show("n(1). m(X) :- n(X). p :- q. q :- p.", grounder.Teaching)
	// Output:
	// n(1).
	// m(1) :- n(1).
	// p :- q.
	// q :- p.
}

package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// prepare takes a text through the three stages.
func prepare(ctx context.Context, text string, options solver.Options) (*ground.Program, *solver.Solver) {
	parsed, err := parser.ParseString(ctx, "example.lp", text)
	if err != nil {
		log.Fatal(err)
	}
	program, err := grounder.Ground(ctx, parsed, grounder.Options{})
	if err != nil {
		log.Fatal(err)
	}
	s, err := solver.New(ctx, program, options)
	if err != nil {
		log.Fatal(err)
	}
	return program, s
}

func Example() {
	ctx := context.Background()
	parsed, err := parser.ParseString(ctx, "drinks.lp", "tea :- not coffee. coffee :- not tea. milk :- tea.")
	if err != nil {
		log.Fatal(err)
	}
	program, err := grounder.Ground(ctx, parsed, grounder.Options{})
	if err != nil {
		log.Fatal(err)
	}
	s, err := solver.New(ctx, program, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for model, err := range s.Models(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(model)
	}
	// Unordered output:
	// milk tea
	// coffee
}

func ExampleSolver_Models_optimum() {
	ctx := context.Background()
	_, s := prepare(ctx, "2 { buy(3;4;6) }. #minimize { P : buy(P) }.", solver.Options{})
	var best *solver.Model
	for model, err := range s.Models(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		best = model
	}
	fmt.Println(best, best.Cost)
	// Output: buy(3) buy(4) [7]
}

func ExampleSolver_Solve() {
	ctx := context.Background()
	program, s := prepare(ctx, "{ rain; wind; picnic }. :- rain, picnic.", solver.Options{})
	var assumptions []ground.Literal
	for _, name := range []string{"rain", "wind", "picnic"} {
		atom := program.Lookup(program.Symbols.Function(program.Symbols.Functor(name)))
		assumptions = append(assumptions, atom.Literal(ast.Positive))
	}
	_, core, err := s.Solve(ctx, assumptions...)
	if err != nil {
		log.Fatal(err)
	}
	for _, l := range core {
		fmt.Println(program.LiteralText(l))
	}
	// Output:
	// rain
	// picnic
}

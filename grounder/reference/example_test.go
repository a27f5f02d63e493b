package reference_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/parser"
)

func ExampleGround() {
	ctx := context.Background()
	program, err := parser.ParseString(ctx, "walk.lp", `
		edge(1,2). edge(2,3). edge(4,1). closed(3).
		at(1).
		at(Y) :- at(X), edge(X,Y), not closed(Y).`)
	if err != nil {
		log.Fatal(err)
	}
	instances, err := reference.Ground(ctx, program, reference.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for rule := range instances.Rules() {
		fmt.Println(instances.RuleText(rule))
	}
	// Output:
	// edge(1,2).
	// edge(2,3).
	// edge(4,1).
	// closed(3).
	// at(1).
	// at(2) :- at(1), edge(1,2), not closed(2).
	// at(3) :- at(2), edge(2,3), not closed(3).
}

package parser_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

func ExampleParseString() {
	program, err := parser.ParseString(context.Background(), "birds.lp", `bird(tweety).
flies(X) :- bird(X), not penguin(X).`)
	if err != nil {
		fmt.Println(err)
		return
	}
	for rule := range program.Rules() {
		fmt.Printf("line %d has %d body parts: %s\n", rule.Line(), len(rule.Body), rule.Text())
	}
	// Output:
	// line 1 has 0 body parts: bird(tweety).
	// line 2 has 2 body parts: flies(X) :- bird(X), not penguin(X).
}

func ExampleParseString_mistake() {
	_, err := parser.ParseString(context.Background(), "birds.lp", `flies(X) :- bird(X), \+ penguin(X).`)
	if mistakes := source.Diagnostics(nil); errors.As(err, &mistakes) {
		fmt.Print(mistakes[0].Render())
	}
	// Output:
	// birds.lp:1:22: error: syntax error: \+ is not an operator of this language
	//     1 | flies(X) :- bird(X), \+ penguin(X).
	//       |                      ^^ write not
}

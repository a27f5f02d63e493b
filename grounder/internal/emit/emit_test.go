package emit_test

import (
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/groundertest"
)

// emitted emits the rules of text in the order in which they are written.
func emitted(t *testing.T, text string) string {
	b := groundertest.New(t, text, compile.Options{Groups: true})
	b.Complete()
	b.Emitter.Trimming = true
	for _, r := range b.Rules {
		b.Emitter.Rule(r)
	}
	b.Emitter.DropDefinedExternals()
	b.Emitter.Finish(nil)
	var out strings.Builder
	if err := b.Program.WriteText(&out); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

func TestGroundRules(t *testing.T) {
	for _, c := range []struct{ kind, text, want string }{
		{"facts", "n(1..2). { q(1) }. p(X) :- n(X), not q(X).", "n(1). n(2). p(2). {q(1)}. p(1) :- not q(1)."},
		{"a head that is a fact", "a. { b }. a ; c :- b.", "a. {b}."},
		{"an undefined head", "p(1/X) :- X = 0..1.", "p(1)."},
		{"an empty choice", "{ p(X) : q(X) }. 1 { p(X) : q(X) }.", "{} >= 1."},
		{"certain conditions", "p(X) : X = 1..2.", "p(1); p(2)."},
		{"open conditions", "{ c }. a : c ; b.", "{c}. a : c; b."},
		{"a filled choice", "p(1). { p(1..3) } 1. { p(2) }.", "p(1). {p(1)} <= 1. {p(2)}. :- p(2)."},
		{"a choice with room", "p(1). { p(1..2) } 2.", "p(1). {p(1); p(2)} <= 2."},
		{
			"groups", "{ g; p(a,1..2); p(b,1) }. :- g, p(K,X), p(K,Y), X != Y.",
			"{g; p(a,1); p(a,2); p(b,1)}. :- g, #count{1 : p(a,1); 2 : p(a,2)} > 1.",
		},
		{"classical negation", "{ p(1..2); -p(2..3) }.", "{p(1); p(2); -p(2); -p(3)}. :- p(2), -p(2)."},
		{"externals", "#external a. [true] #external b. [free] #external c. #external a. [free]", "{b}. {a}."},
		{"an external with a rule", "#external a. [true] { b }. a :- b.", "{b}. a :- b."},
		{"costs", "{ a }. :~ a. [1@2,x] :~ a. [x]", "{a}. :~ a. [1@2,x]"},
		{"directives", "{ a }. #show f(1) : a. #project a.", "{a}. #show f(1) : a. #project a."},
	} {
		if got := emitted(t, c.text); got != c.want {
			t.Errorf("%s: %s gives %s, want %s", c.kind, c.text, got, c.want)
		}
	}
}

package compile_test

import (
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/groundertest"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
)

func TestWhyAVariableIsUnsafe(t *testing.T) {
	const (
		plain       = "variable X is unsafe: no positive body atom gives it a value | "
		local       = "variable X is unsafe: no positive atom of the body or of its condition gives it a value | "
		conditional = "variable X is unsafe: a conditional literal binds no global variable | "
		aggregate   = "variable X is unsafe: an element of an aggregate binds no global variable | "
		choice      = "variable X is unsafe: an element of a choice binds no global variable | "

		addToBody = "add a domain atom for X to the body"
		underNot  = "an atom under not binds no variable; add a domain atom for X"
		notLinear = "only a linear term in one variable, such as 2*X+1, gives it a value; add a domain atom for X"
	)
	for text, want := range map[string]string{
		"all(X) :- link(A,X) : start(A).":    conditional + addToBody,
		"p(X) :- a : q(X).":                  conditional + addToBody,
		"p(X) ; a : q(X).":                   conditional + "only a stands under the colon; repeat the condition after p(X), and end it with ;",
		":- X != 1, Y != 2 : q(X,Y).":        conditional + "only Y != 2 stands under the colon; repeat the condition after X != 1, and end it with ;",
		":- not r(X), q(X) : a.":             conditional + addToBody,
		"p(X) :- q(Y) : r(Y), node(X).":      conditional + addToBody + "; after a condition, a comma extends it and ; ends it",
		"p(X) :- #count { Y : q(X,Y) } > 0.": aggregate + addToBody,
		"p(X) :- 1 { q(X) }.":                aggregate + addToBody,
		"p(X) :- X = #sum { Y : q(X,Y) }.":   aggregate + addToBody,
		"#sum { 1 : a : q(X) } :- X > 1.":    aggregate + addToBody,
		"{ p(X) : q(X) } :- not r(X).":       choice + addToBody,
		"{ p(X) } :- X > 1.":                 plain,
		"p(X) :- not q(X).":                  plain + underNot,
		"p(X) :- not not q(X).":              plain + underNot,
		"p(X) :- not q(X*X,_).":              plain + underNot,
		"p(X) :- not q(X) : a.":              plain + underNot,
		":- #count { X : not q(X) } > 0.":    local + underNot,
		"{ p(X) }. :- q(X), not r(X).":       local,
		"{ p(X); a : q(X) }.":                local,
		"p(X) :- q(X*X).":                    plain + notLinear,
		"p(X) :- q(f(|X|)).":                 plain + notLinear,
		"p(X) :- q(0*X).":                    plain + notLinear,
		"p(X) :- q(X+Y), r(Y).":              plain + notLinear,
		"p(X) :- q(Y), X/2 = Y.":             plain + notLinear,
		"{ p(X) : q(X*X) }.":                 local + notLinear,
		"p(X,Y) :- Y = X*X.":                 "variables X, Y are unsafe: no positive body atom gives them values | ",
		"p(X,Y) :- q(X,Y) : a.":              "variables X, Y are unsafe: a conditional literal binds no global variable | " + addToBody,
		"p(_) :- q(_) : a.":                  "variable _ is unsafe: no positive body atom gives it a value | ",
		"p(X,Y) :- q(X) : a.": "variables X, Y are unsafe: no positive body atom outside the conditional literals " +
			"and aggregates gives them values | " + addToBody,
	} {
		failures := groundertest.New(t, text, compile.Options{}).Reporter.Errors
		if len(failures) != 1 {
			t.Errorf("%s gives %v, want one error", text, failures)
			continue
		}
		if got := failures[0].Message + " | " + failures[0].Hint; got != want {
			t.Errorf("%s gives\n%s, want\n%s", text, got, want)
		}
	}
}

func TestADomainAtomMakesThemSafe(t *testing.T) {
	for _, text := range []string{
		"all(X) :- node(X), link(A,X) : start(A).",
		"p(X) :- q(Y) : r(Y); node(X).",
		"p(X) :- node(X), #count { Y : q(X,Y) } > 0.",
		"p(X) :- node(X), not q(X), r(X*X).",
	} {
		if failures := groundertest.New(t, text, compile.Options{}).Reporter.Errors; len(failures) > 0 {
			t.Errorf("%s gives %v", text, failures)
		}
	}
}

func TestWhatCannotBeMatchedGetsItsOwnLiteral(t *testing.T) {
	b := groundertest.New(t, "big(X,1..N) :- size(N), area(X*X), side(X), 2 < X <= 2*5.", compile.Options{})
	body := b.Rules[0].Body
	var kinds []join.Kind
	for _, l := range body.Literals {
		kinds = append(kinds, l.Kind)
	}
	want := []join.Kind{join.Atomic, join.Comparison, join.Atomic, join.Atomic, join.Comparison, join.Comparison, join.Interval}
	if !slices.Equal(kinds, want) || len(body.Variables) != 4 {
		t.Fatalf("the body has the kinds %v and %d variables", kinds, len(body.Variables))
	}
	if bound := body.Literals[5].Terms[1].Value; bound != b.Program.Symbols.Number(10) {
		t.Errorf("2*5 is compiled to %s", b.Program.Symbols.Text(bound))
	}
}

func TestElementsShareOnlyGlobalVariables(t *testing.T) {
	b := groundertest.New(t, ":- #count { L : p(G,L); L : q(L) } > 1, r(G).", compile.Options{})
	f := b.Rules[0].Body.Literals[0].Formula
	if len(f.Outer) != 1 || f.Outer[0].Source.Name != "G" {
		t.Errorf("the aggregate has %d outer variables, want only G", len(f.Outer))
	}
	if f.Elements[0].Condition.Variables[0] == f.Elements[1].Condition.Variables[0] {
		t.Error("two elements share a local variable")
	}
}

func TestOnlyTheBaseSectionIsKept(t *testing.T) {
	b := groundertest.New(t, "p(1;2) :- a. #program step. q :- a. r. #show q/0. #show q/0.", compile.Options{})
	if len(b.Rules) != 2 || b.Program.Atoms() != 0 || len(b.Program.Shown) != 1 {
		t.Errorf("there are %d rules and %d facts, and %v are shown", len(b.Rules), b.Program.Atoms(), b.Program.Shown)
	}
}

package reference_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

type groundFunc func(context.Context, *ast.Program, reference.Options) (*ground.Program, error)

var grounders = map[string]groundFunc{"Ground": reference.Ground, "Naive": reference.Naive}

func mustGround(t *testing.T, groundWith groundFunc, text string) *ground.Program {
	t.Helper()
	p, err := groundWith(context.Background(), parse(t, text), reference.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func rulesText(p *ground.Program) string {
	var rules []string
	for rule := range p.Rules() {
		rules = append(rules, p.RuleText(rule))
	}
	return strings.Join(rules, " ")
}

func TestGroundKeepsEveryLiteral(t *testing.T) {
	for text, want := range map[string]string{
		"d(1..2). p(X) :- d(X), not d(X+1), X < 5.": "d(1). d(2). p(1) :- d(1), not d(2). p(2) :- d(2), not d(3).",
		"d(1). p(X) :- q(X). q(X) :- p(X).":         "d(1).",
		"d(0;2). p(2/X) :- d(X).":                   "d(0). d(2). p(1) :- d(2).",
		"p. -p.":                                    "p. -p. :- p, -p.",
		"a. #program other. b.":                     "a.",
		"a. b :- not a. c :- b.":                    "a. b :- not a.",
	} {
		if got := rulesText(mustGround(t, reference.Ground, text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestNaiveTriesTheWholeUniverse(t *testing.T) {
	for text, want := range map[string]string{
		"d(1). p(X) :- q(X). q(X) :- p(X).":   "d(1). p(1) :- q(1). q(1) :- p(1).",
		"d(1;a). p(X+1) :- q(X), X != 2.":     "d(1). d(a). p(2) :- q(1).",
		"d(f(-1)). p :- q(X).":                "d(f(-1)). p :- q(-1). p :- q(f(-1)).",
		"d(2). p(2..X+X) :- q(X).":            "d(2). p(2) :- q(2). p(3) :- q(2). p(4) :- q(2).",
		"d(1). p :- d(X), Y = X+X.":           "d(1). p :- d(1).",
		"d(2000000000). p(X+X) :- q(X).":      "d(2000000000).",
		"d(1). p :- q(X) : r(X).":             "d(1). p :- q(1) : r(1).",
		"#const n = 5. d(n). p(X) :- q(X,_).": "d(5). p(5) :- q(5,5).",
	} {
		if got := rulesText(mustGround(t, reference.Naive, text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAnswers(t *testing.T) {
	for text, want := range map[string][]string{
		"a :- not not a.": {"{a}", "{}"},
		"n(0). n(X+1) :- n(X), not stop(X). stop(1).":                   {"{n(0) n(1) stop(1)}"},
		"n(0). n(X+1) :- n(X), #count { 1; 2 } > X.":                    {"{n(0) n(1) n(2)}"},
		"n(0). n(X+1) :- n(X), not n(_).":                               {"{n(0)}"},
		"n(0..1). n(X+1) :- n(X), not #count { L : n(L) } > 1.":         {"{n(0) n(1)}"},
		"n(0). n(X+1) :- n(X), not m. m :- n(L) : L = 0..0. #show n/1.": {"{m n(0)} shows {n(0)}"},
		"q(1). p(X) :- q(X+n).":                                         {"{q(1)}"},
		"p(X/a).":                                                       {"{}"},
		"p(1..a). q(2..1).":                                             {"{}"},
		"p(X,Y) :- 0 < X < Y < 3.":                                      {"{p(1,2)}"},
		"d(#inf;2). p(X) :- d(Y), 0 < X < Y < 3.":                       {"{d(#inf) d(2) p(1)}"},
		"p(2,9). q(3,4). r(X,Y) :- p(X,Y*Y), q(Y,X*X).":                 {"{p(2,9) q(3,4) r(2,3)}"},
		"d(9999). p(Y) :- d(X), Y = X*X*X, X < 9.":                      {"{d(9999)}"},
		"n(N) :- N = { L/L <= 1..2 : L = 1..2 }.":                       {"{n(4)}"},
		"#const p = 1. p. q(p) :- p.":                                   {"{p q(1)}"},
		"#const u = 1/0. p(u). q.":                                      {"{q}"},
		"#external a. [true] a :- b.":                                   {"{a}"},
		"#external a. [true] a :- b. { b }.":                            {"{a b}", "{}"},
		"{ a }. :- #sum { 2000000000,(1;2) : a } > 0.":                  {"{}"},
		"p(1). :~ p(X). [X@2] :~ p(X). [a] #show f(1..2).":              {"{p(1)} shows {f(1) f(2) p(1)} costs 1@2"},
	} {
		for name, groundWith := range grounders {
			if got, _ := answers(t, mustGround(t, groundWith, text)); !slices.Equal(got, want) {
				t.Errorf("%s: %s gives %q, want %q", text, name, got, want)
			}
		}
	}
}

func TestRulesKnowTheirSource(t *testing.T) {
	p := mustGround(t, reference.Ground, "d(1). d(2).\np(X;3) :- d(X), X > 1.")
	var got []string
	for rule := range p.Rules() {
		got = append(got, p.Source(rule.Origin).Text())
	}
	if want := []string{"d(1).", "d(2).", "p(X;3) :- d(X), X > 1.", "p(X;3) :- d(X), X > 1."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestErrorsHaveAPlace(t *testing.T) {
	for text, want := range map[string]string{
		"n(2147483647+1).":                         "1:3: error: integer overflow",
		"n(2**31).":                                "1:3: error: integer overflow",
		"n(1..2147483647+1).":                      "1:6: error: integer overflow",
		"d(99999). p :- d(X), X*X > 0.":            "1:22: error: integer overflow",
		"d(99999). p(Y) :- d(X), Y = X*X.":         "1:29: error: integer overflow",
		"n(N) :- N = #sum { 2000000000,(1;2) }.":   "error: integer overflow",
		"p(X).":                                    "1:1: error: a variable of this rule is unsafe",
		"#const a = b. #const b = f(a). p(a).":     "error: constant a is defined in terms of itself",
		"#const big = 2147483647+1. p(big).":       "1:14: error: integer overflow",
		"d(99999). :- #count { X*X : d(X) } > 0.":  "1:23: error: integer overflow",
		"d(99999). { p(X*X) : d(X) }.":             "1:15: error: integer overflow",
		"d(99999). :- d(X), #count { 1 } > X*X+1.": "1:35: error: integer overflow",
	} {
		for name, groundWith := range grounders {
			_, err := groundWith(context.Background(), parse(t, text), reference.Options{})
			var diagnostics source.Diagnostics
			if !errors.As(err, &diagnostics) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %s gives %v, want %s", text, name, err, want)
			}
		}
	}
}

// endless are programs that each run away in another loop of the grounder.
var endless = []string{
	"n(0). n(X+1) :- n(X).",
	"n(a). n(f(X,X)) :- n(X).",
	"n(1..2000000000).",
	"p(" + strings.Repeat("(1;2),", 40) + "0).",
	"d(1..50). :- d(A), d(B), d(C), d(D), d(E), d(F), A*B*C < -D*E*F.",
	"{ p(0..29) }. s(S) :- S = #sum { 2**X : p(X) }.",
}

func TestLimit(t *testing.T) {
	for _, text := range endless {
		for name, groundWith := range grounders {
			if _, err := groundWith(context.Background(), parse(t, text), reference.Options{Limit: 20_000}); !errors.Is(err, reference.ErrTooLarge) {
				t.Errorf("%s: %s gives %v", text, name, err)
			}
		}
	}
}

// An impatient context ends once it has been asked often enough.
type impatient struct {
	context.Context
	looks int
}

func (c *impatient) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestContextEndsTheGrounding(t *testing.T) {
	for _, text := range endless {
		for looks := 0; looks < 30; looks++ {
			ctx := &impatient{context.Background(), looks}
			if _, err := reference.Naive(ctx, parse(t, text), reference.Options{Limit: -1}); !errors.Is(err, context.Canceled) {
				t.Errorf("%s gives %v after %d looks", text, err, looks)
			}
		}
	}
}

package grounder_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// diagnose returns the warnings and then the errors of grounding text.
func diagnose(t *testing.T, text string, options grounder.Options) (list source.Diagnostics) {
	t.Helper()
	program, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	options.Warn = func(d source.Diagnostic) { list = append(list, d) }
	var failures source.Diagnostics
	if _, err := grounder.Ground(context.Background(), program, options); err != nil && !errors.As(err, &failures) {
		t.Fatal(err)
	}
	return append(list, failures...)
}

// checkMessages takes programs in which « and » enclose the place of each message
// of this severity, with the words that each must hold.
func checkMessages(t *testing.T, severity source.Severity, cases map[string]string) {
	t.Helper()
	for marked, words := range cases {
		text := strings.NewReplacer("«", "", "»", "").Replace(marked)
		for _, setting := range []grounder.Setting{grounder.Fast, grounder.Plain, grounder.Teaching} {
			got, end := "", 0
			for _, d := range diagnose(t, text, grounder.Options{Setting: setting}) {
				if d.Severity != severity {
					continue
				}
				got, end = got+text[min(end, d.Span.Start):d.Span.Start]+"«"+d.Span.Text()+"»", d.Span.End
				if message := d.ID + ": " + d.Message + " | " + d.Hint; !strings.Contains(message, words) {
					t.Errorf("%s gives %q, without %q", text, message, words)
				}
			}
			if got += text[end:]; got != marked {
				t.Errorf("setting %d has messages at\n%s, want\n%s", setting, got, marked)
			}
		}
	}
}

func TestUnsafeVariables(t *testing.T) {
	checkMessages(t, source.Error, map[string]string{
		"p(«X»). q. r(«X»).":                    "variable X is unsafe: no positive body atom gives it a value",
		"p(«X»,Y) :- not q(X), r(Z).":           "variables X, Y are unsafe",
		"p(«X») :- #false.":                     "X is unsafe",
		"p(«X») :- not 1 < 0 < c+1.":            "X is unsafe",
		"p(«X») :- X < 3.":                      "X is unsafe",
		"p(«X») :- not not q(X).":               "X is unsafe",
		"p(«X») :- #count { X : q(X) } > 0.":    "X is unsafe",
		"p(«X»,(1;2);X,3) :- q(1;2).":           "X is unsafe",
		"p(«_»). a :- not q(«_»+1).":            "_ is unsafe",
		"#show «X». #external e(«X»).":          "X is unsafe",
		":~ a. [«X»] #minimize { «X» : a }.":    "X is unsafe",
		"#program step(t). p(«X»).":             "X is unsafe",
		"{ p(«X») }. :- 1 { not q(«X») }.":      "no positive atom of the body or of its condition",
		":- s(X,Y), s(X1,Y), X != «X'».":        "did you mean X1?",
		"p(«Node») :- q(Nod).":                  "did you mean Nod?",
		":- t(T1;1), «T1» != T2, u(T2).":        "one lacks T1; write the atoms apart",
		"{ p(«A») : q(A;1) }.":                  "write the atoms apart",
		"bird(«Tweety»).":                       "a constant starts with a lower-case letter",
		"p(«X») :- q(X*X). p(«X») :- q(X/2).":   "only a linear term",
		"p(«X») <- q(X), r.":                    "write :- for <-",
		"p(X) :- q(2*X+1). p(X) :- 0 < X < 3.":  "",
		"p(Y) :- q(X), (Y,1) = X, not r(Y,_).":  "",
		"p(N) :- N = #count { X : q(X) }, N>0.": "",
	})
}

func TestBadConstants(t *testing.T) {
	checkMessages(t, source.Error, map[string]string{
		"#const a=1. «#const a=2.»":                "constant a is defined twice | it is first defined at f.lp:1",
		"«#const a=b.» #const b=f(a). p(a).":       "constant a is defined in terms of itself",
		"#const a=1. #const a=2. [override] p(a).": "",
	})
}

func TestOverflowIsAnError(t *testing.T) {
	checkMessages(t, source.Error, map[string]string{
		"p(«2147483647+1»).":                         "integer overflow: 2147483647+1 does not fit in 32 bits",
		"p(«-2147483648/-1»).":                       "(-2147483648)/(-1)",
		"p(«|-2147483648|»).":                        "|-2147483648|",
		"p(«3**2147483647»).":                        "3**2147483647",
		"p(1..2). q(«X*2000000000») :- p(X).":        "2*2000000000",
		"s(S) :- «S = #sum { 2147483647,a; 1,b }».":  "the sum 2147483648",
		"p(2147483646+1,-2147483647-1,(-2)**31).":    "",
		"{a}. :- #sum { 2147483647; 1 : a } > 0, a.": "",
	})
}

func TestWarnings(t *testing.T) {
	checkMessages(t, source.Warning, map[string]string{
		"a :- «b», not «c(1)». c.":                      "atom-undefined: ",
		"«#show p/1.» p.":                               "p/1 is in no fact and no rule head, so there is nothing to show",
		"p(1..3). q(«X/0») :- p(X).":                    "operation-undefined: 1/0 is undefined, so this instance is dropped",
		"p(«a+1»). q(«1..a»).":                          "is undefined",
		":- #sum { «x» } > 0.":                          "#sum ignores the tuple (x,)",
		":~ . [«a»]":                                    "its weight a is no integer",
		"«#external e. [true]» #external e.":            "another makes it false",
		"#external e. [«maybe»]":                        "must be true, false or free",
		"q(1). :- q(X), #count { «X» : q(X) } > 1.":     "global-variable: X also occurs outside the aggregate",
		"#defined b/0. #external c. { d }. :- b, c, d.": "",
	})
}

func TestEachErrorHasAnID(t *testing.T) {
	for text, want := range map[string]string{
		"p(X).":                                    "unsafe",
		"p(2147483647+1).":                         "overflow",
		"#const a=1. #const a=2.":                  "constant",
		"#const a=a.":                              "constant",
		"#const given=1. [override]":               "constant",
		"n(0). n(X+1) :- n(X).":                    "ground-limit",
		":- A=1..9999, B=1..9999, A*B<0.":          "ground-limit",
		"t(a,0). t(f(X,X),N+1) :- t(X,N), N < 99.": "ground-limit",
		"p(" + repeat(40, "(1;2)", ",") + ").":     "limit",
		"#const c0=a." + repeat(20, "#const c@1=f(c@0,c@0).", ""): "limit",
	} {
		given := map[string]*ast.Term{"given": {Kind: ast.Number}}
		list := diagnose(t, text+" uses(given).", grounder.Options{Limit: 10_000, Constants: given})
		if len(list) != 1 || list[0].ID != want {
			t.Errorf("%.80s gives %+.300v, want the id %s", text, list, want)
		}
	}
}

package rewrite

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

func parse(t *testing.T, text string) *ast.Program {
	t.Helper()
	program, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// last returns the last written statement. A section follows it, which ends the file.
func last(program *ast.Program) ast.Statement { return program.Statements[len(program.Statements)-2] }

// leaves spells the names and numbers in node, in order.
func leaves(node ast.Node) string {
	var words []string
	for n := range ast.Preorder(node) {
		switch t, isTerm := n.(*ast.Term); {
		case isTerm && t.Kind == ast.Number:
			words = append(words, fmt.Sprint(t.Value))
		case isTerm && t.Kind == ast.Pool:
			words = append(words, "pool")
		case isTerm && t.Name != "":
			words = append(words, t.Name)
		}
	}
	return strings.Join(words, " ")
}

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{
		"#const n=3. p(n;4) :- q(a;b).":         "p 3 q a | p 3 q b | p 4 q a | p 4 q b",
		"#const n=m. #const m=f(1). n :- p(n).": "n p f 1",
		"{ p(1;2) : q(3;4) }.":                  "p 1 q 3 p 1 q 4 p 2 q 3 p 2 q 4",
		"{ a } = (1;2).":                        "a 1 | a 2",
		"a :- p(1;2) : q(3;4).":                 "a pool p 1 p 2 q 3 pool p 1 p 2 q 4",
	} {
		program := parse(t, text)
		constants, _ := Resolve(program, nil)
		rule := last(program).(*ast.Rule)
		before := leaves(rule)
		copies, failure := Expand(rule, constants)
		var got []string
		for _, c := range copies {
			got = append(got, leaves(c))
		}
		if strings.Join(got, " | ") != want || failure != nil {
			t.Errorf("%s gives %q and %v, want %s", text, got, failure, want)
		}
		if leaves(rule) != before {
			t.Errorf("%s has been changed in place", text)
		}
	}
}

func TestAGivenConstantOverrides(t *testing.T) {
	given := map[string]*ast.Term{"n": {Kind: ast.Number, Value: 7}}
	constants, mistakes := Resolve(parse(t, "#const n=1. #const m=f(n)."), given)
	if got := leaves(constants["m"]); got != "f 7" || len(mistakes) > 0 {
		t.Errorf("m is %s, with the errors %v", got, mistakes)
	}
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]bool{
		"p(n).":                true,
		"n. n(1).":             false,
		`p("n").`:              false,
		"a :- n, -n, n(1;2).":  false,
		"a :- -p(1;f(n)).":     true,
		"a :- 1 < n.":          true,
		"{ a } n.":             true,
		"#const m=n+1.":        true,
		"#minimize { n : a }.": true,
	} {
		if got := Mentions(last(parse(t, text)), "n"); got != want {
			t.Errorf("%s mentions n: %v", text, got)
		}
	}
}

func TestFindGroup(t *testing.T) {
	for text, want := range map[string]string{
		":- g(K), p(K,X), p(K,Y), X != Y.":      "guard g K; copy p K X; key K; member X",
		":- p(X,A), p(Y,B), A/3 = B/3, X < Y.":  "guard ; copy p X A; key A 3; member X",
		":- p(X,Y), p(U,V), not (X,Y) = (U,V).": "guard ; copy p X Y; key ; member X Y",
		":- p(X), p(Y), X <= Y.":                "",
		":- p(X), q(Y), X != Y.":                "",
		":- p(X), not p(Y), X != Y.":            "",
		":- p(X), p(Y), e(X,Y), X != Y.":        "",
		":- p(X,A), p(Y,B), X != Y, A != B.":    "",
		"a :- p(X), p(Y), X != Y.":              "",
	} {
		got := ""
		if g := FindGroup(last(parse(t, text)).(*ast.Rule)); g != nil {
			got = fmt.Sprintf("guard %s; copy %s; key %s; member %s",
				leaves(&ast.Element{Condition: g.Guard}), leaves(&ast.Element{Condition: g.Copy}),
				leaves(&ast.Element{Tuple: g.Key}), leaves(g.Member))
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

package ast_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

func TestRelations(t *testing.T) {
	for _, c := range []struct {
		relation ast.Relation
		text     string
		holds    func(a, b int) bool
	}{
		{ast.Less, "<", func(a, b int) bool { return a < b }},
		{ast.LessEqual, "<=", func(a, b int) bool { return a <= b }},
		{ast.Equal, "=", func(a, b int) bool { return a == b }},
		{ast.NotEqual, "!=", func(a, b int) bool { return a != b }},
		{ast.GreaterEqual, ">=", func(a, b int) bool { return a >= b }},
		{ast.Greater, ">", func(a, b int) bool { return a > b }},
	} {
		if c.relation.String() != c.text {
			t.Errorf("%s is written %s", c.text, c.relation)
		}
		for a := range 3 {
			order := cmp.Compare(a, 1)
			if c.relation.Holds(order) != c.holds(a, 1) {
				t.Errorf("%d %s 1 is wrong", a, c.text)
			}
			if c.relation.Negate().Holds(order) == c.holds(a, 1) {
				t.Errorf("the negation of %d %s 1 is wrong", a, c.text)
			}
			if c.relation.Mirror().Holds(order) != c.holds(1, a) {
				t.Errorf("the mirror of 1 %s %d is wrong", c.text, a)
			}
		}
	}
}

func TestSignatures(t *testing.T) {
	for text, want := range map[string]string{
		"p":        "[p/0]",
		"-p(1,2)":  "[-p/2]",
		"p(1;2,3)": "[p/1 p/2]",
		"(1,2)":    "[]",
		"p+1":      "[]",
		"-X":       "[]",
		`"p"`:      "[]",
	} {
		rule := parse(t, "#show "+text+" : a.").Statements[0].(*ast.Rule)
		if got := fmt.Sprint(rule.Terms[0].Signatures()); got != want {
			t.Errorf("%s has the predicates %s, want %s", text, got, want)
		}
	}
}

func TestFacts(t *testing.T) {
	facts := parse(t, "a. -p(1,f(a)).").Statements[0].(*ast.Facts)
	if got := fmt.Sprint(facts.Signature(0), len(facts.Row(0))); got != "a/0 1" {
		t.Errorf("the first predicate and its number of cells are %s", got)
	}
	if got := fmt.Sprint(facts.Signature(1), len(facts.Row(1))); got != "-p/2 4" {
		t.Errorf("the second predicate and its number of cells are %s", got)
	}
	rule := facts.Rule(1)
	var nodes []string
	for sub := range rule.Head[0].(*ast.Literal).Atom.Subterms() {
		nodes = append(nodes, fmt.Sprintf("%s/%d", sub.Name, len(sub.Args)))
	}
	if got := fmt.Sprint(nodes); got != "[/1 p/2 /0 f/1 a/0]" || rule.Text() != "-p(1,f(a))." {
		t.Errorf("%s has the nodes %s", rule.Text(), got)
	}
}

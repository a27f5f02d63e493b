package parser_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
)

// annotated lists what the comments of text say, and their warnings.
func annotated(t *testing.T, text string) string {
	program, err := parser.ParseString(context.Background(), "a.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for rule := range program.Rules() {
		if rule.Means != nil {
			found = append(found, fmt.Sprintf("%s means %s (%d)", rule.Text(), rule.Means, len(rule.Means.Terms)))
		}
	}
	for _, phrase := range program.Phrases {
		found = append(found, fmt.Sprintf("%s is %s", phrase.Atom.Text(), phrase))
	}
	for _, a := range program.Annotations {
		if a.Key != "means" {
			found = append(found, fmt.Sprintf("%s %s", a.Key, a.Text.Text()))
		}
	}
	for _, d := range program.Warnings {
		found = append(found, d.Error())
	}
	return strings.Join(found, " | ")
}

func TestAnnotations(t *testing.T) {
	for text, want := range map[string]string{
		"a.\n%! means: b holds.\n% more\nb.\nc.":              "b. means b holds (0)",
		"%!means: {X} and\r\n%! means: {X+1}  \r\n:- p(X).":   ":- p(X). means X and X+1 (2)",
		"%! means: one of {a, b}, {{X}} or {\n:- p(X).":       ":- p(X). means one of {a, b}, {X} or { (1)",
		"%! means: cheap\n#minimize { 1 : a; 2 : b }.":        "1 : a means cheap (0) | 2 : b means cheap (0)",
		"#minimize { 1 : a;\n %! means: dear\n 2 : b }.":      "2 : b means dear (0)",
		"%! means: the size\n#const n = 1.\n:- a.":            "",
		"%! means -p(X,\"a:b\"): no {X}: none\na.":            `-p(X,"a:b") is no X: none`,
		"a. %! expect: 2 answers\n%! with: b.lp c.lp":         "expect 2 answers | with b.lp c.lp",
		"%!trace_rule {\"a: %\",N}\n%!  p(+X) is det: so\na.": "",
		"%!!!!\n%!show_trace: a\n%* %! means: no\n*% a.":      "",
		"%! meens: x\na.":          "a.lp:1:4: warning: meens is no key of a %! comment",
		"%! mean p(X): x\na.":      "a.lp:1:4: warning: mean is no key of a %! comment",
		"%! expect no answer":      "a.lp:1:1: warning: this comment is ignored: expect needs a colon and a text after it",
		"%! means: {Y}\n:- p(X).":  "a.lp:1:12: warning: Y is no variable of this statement",
		"%! means p(1..2): x":      "a.lp:1:10: warning: this is not one atom",
		"a.\n%! means: x":          "a.lp:2:1: warning: no statement follows this comment",
		":- a. %! means: x\n:- b.": "a.lp:1:7: warning: this comment must stand on a line of its own, before its statement",
		":- a,\n%! means: x\nb.":   "a.lp:2:1: warning: this comment must stand before its statement, not inside it",
	} {
		if got := annotated(t, text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

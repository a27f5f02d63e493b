package analysis

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

func TestAFixMendsItsMistake(t *testing.T) {
	for _, marked := range []string{ // with «what is written|what is meant»
		"edge(1,2). a :- not -b, «egde|edge»(1,2). -b.",
		"shown(1). #show «sohwn|shown»/1.",
		"a :- b«|.»\nb.",
		"{ a; b }«|.»\n:- a, b.",
		`{ b }. a :- «\+|not »b.`,
		"n(1). a :- n(X), X «≠|!=» 2.",
		"n(1«...|..»3).",
		"{ b }. a :- «Not|not» b.",
		"a. «show|#show» a/0.",
		"a. «#shw|#show» a/0.",
		"n(1). a :- 1 < «count|#count» { X : n(X) }.",
		"%! «mens|means»: a fact\na.",
		"node(1). a(«Nod|Node») :- node(Node).",
		"e(1,2). { c(1..2,1..2) }. :- e(X,Y), c(X,C), c(Y,«C1|C»).",
		"shift(early;night). { w(S) } :- shift(S). :- w(«nigth|night»).",
	} {
		change := regexp.MustCompile(`«(.*)\|(.*)»`)
		text, want := change.ReplaceAllString(marked, "$1"), change.ReplaceAllString(marked, "$2")
		found := inspect(text, Inspection{})
		if len(found) == 0 || found[0].Fix == nil {
			t.Errorf("%s: no fix in %v", text, found)
			continue
		}
		fix := found[0].Fix
		if got := text[:fix.Span.Start] + fix.Text + text[fix.Span.End:]; got != want {
			t.Errorf("%q gives %s, want %s", fix.Title(), got, want)
		}
		if left := inspect(want, Inspection{}); len(left) > 0 {
			t.Errorf("%s still has %v", want, left)
		}
	}
}

func inspect(text string, request Inspection) source.Diagnostics {
	s := session.New(session.Options{GroundLimit: 10_000})
	s.Add("a.lp", text)
	return Inspect(context.Background(), s, request)
}

func TestInspect(t *testing.T) {
	const encoding = "{ at(X,1..k) } = 1 :- node(X). node(X,Y) :- edge(X,Y). :- node(X,Y), at(X,C), at(Y,C)."
	for _, c := range []struct {
		text    string
		isAlone bool
		want    string
	}{
		{encoding, true, ""},
		{encoding, false, "warning no-value, warning arity, warning no-facts"},
		{"edge(X,Y) :- edge(Y,X). { in(X) } :- edge(X,_).", true, ""},
		{"day(1). at(X,0) :- at(X). :- at(X,T), day(T).", true, ""},
		{"gap(X) :- size(X). :- gas(X), size(X). :- gas(1).", true, ""},
		{"{ pick(X) } :- size(X). :- pcik(1).", true, "warning misspelt"},
		{"e(1,2). r(Y) :- r(X), e(X,Y).", true, "warning no-base-case"},
		{"e(1,2). { r(X) } :- e(X).", true, "warning arity"},
		{"node(1..3). edge(1,2).", true, ""},
		{"{ q(1..n) }.", true, "note no-value"},
		{"a(X) :- not b(X). c :- d e. b(1).", true, "error syntax, error unsafe"},
		{"edge(1,2). a :- egde(1,2). b :- edge(X,", true, "error syntax, warning misspelt"},
		{"edge(1,2). a :- egde(1,2). egde(X,", true, "error syntax"},
		{"edge(1,2). a :- egde(1,2). %* egde(1,2).", true, "error syntax"},
		{`edge(1,2). a :- egde(1,2). #include "more.lp"`, true, "error syntax"},
		{"{ q(1..n) }. a :-  b c.", false, "error syntax, warning no-value"},
		{"{ q(1..n) }. #const n =", false, "error syntax"},
		{"e(1,2). r(Y) :- s(X), e(X,Y). s(X) :- r(X). s(1", true, "error syntax"},
		{encoding + " b :- edge(X,", true, "error syntax"},
		{"#include <incmode>. #program step(t). a(X,t) :- not a(X,t-1).", true, "error unsafe"},
		{"n(0). n(X+1) :- n(X).", true, "note partial-check"},
		{"#include <incmode>. #program check(t). :- query(t).", true, "note partial-check"},
		{"a. :- a.", true, ""}, // to find that out would take a search
	} {
		var got []string
		for _, d := range inspect(c.text, Inspection{IsAlone: c.isAlone}) {
			got = append(got, string(d.Severity)+" "+d.ID)
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %s", c.text, got, c.want)
		}
	}
}

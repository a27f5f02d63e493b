package cite

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

func encoded(t *testing.T, value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAnInstanceHasThePlaceOfItsStatement(t *testing.T) {
	tree, err := parser.ParseString(context.Background(), "a.lp", "%*é*% p(X) :-\n  X = 1, not -p(X).\n-p(1) :- not p(1).")
	if err != nil {
		t.Fatal(err)
	}
	p, err := grounder.Ground(context.Background(), tree, grounder.Options{Setting: grounder.Teaching})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for rule := range p.Rules() {
		got = append(got, encoded(t, Instance(p, rule)))
	}
	for _, want := range []string{
		`{"file":"a.lp","line":1,"column":7,"endLine":2,"endColumn":20,"text":"p(1) :- not -p(1)."}`,
		`{"text":":- p(1), -p(1)."}`,
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%s is not among %v", want, got)
		}
	}
}

func TestAListNeverOmitsJustOne(t *testing.T) {
	for n, want := range []string{`{"items":[],"total":0}`, `{"items":[0],"total":1}`, `{"items":[0,0],"total":2}`, `{"items":[0],"total":3}`} {
		if got := encoded(t, Cut(make([]int, n), 1)); got != want {
			t.Errorf("of %d: %s", n, got)
		}
	}
}

func TestAMessageKeepsItsDiagnostic(t *testing.T) {
	d := source.Warningf("kind", source.Span{File: source.NewFile("a.lp", "p(1)."), Start: 2, End: 3}, "odd").WithHint("mend it")
	if got := MessageOf(d).Diagnostic(); got.Render() != d.Render() || got.ID != d.ID {
		t.Errorf("got %+v", got)
	}
}

func TestPhrasesGetTheValuesOfTheInstance(t *testing.T) {
	tree, err := parser.ParseString(context.Background(), "a.lp", `
		%! means at(N,0): {N} is at home
		%! means at(N,P): {N} is at place {P+1}
		%! means: {N} has {K} places, such as {P}
		K { at(N,P) : P = 0..1 } :- N = "Ann Lee", K = 1.`)
	if err != nil {
		t.Fatal(err)
	}
	p, err := grounder.Ground(context.Background(), tree, grounder.Options{Setting: grounder.Teaching})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for rule := range p.Rules() {
		got = append(got, Statement(p, rule.Origin).Means, Instance(p, rule).Means)
		for _, l := range p.Derivable(rule) {
			got = append(got, LiteralOf(p, l).Means)
		}
	}
	want := []string{"N has K places, such as P", "Ann Lee has 1 places, such as P", "Ann Lee is at home", "Ann Lee is at place 2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

package join_test

import (
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/groundertest"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// instances joins the body of the last rule of text, after emitting the others. It spells
// each instance as the values of its named variables, and its ground literals.
func instances(t *testing.T, text string, pass join.Pass) string {
	b := groundertest.New(t, text, compile.Options{Wildcards: true})
	last := len(b.Rules) - 1
	b.Complete()
	for _, r := range b.Rules[:last] {
		b.Emitter.Rule(r)
	}
	b.Joiner.Pass = pass
	body := b.Rules[last].Body
	var found []string
	b.Joiner.Each(body, func() {
		var words []string
		for _, v := range body.Variables {
			if v.Source != nil && v.Source.Name != ast.Anonymous {
				words = append(words, v.Source.Name+"="+b.Program.Symbols.Text(v.Value))
			}
		}
		for _, l := range body.Instance(nil) {
			words = append(words, b.Program.LiteralText(l))
		}
		found = append(found, "["+strings.Join(words, " ")+"]")
	})
	return strings.Join(found, "")
}

func TestInstances(t *testing.T) {
	const start = "n(1). n(2). n(3). e(1,2). e(1,3). e(2,3). p(1). { p(2); q(1,1..2) }. "
	for body, want := range map[string]string{
		"e(X,Y), e(Y,Z)":                      "[X=1 Y=2 Z=3]",
		"n(X), p(X)":                          "[X=1][X=2 p(2)]",
		"n(X), not p(X)":                      "[X=2 not p(2)][X=3]",
		"n(X), not not p(X)":                  "[X=1][X=2 not not p(2)]",
		"n(2*X+1)":                            "[X=0][X=1]",
		"X = 1..9, n(X*X)":                    "[X=1]",
		"n(X), not 1 < X < 3":                 "[X=1][X=3]",
		"n(X), (Y,1) = (X+1,X)":               "[X=1 Y=2]",
		"n(X), n(Y), Z = 0..9, X+3*Y+2*Z = 8": "[X=1 Y=1 Z=2][X=2 Y=2 Z=0][X=3 Y=1 Z=1]",
		"e(X,_)":                              "[X=1][X=2]",
		"q(X,_)":                              "[X=1 q(1,_)]",
		"n(X), not e(X,_)":                    "[X=3]",
		"n(X), p(Y) : n(Y), Y <= X":           "[X=1][X=2 p(2)]",
		"N = #count { X,Y : e(X,Y) }":         "[N=3]",
		"N = #sum { X : e(X,_) }":             "[N=3]",
		"#max { X : p(X) } < 3":               "[]",
		"#min { X : p(X) } > 1":               "",
		"N = #sum { 5*X : p(X) }, N < 9":      "[N=5 #sum{10 : p(2); 5} = 5]",
	} {
		if got := instances(t, start+":- "+body+".", join.Simplify); got != want {
			t.Errorf("%s gives %s, want %s", body, got, want)
		}
	}
}

func TestPasses(t *testing.T) {
	const text = "n(1). n(2). p(1). { p(2) }. :- n(X), not p(X)."
	for pass, want := range map[join.Pass]string{
		join.Simplify: "[X=2 not p(2)]",
		join.Discover: "[X=2]",
		join.Teach:    "[X=1 n(1) not p(1)][X=2 n(2) not p(2)]",
	} {
		if got := instances(t, text, pass); got != want {
			t.Errorf("pass %d gives %s, want %s", pass, got, want)
		}
	}
}

// The outer loop is the one whose values change last.
func TestTheSmallerRelationIsJoinedFirst(t *testing.T) {
	const want = "[X=1 Y=a][X=2 Y=a][X=3 Y=a][X=1 Y=b][X=2 Y=b][X=3 Y=b]"
	if got := instances(t, "big(1..3). small(a;b). :- big(X), small(Y).", join.Simplify); got != want {
		t.Errorf("the order is %s, want %s", got, want)
	}
}

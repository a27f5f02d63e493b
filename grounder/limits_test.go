package grounder_test

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser"
)

// repeat joins n texts, each with its number for @0 and the next for @1.
func repeat(n int, format, separator string) string {
	texts := make([]string, n)
	for i := range texts {
		texts[i] = strings.NewReplacer("@0", fmt.Sprint(i), "@1", fmt.Sprint(i+1)).Replace(format)
	}
	return strings.Join(texts, separator)
}

func TestRunawayProgramsAreRefused(t *testing.T) {
	const stored, steps = "limit of 10000 atoms and rules", "join steps"
	for _, c := range []struct{ start, rule, want string }{
		{"n(0).", "n(X+1) :- n(X).", stored + "; this rule's latest atoms are n("},
		{"n(0).", "{ n(X+1) } :- n(X).", stored},
		{"t(a).", "t(f(X)) :- t(X).", "latest atoms are t(f(f(f("},
		{"t(a).", "t(f(X,X)) :- t(X).", "..., t(f(f(f("},
		{"w(0).", "w(f(" + repeat(200, "X", ",") + ")) :- w(X).", stored},
		{"", "n(1..2000000000).", stored},
		{"", "{ n(1..2000000000) }.", stored},
		{"", "p(X) : X = 1..2000000000.", stored},
		{"", "#show X : X = 1..2000000000.", stored},
		{"", "#external e(1..2000000000).", stored},
		{"{ a }.", "#project a : X = 1..2000000000.", stored},
		{"{ n(1..999) }.", ":- n(A), n(B), n(C), A+B+C > 3.", stored},
		{"{ n(1..999) }.", ":- #count { A,B,C : n(A), n(B), n(C) } > 5.", stored},
		{"{ n(1..999) }.", ":~ n(A), n(B), n(C). [1,A,B,C]", stored},
		{"{ p(0..29) }.", "s(S) :- S = #sum { 2**X : p(X) }.", stored},
		{"n(1..999).", ":- n(A), n(B), n(C), n(D), A+B+C+D < 0.", steps},
		{"n(1..99).", ":- n(A), n(B), " + repeat(100, "A*B", "+") + " < 0.", steps},
		{"n(0).", "n(X+Y+1) :- n(X), n(Y).", steps},
		{"n(0).", "n(S+1) :- S = #count { X : n(X) }.", "grounding stopped"},
		{"t(a,0).", "t(f(X,X),N+1) :- t(X,N), N < 99.", "the terms to print, such as t(f(f("},
		{"t(a,0).", "t(f(X),N+1) :- t(X,N), N < 999.", "longer than 160000 bytes"},
		{"t(a,0). t(f(X,X),N+1) :- t(X,N), N < 99. #show.", "#show X : t(X,99).", "the terms to print"},
		{"", "p(" + repeat(40, "(1;2)", ",") + ").", "the pools of this statement multiply"},
		{"", "{ p(" + repeat(40, "(1;2)", ",") + ") }.", "the pools of this statement multiply"},
		{"p(1).", ":- " + repeat(16, "p(1;2)", ",") + "," + repeat(500, "p(1)", ",") + ".", "the pools of this statement multiply"},
		{"", "p(" + repeat(12, "(1;2)", ",") + ").", stored},
		{"#const c0=a." + repeat(14, "#const c@1=f(c@0,c@0).", ""), "#const big=f(c14,c14,c14).", "has more than 100000 parts"},
	} {
		list := diagnose(t, c.start+" "+c.rule, grounder.Options{Limit: 10_000})
		if len(list) != 1 || list[0].Span.Text() != c.rule || !strings.Contains(list[0].Message, c.want) || len(list[0].Render()) > 1000 {
			t.Errorf("%.80s gives %.500v, want it blamed with %q", c.rule, list, c.want)
		}
	}
}

// The default budget is for five million atoms: these are a thousandth of that.
func TestValidProgramsFitTheBudget(t *testing.T) {
	for _, text := range []string{
		"n(1..5000).",
		"{ n(1..5000) }.",
		"{ n(X) } :- X = 1..5000.",
		"{ n(0) }. n(X+1) :- n(X), X < 5000.",
		"n(1..2500). { m(X) } :- n(X).",
		repeat(5000, "edge(@0,@1).", " "),
		"t(a,0). t(f(X,X),N+1) :- t(X,N), N < 99. ok :- t(_,99). #show ok/0.",
	} {
		if list := diagnose(t, text, grounder.Options{Limit: grounder.DefaultLimit / 1000}); len(list) > 0 {
			t.Errorf("%.80s gives %v", text, list)
		}
	}
}

// A small stack shows at these sizes what would overflow Go's own at millions.
func TestLongProgramsNeedNoDeepStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 19))
	for _, text := range []string{
		"{ a(0..9999) }. b :- " + repeat(10_000, "a(@0)", ", ") + ".",
		"{ a(0) }. a(X+1) :- a(X), X < 20000.",
		"{ a0 }. " + repeat(10_000, "a@1 :- a@0.", " "),
		"{ a(0) }. " + repeat(10_000, "a(@1) :- a(@0).", " "),
		"p(" + repeat(10_000, "@0", ";") + ").",
	} {
		if list := diagnose(t, text, grounder.Options{}); len(list) > 0 {
			t.Errorf("%.80s gives %v", text, list)
		}
	}
	const depth = 100_000
	table := symbol.NewTable()
	term := table.Function(symbol.Tuple)
	for range depth {
		term = table.Function(table.Functor("f").Negate(), table.Function(symbol.Tuple, term), table.Number(-1))
	}
	if got := table.Text(term); got != strings.Repeat("-f((", depth)+"()"+strings.Repeat(",),-1)", depth) {
		t.Errorf("a deep term is printed as %.80s", got)
	}
}

func TestAnAtomOfOperationsWaitsForTheirOperands(t *testing.T) {
	// Joined first, as the smaller relation, the atoms of t/1 would give 30^4 instances for each row.
	const text = "t(1..30). row(I,I*7) :- I = 1..200. some :- row(I,X), t(X\\30+1), t(X/30+1), t(I\\29+1), t(X*I\\28+1)."
	parsed, err := parser.ParseString(context.Background(), "test.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := grounder.Ground(context.Background(), parsed, grounder.Options{Limit: 10_000}); err != nil {
		t.Error(err)
	}
}

package explain_test

import (
	"context"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

const sudoku = "../../../../examples/sudoku/"

func run(stdin string, args ...string) (output string, code int) {
	var out strings.Builder
	code = cli.Run(context.Background(), args, strings.NewReader(stdin), &out, &out)
	return out.String(), code
}

// says reports whether output has the phrases in this order, however it is spaced.
func says(output string, phrases ...string) bool {
	rest, found := strings.Join(strings.Fields(output), " "), true
	for i := 0; found && i < len(phrases); i++ {
		_, rest, found = strings.Cut(rest, phrases[i])
	}
	return found
}

func TestExplanations(t *testing.T) {
	type list = []string
	for name, c := range map[string]struct {
		program    string
		args, want list
		code       int
	}{
		"violated rule":          {"a.\nb :- a.", list{"--model", ""}, list{"{a} is not a model", "-:2 b :- a. the body is true"}, 0},
		"violated bounds":        {"1 {c; d} 1.", list{"--model", "{c, d}"}, list{"the choice of {c, d} is out of bounds"}, 0},
		"underivable loop":       {"p(X) :- q(X). q(X) :- p(X).", list{"--model", "p(7) q(7)"}, list{"is supported, but", "p(7) or q(7) -> false"}, 0},
		"loop over constants":    {"d(1). p(X) :- q(X). q(X) :- p(X).", nil, list{"{d(1), p(1), q(1)} yes no"}, 0},
		"loops inside a loop":    {"{x}. a :- x. a :- b. b :- a. b :- c. c :- b.", nil, list{"a or b -> x or c", "b or c -> a", "a or b or c -> x"}, 0},
		"recursive aggregate":    {"{b}. a :- #count{1 : a; 2 : b} > 0.", list{"--model", "a"}, list{"not stable", "{a} is an unfounded set"}, 0},
		"disjunction":            {"a; b.", list{"--model", "a b"}, list{"not supported", "a smaller model", "already satisfied by b"}, 0},
		"head cycle":             {"a; b. a :- b. b :- a.", list{"--model", "a b"}, list{"is stable", "no smaller set is"}, 0},
		"signs":                  {"-p(-1,-a). b.", list{"--model", "b -p(-1,-a)"}, list{"is stable"}, 0},
		"hidden atoms":           {"{a}. b :- a. #show b/0.", list{"--model", "b"}, list{"{a, b} is stable"}, 0},
		"hidden atom named":      {"{a}. b :- a. #show b/0.", list{"--model", "a"}, list{"{a} is not a model"}, 0},
		"no hidden atoms fit":    {"p :- q. q :- p. #show p/0.", list{"--model", "p"}, list{"not stable", "only circular reasoning supports p, q"}, 0},
		"shown terms":            {"{a; b}. #show. #show 1 : a. #show 2 : b.", list{"--model", "2"}, list{"{b} is stable"}, 0},
		"no shown terms fit":     {"a. #show. #show 1 : a.", list{"--model", ""}, list{"not stable"}, 0},
		"aggregate in a tree":    {"{p(1..3)}. s :- #sum{X : p(X)} = 4.", list{"--why", "s"}, list{"= 4) is true p(1) -:1 chosen", "p(3) -:1 chosen"}, 0},
		"why in a model":         {"{a; b}. c :- a. c :- b.", list{"--why", "c", "--model", "b c"}, list{"c -:1 c :- b."}, 0},
		"why in no stable model": {"a :- a.", list{"--why", "a", "--model", "a"}, list{"not stable"}, 0},
		"forced choice":          {"{a}.\n:- not a.", list{"--why", "a"}, list{"chosen in", "The choice is forced", "-:2 (1) :- not a."}, 0},
		"why not, but it can":    {"{a}. b :- a.", list{"--why-not", "b"}, list{"blocked: a is false", "It can hold", "{a, b}"}, 0},
		"why not, but it does":   {"a.", list{"--why-not", "a"}, list{"a is in every answer set"}, 0},
		"no instance":            {"#const n = 1. q(1,1). p(n,X) :- q(X,Y).", list{"--why-not", "p(1,2)"}, list{"nothing derives q(2,Y)"}, 0},
		"failed comparison":      {"q(1..3). -p(X) :- q(X), X < 3.", list{"--why-not=-p(3)"}, list{"X < 3. has no instance"}, 0},
		"false external":         {"#external e.", list{"--why", "e"}, list{"no #external makes it true"}, 0},
		"classical negation":     {"a. -a.", nil, list{"2 facts", "(classical negation) (1) :- a, -a."}, 0},
		"cases":                  {"a :- not b. b :- not c. c :- not a.", nil, list{"Suppose that a is true.", "Suppose that a is false."}, 0},
		"domain":                 {"n(1..9).\nbad(3). bad(20).\n:- n(X), bad(X).", nil, list{"1 of the 2 facts of bad/1", "domain: -:1 n(3)"}, 0},
		"costs":                  {"{a}. :~ a. [1]", list{"--model", "a"}, list{"Costs play no part", "is stable"}, 0},
		"long lists":             {"{p(1..99)}. q(X) :- p(X).", nil, list{"... and 97 more", "too large to list"}, 0},
		"control characters":     {"p(\"\x1b\"). :- p(X).", nil, list{`p("\x1b").`}, 0},
		"mistyped predicate":     {"colour(red).", list{"--model", "color(red)"}, list{"did you mean colour/1?"}, 65},
		"mistyped arity":         {"p(1,2).", list{"--why", "p(1)"}, list{"did you mean p/2?"}, 65},
		"mistyped constant":      {"c(green).", list{"--why", "c(grene)"}, list{"did you mean green?", "No fact or rule"}, 0},
		"arithmetic":             {"p(2).", list{"--why", "p(1+1)"}, list{"no operators"}, 65},
		"variable":               {"p(2).", list{"--why", "p(X)"}, list{"error"}, 65},
		"two atoms":              {"a. b.", list{"--why", "a b"}, list{"takes one atom"}, 65},
		"two questions":          {"a.", list{"--why", "a", "--why-not", "a"}, list{"one at a time"}, 64},
		"long conflict":          {"1 {in(P,1..3)} 1 :- P = 1..4. :- in(P,H), in(Q,H), P < Q.", nil, list{"minimal conflict has 22", "18 instances of :- in(P,H), in(Q,H), P < Q."}, 0},
		"hard conflict":          {"1 {in(P,1..20)} 1 :- P = 1..21. :- in(P,H), in(Q,H), P < Q.", list{"--budget=1"}, list{"UNSATISFIABLE", "gave up after 1 million steps"}, 0},
		"hard alternative":       {"{x}. 1 {in(P,1..20)} 1 :- P = 1..21, x. :- in(P,H), in(Q,H), P < Q.", list{"--budget=1", "--model=", "--why-not=x"}, list{"differs in x gave up", "x is not in the answer set"}, 0},
		"time limit":             {"1 {in(P,1..30)} 1 :- P = 1..31. :- in(P,H), in(Q,H), P < Q.", list{"--time-limit=0.05"}, list{"time limit"}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if output, code := run(c.program, append(list{"explain"}, c.args...)...); code != c.code || !says(output, c.want...) {
				t.Errorf("want %q and exit code %d, got %d:\n%s", c.want, c.code, code, output)
			}
		})
	}
}

func TestSudokuIsExplainedBriefly(t *testing.T) {
	files := []string{sudoku + "encoding.lp", sudoku + "instance.lp"}
	answer, _ := run("", append(files, "-V0")...)
	answer, _, _ = strings.Cut(answer, "\n")
	for _, c := range []struct{ extra, question, want string }{
		{"initial(4,1,7).", "-", "2 of the 36 facts of initial/3 and 3 rule instances"},
		{"initial(4,1,7).", "-", "of the domain"},
		{"initial(1,4,5).", "-", "2 of the 36 facts of initial/3 and 3 rule instances"},
		{"", "--model=" + answer, "is stable"},
		{"", "--model=" + strings.Replace(answer, "sudoku(1,1,1)", "sudoku(1,1,2)", 1), "is not a model"},
		{"", "--why=sudoku(1,4,7)", "initial(1,4,7)"},
		{"", "--why-not=sudoku(1,1,3)", "instances of sudoku(X,Y,V) :- initial(X,Y,V)."},
		{"", "--why-not=sudoku(1,1,7)", "1 of the 35 facts of initial/3 and 2 rule instances"},
	} {
		output, code := run(c.extra, "explain", files[0], files[1], c.question)
		if code != 0 || !says(output, c.want) || strings.Count(output, "\n") > 25 {
			t.Errorf("%s %.30s: want %q in a few lines, got exit code %d:\n%s", c.extra, c.question, c.want, code, output)
		}
	}
}

package cli_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

const (
	examples = "../../../../examples/"
	encoding = examples + "sudoku/encoding.lp"
	instance = examples + "sudoku/instance.lp"
)

type report struct {
	Findings []struct {
		ID, Severity, File, Message, Hint string
		Line, Column                      int
	}
	Diagnosis struct {
		Stratified, Tight, Disjunctive, Optimising bool
		AtMostOneGroups                            int
	}
	Outcome struct {
		Result, Conflict string
		Answers          int
		Complete, Hidden bool
		Only             [][]string
	}
}

func run(program string, args ...string) (stdout, stderr string, code int) {
	var out, messages strings.Builder
	code = cli.Run(context.Background(), append([]string{"check", "-"}, args...), strings.NewReader(program), &out, &messages)
	return out.String(), messages.String(), code
}

// check returns the JSON report, once it has seen that the text says the same.
func check(t *testing.T, program string, args ...string) (r report, code int) {
	t.Helper()
	document, messages, code := run(program, append(args, "--json")...)
	if err := json.Unmarshal([]byte(document), &r); err != nil || messages != "" {
		t.Fatalf("%s\n%v\n%s", program, err, messages)
	}
	text, _, textCode := run(program, args...)
	if textCode != code || strings.Count(text, "]\n") != len(r.Findings) {
		t.Errorf("exit %d with %d findings in JSON, but exit %d with\n%s", code, len(r.Findings), textCode, text)
	}
	for _, f := range r.Findings {
		if want := fmt.Sprintf("%s:%d:%d: %s: %s [%s]", f.File, f.Line, f.Column, f.Severity, f.Message, f.ID); !strings.Contains(text, want) {
			t.Errorf("the text lacks %s:\n%s", want, text)
		}
	}
	return r, code
}

func sudoku(t *testing.T) string {
	text, err := os.ReadFile(encoding)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// expect checks for one finding, on the first line that holds mark.
func expect(t *testing.T, program, mark, id, says string, args ...string) {
	t.Helper()
	r, code := check(t, program, args...)
	before, _, _ := strings.Cut(program, mark)
	line := 1 + strings.Count(before, "\n")
	if code != 1 || len(r.Findings) != 1 {
		t.Errorf("%s: exit %d with %+v", mark, code, r.Findings)
	} else if f := r.Findings[0]; f.ID != id || f.Line != line || !strings.Contains(f.Message+" | "+f.Hint, says) {
		t.Errorf("%s: want %s on line %d saying %q, got %+v", mark, id, line, says, f)
	}
	if text, _, _ := run(program, append(args, "-W", "no-"+id)...); !strings.HasPrefix(text, "No mistakes") {
		t.Errorf("%s: -W no-%s leaves\n%s", mark, id, text)
	}
}

func TestMistakesInTheSudoku(t *testing.T) {
	for _, c := range []struct{ old, new, id, says string }{
		{":- initial(X,Y,V).", ":- initail(X,Y,V).", "misspelt", "did you mean initial/3?"},
		{"sudoku(X,Y,V) :- initial", "suduko(X,Y,V) :- initial", "misspelt", "never used or shown | did you mean sudoku/3?"},
		{"subgrid(X,Y,(", "subgird(X,Y,(", "misspelt", "did you mean subgrid/3?"},
		{"subgrid(X,Y,S), sub", "subgrid(X,S), sub", "arity", "subgrid has 3 arguments at -:"},
		{"#show sudoku/3", "#show sudoku/2", "arity", "sudoku has 3 arguments"},
		{"sudoku(X,Y,V), sudoku(X,Y',V)", "sudoku(x,Y,V), sudoku(X,Y',V)", "never-applies", "this rule never applies: no sudoku/3 has x there"},
		{"sudoku(X,Y,V), sudoku(X,Y',V)", "sudoku(x,Y,V), sudoku(x,Y',V)", "never-applies", "the variable X"},
		{"1 { sudoku(X,", "1 { sudoku(x,", "singleton", "did you mean X?"},
		{"subgrid(X',Y',S)", "subgrid(X1,Y',S)", "singleton", "X1 occurs only once, beside X'"},
		{"sudoku(X',Y,V)", "sudoku(X',Y,V1)", "singleton", "V1 occurs only once, beside V"},
		{"% ## Output", "ok\n:- val(4).", "missing-dot", "a dot is probably missing"},
		{"% ## Output", "initial(1,1,10).", "outside-choice", "sudoku(1,1,10) is derived outside the choice at -:"},
		{"% ## Output", "{a;b}. :- #sum { 1:a; 1:b } > 1.", "equal-tuples", "equal tuples count once"},
	} {
		expect(t, strings.Replace(sudoku(t), c.old, c.new, 1), c.new, c.id, c.says, instance)
	}
	expect(t, sudoku(t), ":- initial(", "no-facts", "input initial/3 has no facts")
	expect(t, strings.Replace(sudoku(t), "#const dim = 3.", "", 1), "val(1..", "no-value", "dim has no value", instance)
}

func TestMistakesElsewhere(t *testing.T) {
	for _, c := range []struct{ program, id, says string }{
		{"edge(1,2). :- edge(X,X).\nedge(2,3,4). #show.", "arity", "edge has 2 arguments"},
		{"{ reached(1) }. :- not reached(1).\nraeched(2).", "misspelt", "reached/1"},
		{"{ paint(1,green) }.\n:- paint(1,gren).", "never-applies", "did you mean green?"},
		{"{ at(1..3) }.\n:- at(1), not at(last).", "never-applies", "this literal always holds"},
		{"n(1). e(1,1).\n:- n(Node), e(Nod,2).", "singleton", "Node"},
		{"n(1..3).\n{ p(X) : n(X) } = k. a.", "no-value", "k has no value"},
		{"n(1..3).\nlow(X) :- n(X), X < limit.", "no-value", "limit has no value"},
		{"n(1..3).\n{ p(X) : n(X) } = 1 % guess\n:- p(1).", "missing-dot", "line 3"},
		{"{ holds(at(1..3),T) } = 1 :- T = 1..2.\nholds(at(7),2).", "outside-choice", "holds(at(7),2)"},
		{"item(a,3). item(b,3).\ntotal(S) :- S = #sum { W : item(_,W) }.", "equal-tuples", "tuple 3"},
		{"a. b. :- not ok.\nok :- #count { 1:a; 1:b } = 2.", "equal-tuples", "tuple 1"},
		{"{ p(1..3) }.\n#minimize { 1 : p(X) }.", "equal-tuples", "tuple 1"},
		{"n(0..1).\nq(1/X) :- n(X).", "operation-undefined", "undefined"},
	} {
		expect(t, c.program, strings.Split(c.program, "\n")[1], c.id, c.says)
	}
}

func TestNoFalseAlarms(t *testing.T) {
	for _, program := range []string{
		"#defined clue/1. p(X) :- clue(X).",
		"#external on. p :- on.",
		"bird. flies :- bird, not penguin.",
		"father(a,b). mother(c,b). p(X) :- father(X,_). #show p/1.",
		"row1(1). row2(1). pos_x(1). pos_y(1). p :- row1(1), pos_x(1). #show p/0.",
		"valid(1). invalid(2). p :- valid(1). #show p/0.",
		"edge(1,2). source(X1) :- edge(X1,X2).",
		"edge(1,2). pair(X1,X2) :- edge(X1,Y1), edge(X2,Y2).",
		"p(a;b;c). low(X) :- p(X), X < c.",
		"p(1,2). q(X) :- p(X,Y), p(_Y,Z).",
		"p(1,2). { a(X1) : p(X1,Y1); b(X2) : p(X2,Y2) }.",
		"{ paint(1,green) }. :- paint(1,red).",
		"#const last = 3. { at(1..3) }. :- not at(last).",
		"q(1).\np(X)\n:- q(X).\nok\n  :- q(1).",
		"at(1,0). { at(1..3,T) } = 1 :- T = 1..2.",
		"holds(light,1). { holds(at(1..3),T) } = 1 :- T = 1..2.",
		"{ job(T,1..2) } 1 :- T = 1..2. job(T,none) :- T = 1..2, not job(T,1), not job(T,2).",
		"{ a; b }. :- #sum { 1,a : a; 1,b : b } > 1.",
		"e(1,1..2). n(N) :- N = #count { X : e(X,_) }.",
		"cost(a,2). cost(b,2). { pick(a;b) } = 1. #minimize { C : pick(X), cost(X,C) }.",
		"{ v(1..3) }. :~ S = #sum { X : v(X) }. [|S-3|]",
		"p(a). q(-a). m(M) :- M = #max { X : p(X) }, #min { X : p(X) } < b.",
	} {
		if text, _, code := run(program); code != 0 || !strings.Contains(text, "No mistakes") {
			t.Errorf("%s\nexit %d with\n%s", program, code, text)
		}
	}
}

func TestExamplesAreClean(t *testing.T) {
	paths, _ := filepath.Glob(examples + "*/*.lp")
	if len(paths) < 10 {
		t.Fatalf("only found %v", paths)
	}
	instances := map[string][]string{
		"sudoku": {encoding, instance}, "formulations": {examples + "sudoku/paper-instance.lp"},
		"colouring.lp": {examples + "classic/petersen.lp"}, "hamilton.lp": {examples + "classic/cube.lp"},
	}
	for _, path := range paths {
		folder := filepath.Base(filepath.Dir(path))
		files := slices.Concat([]string{filepath.ToSlash(path)}, instances[folder], instances[filepath.Base(path)])
		text, _, _ := run("", slices.Compact(slices.Sorted(slices.Values(files)))...)
		if clean := strings.Contains(text, "No mistakes"); clean == (filepath.Base(path) == "slips.lp") {
			t.Errorf("%s:\n%s", path, text)
		}
	}
}

func TestTheSudokuHasTwoAnswers(t *testing.T) {
	r, code := check(t, "", encoding, instance)
	if o := r.Outcome; code != 0 || o.Answers != 2 || !o.Complete || r.Diagnosis.AtMostOneGroups != 3*81 {
		t.Fatalf("exit %d with %+v", code, r)
	}
	want := "[sudoku(1,8,5) sudoku(1,8,8) sudoku(1,9,5) sudoku(1,9,8) sudoku(8,8,5) sudoku(8,8,8) sudoku(8,9,5) sudoku(8,9,8)]"
	if got := fmt.Sprint(slices.Sorted(slices.Values(slices.Concat(r.Outcome.Only...)))); got != want {
		t.Errorf("they differ in %s", got)
	}
}

func TestDiagnosisAndOutcome(t *testing.T) {
	for _, c := range []struct {
		program, kind, result string
		code, uniqueCode      int
	}{
		{"a. b :- a.", "{true true false false 0}", "unique", 0, 0},
		{"a ; b. #show.", "{false true true false 0}", "several", 0, 1},
		{"{ c }. a :- b. b :- a. a :- c. :~ a. [1]", "{false false false true 0}", "unique", 0, 0},
		{"p :- not p.", "{false true false false 0}", "none", 1, 1},
	} {
		r, code := check(t, c.program)
		_, uniqueCode := check(t, c.program, "--unique")
		if o := r.Outcome; fmt.Sprint(r.Diagnosis) != c.kind || o.Result != c.result || code != c.code || uniqueCode != c.uniqueCode ||
			o.Hidden != (c.result == "several") || strings.Contains(o.Conflict, c.program) != (c.result == "none") {
			t.Errorf("%s: exits %d and %d with %+v", c.program, code, uniqueCode, r)
		}
	}
}

func TestAnErrorComesWithItsLikelyCause(t *testing.T) {
	text, messages, code := run("p(X) :- 1 <= X <= n.")
	if code != 65 || text != "" || !strings.Contains(messages, "n has no value") || !strings.Contains(messages, "unsafe") {
		t.Errorf("exit %d with\n%s%s", code, text, messages)
	}
}

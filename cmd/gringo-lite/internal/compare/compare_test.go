package compare_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

const (
	examples = "../../../../examples/"
	encoding = examples + "sudoku/encoding.lp"
)

func run(args ...string) (output string, code int) {
	var out strings.Builder
	code = cli.Run(context.Background(), append([]string{"compare", "-W", "none"}, args...), strings.NewReader(""), &out, &out)
	return out.String(), code
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// sudokuWith returns a file that has the Sudoku with old replaced.
func sudokuWith(t *testing.T, old, replacement string) string {
	text, err := os.ReadFile(encoding)
	if err != nil || !strings.Contains(string(text), old) {
		t.Fatalf("cannot replace %s: %v", old, err)
	}
	return write(t, "student.lp", strings.Replace(string(text), old, replacement, 1))
}

func expect(t *testing.T, code int, pattern string, args ...string) {
	t.Helper()
	if output, got := run(args...); got != code || !regexp.MustCompile("(?s)"+pattern).MatchString(output) {
		t.Errorf("%v: want exit %d and %s, got exit %d and\n%s", args, code, pattern, got, output)
	}
}

func TestFormulationsAreTheSame(t *testing.T) {
	for _, name := range []string{"binary", "all-different", "counting", "penalty", "penalty-alone"} {
		other := examples + "formulations/" + name + ".lp"
		expect(t, 0, `^SAME.*\(2 in all\).*SAME.*\(1 in all\)`, encoding, other,
			"--on", examples+"sudoku/instance.lp", "--on", examples+"sudoku/paper-instance.lp")
		expect(t, 0, "^SAME on sudoku/3", encoding, other, "-c", "dim=2")
	}
}

// The answers of the empty 9×9 grid cannot be listed.
func TestEmptyGrid(t *testing.T) {
	forbids := `It holds sudoku\(.,.,.\) and sudoku\(.,.,.\), which \S*encoding.lp:\d+ forbids:\n  :- [^\n]*subgrid`
	expect(t, 1, `forgotten-boxes.lp accepts.*`+forbids, encoding, examples+"mistakes/forgotten-boxes.lp")
	rare := sudokuWith(t, "#show", ":- sudoku(1,1,9), sudoku(2,7,3), sudoku(5,5,9), sudoku(9,9,9). #show")
	for _, a := range []string{encoding, examples + "formulations/counting.lp"} {
		expect(t, 1, `It holds sudoku\(1,1,9\) and sudoku\(2,7,3\) and sudoku\(5,5,9\) and sudoku\(9,9,9\), which \S*student`, a, rare)
	}
	// Neither constraint is to blame by itself, so only varied answers find this.
	expect(t, 1, "by these rules", encoding, sudokuWith(t, "#show", "{ x }. :- x, sudoku(1,1,9). :- not x, sudoku(2,5,7). #show"))
	expect(t, 0, "none can break a rule", encoding, sudokuWith(t, "X != X'", "X < X'"))
	expect(t, 2, "^UNDECIDED.*--budget", encoding, examples+"formulations/all-different.lp", "--budget", "1")
}

func TestSmallPrograms(t *testing.T) {
	for _, c := range []struct {
		a, b    string
		code    int
		pattern string
	}{
		{"{ a }. #show a/0.", "a :- not b. b :- not a.", 0, "not compared: b/0"},
		{"{ p(1..2) }.", "{ q(1..2) }. #show. #show p(X) : q(X).", 0, "SAME on p/1"},
		{"{ a }. #show. #show 1 : a.", "#show 1.", 1, "lacks 1.*a #show statement"},
		{"{ p(1..2) }.", "{ p(1) }.", 1, `It holds p\(2\), which no rule of \S*b.lp can derive`},
		{"{ a; -a }.", "{ a; -a }. :- a, -a.", 0, "SAME on -a/0, a/0"},
		{"{ c }. a :- c. b :- a. a :- b.", "{ a; b; c }. :- c, not a. :- a, not b. :- b, not a.", 1, `b.lp accepts.*The answer: \{a b\}`},
		{"a. :- a.", "a :- not a.", 0, "a.lp has no answer"},
		{"a.", "a. b. :- b.", 1, "leave no answer at all"},
		{"1 { a; b }. :~ a. [1]", "1 { a; b }. :~ b. [1]", 1, "not optimal"},
		{"a. :~ a. [1]", "a. :~ a. [2]", 1, `cost is 1 in \S*, but 2 in`},
		{"a. :~ a. [1@1]", "a. :~ a. [1@2]", 0, "SAME"},
		{"2 { p(1..3) }. :~ p(X). [2000000000,X]", "{ p(1..3) } = 2. :~ . [2000000000,1..2]", 0, "cost is 4000000000"},
		{"a.", "b.", 65, "no predicate in common"},
		{"a.", "a(X).", 65, "unsafe"},
	} {
		expect(t, c.code, c.pattern, write(t, "a.lp", c.a), write(t, "b.lp", c.b))
	}
}

func TestInstances(t *testing.T) {
	a, b := write(t, "a.lp", "big(X) :- n(X), X > 2."), write(t, "b.lp", "big(X) :- n(X), X >= 2.")
	agree, differ := write(t, "agree.lp", "n(1;3)."), write(t, "differ.lp", "n(2).")
	expect(t, 0, "^SAME on big/1 with", a, b, "--on", agree)
	expect(t, 1, "^DIFFERENT.*differ.lp.*SAME.*agree.lp", a, b, "--on", differ, "--on", agree)
	expect(t, 65, "no predicate in common", a, write(t, "c.lp", "large(X) :- n(X)."), "--on", agree)
	expect(t, 65, "cannot read", a, b, "--on", "")
	expect(t, 64, "two encodings", a, b, agree)
	expect(t, 2, "UNDECIDED: stopped at the time limit", encoding, encoding, "--time-limit", "1e-9")

	var r report
	if output, _ := run(a, b, "--on", differ, "--json"); json.Unmarshal([]byte(output), &r) != nil || r.Verdict != "different" ||
		strings.Join(r.Instances[0].Directions[1].Witness.Reason.Holds, " ") != "big(2)" {
		t.Errorf("the JSON is\n%s", output)
	}
}

type report struct {
	Verdict   string
	Instances []struct {
		Directions []struct {
			Witness struct{ Reason struct{ Holds []string } }
		}
	}
}

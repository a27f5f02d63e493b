package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A conformanceCase is a program with what clingo gave for it.
type conformanceCase struct {
	path     string
	args     []string
	want     []string // without the warnings
	warnings []string // their lines
}

func eachCase(t *testing.T, check func(*testing.T, conformanceCase)) {
	paths, _ := filepath.Glob("testdata/conformance/*/*.lp")
	if len(paths) == 0 {
		t.Fatal("no cases found")
	}
	for _, path := range paths {
		program, err := os.ReadFile(path)
		recorded, err2 := os.ReadFile(strings.TrimSuffix(path, ".lp") + ".out")
		if err != nil || err2 != nil {
			t.Fatal(err, err2)
		}
		c := conformanceCase{path: path, args: []string{"0"}}
		first, _, _ := strings.Cut(string(program), "\n")
		if args, found := strings.CutPrefix(first, "% args:"); found {
			c.args = nil
			for _, arg := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(args, -1) {
				c.args = append(c.args, strings.Trim(arg, "'"))
			}
		}
		for _, row := range strings.Split(strings.TrimSpace(string(recorded)), "\n") {
			if line, found := strings.CutPrefix(row, "warns on line "); found {
				c.warnings = append(c.warnings, line)
			} else {
				c.want = append(c.want, row)
			}
		}
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) { check(t, c) })
	}
}

func (c conformanceCase) isError() bool { return c.want[0] == "exit 65" }

// hasOneProgram reports whether one ground program has the answers of the case.
func (c conformanceCase) hasOneProgram() bool {
	return !c.isError() && filepath.Base(filepath.Dir(c.path)) != "incremental"
}

// expect compares the answers. Where clingo lists several optima, any one will do.
func (c conformanceCase) expect(t *testing.T, o outcome) {
	t.Helper()
	got := o.rows(c.args)
	want := slices.DeleteFunc(slices.Clone(c.want), func(row string) bool {
		return strings.HasPrefix(row, "optimum") && row != got[len(got)-1]
	})
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q\n%s", got, c.want, o.stderr)
	}
}

// searchArgs returns the arguments without the constants, which grounding has used.
func (c conformanceCase) searchArgs() []string {
	if i := slices.Index(c.args, "-c"); i >= 0 {
		return c.args[:i]
	}
	return c.args
}

func TestConformance(t *testing.T) {
	eachCase(t, func(t *testing.T, c conformanceCase) {
		o := runOurs("", append(c.args, c.path)...)
		if c.isError() {
			match := errorPattern.FindStringSubmatch(o.stderr)
			if o.code != 65 || match == nil {
				t.Fatalf("got exit %d, want an error with a place\n%s", o.code, o.stderr)
			}
			ours, _ := strconv.Atoi(match[1])
			theirs, _ := strconv.Atoi(c.want[1][strings.LastIndex(c.want[1], " ")+1:])
			if ours > theirs || ours < theirs && !strings.HasPrefix(c.want[1], "syntax") {
				t.Errorf("want an %s\n%s", c.want[1], o.stderr)
			}
			return
		}
		c.expect(t, o)
		var lines []string
		for _, match := range warningPattern.FindAllStringSubmatch(o.stderr, -1) {
			lines = append(lines, match[1])
		}
		if slices.Sort(lines); !slices.Equal(slices.Compact(lines), c.warnings) {
			t.Errorf("want warnings on the lines %v\n%s", c.warnings, o.stderr)
		}
	})
}

func TestGroundTextGivesTheSameAnswers(t *testing.T) {
	eachCase(t, func(t *testing.T, c conformanceCase) {
		if c.hasOneProgram() {
			c.expect(t, runOurs(runOurs("", append(c.args, c.path, "--text")...).stdout, c.searchArgs()...))
		}
	})
}

func TestClaspSolvesOurAspif(t *testing.T) {
	needPeer(t, "clasp")
	eachCase(t, func(t *testing.T, c conformanceCase) {
		if c.hasOneProgram() {
			c.expect(t, runPeer(t, "clasp", runOurs("", append(c.args, c.path, "--mode=gringo")...).stdout, c.searchArgs()...))
		}
	})
}

func TestWhereClingoIsWrong(t *testing.T) {
	got := runOurs("go. lit :- go. go : go :- lit.", "0").rows(nil)
	if want := []string{"exit 30", "SATISFIABLE", "{go lit}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for program, operands := range map[string]string{
		"n(2147483647+1).":                     "2147483647+1 does not fit",
		"n(2147483648).":                       "2147483648 does not fit",
		"q(A/B) :- A = -2147483647-1, B = -1.": "(-2147483648)/(-1) does not fit",
	} {
		if o := runOurs(program); o.code != 65 || !strings.Contains(o.stderr, operands) {
			t.Errorf("%s gave exit %d and %q, want 65 and %q", program, o.code, o.stderr, operands)
		}
	}
}

func TestCasesFromRandomPrograms(t *testing.T) {
	for program, want := range map[string][]string{
		"{ p(1) : not p(_) }.":                      {"{}"},
		"n(N) :- N = { L/L <= 1..2 : L = 1..2 }.":   {"{n(4)}"},
		"q(1). p(X) :- q(X+n).":                     {"{q(1)}"},
		"{ p(1..2) }. ok :- p(_), p(_), q. q.":      {"{ok p(1) p(2) q}", "{ok p(1) q}", "{ok p(2) q}", "{q}"},
		"{ p(1..2) }1. p(1). :- p(X), p(Y), X < Y.": {"{p(1)}"},
		"2 { p(L) : q(L); q(1) }.":                  {"{p(1) q(1)}"}, // clingo finds no answer
	} {
		if got := runOurs(program, "0").rows(nil)[2:]; !slices.Equal(got, want) {
			t.Errorf("%s gave %q, want %q", program, got, want)
		}
	}
}

func TestProjectNarrowsConsequences(t *testing.T) {
	args := []string{"--enum-mode=cautious"}
	if got := runOurs("{ a; b }. :- not a. c. #project b/0.", args...).rows(args); got[2] != "consequences {c}" {
		t.Errorf("got %q, want only the fact c", got)
	}
}

// Each of these has a plan that takes about n steps, and one that takes n².
func TestGroundingStaysLinear(t *testing.T) {
	for _, program := range []string{
		"e(X,X+1) :- n(X), n(X+1). ends(X,Y) :- n(X), n(Y), not e(_,X), not e(Y,_).",
		"{ p(X,1..2) } :- n(X). m(M) :- M = #max { V,X : p(X,V) }.",
		"d(1). d(X+1) :- d(X), n(X+1). d(0) :- d(X) : n(X).",
		"done(T) :- n(T), done(U) : n(U), U = T-1.",
		"{ p(X) } :- n(X). some :- p(_), p(_).",
	} {
		if o := runOurs("n(1..5000). "+program, "-q", "--ground-limit=200000"); o.code != 10 && o.code != 30 {
			t.Errorf("%s gave exit %d\n%s", program, o.code, o.stderr)
		}
	}
}

func TestDocumentedSudoku(t *testing.T) {
	const folder = "../../examples/sudoku/"
	answer := func(rows string) string {
		var atoms []string
		for i, digit := range strings.ReplaceAll(rows, " ", "") {
			atoms = append(atoms, fmt.Sprintf("sudoku(%d,%d,%c)", i/9+1, i%9+1, digit))
		}
		return "{" + strings.Join(atoms, " ") + "}"
	}
	for instance, want := range map[string][]string{
		"instance.lp": {
			answer("132749658 548631279 769528134 913487562 854263791 276195843 485972316 627314985 391856427"),
			answer("132749685 548631279 769528134 913487562 854263791 276195843 485972316 627314958 391856427"),
		},
		"paper-instance.lp": {
			answer("518367942 472985631 963214578 196753284 345128796 287496153 729841365 851639427 634572819"),
		},
	} {
		if got := runOurs("", folder+"encoding.lp", folder+instance, "0").rows(nil); !slices.Equal(got[2:], want) {
			t.Errorf("%s gave %q", instance, got)
		}
	}
	if grids := runOurs("", folder+"encoding.lp", "-c", "dim=2", "0").rows(nil)[2:]; len(grids) != 288 || len(slices.Compact(grids)) != 288 {
		t.Errorf("the empty 4×4 gave %d answers, want 288 distinct ones", len(grids))
	}
}

package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

func run(program string, request Request) (*Result, error) {
	return Run(context.Background(), analysistest.Workspace(program), request)
}

func TestTheSudokuHasTwoAnswers(t *testing.T) {
	program := read(t, "examples/sudoku/encoding.lp") + read(t, "examples/sudoku/instance.lp")
	result := analysistest.Must(run(program, Request{}))
	if o := result.Outcome; len(result.Findings) > 0 || o.Answers != 2 || !o.Complete || result.Diagnosis.Groups != 3*81 {
		t.Fatalf("got %+v", result)
	}
	want := "[[sudoku(1,8,5) sudoku(1,9,8) sudoku(8,8,8) sudoku(8,9,5)] [sudoku(1,8,8) sudoku(1,9,5) sudoku(8,8,5) sudoku(8,9,8)]]"
	if got := fmt.Sprint(result.Outcome.Only); got != want {
		t.Errorf("they differ in %s", got)
	}
}

func TestDiagnosisAndOutcome(t *testing.T) {
	type summary struct {
		stratified, tight, disjunctive, optimising bool
		recursive                                  string
		answers                                    Quantity
		hidden                                     bool
	}
	for program, want := range map[string]summary{
		"a. b :- a.":    {stratified: true, tight: true, answers: Unique},
		"a ; b. #show.": {tight: true, disjunctive: true, answers: Several, hidden: true},
		"{ c }. a :- b. b :- a. a :- c. :~ a. [1]": {optimising: true, recursive: "a/0 b/0", answers: Unique},
		"p :- q. q :- p.":                          {stratified: true, tight: true, recursive: "p/0 q/0", answers: Unique},
		"p :- not p.":                              {tight: true, answers: None},
	} {
		result := analysistest.Must(run(program, Request{}))
		d, o := result.Diagnosis, result.Outcome
		got := summary{d.Stratified, d.Tight, d.Disjunctive, d.Optimising, strings.Join(d.Recursive, " "), o.Result, o.Hidden}
		if got != want {
			t.Errorf("%s\ngot  %+v\nwant %+v", program, got, want)
		}
	}
}

func TestNoAnswerComesWithAConflict(t *testing.T) {
	c := analysistest.Must(run("a. c. :- a.", Request{})).Outcome.Conflict
	if c.Ending != conflict.Minimal || len(c.Facts) != 1 || c.Facts[0].Text != "a." || len(c.Rules) != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestTheReviewComesBeforeTheSearch(t *testing.T) {
	var early Result
	result := analysistest.Must(run("a :- b.", Request{Reviewed: func(r *Result) { early = *r }}))
	if len(early.Findings) != 1 || early.Diagnosis == nil || early.Outcome.Result != Undecided || result.Outcome.Result != Unique {
		t.Errorf("first %+v, then %+v", early, result)
	}
}

func TestAKindThatIsOffStillHidesItsSymptoms(t *testing.T) {
	const program = "{ q(1..2,1..2) }. :- q(R,C1), q(R,C2). a :- b(1)."
	result := analysistest.Must(run(program, Request{Enabled: func(id string) bool { return id != "missing-inequality" }}))
	if got := brief(result.Findings); got != "no-facts at b(1)" {
		t.Errorf("got %s", got)
	}
}

func TestBadInputLeavesTheFindingsThatAreSure(t *testing.T) {
	for program, want := range map[string]string{
		"p(X) :- 1 <= X <= n.":                      "no-value at n",
		"q(1 2). :- q(X), X < X.":                   "never-true at X < X",
		"q(1 2).":                                   "",
		"q(1 2). :- q(X).":                          "",
		"r(1 2). r(X) :- r(X+1).":                   "",
		"#const n = = 3. p(1..n). :- p(N), p(n+1).": "",
	} {
		result, err := run(program, Request{})
		if got := brief(result.Findings); got != want || !errors.As(err, new(source.Diagnostics)) {
			t.Errorf("%s\ngot %q and %v, want %q", program, got, err, want)
		}
	}
}

// A countdown is a context that ends when it has been asked so many times.
type countdown struct {
	context.Context
	looks int
}

func (c *countdown) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptLeavesWhatIsKnown(t *testing.T) {
	const slow = ":- q(A), q(B), q(C), A+B > C."
	program := "{ q(1..12) }. :- q(X), X != X. big(X) :- q(X), X > 99. {p(1..2)} 1. p(3)." + slow
	whole := strings.Split(brief(findingsOf(t, analysistest.Workspace(program))), "; ")
	stoppedAtSlow := false
	stride := 1
	if testing.Short() {
		stride = 5
	}
	for looks, found := 0, 0; found < len(whole); looks += stride {
		result, err := Run(&countdown{context.Background(), looks}, analysistest.Workspace(program), Request{})
		found = len(result.Findings)
		if !workspace.IsInterrupt(err) {
			t.Fatalf("after %d looks: %v", looks, err)
		}
		for i := range result.Findings {
			if got := brief(result.Findings[i : i+1]); !slices.Contains(whole, got) {
				t.Errorf("after %d looks there is the new finding %s", looks, got)
			}
		}
		if result.Stopped != nil && result.Stopped.Text == slow && result.Mistakes() > 0 {
			stoppedAtSlow = true
		}
	}
	if !stoppedAtSlow {
		t.Error("no interrupt named the slow rule beside a finding")
	}
}

func TestGeneratedProgramsCostNoSquare(t *testing.T) {
	const lines = 2000
	var text strings.Builder
	for i := range lines {
		fmt.Fprintf(&text, "{ e(name%da) }. :- e(name%[1]dx), f%[1]dx.\n", i)
	}
	ctx := context.Background()
	w := analysistest.Workspace(text.String())
	c := newChecker(ctx, w, analysistest.Must(w.Predicates(ctx)))
	analysistest.Must(c.review())
	findings, omitted := c.findings(Request{})
	if len(findings) > 3*maxFindings || len(findings)+omitted < lines || c.speller.spent > spellingBudget {
		t.Errorf("%d findings and %d more, at a cost of %d", len(findings), omitted, c.speller.spent)
	}
}

func TestPairsThatCannotBeListedAreNoObstacle(t *testing.T) {
	program := read(t, "examples/sudoku/encoding.lp") + "#const dim = 5. [override] initial(1,1,26)."
	files := workspace.Memory(map[string]string{"a.lp": program})
	w := workspace.New(workspace.Settings{Load: files, Limit: 500_000}, "a.lp") // there are over a million pairs
	if got := brief(findingsOf(t, w)); got != "outside-choice at initial(1,1,26)." {
		t.Errorf("got %s", got)
	}
}

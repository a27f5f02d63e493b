// Package expect checks what the instances of an encoding expect of it, in comments such as
//
//	%! expect: never work(hana,_,night)
//
// All comments are read before anything is solved (read.go). Each is then one search, or a
// few (search.go): this one holds if no answer has an atom that matches. With costs only the
// optimal answers count, but the optimum is sought only if the verdict depends on it.
//
// The verdicts are the solver's alone. Package explain only gives the reason for a failure.
package expect

import (
	"cmp"
	"context"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/explain"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Request names the instances. The encoding is the files of the workspace.
type Request struct {
	Instances []string // without any, the expectations stand in the files of the workspace
	Budget    int64    // steps for each search; 0 is [compare.DefaultBudget]
	// Count, if set, is told how many tests there are. It returns what to call after each.
	Count func(tests int) (done func())
}

// A Verdict says whether an expectation holds.
type Verdict string

// The verdicts.
const (
	Pass      Verdict = "pass"
	Fail      Verdict = "fail"
	Undecided Verdict = "undecided" // the budget or the context ended first
)

// A Result has a test for each expectation, in the order of the instances and their lines.
type Result struct {
	Tests []*Test `json:"tests"`
	// Stopped says what ended the run early. It is for the caller to set, who knows why the context ended.
	Stopped string `json:"stopped,omitempty"`
}

// A Test is one expectation, at the place of its comment. The other fields tell of a failure.
type Test struct {
	cite.Place
	Expect  string  `json:"expect"`
	Verdict Verdict `json:"verdict"`
	// Cause is why it fails, or is undecided. It is empty if the context ended first.
	Cause Cause `json:"cause,omitempty"`
	// Answer is what an answer shows that breaks the expectation.
	Answer *[]string `json:"answer,omitempty"`
	// Cost is that of the Answer. It is the optimum, unless it is Improvable.
	Cost       []int64 `json:"cost,omitempty"`
	Improvable bool    `json:"improvable,omitempty"`
	// Atoms are those that the Answer should not have, that it lacks, or that are impossible.
	Atoms []string `json:"atoms,omitempty"`
	// Answers is how many were counted. AtLeast says that there may be more.
	Answers int  `json:"answers,omitempty"`
	AtLeast bool `json:"atLeast,omitempty"`
	// Only holds what the Answer has and a second one lacks, and the reverse.
	Only [][]string `json:"only,omitempty"`
	// Reason says why there is no answer, or none with the atoms.
	Reason *explain.Result `json:"reason,omitempty"`
	// Horizon is the last step of an incremental program. The test is about the call at it.
	Horizon *int `json:"horizon,omitempty"`

	expectation
	hasCosts bool
}

// A Cause says what stands against an expectation.
type Cause string

// The causes.
const (
	NoAnswer   Cause = "no-answer"  // there is none at all
	Unwanted   Cause = "unwanted"   // there is an answer, or one with the atoms
	Lacking    Cause = "lacking"    // an answer lacks the atoms
	Impossible Cause = "impossible" // no answer has them
	Miscounted Cause = "count"      // there are more answers, or fewer
	Mispriced  Cause = "cost"       // the optimum is another
	Budget     Cause = "budget"     // it is undecided
)

// Count returns how many tests have a verdict.
func (r *Result) Count(verdict Verdict) int {
	return len(cite.Filter(r.Tests, func(t *Test) bool { return t.Verdict == verdict }))
}

// Run checks each expectation. If the context ends once they are read, the rest is undecided.
// After any other error the result is nil.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	runs, err := read(ctx, w, request.Instances)
	if err != nil {
		return nil, err
	}
	result := &Result{}
	for _, r := range runs {
		result.Tests = append(result.Tests, r.tests...)
	}
	done := func() {}
	if request.Count != nil {
		done = request.Count(len(result.Tests))
	}
	for _, r := range runs {
		err := r.check(ctx, cmp.Or(request.Budget, compare.DefaultBudget), done)
		if workspace.IsInterrupt(err) {
			return result, err
		}
		if err != nil {
			return nil, err
		}
	}
	return result, nil
}

// A run is the encoding with one instance, and the tests of that.
type run struct {
	workspace *workspace.Workspace
	tests     []*Test
}

func (r run) check(ctx context.Context, budget int64, done func()) error {
	s, err := newSearch(ctx, r.workspace, budget)
	if err != nil {
		return err
	}
	for _, t := range r.tests {
		if err := s.check(ctx, t); err != nil {
			return err
		}
		done()
	}
	return nil
}

// Package check reviews an encoding: its likely mistakes, what kind of program it
// is, and whether it has no answer, one or several.
//
// [Run] goes from the cheap to the costly, so that a bad statement, a limit or an
// interrupt leaves all that was known by then:
//
//  1. It parses, and runs the lints that read only the syntax tree.
//  2. It grounds the program for solving, which shows whether it is safe.
//  3. It runs the lints that need a grounding or a solver. They get groundings of
//     their own, without the shortcuts for solving, and within a budget.
//  4. It measures the ground program: the [Diagnosis].
//  5. It searches for up to three answers, or else for a conflict: the [Outcome].
//
// A lint is one row of the table in lints.go, and one function. What it says must be
// true of the program, but that this is a mistake is a guess about intent. So a warning
// takes two signs, and with one there is mostly no finding. In
//
//	:- edge(X,Y), colour(X,C), colour(Y,C1).
//
// the first sign is that C1 occurs once, and the second that C has its place in
// another colour/2.
package check

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Request steers a check. The zero value asks for everything.
type Request struct {
	// Enabled, if set, tells which kinds of finding are wanted.
	Enabled func(id string) bool
	// Names are the front end's names of settings, for the findings.
	Names source.Names
	// Reviewed, if set, is given the result before the search for answers, which may
	// take long. The findings and the diagnosis do not change after that.
	Reviewed func(*Result)
}

// A Result is what a check has found out.
type Result struct {
	// Findings are in reading order. A warning is a likely mistake, a note a remark.
	Findings []cite.Message `json:"findings"`
	// Omitted counts the findings that are left out, since there are too many of a kind.
	Omitted int `json:"omitted,omitempty"`
	// Horizon is the last step of an incremental program. The rest is about the call at it.
	Horizon   *int       `json:"horizon,omitempty"`
	Diagnosis *Diagnosis `json:"diagnosis,omitempty"` // nil if the run ended before it
	Outcome   Outcome    `json:"outcome"`
	// Stopped is the statement that was being grounded when the context ended.
	Stopped *cite.Rule `json:"stopped,omitempty"`
}

// Mistakes counts the findings that are no mere notes.
func (r *Result) Mistakes() int {
	return len(cite.Filter(r.Findings, func(f cite.Message) bool { return f.Severity == source.Warning }))
}

// Run checks the program of w. Its error is the context's, or
// [source.Diagnostics] for bad input or a limit that was passed. Even then there is a
// result, with the findings that are sure all the same.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{Findings: []cite.Message{}, Outcome: Outcome{Result: Undecided}}
	tree, err := w.Tree(ctx)
	if tree == nil {
		return result, err
	}
	index, err := predicates.Scan(ctx, tree)
	if err != nil {
		return result, err
	}
	c := newChecker(ctx, w, index)
	program, err := c.review()
	result.Findings, result.Omitted = c.findings(request)
	result.Stopped = c.stopped
	if err != nil {
		return result, err
	}
	w = c.workspace
	result.Horizon = w.FixedHorizon()
	s, err := w.Solver(ctx, program, solver.Options{Costs: solver.AllOptimal})
	if err != nil {
		return result, err
	}
	result.Diagnosis = diagnose(index, program, s)
	if request.Reviewed != nil {
		request.Reviewed(result)
	}
	return result, result.Outcome.find(ctx, w, program, s)
}

// review runs the lints that can be run, and returns the ground program for solving.
func (c *checker) review() (*ground.Program, error) {
	c.lint(needsRule)
	if _, err := c.workspace.Tree(c.ctx); err != nil {
		return nil, err
	}
	c.lint(needsTree)
	atLastCall, err := c.workspace.AtLastCall(c.ctx)
	if err != nil {
		return nil, err
	}
	c.workspace = atLastCall
	program, err := c.workspace.Ground(c.ctx, grounder.Options{
		Warn:    func(d source.Diagnostic) { c.warnings = append(c.warnings, d) },
		Stopped: c.stop,
	})
	c.lint(needsWarnings)
	if err != nil {
		return nil, err
	}
	c.survey()
	if c.plain != nil {
		c.lint(needsGrounding)
	}
	return program, c.ctx.Err()
}

// IsClean reports whether there is no likely mistake, and an answer: if unique is set, just one.
func (r *Result) IsClean(unique bool) bool {
	answers := r.Outcome.Result
	return r.Mistakes() == 0 && answers != None && (!unique || answers != Several)
}

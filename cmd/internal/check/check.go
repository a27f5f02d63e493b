// Package check reviews an encoding: its likely mistakes, what kind of program it
// is, and whether it has no answer, one or several.
//
// A mistake is a guess about intent, and a false alarm costs more than a miss. So
// each rule asks for two signs, such as a name that is never used and a namesake
// that is.
package check

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A Request steers a check. The zero value asks for everything.
type Request struct {
	// Enabled, if set, tells which kinds of finding are wanted.
	Enabled func(id string) bool
	// Reviewed, if set, is given the result before the search for answers, which may
	// take long. Only the outcome changes after that.
	Reviewed func(*Result)
}

// A Result is what a check has found out.
type Result struct {
	// Findings are in reading order. A warning is a likely mistake, a note a remark.
	Findings  []cite.Message `json:"findings"`
	Diagnosis *Diagnosis     `json:"diagnosis,omitempty"` // nil if the run ended before it
	Outcome   Outcome        `json:"outcome"`
}

// Mistakes counts the findings that are no mere notes.
func (r *Result) Mistakes() int {
	mistakes := 0
	for _, finding := range r.Findings {
		if finding.Severity == source.Warning {
			mistakes++
		}
	}
	return mistakes
}

// Run checks the program of w. Also with an error there is a result, which holds what
// was known by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{Findings: []cite.Message{}, Outcome: Outcome{Result: Undecided}}
	tree, err := w.Tree(ctx)
	if err != nil {
		return result, err
	}
	c := &checker{workspace: w, request: request, tree: tree, index: predicates.Of(tree)}
	s, err := c.review(ctx)
	result.Findings = cite.Each(c.findings(), cite.MessageOf)
	if err != nil {
		return result, err
	}
	result.Diagnosis = diagnose(c.index, c.program, s)
	if request.Reviewed != nil {
		request.Reviewed(result)
	}
	return result, result.Outcome.find(ctx, w, c.program, s)
}

// A checker is one run on one program.
type checker struct {
	workspace *workspace.Workspace
	request   Request
	tree      *ast.Program
	index     *predicates.Index
	hasValue  map[string]bool
	program   *ground.Program
	found     []source.Diagnostic // the likelier causes first
}

// review looks for mistakes, and returns the solver for the program.
func (c *checker) review(ctx context.Context) (_ *solver.Solver, err error) {
	c.checkPredicates()
	var data map[string]bool
	c.hasValue, data = c.constants()
	c.checkConstants(data)
	for _, rule := range c.index.Rules {
		c.checkDot(rule)
	}
	if c.program, err = c.workspace.Ground(ctx, grounder.Options{Warn: c.warn}); err != nil {
		return nil, err
	}
	c.checkArguments()
	for _, rule := range c.index.Rules {
		c.checkVariables(rule)
	}
	c.checkChoices()
	c.checkTuples(ctx)
	return c.workspace.Solver(ctx, c.program, solver.Options{Costs: solver.AllOptimal})
}

// teach grounds the program again with nothing simplified away.
func (c *checker) teach(ctx context.Context) (*ground.Program, error) {
	return c.workspace.Ground(ctx, grounder.Options{Setting: grounder.Teaching, Warn: func(source.Diagnostic) {}})
}

package session

import (
	"context"
	"iter"
	"time"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Call is one ground program to solve.
type Call struct {
	// Horizon is the last step that is grounded. It is 0 in an ordinary program.
	Horizon int
	// Incremental says that the program includes <incmode>, so that more calls may follow.
	Incremental bool
	// Program names the atoms of the models. If there are none, it may have later steps too.
	Program *ground.Program
	// Searched is the time for which this call has been searched before it was yielded.
	Searched time.Duration

	// What [Call.Models] has found out so far:
	Found     int  // how many models it has yielded
	Exhausted bool // no other is left

	session   *Session
	query     Query
	hasCost   bool             // its models have one
	isOptimal bool             // one of them is known to be optimal
	isRefuted bool             // it is known to have no model
	known     []ground.Literal // if set, they are likely to pick an answer set: the window solver has found it
	earlier   solver.Stats     // the counts of the window solver, up to this call
	solver    *solver.Solver   // nil until the search starts
}

// Models yields models until the query has enough, or none is left. Go through them
// once, and before asking for the next call, since they decide whether there is one.
func (c *Call) Models(ctx context.Context) iter.Seq2[*solver.Model, error] {
	return func(yield func(*solver.Model, error) bool) {
		if c.isRefuted {
			c.Exhausted = true
			return
		}
		if err := c.prepare(ctx); err != nil {
			yield(nil, err)
			return
		}
		limit, optimalOnly := c.limit()
		counted := 0
		for model, err := range c.search(ctx, limit) {
			if err != nil {
				yield(nil, err)
				return
			}
			c.Found++
			c.hasCost = model.Cost != nil
			c.isOptimal = c.isOptimal || model.Optimal
			if model.Optimal || !optimalOnly {
				counted++
			}
			if !yield(model, nil) {
				return
			}
			// In an incremental run, clingo never knows that a model is the last.
			if limit != All && counted == limit && (!model.Last || c.Incremental) {
				return
			}
		}
		c.Exhausted = true
	}
}

// prepare makes the solver. The projection holds only meanwhile, since later queries share the program.
func (c *Call) prepare(ctx context.Context) (err error) {
	options := c.query.Options
	options.Project = c.query.Projection != ""
	options.Assumptions = c.session.assumed(c.Program)
	written := c.Program.Projected
	defer func() { c.Program.Projected = written }()
	c.Program.Projected = c.query.Projection.atoms(written)
	c.solver, err = c.session.open().Solver(ctx, c.Program, options)
	return err
}

// Verdict returns what [Call.Models] has found out so far.
func (c *Call) Verdict() solver.Verdict {
	switch {
	case c.hasCost && (c.Exhausted || c.isOptimal):
		return solver.Optimal
	case c.Found > 0:
		return solver.Satisfiable
	case c.Exhausted:
		return solver.Unsatisfiable
	}
	return solver.Unknown
}

// search yields at least limit models, if there are so many.
func (c *Call) search(ctx context.Context, limit int) iter.Seq2[*solver.Model, error] {
	anyWillDo := limit == 1 && !c.solver.Optimizes() && c.query.Options.Consequences == solver.AnswerSets
	if anyWillDo && c.known != nil {
		for model, err := range c.solver.NewSeries().Models(ctx, c.known...) {
			return func(yield func(*solver.Model, error) bool) { yield(model, err) }
		}
	}
	return c.solver.Models(ctx)
}

// limit returns how many models are wanted, and whether only the optimal ones count.
func (c *Call) limit() (models int, optimalOnly bool) {
	options := c.query.Options
	estimating := options.Consequences != solver.AnswerSets
	optimalOnly = c.Improves() && (options.Costs == solver.AllOptimal || estimating)
	switch {
	case c.query.Models != 0:
		return c.query.Models, optimalOnly
	case c.Improves() || estimating:
		return All, optimalOnly
	}
	return 1, optimalOnly
}

// Improves reports whether the search has started, and looks for ever cheaper models.
func (c *Call) Improves() bool {
	return c.solver != nil && c.solver.Optimizes() && c.query.Options.Costs != solver.EveryCost
}

// Stats returns the solver's statistics so far.
func (c *Call) Stats() solver.Stats {
	if c.solver == nil {
		return workspace.AddCounts(solver.Stats{Tight: true}, c.earlier)
	}
	return workspace.AddCounts(c.solver.Stats(), c.earlier)
}

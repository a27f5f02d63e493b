package workspace

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A WindowSolver finds out which horizons of an incremental program have an answer set.
//
// Most calls of a run have none. To ground and solve each by itself would take quadratic
// time, and forget what the call before has learnt. So the window solver grounds a
// [grounder.Window] of horizons, asks one solver about each of them, and then goes on to
// a window of twice the size. If the first plan has 14 steps, it may go like this:
//
//	horizons 1 to 10    one window, and ten refutations
//	horizons 11 to 22   another window, three refutations, and a plan
type WindowSolver struct {
	workspace *Workspace
	loop      Loop
	grounding grounder.Options
	solving   solver.Options

	window    *grounder.Window // nil before the first question
	solver    *solver.Solver   // of the window
	model     *solver.Model    // of the last question, or nil
	earlier   solver.Stats     // the counts of the windows before it
	hasFailed bool             // a window could not be made or solved, so no more are tried
}

// NewWindowSolver prepares for the horizons of loop. It ignores what the options say of costs,
// consequences and projection.
func (w *Workspace) NewWindowSolver(loop Loop, grounding grounder.Options, solving solver.Options) *WindowSolver {
	solving.Costs = solver.IgnoreCosts
	solving.Bound = nil
	solving.Consequences = solver.AnswerSets
	solving.Project = false
	return &WindowSolver{workspace: w, loop: loop, grounding: w.fill(grounding), solving: solving}
}

// Ask returns the outcome at horizon, which must not be below that of the last question.
// It is [solver.Unknown] if the horizon must be grounded by itself, which also gives the reason
// if that is an error. The only error of Ask is the context's.
func (s *WindowSolver) Ask(ctx context.Context, horizon int) (solver.Verdict, error) {
	if s.hasFailed {
		return solver.Unknown, nil
	}
	var err error
	s.model, err = s.solve(ctx, horizon)
	switch {
	case IsInterrupt(err):
		return solver.Unknown, err
	case err != nil:
		*s = WindowSolver{hasFailed: true}
		return solver.Unknown, nil
	case s.model == nil:
		return solver.Unsatisfiable, nil
	}
	return solver.Satisfiable, nil
}

// Program returns the ground program of the window of the last question, if its outcome was known.
func (s *WindowSolver) Program() *ground.Program { return s.window.Program }

// Model returns the answer set that made the last outcome [solver.Satisfiable]. Its atoms are those
// of [WindowSolver.Program], and it may hold some of later steps.
func (s *WindowSolver) Model() *solver.Model { return s.model }

// Counts returns the counts of all its searches so far.
func (s *WindowSolver) Counts() solver.Stats {
	if s.solver == nil {
		return s.earlier
	}
	return AddCounts(s.earlier, s.solver.Stats())
}

// AddCounts returns stats with the counts of another search added.
func AddCounts(stats, other solver.Stats) solver.Stats {
	stats.ByGini += other.ByGini
	stats.ByBacktracker += other.ByBacktracker
	stats.Searches += other.Searches
	stats.LoopFormulas += other.LoopFormulas
	return stats
}

func (s *WindowSolver) solve(ctx context.Context, horizon int) (*solver.Model, error) {
	if s.window == nil || horizon > s.window.Last {
		if err := s.open(ctx, horizon); err != nil {
			return nil, err
		}
	}
	model, _, err := s.solver.Solve(ctx, s.window.Assumptions(horizon)...)
	return model, err
}

// open makes the window that starts at horizon.
func (s *WindowSolver) open(ctx context.Context, horizon int) (err error) {
	// Each question has an assumption for each step of its window, so these must be few.
	const maxSteps = 1000
	s.earlier = s.Counts()
	s.window = nil // the last one can be freed meanwhile
	s.solver = nil
	s.grounding.Horizon = horizon
	last := min(s.loop.Max-1, horizon+min(horizon+leastSteps, maxSteps))
	s.window, err = grounder.GroundWindow(ctx, s.workspace.tree, last, s.grounding)
	if err != nil {
		return err
	}
	s.solver, err = s.workspace.Solver(ctx, s.window.Program, s.solving)
	return err
}

// leastSteps is how far the first window may reach: far enough for a short plan.
const leastSteps = 8

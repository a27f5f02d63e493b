package solve

import (
	"context"
	"fmt"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/output"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// The parts of clingo's exit code, which add up.
const (
	exitAnswer    app.Exit = 10
	exitExhausted app.Exit = 20
)

// progressAge is how old the count in the progress line may get: half the time after
// which the console draws that line again.
const progressAge = 50 * time.Millisecond

// A run is one call of the main command.
type run struct {
	env *app.Env
	*flags

	// What the command line means.
	paths      []string // of the program's files
	options    solver.Options
	projection projection
	style      output.Style
	aspif      bool // the ground program is printed in that format
}

// run returns the exit code as an error, unless it has a real one.
func (r *run) run(ctx context.Context) error {
	if r.text || r.aspif || r.dimacs {
		return r.translate(ctx)
	}
	report := output.NewReport(r.env.Console, r.style, r.paths, r.options)
	err := r.solve(ctx, report)
	interrupted := workspace.IsInterrupt(err)
	if err != nil && !interrupted {
		if r.style.Format == output.JSON { // a script still expects a document
			report.Finish(nil)
		}
		return err
	}
	if interrupted {
		r.env.Report(app.Note(app.InterruptText(err)))
		r.env.ReportStop(err)
	}
	report.Finish(err)
	return r.exitCode(report, interrupted)
}

func (r *run) exitCode(report *output.Report, interrupted bool) app.Exit {
	if r.exitZero && !interrupted {
		return 0
	}
	code := app.Exit(0)
	if report.Models > 0 {
		code += exitAnswer
	}
	if report.Exhausted {
		code += exitExhausted
	}
	if interrupted {
		code += app.Interrupted
	}
	return code
}

// ground lets go of its workspace, which would keep the syntax tree during the search.
func (r *run) ground(ctx context.Context, setting grounder.Setting) (*ground.Program, error) {
	options := grounder.Options{Setting: setting}
	if r.profile {
		options.Profile = r.env.PrintProfile
	}
	return r.env.Workspace(ctx, r.paths...).Ground(ctx, options)
}

// solver needs only the limits of a workspace, and so reads no file.
func (r *run) solver(ctx context.Context, program *ground.Program) (*solver.Solver, error) {
	return r.env.Workspace(ctx).Solver(ctx, program, r.options)
}

// solve grounds the files, and gives their models to report.
func (r *run) solve(ctx context.Context, report *output.Report) error {
	program, err := r.ground(ctx, grounder.Fast)
	if err != nil {
		return err
	}
	r.projection.apply(program)
	if err := report.Start(program); err != nil {
		r.env.Report(source.Warningf("other", source.Span{}, "%v", err))
	}
	s, err := r.solver(ctx, program)
	if err != nil {
		return err
	}
	err = r.enumerate(ctx, s, report)
	report.Stats = s.Stats()
	return err
}

// apply overrides the solver's own choice of atoms, which is that of onEither.
func (p projection) apply(program *ground.Program) {
	switch {
	case p == onShown:
		program.Projected = nil
	case p == onProjectAtoms && len(program.Projected) == 0:
		program.Projected = []ground.Atom{0} // no atom tells two answers apart
	}
}

// enumerate gives models to report until there are enough, or none is left.
func (r *run) enumerate(ctx context.Context, s *solver.Solver, report *output.Report) error {
	improving := s.Optimizes() && r.options.Costs != solver.EveryCost
	estimating := r.options.Consequences != solver.AnswerSets
	limit := r.models
	if limit == notGiven && !improving && !estimating { // otherwise only the last model is final
		limit = 1
	}
	// Where the optimal answers are listed, the limit is on these.
	optimalOnly := improving && (r.options.Costs == solver.AllOptimal || estimating)
	counted := 0
	var noted time.Time // when the progress line was last set
	for model, err := range s.Models(ctx) {
		if err != nil {
			return err
		}
		if err := report.Add(model); err != nil {
			return err
		}
		if model.Optimal || !optimalOnly {
			counted++
		}
		if limit > 0 && counted == limit && !model.Last {
			return nil
		}
		if report.IsTimed() && (improving || time.Since(noted) > progressAge) {
			noted = time.Now()
			r.env.Console.SetProgress(progress(report.Models, model.Cost))
		}
	}
	report.Exhausted = true
	return nil
}

func progress(models int, cost []int64) string {
	if cost != nil {
		return fmt.Sprintf("solving: %d found, the latest costs %s", models, output.CostText(cost))
	}
	return fmt.Sprintf("solving: %d found", models)
}

package solve

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/output"
	"github.com/gringo-lite/gringo-lite/cmd/internal/answers"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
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
	projection answers.Projection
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

// profiler returns what is to be given the work of the grounding, or nil.
func (r *run) profiler() func(iter.Seq[grounder.Work]) {
	if r.profile {
		return r.env.PrintProfile
	}
	return nil
}

// solve grounds the files, and gives their models to report. It keeps no workspace,
// which would keep the syntax tree during the search.
func (r *run) solve(ctx context.Context, report *output.Report) error {
	request := answers.Request{Options: r.options, Projection: r.projection, Models: r.models, Profile: r.profiler()}
	for call, err := range answers.Run(ctx, r.env.Workspace(ctx, r.paths...), request) {
		if err != nil {
			report.Abandon()
			return err
		}
		report.Start(call.Program)
		report.Scouting += call.Scouting
		err = r.enumerate(ctx, call, report)
		report.Exhausted = call.Exhausted
		report.Stats = call.Stats()
		report.Stop()
		if err := cmp.Or(err, r.env.Console.Err()); err != nil {
			return err
		}
	}
	return nil
}

// enumerate gives the models of call to report.
func (r *run) enumerate(ctx context.Context, call *answers.Call, report *output.Report) error {
	if call.Incremental {
		r.env.Console.SetProgress(fmt.Sprintf("solving: horizon %d", call.Horizon))
	} else {
		r.frameGrid(report)
	}
	var noted time.Time // when the progress line was last set
	for model, err := range call.Models(ctx) {
		if err != nil {
			return err
		}
		if call.Incremental && call.Found == 1 { // most calls have no model to draw
			r.frameGrid(report)
		}
		if err := report.Add(model); err != nil {
			return err
		}
		if report.IsTimed() && (call.Improves() || time.Since(noted) > progressAge) {
			noted = time.Now()
			r.env.Console.SetProgress(progress(call.Found, model.Cost))
		}
	}
	return nil
}

func (r *run) frameGrid(report *output.Report) {
	if err := report.FrameGrid(); err != nil {
		r.env.Report(source.Warningf("other", source.Span{}, "%v", err))
	}
}

func progress(models int, cost []int64) string {
	if cost != nil {
		return fmt.Sprintf("solving: %d found, the latest costs %s", models, output.CostText(cost))
	}
	return fmt.Sprintf("solving: %d found", models)
}

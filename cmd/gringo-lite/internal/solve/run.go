package solve

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/output"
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

// A run is one call of the main command.
type run struct {
	*app.Env
	*flags
	paths   []string
	options solver.Options
	style   output.Style
	aspif   bool
}

func (r *run) run(ctx context.Context) error {
	if r.text || r.aspif || r.dimacs {
		return r.translate(ctx)
	}
	report := output.NewReport(r.Console, r.style, r.paths, r.options)
	err := r.solve(ctx, report)
	if err != nil && !app.IsInterrupt(err) {
		if r.style.Format == output.JSON { // a script still expects a document
			report.Finish(nil)
		}
		return err
	}
	code := app.Exit(0)
	if report.Models > 0 {
		code += exitAnswer
	}
	if report.Exhausted {
		code += exitExhausted
	}
	if err != nil {
		r.Report(source.Diagnostic{Severity: source.Note, ID: "other", Message: app.InterruptText(err)})
		code += app.Interrupted
	} else if r.exitZero {
		code = 0
	}
	report.Finish(err)
	return code
}

func (r *run) ground(ctx context.Context, setting grounder.Setting) (*ground.Program, error) {
	program, err := r.Parse(ctx, r.paths)
	if err != nil {
		return nil, err
	}
	grounded, err := r.Ground(ctx, program, grounder.Options{Setting: setting})
	if err == nil && r.project == "show" {
		grounded.Projected = nil
	} else if err == nil && r.project == "project" && len(grounded.Projected) == 0 {
		grounded.Projected = []ground.Atom{0} // no atom tells two answers apart
	}
	return grounded, err
}

// translate prints the program at some stage, in place of solving it.
func (r *run) translate(ctx context.Context) error {
	setting := grounder.Plain
	if r.dimacs {
		setting = grounder.Fast
	}
	r.project = ""
	program, err := r.ground(ctx, setting)
	if err != nil {
		return err
	}
	r.Console.SetProgress("")
	out := cancellable{ctx, r.Console}
	switch {
	case r.text:
		return program.WriteText(out)
	case r.aspif:
		return solver.WriteAspif(ctx, out, program)
	}
	s, err := r.NewSolver(ctx, program, r.options)
	if err != nil {
		return err
	}
	return s.WriteDIMACS(ctx, out)
}

// cancellable is a writer that fails once its context has ended.
type cancellable struct {
	ctx     context.Context
	console *app.Console
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.console.Write(data)
}

func (r *run) solve(ctx context.Context, report *output.Report) error {
	program, err := r.ground(ctx, grounder.Fast)
	if err != nil {
		return err
	}
	if err := report.Start(program); err != nil {
		r.Report(source.Warningf("other", source.Span{}, "%v", err))
	}
	s, err := r.NewSolver(ctx, program, r.options)
	if err != nil {
		return err
	}
	defer func() { report.Stats = s.Stats() }()
	improving := s.Optimizes() && r.options.Costs != solver.EveryCost
	limit, counted := r.models, 0
	if limit < 0 && !improving && r.options.Consequences == solver.AnswerSets {
		limit = 1
	}
	// Where the optimal answers are listed, the limit is on these.
	optimalOnly := improving && (r.options.Costs == solver.AllOptimal || r.options.Consequences != solver.AnswerSets)
	var noted time.Time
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
		if counted == limit && limit > 0 && !model.Last {
			return nil
		}
		if (report.Models < 1000 || report.Models%256 == 0) && (improving || time.Since(noted) > 50*time.Millisecond) {
			noted = time.Now()
			r.Console.SetProgress(progress(report.Models, model.Cost))
		}
	}
	report.Exhausted = true
	return nil
}

func progress(models int, cost []int64) string {
	if cost != nil {
		return fmt.Sprintf("solving: %d found, the latest costs %s", models, strings.Trim(fmt.Sprint(cost), "[]"))
	}
	return fmt.Sprintf("solving: %d found", models)
}

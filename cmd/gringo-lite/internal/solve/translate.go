package solve

import (
	"context"
	"fmt"
	"io"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/internal/answers"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// translate prints the program at some stage, in place of solving it.
func (r *run) translate(ctx context.Context) error {
	setting := grounder.Plain
	if r.stage == asClauses { // they are those that a search would get
		setting = answers.Request{Options: r.options}.Setting()
	}
	w, err := atImax(ctx, r.workspace(ctx))
	if err != nil {
		return err
	}
	program, err := w.Ground(ctx, grounder.Options{Setting: setting, Profile: r.profiler()})
	if err != nil {
		return err
	}
	r.env.Console.SetProgress("")
	out := cancellable{ctx, r.env.Console}
	switch r.stage {
	case asText:
		return program.WriteText(out)
	case asAspif:
		return solver.WriteAspif(ctx, out, program)
	}
	s, err := r.env.Workspace(ctx).Solver(ctx, program, r.options)
	if err != nil {
		return err
	}
	return s.WriteDIMACS(ctx, out)
}

// atImax returns w at its greatest horizon, if it is incremental. As in clingo nothing is
// solved, so only imax can end the steps.
func atImax(ctx context.Context, w *workspace.Workspace) (*workspace.Workspace, error) {
	tree, err := w.Tree(ctx)
	if err != nil || !w.IsIncremental() {
		return w, err
	}
	loop, err := w.Loop(ctx)
	if err != nil {
		return nil, err
	}
	if !loop.IsBounded() || loop.Max <= 0 {
		d := source.Errorf(tree.Incmode().Span, "an incremental program is printed for one horizon, which takes an imax of 1 or more")
		return nil, source.Diagnostics{d.WithID(workspace.NoHorizon).WithHint("-c imax=4 prints the steps up to 3")}
	}
	w.Warn(app.Note(fmt.Sprintf("this is the program of one call: that of horizon %d", loop.Max-1)))
	return w.AtHorizon(loop.Max - 1), nil
}

// cancellable is a writer that fails once its context has ended.
type cancellable struct {
	ctx context.Context
	out io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.out.Write(data)
}

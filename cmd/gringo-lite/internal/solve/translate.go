package solve

import (
	"context"
	"io"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/solver"
)

// translate prints the program at some stage, in place of solving it.
func (r *run) translate(ctx context.Context) error {
	setting := grounder.Plain
	if r.stage == asClauses && !r.options.Supported {
		setting = grounder.Fast
	}
	program, err := r.workspace(ctx).Ground(ctx, grounder.Options{Setting: setting, Profile: r.profiler()})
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

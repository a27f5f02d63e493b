package session

import (
	"context"
	"fmt"
	"io"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Format is a stage at which a program can be written in place of being solved.
type Format uint8

// The formats.
const (
	Text   Format = iota + 1 // ground rules
	Aspif                    // what gringo gives to clasp
	DIMACS                   // the clauses that gini would get for the query
)

// Ground returns the ground program, or with <incmode> that of the last call.
func (s *Session) Ground(ctx context.Context) (*ground.Program, error) {
	return s.withAssumptions(ctx).Ground(ctx, grounder.Options{})
}

// Write grounds the program and writes it to out.
func (s *Session) Write(ctx context.Context, out io.Writer, format Format, query Query) error {
	if format < Text || format > DIMACS {
		return fmt.Errorf("there is no format %d", format)
	}
	setting := grounder.Plain
	if format == DIMACS {
		setting = query.setting()
	}
	w, err := atImax(ctx, s.withAssumptions(ctx))
	if err != nil {
		return err
	}
	program, err := w.Ground(ctx, grounder.Options{Setting: setting, Screens: true, Directives: format != DIMACS, Profile: query.Profile})
	if err != nil {
		return err
	}
	w.Progress("")
	out = cancellable{ctx, out}
	switch format {
	case Text:
		return program.WriteText(out)
	case Aspif:
		return solver.WriteAspif(ctx, out, program)
	}
	prepared, err := s.open().Solver(ctx, program, query.Options)
	if err != nil {
		return err
	}
	return prepared.WriteDIMACS(ctx, out)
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
		return nil, source.Diagnostics{d.WithID(workspace.NoHorizon).WithHint("%s imax=4 prints the steps up to 3", source.Constants)}
	}
	w.Warn(source.Diagnostic{Severity: source.Note, ID: source.IDOther, Message: fmt.Sprintf("this is the program of one call: that of horizon %d", loop.Max-1)})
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

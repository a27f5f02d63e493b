package app

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// Parse serves the commands that have no workspace yet, as does all in this file.
func (e *Env) Parse(ctx context.Context, paths []string) (*ast.Program, error) {
	return e.Workspace(ctx, paths...).Tree(ctx)
}

// Ground grounds program under the flags.
func (e *Env) Ground(ctx context.Context, program *ast.Program, options grounder.Options) (*ground.Program, error) {
	return e.Workspace(ctx).Adopt(program).Ground(ctx, options)
}

// NewSolver prepares program under the flags.
func (e *Env) NewSolver(ctx context.Context, program *ground.Program, options solver.Options) (*solver.Solver, error) {
	return e.Workspace(ctx).Solver(ctx, program, options)
}

// Constants returns the values of -c.
func (e *Env) Constants() map[string]*ast.Term { return e.constants }

// IsInterrupt reports whether err comes from Ctrl-C or from --time-limit.
func IsInterrupt(err error) bool { return workspace.IsInterrupt(err) }

// PrintJSON adds a document to the results.
func (c *Console) PrintJSON(document any) { c.Print(render.JSON(document)) }

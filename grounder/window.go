package grounder

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/instantiate"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Window is several horizons of an incremental program in one ground program, so that
// one solver can tell which of them have an answer set, and learn from each for the next.
//
// Its queries may be true or false, and each step after the first horizon has a switch
// in the body of its rules. What it shows and what it costs mean nothing.
type Window struct {
	Program     *ground.Program
	First, Last int // horizons

	atoms instantiate.Window
}

// GroundWindow grounds the horizons from that of options up to last, or fewer if that
// would more than double the work. It warns only of the first.
//
// An error may come from a step that a run never gets to, or say that the program has no
// window, as when a step defines an external of an earlier one. So ask [Ground] then.
func GroundWindow(ctx context.Context, program *ast.Program, last int, options Options) (*Window, error) {
	if program.Incmode() == nil {
		return nil, instantiate.ErrNoWindow
	}
	w := &Window{First: options.Horizon, atoms: instantiate.Window{Last: last}}
	filled := options.filled()
	filled.Teaching = false
	filled.Window = &w.atoms
	var err error
	w.Program, err = instantiate.Run(ctx, program, filled)
	if err != nil {
		return nil, err
	}
	w.Last = w.First + len(w.atoms.Queries) - 1
	return w, nil
}

// Assumptions returns literals that hold in some answer set of the window exactly if
// horizon, which is one of its own, has an answer set.
func (w *Window) Assumptions(horizon int) (literals []ground.Literal) {
	literal := func(atom ground.Atom, holds bool) ground.Literal {
		if holds {
			return atom.Literal(ast.Positive)
		}
		return atom.Literal(ast.Not)
	}
	for i, atom := range w.atoms.Switches[1:] {
		literals = append(literals, literal(atom, w.First+1+i <= horizon))
	}
	for i, atom := range w.atoms.Queries {
		literals = append(literals, literal(atom, w.First+i == horizon))
	}
	return literals
}

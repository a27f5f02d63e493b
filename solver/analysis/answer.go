package analysis

import (
	"errors"
	"iter"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/explain"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/grid"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/profile"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/table"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Frame is the rows and columns that the grids of all answers share. Its method Fill enters one answer.
type Frame = grid.Frame

// A Grid is one answer as Rows, Columns and Cells.
type Grid = grid.Grid

// Boxes are the Rows and Columns of the rectangles that a program divides its grid into.
type Boxes = grid.Boxes

// NewFrame returns the frame for a predicate of a row, a column and perhaps a value. If it
// cannot be drawn, the frame is nil and the warning says why.
func NewFrame(program *ground.Program, predicate ast.Signature) (*Frame, source.Diagnostic) {
	frame, err := grid.NewFrame(program, predicate)
	var size grid.SizeError
	switch {
	case err == nil:
		return frame, source.Diagnostic{}
	case errors.As(err, &size):
		return nil, source.Warningf(source.IDOther, source.Span{}, "%s draws at most %d cells, but %s spans %d by %d", source.Grid, grid.MaxCells, predicate, size.Rows, size.Columns)
	}
	return nil, source.Warningf(source.IDOther, source.Span{}, "%s has nothing to draw: the program has no atom of %s", source.Grid, predicate)
}

// CSV returns a row for each atom of a predicate that holds, and whether the program has any atom of it.
func CSV(program *ground.Program, predicate ast.Signature, holds func(symbol.Symbol) bool) (rows string, exists bool) {
	atoms := grid.Atoms(program, predicate)
	exists = len(atoms) > 0
	return table.CSV(program.Symbols, slices.DeleteFunc(atoms, func(atom symbol.Symbol) bool { return !holds(atom) })), exists
}

// A Priority is one entry of a cost: its Level, and whether it Maximizes.
type Priority = explain.Priority

// PrioritiesOf returns those of the costs of a program, the highest first.
func PrioritiesOf(program *ground.Program) []Priority { return explain.PrioritiesOf(program) }

// A Profile has the Statements that cost most to ground, and the method Document.
type Profile = profile.Profile

// ProfileOf sums up the work of a grounding.
func ProfileOf(work iter.Seq[grounder.Work]) *Profile { return profile.Of(work, cite.MaxRows) }

// ProfileAt returns the profile of the grounding that err has stopped, or nil if there is none.
func ProfileAt(err error) *Profile {
	var stop *workspace.Stop
	if !errors.As(err, &stop) || stop.Profile.Statements.Total == 0 {
		return nil
	}
	return stop.Profile
}

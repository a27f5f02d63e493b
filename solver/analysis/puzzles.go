package analysis

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/puzzles"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/table"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// Puzzles is an encoding whose clues are left open. Its methods SolveLines and Generate solve
// a file of puzzles, and make new ones.
type Puzzles = puzzles.Encoding

// A Tally counts puzzles by their verdicts.
type Tally = puzzles.Tally

// OpenPuzzles prepares the encoding of s for many puzzles. given and solution name the
// predicates of the clues and of the filled grid, and may be empty if there is only one choice.
func OpenPuzzles(ctx context.Context, s *session.Session, given, solution string) (*Puzzles, error) {
	return puzzles.Open(ctx, workspace.Of(ctx, s), puzzles.Request{Given: given, Solution: solution})
}

// A Puzzle is one program with both an encoding and its Clues. Its method Forced finds the cells
// on which all solutions agree, and Rewrite gives it other clues.
type Puzzle = puzzles.Written

// A Clue is a value in a cell of a [Puzzle].
type Clue = puzzles.Clue

// Solutions says whether a puzzle has none, one or several.
type Solutions = puzzles.Verdict

// CluesNote is the id of what [FindPuzzle] says of a program that is nearly a puzzle.
const CluesNote = puzzles.NoteID

// FindPuzzle takes the program of s apart into an encoding and clues. It returns nil if that is no puzzle.
// A warning of the kind [CluesNote] says what a near miss lacks.
func FindPuzzle(ctx context.Context, s *session.Session) (*Puzzle, error) {
	return puzzles.Find(ctx, workspace.Of(ctx, s))
}

// ReadTable returns the Cells of a text that was pasted into a puzzle, which may be nil.
func ReadTable(text *source.File, into *Puzzle) (*table.Table, error) {
	if into == nil {
		return table.Read(text, puzzles.OpenMarks())
	}
	return table.Read(text, into.Blanks())
}

// A Sheet is a table of records: its Columns, and its rows as Facts.
type Sheet = table.Sheet

// SheetOptions have the Name of a sheet's predicate, and say which of its cells count.
type SheetOptions = table.SheetOptions

// ReadSheet writes a fact for each row of a text, and warns of each other line with words.
// With an error, the sheet has all that is known by then.
func ReadSheet(text *source.File, options SheetOptions) (Sheet, source.Diagnostics, error) {
	return table.ReadSheet(text, options)
}

package engine

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

var errNoPuzzle = errors.New("the program is no puzzle")

// findPuzzle keeps the warnings to itself, which are about the encoding without its clues.
func (c *call) findPuzzle(ctx context.Context, program protocol.Program) (*analysis.Puzzle, error) {
	s, err := c.open(program, groundLimit)
	if err != nil {
		return nil, err
	}
	found, err := analysis.FindPuzzle(ctx, s)
	c.messages = slices.DeleteFunc(c.messages, func(d source.Diagnostic) bool { return d.ID != analysis.CluesNote })
	if err == nil && (found == nil || max(found.Rows, found.Columns) > maxSide) {
		return nil, errNoPuzzle
	}
	return found, err
}

func (c *call) puzzle(ctx context.Context, program protocol.Program, result *protocol.PuzzleResult) error {
	found, err := c.findPuzzle(ctx, program)
	if errors.Is(err, errNoPuzzle) {
		return nil
	}
	if err != nil {
		return err
	}
	frame, boxes := found.Frame()
	p := &protocol.Puzzle{Frame: frameOf(found.Solution, frame, boxes), Given: found.Given.String(), Values: found.Values}
	for _, clue := range found.Clues {
		if r := c.files.rangeOf(clue.Span); r != nil {
			p.Clues = append(p.Clues, protocol.GivenClue{Clue: clueAt(clue.Row, clue.Column, clue.Value), Range: *r, Stray: clue.IsStray})
		}
	}
	result.Puzzle = p
	return nil
}

func position(row, column int) protocol.Position {
	return protocol.Position{Row: strconv.Itoa(row), Column: strconv.Itoa(column)}
}

func clueAt(row, column int, value string) protocol.Clue {
	return protocol.Clue{Position: position(row, column), Value: value}
}

func (c *call) forced(ctx context.Context, program protocol.Program, result *protocol.Forced) error {
	found, err := c.findPuzzle(ctx, program)
	if err != nil {
		return err
	}
	verdict, atoms, err := found.Forced(ctx)
	if err != nil {
		return err
	}
	result.Solutions = verdict
	for _, atom := range atoms {
		at := position(atom.Row, atom.Column)
		if last := len(result.Cells) - 1; last < 0 || result.Cells[last].Position != at {
			result.Cells = append(result.Cells, protocol.Cell{Position: at})
		}
		cell := &result.Cells[len(result.Cells)-1]
		cell.Values = append(cell.Values, atom.Value)
		cell.Atoms = append(cell.Atoms, atom.Atom)
	}
	return nil
}

func (c *call) readTable(ctx context.Context, request protocol.TableRequest, result *protocol.Table) error {
	var puzzle *analysis.Puzzle
	var err error
	if request.Program != nil {
		if puzzle, err = c.findPuzzle(ctx, *request.Program); err != nil {
			return err
		}
	}
	t, err := analysis.ReadTable(source.NewFile(pasted, request.Text), puzzle)
	if err != nil {
		return err
	}
	result.Rows = t.Rows
	result.Columns = t.Columns
	for _, cell := range t.Cells {
		result.Clues = append(result.Clues, clueAt(cell.Row, cell.Column, cell.Value.String()))
	}
	return nil
}

func (c *call) readRecords(_ context.Context, request protocol.RecordsRequest, result *protocol.Records) error {
	sheet, warnings, err := analysis.ReadSheet(source.NewFile(pasted, request.Text), request.SheetOptions)
	result.Sheet = sheet
	for _, warning := range warnings {
		c.warn(warning)
	}
	return err
}

func (c *call) writeClues(ctx context.Context, request protocol.CluesRequest, result *protocol.Edits) error {
	puzzle, err := c.findPuzzle(ctx, request.Program)
	if err != nil {
		return err
	}
	names := roots(request.Program)
	home, err := c.files.loader()(names[len(names)-1], nil)
	if err != nil {
		return err
	}
	clues := each(request.Clues, func(clue protocol.Clue) analysis.Clue {
		row, _ := strconv.Atoi(clue.Row) // 0 if it is no number
		column, _ := strconv.Atoi(clue.Column)
		return analysis.Clue{Row: row, Column: column, Value: clue.Value}
	})
	edits, err := puzzle.Rewrite(clues, request.Replace, home)
	for _, edit := range edits {
		result.Edits = append(result.Edits, protocol.Edit{Range: *c.files.rangeOf(edit.Span), Insert: edit.Text})
	}
	return err
}

// Package table reads puzzles as people keep them: CSV, text grids, and one line for
// each puzzle. [Read] takes a file of one table, and [Many] a stream of any number.
// Neither guesses: what can be read in two ways, or in none, is a mistake at a line.
//
// There are three steps.
//
//  1. Each line is looked at by itself (line.go). It is blank, a comment, a box line
//     or a row. A row may hold a whole square, as 81 characters do (oneline.go).
//  2. Other rows are gathered into blocks (scan.go). A blank line, a comment or a
//     title ends a block if its rows are enough for a square.
//  3. A block is read in each way that could be meant (block.go, frame.go): cut at
//     separators, at spaces or into characters, and with or without labels and empty
//     margins. Exactly one square must remain. Only a file that is nothing but rows
//     may have another shape.
//
// For example, the block
//
//	,Monday,,,
//	,1,,,4
//	,,,,
//	,,3,,
//	,2,,,1
//
// is five by five when cut at its commas. Its first row is a title, since it has a
// word and the others have none. That leaves four rows, and the only square of four
// that covers all values is the one without the first column.
package table

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// ID names the messages about tables.
const ID = "table"

// A Table is a rectangle of cells.
type Table struct {
	Rows, Columns int
	Line          int    // where it starts in its file, from 1
	Cells         []Cell // those that are not blank, row by row
	ZeroLine      int    // the first line with a 0, which was read as blank, or else 0
	HasOtherBlank bool   // some blank is not written as 0
}

// A Cell is a place of a table that is not blank.
type Cell struct {
	Row, Column int // from 1
	Value       Value
	Span        source.Span // zero in a table from [Many]
}

// Facts returns name(row, column, value) for each cell, at the cell's span.
func (t *Table) Facts(name string) []ast.Statement {
	facts := make([]ast.Statement, len(t.Cells))
	for i, cell := range t.Cells {
		args := []*ast.Term{
			{Kind: ast.Number, Value: int32(cell.Row)},
			{Kind: ast.Number, Value: int32(cell.Column)},
			cell.Value.Term(),
		}
		for _, arg := range args {
			arg.Span = cell.Span
		}
		atom := &ast.Term{Span: cell.Span, Kind: ast.Function, Name: name, Args: args}
		head := &ast.Literal{Span: cell.Span, Atom: atom}
		facts[i] = &ast.Rule{Span: cell.Span, Head: []ast.Part{head}}
	}
	return facts
}

// A Mistake is why some lines are no table.
type Mistake struct {
	Line          int
	Message, Hint string
}

func (m *Mistake) Error() string { return fmt.Sprintf("line %d: %s", m.Line, m.Message) }

func mistakef(line int, format string, args ...any) *Mistake {
	return &Mistake{Line: line, Message: fmt.Sprintf(format, args...)}
}

func (m *Mistake) withHint(hint string) *Mistake {
	m.Hint = hint
	return m
}

// Many yields the tables in lines, in order and in bounded memory. Each error is a
// [*Mistake] that stands for one bad table, and the rest go on. A table on one line
// is yielded before the next line is asked for, unless it could be a row of a grid.
//
// expects reports whether squares of a side are known to be wanted. It is asked only
// where a line may be a whole square or a row, and settles that.
func Many(lines iter.Seq[string], expects func(side int) bool) iter.Seq2[*Table, error] {
	return func(yield func(*Table, error) bool) {
		s := scanner{yield: yield, expects: expects}
		s.scan(lines)
	}
}

// Read returns the one table in file. Its error is a [source.Diagnostics] of the
// kind [ID].
func Read(file *source.File) (*Table, error) {
	var tables []*Table
	var mistake *Mistake
	s := scanner{file: file}
	s.yield = func(t *Table, err error) bool {
		if errors.As(err, &mistake) {
			return false
		}
		tables = append(tables, t)
		return len(tables) < 2
	}
	s.scan(linesOf(file.Text))
	switch {
	case mistake != nil:
	case len(tables) == 0:
		mistake = mistakef(1, "the file holds no table")
	case len(tables) > 1:
		mistake = mistakef(tables[1].Line, "a second table starts here, after that of line %d", tables[0].Line)
		mistake.Hint = "--table reads one; the command puzzles reads many, with --from"
	default:
		return tables[0], nil
	}
	d := source.Errorf(lineSpan(file, mistake.Line), "%s", mistake.Message).WithID(ID)
	d.Hint = mistake.Hint
	return nil, source.Diagnostics{d}
}

func linesOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			var first string
			first, text, _ = strings.Cut(text, "\n")
			if !yield(first) {
				return
			}
		}
	}
}

// lineSpan returns the span of the line with a number.
func lineSpan(file *source.File, number int) source.Span {
	span := source.Span{File: file}
	for text := range linesOf(file.Text) {
		span.End = span.Start + len(text)
		number--
		if number == 0 {
			break
		}
		span.Start = span.End + 1
	}
	return span
}

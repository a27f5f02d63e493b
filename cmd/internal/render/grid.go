package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/grid"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxGridCell bounds the text of a cell, in bytes, since all cells get the width of
// the widest.
const maxGridCell = 200

// Grid draws the cells of g, with lines between a Sudoku's boxes. An empty cell is a
// dot, a marked one is an X, and several values have slashes between them:
//
//	1/2   . |   .   .
//	  .   . |   4   .
//	--------+--------
//	  .   . |   .   .
//	  .   . |   .   3
func Grid(g grid.Grid) string {
	texts := make([]string, len(g.Rows)*len(g.Columns)) // row by row
	width := 1
	for _, cell := range g.Cells {
		text := gridCell(cell)
		texts[cell.Row*len(g.Columns)+cell.Column] = text
		width = max(width, source.Width(text))
	}
	startsBox := func(index int) bool { return g.Box > 0 && index > 0 && index%g.Box == 0 }
	var out strings.Builder
	for row := range g.Rows {
		if startsBox(row) {
			out.WriteString(gridBoxLine(g.Box, width))
		}
		for column := range g.Columns {
			if startsBox(column) {
				out.WriteString(" | ")
			} else if column > 0 {
				out.WriteString(" ")
			}
			text := texts[row*len(g.Columns)+column]
			if text == "" {
				text = "."
			}
			out.WriteString(strings.Repeat(" ", width-source.Width(text)))
			out.WriteString(text)
		}
		out.WriteString("\n")
	}
	return out.String()
}

func gridCell(cell grid.Cell) string {
	if len(cell.Values) == 0 {
		return "X"
	}
	text := ""
	for i, value := range cell.Values {
		if i > 0 {
			text += "/"
		}
		text = source.Shorten(text+source.Printable(value), maxGridCell)
	}
	return text
}

// gridBoxLine returns the line between two rows of boxes, for cells of a width.
func gridBoxLine(box, width int) string {
	belowBox := strings.Repeat("-", box*(width+1)-1)
	return strings.Join(slices.Repeat([]string{belowBox}, box), "-+-") + "\n"
}

// NoGrid says why --grid cannot draw predicate. err is that of [grid.NewFrame].
func NoGrid(predicate ast.Signature, err error) string {
	var size grid.SizeError
	if errors.As(err, &size) {
		return fmt.Sprintf("--grid draws at most %d cells, but %s spans %d by %d",
			grid.MaxCells, predicate, size.Rows, size.Columns)
	}
	return fmt.Sprintf("--grid has nothing to draw: the program has no atom of %s", predicate)
}

package puzzles

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/table"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxQuoted bytes of a value stand in a warning.
const maxQuoted = 30

// A doubter warns of blanks that may be clues and of clues that may be blanks, once of each.
type doubter struct {
	frame                 *frame
	saidZero, saidForeign bool
}

func (d *doubter) about(t *table.Table) (warnings []source.Diagnostic) {
	f := d.frame
	if !d.saidZero && t.ZeroLine > 0 && (t.HasOtherBlank || f.hasZero) {
		d.saidZero = true
		warning := table.MixedZeros(source.Span{})
		if f.hasZero {
			warning.Message = "a 0 in this table is a blank and no clue, though a solution can hold a 0"
		}
		warnings = append(warnings, warning)
	}
	if d.saidForeign || !f.hasValues {
		return warnings
	}
	i := slices.IndexFunc(t.Cells, func(cell table.Cell) bool { return !slices.Contains(f.values, cell.Value) })
	if i >= 0 && f.isFixed() {
		d.saidForeign = true
		cell := t.Cells[i]
		warning := source.Warningf(table.WarningID, source.Span{}, "the clue %s in row %d, column %d is none of the values that the encoding has without clues",
			source.Shorten(cell.Value.String(), maxQuoted), cell.Row, cell.Column)
		warnings = append(warnings, warning.WithHint("if the cell is blank, write . in it"))
	}
	return warnings
}

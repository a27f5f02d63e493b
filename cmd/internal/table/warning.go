package table

import "github.com/gringo-lite/gringo-lite/parser/source"

// WarningID is the kind of the warnings about tables, by which -W turns them off.
const WarningID = "other"

// minFiller cells with one value, and a quarter of all, are more than a remark or a slip.
const minFiller = 3

// MixedZeros is the warning about a table with a ZeroLine and HasOtherBlank.
func MixedZeros(at source.Span) source.Diagnostic {
	d := source.Warningf(WarningID, at, "this table writes blanks both as 0 and in another way; a 0 gives no fact")
	return d.WithHint("if 0 is a value, write a letter for it, and let a rule turn that into 0")
}

// warnings returns the signs that t, which is in file, was meant to have other blanks.
func (t *Table) warnings(file *source.File) (warnings []source.Diagnostic) {
	if t.ZeroLine > 0 && t.HasOtherBlank {
		warnings = append(warnings, MixedZeros(lineSpan(file, t.ZeroLine)))
	}
	if cells := t.filler(); len(cells) >= minFiller && 4*len(cells) >= len(t.Cells) {
		d := source.Warningf(WarningID, cells[0].Span, "%s fills %d cells of a table of numbers, and each gives a fact",
			brief(cells[0].Value.String()), len(cells))
		warnings = append(warnings, d.WithHint("if these cells are blank, write . in them"))
	}
	return warnings
}

// filler returns the cells without a number, if t has numbers, one other value and no blank.
func (t *Table) filler() (cells []Cell) {
	for _, cell := range t.Cells {
		if cell.Value.isNumber() {
			continue
		}
		if len(cells) > 0 && cell.Value != cells[0].Value {
			return nil
		}
		cells = append(cells, cell)
	}
	if len(cells) == len(t.Cells) || len(t.Cells) < t.Rows*t.Columns {
		return nil
	}
	return cells
}

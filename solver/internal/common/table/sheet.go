package table

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// SheetOptions say how the rows of a sheet become facts.
type SheetOptions struct {
	Name string `json:"name"` // of the predicate
	// HasHeader says whether the first row has headings. Without it, that must be plain to see.
	HasHeader *bool `json:"hasHeader,omitempty"`
	Without   []int `json:"without,omitempty"` // the columns to leave out, as indexes of Columns
}

// A Sheet is a file of records as facts.
type Sheet struct {
	// HasHeader is missing if the first row may be either headings or a record. There are no facts then.
	HasHeader *bool    `json:"hasHeader,omitempty"`
	Columns   []string `json:"columns"` // the heading of each, or else its number
	Facts     []string `json:"facts"`   // each without its dot
}

// ReadSheet is like [Records] for one who has yet to see the columns. A warning tells of each
// line of text that it leaves out. With an error, the sheet has all that is known by then.
func ReadSheet(file *source.File, options SheetOptions) (sheet Sheet, warnings source.Diagnostics, err error) {
	arity := 1 // unless there is a separator, since a space may be part of a name
	if d, _ := dialectOf(file.Text, 1, 0); d.isUsual {
		arity = 0
	}
	rows := recordRows(file.Text, arity, false)
	var all []row
	for r, mistake := range rows {
		if mistake != nil {
			return sheet, nil, mistake.in(file)
		}
		all = append(all, r)
	}
	filled := those(all, row.hasValues)
	sample := filled[:min(len(filled), sampleRows)]
	if len(sample) == 0 {
		return sheet, nil, row{}.mistakef("the table is empty").in(file)
	}
	if slices.ContainsFunc(sample, func(r row) bool { return r.filled() > 1 }) {
		sample = belowTitles(sample)
	}
	first := sample[0]
	if sheet.HasHeader = cmp.Or(options.HasHeader, plainHeader(first, sample[1:])); sheet.HasHeader == nil {
		return sheet, nil, first.mistakef("%s may be headings or a record", source.Brief(listOf(first.cells))).in(file)
	}
	l := layout{firstLine: first.line, width: first.width(), isUnseen: true}
	if *sheet.HasHeader {
		l.header = first
		l.firstLine++
	}
	for i, column := range usedColumns(filled, first) {
		sheet.Columns = append(sheet.Columns, l.heading(column))
		if !slices.Contains(options.Without, i) {
			l.columns = append(l.columns, column)
		}
	}
	switch {
	case !ast.IsName(options.Name):
		return sheet, nil, badOption("the name of a predicate is one word that starts with a lower-case letter")
	case len(l.columns) == 0:
		return sheet, nil, badOption("all columns are left out")
	}
	program, err := l.records(file, ast.Signature{Name: options.Name, Arity: len(l.columns)}, rows, sample)
	if err != nil {
		return sheet, nil, err
	}
	if facts, hasFacts := program.Statements[0].(*ast.Facts); hasFacts {
		for i := range facts.Rows {
			sheet.Facts = append(sheet.Facts, atomText(facts, i))
		}
	}
	warnings = program.Warnings
	for _, r := range all {
		if r.kind == skipped && isComment(r.text) || r.hasValues() && r.line < first.line {
			warnings = append(warnings, source.Warningf(WarningID, r.in(file), "this title or comment is left out: %s", source.Brief(r.text)))
		}
	}
	return sheet, warnings, nil
}

func badOption(text string) error {
	return source.Diagnostics{source.Errorf(source.Span{}, "%s", text).WithID(ID)}
}

// usedColumns returns the columns of first in which it or a later row has a value.
func usedColumns(rows []row, first row) (columns []int) {
	for _, r := range rows {
		for j, cell := range r.cells[:min(r.width(), first.width())] {
			if r.line >= first.line && cell.isFilled() && !slices.Contains(columns, j) {
				columns = append(columns, j)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

// plainHeader reports whether r is a header, or returns nil if that is not plain to see. A
// record is like the rows below it, and has no word or one that comes again in its column.
func plainHeader(r row, below []row) *bool {
	isHeader := isHeaderOf(r, below)
	isAlike := true
	recurs := false
	for j, cell := range r.cells {
		isSame := func(other row) bool { return j < other.width() && other.cells[j].text == cell.text }
		isAlike = isAlike && (!cell.isFilled() || !isUnlike(r, j, below))
		recurs = recurs || hasLetter(cell.text) && slices.ContainsFunc(below, isSame)
	}
	if isRecord := isAlike && (recurs || !hasLetter(r.text)); !isHeader && !isRecord {
		return nil
	}
	return &isHeader
}

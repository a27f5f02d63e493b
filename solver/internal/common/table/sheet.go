package table

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Sheet is all columns of a file of records.
type Sheet struct {
	Predicate ast.Signature
	Headings  []string // nil if it has no header
	Facts     []string // each without its dot
	Warnings  source.Diagnostics
}

// ReadSheet is like [Records] for one who names no columns. If hasHeader is nil, the first row is
// a header where that is plain to see. With an error, the sheet has no facts.
func ReadSheet(file *source.File, name string, hasHeader *bool) (*Sheet, error) {
	sheet := &Sheet{}
	if !ast.IsName(name) {
		return sheet, source.Diagnostics{source.Errorf(source.Span{}, "the name of a predicate is one word that starts with a lower-case letter").WithID(ID)}
	}
	arity := 1 // unless there is a separator, since a space may be part of a name
	if d, _ := dialectOf(file.Text, 1, 0); d.isUsual {
		arity = 0
	}
	rows, mistake := recordRows(file.Text, arity, false)
	if mistake != nil {
		return sheet, mistake.in(file)
	}
	sample, mistake := firstFilled(rows)
	if mistake != nil {
		return sheet, mistake.in(file)
	}
	if len(sample) == 0 {
		return sheet, row{}.mistakef("the table is empty").in(file)
	}
	for len(sample) > 1 && slices.ContainsFunc(sample, func(r row) bool { return r.filled() > 1 }) && isTitleOf(sample[0], sample[1:]) {
		sample = sample[1:]
	}
	first := sample[0]
	sheet.Predicate = ast.Signature{Name: name, Arity: first.filled()}
	if hasHeader == nil && isHeaderOf(first, sample[1:]) || hasHeader != nil && *hasHeader {
		sheet.Headings = cite.Each(those(first.cells, field.isFilled), func(cell field) string { return cell.text })
	}
	program, err := Records(file, sheet.Predicate, sheet.Headings)
	if err != nil {
		return sheet, err
	}
	sheet.Warnings = program.Warnings
	if facts, hasFacts := program.Statements[0].(*ast.Facts); hasFacts {
		for i := range facts.Rows {
			sheet.Facts = append(sheet.Facts, atomText(facts, i))
		}
	}
	return sheet, nil
}

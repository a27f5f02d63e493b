package table

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Program reads file as [Read] does, and returns the facts of its table. The text of
// each of their spans is the atom that the cell stands for.
func Program(file *source.File, name string) (*ast.Program, error) {
	atoms := map[int]string{} // by the start of their cell
	data := &source.File{Name: file.Name, Text: file.Text}
	data.Atom = func(cell source.Span) string { return atoms[cell.Start] }
	t, err := Read(data)
	if err != nil {
		return nil, err
	}
	for _, cell := range t.Cells {
		atoms[cell.Span.Start] = fmt.Sprintf("%s(%d,%d,%s)", name, cell.Row, cell.Column, cell.Value.Written())
	}
	// An empty puzzle has no facts, and is no reason to call its predicate undefined.
	defined := &ast.Declaration{
		Span:      source.Span{File: data},
		Kind:      ast.Defined,
		Signature: ast.Signature{Name: name, Arity: 3},
	}
	statements := t.Facts(name)
	if len(statements) == 0 {
		statements = append(statements, defined)
	}
	return &ast.Program{Files: []*source.File{data}, Statements: statements, Warnings: t.warnings(data)}, nil
}

// IsWorkbook reports whether name is that of a spreadsheet's own file.
func IsWorkbook(name string) bool {
	return hasExtension(name, ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// startsWorkbook reports whether text starts as a zip archive does, or an old Office file.
func startsWorkbook(text string) bool {
	return strings.HasPrefix(text, "PK\x03\x04") || strings.HasPrefix(text, "\xd0\xcf\x11\xe0")
}

// sampleLines at the start of a file are enough to tell what it is.
const sampleLines = 100

// Resembles reports whether file, which does not parse as a program, was meant as one
// table or many, though perhaps with a slip. It asks for rows of plain values that
// are mostly of one width, and for nothing that only a program has.
func Resembles(file *source.File) bool {
	var rows block
	titles := 0
	for text := range linesOf(file.Text) {
		l := &line{text: text}
		l.classify()
		switch {
		case l.kind != rowLine:
		case isStatement(l):
			return false
		case l.isProse && !runIn(text).isPuzzle() || strings.ContainsAny(text, "(){}=<>"):
			titles++
		default:
			rows = append(rows, l)
		}
		if len(rows)+titles == sampleLines {
			break
		}
	}
	if hasExtension(file.Name, ".csv", ".tsv") {
		return true
	}
	widths := each(rows, func(l *line) int { return max(l.width(), l.length) })
	width := commonest(widths)
	alike := len(slices.DeleteFunc(widths, func(w int) bool { return w != width }))
	hasDigits := slices.ContainsFunc(rows, func(l *line) bool { return strings.ContainsAny(l.text, "0123456789") })
	isSpaced := slices.ContainsFunc(rows, func(l *line) bool { return len(l.fields) > 1 })
	isLarge := width >= minSide*minSide || width >= minSide && alike >= minSide || isSpaced && alike > 1 && hasDigits
	return isLarge && 3*alike > 2*len(rows) && titles <= alike+maxExtra
}

// isStatement reports whether l has an arrow, or ends as a fact does.
func isStatement(l *line) bool {
	text, _, _ := strings.Cut(l.text, "%")
	text, endsInDot := strings.CutSuffix(strings.TrimSpace(text), ".")
	last := text[strings.LastIndexAny(text, " \t,;")+1:]
	isFact := endsInDot && (strings.HasSuffix(last, ")") || IsConstant(last) && !l.isProse && len(last) < minSide)
	return isFact || strings.Contains(text, ":-")
}

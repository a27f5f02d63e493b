package table

import (
	"sort"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// WarningID is the kind of the warnings about tables, by which a user turns them off.
const WarningID = "other"

// A builder gathers facts of one predicate, in the flat form that the parser gives them too.
type builder struct {
	predicate ast.Signature
	facts     *ast.Facts
	names     map[string]int32 // index into facts.Names
}

// newBuilder makes room for so many facts.
func newBuilder(predicate ast.Signature, room int) *builder {
	facts := &ast.Facts{
		Rows:  make([]ast.FactRow, 0, room),
		Cells: make([]ast.Cell, 0, room*(predicate.Arity+1)),
		Names: []string{predicate.Name},
	}
	return &builder{predicate, facts, map[string]int32{predicate.Name: 0}}
}

// add adds a fact that stands after all others in the file.
func (b *builder) add(at place, args ...Value) {
	f := b.facts
	for _, v := range args {
		cell := ast.Cell{Kind: v.kind, Value: v.integer}
		if !v.isNumber() {
			cell.Value = b.name(v.text)
		}
		f.Cells = append(f.Cells, cell)
	}
	f.Cells = append(f.Cells, ast.Cell{Kind: ast.Function, Arity: uint16(len(args))})
	f.Rows = append(f.Rows, ast.FactRow{Start: at.start, End: at.end, CellsEnd: int32(len(f.Cells))})
}

func (b *builder) name(text string) int32 {
	index, isKnown := b.names[text]
	if !isKnown {
		index = int32(len(b.facts.Names))
		b.names[text] = index
		b.facts.Names = append(b.facts.Names, text)
	}
	return index
}

// program returns the facts, which were read from file. The text of each of their spans is
// the atom that it stands for.
func (b *builder) program(file *source.File) *ast.Program {
	facts := b.facts
	data := &source.File{Name: file.Name, Text: file.Text}
	data.Atom = func(at source.Span) string { return atomAt(facts, at) }
	var statement ast.Statement = facts
	if n := len(facts.Rows); n > 0 {
		facts.Span = place{facts.Rows[0].Start, facts.Rows[n-1].End}.in(data)
	} else { // an empty puzzle is no reason to call its predicate undefined
		statement = &ast.Declaration{Span: source.Span{File: data}, Kind: ast.Defined, Signature: b.predicate}
	}
	return &ast.Program{Files: []*source.File{data}, Statements: []ast.Statement{statement}}
}

// atomAt returns the fact in which a span starts.
func atomAt(facts *ast.Facts, at source.Span) string {
	i := sort.Search(len(facts.Rows), func(i int) bool { return int(facts.Rows[i].End) > at.Start })
	if i == len(facts.Rows) {
		return ""
	}
	return atomText(facts, i)
}

func atomText(facts *ast.Facts, i int) string {
	atom := facts.Rule(i).Head[0].(*ast.Literal).Atom
	args := cite.Each(atom.Args, func(arg *ast.Term) string { return Value{arg.Name, arg.Value, arg.Kind}.Written() })
	return atom.Name + "(" + strings.Join(args, ",") + ")"
}

func (t *Table) build(name string) *builder {
	b := newBuilder(ast.Signature{Name: name, Arity: 3}, len(t.Cells))
	for _, cell := range t.Cells {
		b.add(cell.place, Value{kind: ast.Number, integer: int32(cell.Row)}, Value{kind: ast.Number, integer: int32(cell.Column)}, cell.Value)
	}
	return b
}

// Facts returns name(row, column, value) for each cell, without a place.
func (t *Table) Facts(name string) []ast.Statement {
	if len(t.Cells) == 0 {
		return nil
	}
	return []ast.Statement{t.build(name).facts}
}

// Program reads file as [Read] does, and returns name(row, column, value) for each cell.
func Program(file *source.File, name string, blanks Blanks) (*ast.Program, error) {
	t, err := Read(file, blanks)
	if err != nil {
		return nil, err
	}
	program := t.build(name).program(file)
	if blanks == nil && len(t.Cells) == t.Rows*t.Columns {
		program.Warnings = t.fillerWarning(file)
	}
	return program, nil
}

// fillerWarning warns if t has numbers, and one other value that fills much of it.
func (t *Table) fillerWarning(file *source.File) source.Diagnostics {
	const fewest = 3 // so many cells, and a quarter of all, are more than a remark or a slip
	var first Cell
	n := 0
	for _, cell := range t.Cells {
		switch {
		case cell.Value.isNumber():
			continue
		case n == 0:
			first = cell
		case cell.Value != first.Value:
			return nil
		}
		n++
	}
	if n < fewest || 4*n < len(t.Cells) || n == len(t.Cells) {
		return nil
	}
	d := source.Warningf(WarningID, first.place.in(file), "%s fills %d cells of a table of numbers, and each gives a fact", source.Brief(first.Value.String()), n)
	return source.Diagnostics{d.WithHint("if these cells are blank, say so with %s", source.Blanks)}
}

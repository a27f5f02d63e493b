package ast

import "github.com/gringo-lite/gringo-lite/parser/source"

// Facts is a run of facts made only of numbers, strings, functions and tuples.
// Instances hold millions of these, so they are stored without a tree. Each is
// a row of cells in postfix order: p(1,f(a)) is the cells 1, a/0, f/1 and p/2.
type Facts struct {
	source.Span
	Rows  []FactRow // one for each fact
	Cells []Cell    // the terms of all rows, each after its arguments
	Names []string  // of functions, and the texts of strings
}

// A FactRow is one fact: its bytes in the file, and the end of its cells.
type FactRow struct {
	Start, End, CellsEnd int32
}

// A Cell is a Number with its Value, or a String or Function whose name is
// Names[Value].
type Cell struct {
	Kind    TermKind
	Negated bool // only a predicate can be
	Arity   uint16
	Value   int32
}

// Row returns the cells of fact i. The last one is its predicate.
func (f *Facts) Row(i int) []Cell {
	if i == 0 {
		return f.Cells[:f.Rows[0].CellsEnd]
	}
	return f.Cells[f.Rows[i-1].CellsEnd:f.Rows[i].CellsEnd]
}

// Signature returns the predicate of fact i.
func (f *Facts) Signature(i int) Signature {
	cell := f.Cells[f.Rows[i].CellsEnd-1]
	return Signature{f.Names[cell.Value], int(cell.Arity), cell.Negated}
}

// Rule returns fact i as a tree. All of its nodes have the span of the fact.
func (f *Facts) Rule(i int) *Rule {
	span := source.Span{File: f.File, Start: int(f.Rows[i].Start), End: int(f.Rows[i].End)}
	var stack []*Term // the terms that are not yet an argument of another
	for _, cell := range f.Row(i) {
		term := &Term{Span: span, Kind: cell.Kind}
		if cell.Kind == Number {
			term.Value = cell.Value
		} else {
			term.Name = f.Names[cell.Value]
		}
		rest := len(stack) - int(cell.Arity)
		term.Args = append(term.Args, stack[rest:]...)
		stack = append(stack[:rest], term)
	}
	atom := stack[0]
	if f.Signature(i).Negated {
		atom = &Term{Span: span, Kind: Unary, Operator: Minus, Args: []*Term{atom}}
	}
	head := &Literal{Span: span, Atom: atom}
	return &Rule{Span: span, Head: []Part{head}}
}

package parser

import (
	"math"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A factReader takes plain facts straight from the scanner, twenty times faster
// than the grammar. It reports no errors: what it declines, the grammar reads.
type factReader struct {
	*scanner
	facts *ast.Facts       // the run being read
	names map[string]int32 // index into facts.Names
}

// maxFactDepth is more than data needs. A deeper fact is left to the term parser,
// which knows how to report too deep a one.
const maxFactDepth = 32

func newFactReader(s *scanner) *factReader {
	r := &factReader{scanner: s}
	r.startRun()
	return r
}

func (r *factReader) startRun() {
	r.facts = &ast.Facts{}
	r.names = map[string]int32{}
}

// read consumes the run of plain facts that the scanner stands at. It returns nil
// if there is none.
func (r *factReader) read() *ast.Facts {
	for !r.isCancelled(len(r.facts.Rows) + 1) {
		if !r.row() {
			break
		}
	}
	run := r.facts
	if len(run.Rows) == 0 { // as before each rule, so the buffers are kept
		for _, name := range run.Names {
			delete(r.names, name)
		}
		run.Names = run.Names[:0]
		return nil
	}
	r.startRun()
	last := run.Rows[len(run.Rows)-1]
	run.Span = source.Span{File: r.file, Start: int(run.Rows[0].Start), End: int(last.End)}
	return run
}

// row adds the next statement to the run if it is a plain fact, and otherwise puts
// the scanner back before it.
func (r *factReader) row() bool {
	r.skipSpace()
	if r.hasAnnotation() { // which may need a tree to describe
		return false
	}
	start := r.offset
	cells := len(r.facts.Cells)
	comments := len(r.comments)
	if !r.fact() {
		r.offset = start
		r.facts.Cells = r.facts.Cells[:cells]
		r.comments = r.comments[:comments]
		return false
	}
	r.facts.Rows = append(r.facts.Rows, ast.FactRow{
		Start:    int32(start),
		End:      int32(r.offset),
		CellsEnd: int32(len(r.facts.Cells)),
	})
	return true
}

// fact reads an atom and its dot. Like the methods below, it reports false as soon as
// the text is anything else.
func (r *factReader) fact() bool {
	negated := r.accept('-')
	if !isLetter(r.peek(0)) {
		return false
	}
	if !r.term(0) {
		return false
	}
	r.facts.Cells[len(r.facts.Cells)-1].Negated = negated
	if !r.accept('.') {
		return false
	}
	isInterval := r.peek(0) == '.'
	return !isInterval && r.offset <= math.MaxInt32 // a row holds offsets in 32 bits
}

// accept consumes the next byte after any space if it is c.
func (r *factReader) accept(c byte) bool {
	if r.peek(0) != c {
		r.skipSpace()
		if r.peek(0) != c {
			return false
		}
	}
	r.offset++
	return true
}

func (r *factReader) term(depth int) bool {
	kind, start := r.scan()
	sign := int64(1)
	if r.file.Text[start:r.offset] == "-" && isDigit(r.peek(0)) {
		sign = -1
		kind, start = r.scan()
	}
	text := r.file.Text[start:r.offset]
	switch kind {
	case numberToken:
		value, why := parseNumber(text, sign)
		r.facts.Cells = append(r.facts.Cells, ast.Cell{Kind: ast.Number, Value: value})
		return why == nil
	case stringToken:
		content, why := unquote(text)
		r.add(ast.String, content, 0)
		return why == nil
	case nameToken:
		if r.accept('(') {
			return r.arguments(text, depth)
		}
		r.add(ast.Function, text, 0)
		return true
	}
	if text == "(" {
		return r.arguments("", depth)
	}
	return false
}

// arguments reads what follows "name(", or just "(" if name is empty.
func (r *factReader) arguments(name string, depth int) bool {
	if depth >= maxFactDepth {
		return false
	}
	arity := 0
	for {
		if !r.term(depth + 1) {
			return false
		}
		arity++
		if !r.accept(',') {
			break
		}
	}
	if arity > math.MaxUint16 || name == "" && arity == 1 { // (1) is no tuple
		return false
	}
	r.add(ast.Function, name, arity)
	return r.accept(')')
}

func (r *factReader) add(kind ast.TermKind, name string, arity int) {
	index, known := r.names[name]
	if !known {
		index = int32(len(r.facts.Names))
		r.names[name] = index
		r.facts.Names = append(r.facts.Names, name)
	}
	r.facts.Cells = append(r.facts.Cells, ast.Cell{Kind: kind, Arity: uint16(arity), Value: index})
}

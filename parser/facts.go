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
	facts *ast.Facts
	names map[string]int32 // index into facts.Names
}

// maxFactDepth is how deep a fact may nest before it is left to the grammar.
const maxFactDepth = 32

func newFactReader(s *scanner) *factReader { return &factReader{s, &ast.Facts{}, map[string]int32{}} }

// read consumes the run of plain facts that the scanner stands at. It returns nil
// if there is none.
func (r *factReader) read() *ast.Facts {
	s := r.scanner
	for !s.isCancelled(len(r.facts.Rows) + 1) {
		s.skipSpace()
		start, cells, comments := s.offset, len(r.facts.Cells), len(s.comments)
		negated := r.accept('-')
		if !isLetter(s.peek(0)) || !r.term(0) || !r.accept('.') || s.peek(0) == '.' || s.offset > math.MaxInt32 {
			s.offset, r.facts.Cells, s.comments = start, r.facts.Cells[:cells], s.comments[:comments]
			break
		}
		r.facts.Cells[len(r.facts.Cells)-1].Negated = negated
		r.facts.Rows = append(r.facts.Rows, ast.FactRow{Start: int32(start), End: int32(s.offset), CellsEnd: int32(len(r.facts.Cells))})
	}
	facts := r.facts
	if len(facts.Rows) == 0 { // as before each rule, so the buffers are kept
		for _, name := range facts.Names {
			delete(r.names, name)
		}
		facts.Names = facts.Names[:0]
		return nil
	}
	*r = *newFactReader(s)
	facts.Span = source.Span{File: s.file, Start: int(facts.Rows[0].Start), End: int(facts.Rows[len(facts.Rows)-1].End)}
	return facts
}

func (r *factReader) accept(c byte) bool {
	if r.peek(0) != c {
		if r.skipSpace(); r.peek(0) != c {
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
	switch text := r.file.Text[start:r.offset]; {
	case kind == numberToken:
		value, problem := parseNumber(text, sign)
		r.facts.Cells = append(r.facts.Cells, ast.Cell{Kind: ast.Number, Value: value})
		return problem == ""
	case kind == stringToken:
		text, problem := unquote(text)
		r.add(ast.String, text, 0)
		return problem == ""
	case kind == nameToken && !r.accept('('):
		r.add(ast.Function, text, 0)
		return true
	case kind == nameToken:
		return r.arguments(text, 1, depth)
	case text == "(":
		return r.arguments("", 2, depth)
	}
	return false
}

func (r *factReader) arguments(name string, least, depth int) bool {
	for arity := 1; depth < maxFactDepth && arity <= math.MaxUint16 && r.term(depth+1); arity++ {
		if !r.accept(',') {
			r.add(ast.Function, name, arity)
			return arity >= least && r.accept(')')
		}
	}
	return false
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

package mutate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A slip changes the text of a statement, as its author might have typed it. That text is then
// parsed, so the mutant that is judged is the one that is shown.
type slip struct {
	cut  source.Span // gives way to text
	text string

	piece source.Span // what a reader is shown, such as the literal
	role  role
}

// A role is what the piece of a slip is to its statement.
type role uint8

const (
	// These are changed.
	plain role = iota
	leftGuard
	rightGuard

	// These are left out.
	wholeStatement
	listItem
	tupleTerm
)

// in returns what becomes of a text that the cut lies in.
func (s slip) in(whole source.Span) string {
	return stretch(whole, whole.Start, s.cut.Start).Text() + s.text + stretch(whole, s.cut.End, whole.End).Text()
}

// stretch returns another span of the same file.
func stretch(s source.Span, start, end int) source.Span {
	return source.Span{File: s.File, Start: start, End: end}
}

// withSeparator prefers the separator after a node, since the one before it may end a condition.
func withSeparator[Node ast.Node](list []Node, i int) source.Span {
	cut := list[i].Where()
	switch {
	case i+1 < len(list):
		cut.End = list[i+1].Where().Start
	case i > 0:
		cut.Start = list[i-1].Where().End
	}
	return cut
}

// withComma returns a term of a tuple, and the comma before it.
func withComma(term source.Span) source.Span {
	return stretch(term, strings.LastIndex(term.File.Text[:term.Start], ","), term.End)
}

// leadingNot returns the "not" that a part starts with, and the spaces after it.
func leadingNot(part source.Span) (source.Span, bool) {
	rest, found := strings.CutPrefix(part.Text(), "not")
	return stretch(part, part.Start, part.End-len(strings.TrimLeftFunc(rest, unicode.IsSpace))), found
}

// The tree has no spans for relations. They stand next to a term, or to its parentheses.
const relationCharacters = "<>=!"

func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' }

func operatorAfter(t *ast.Term) source.Span {
	text := t.File.Text
	rest := strings.TrimLeftFunc(text[t.End:], isPadding)
	return stretch(t.Span, len(text)-len(rest), len(text)-len(strings.TrimLeft(rest, relationCharacters)))
}

func operatorBefore(t *ast.Term) source.Span {
	before := strings.TrimRightFunc(t.File.Text[:t.Start], isPadding)
	return stretch(t.Span, len(strings.TrimRight(before, relationCharacters)), len(before))
}

func isLeft(a *ast.Aggregate, g ast.Guard) bool {
	return strings.Contains(stretch(a.Span, g.Bound.End, a.End).Text(), "}")
}

// summand returns the text of t, in parentheses if "+" would bind tighter.
func summand(t *ast.Term) string {
	if t.Kind == ast.Interval || t.Kind == ast.Binary && slices.Contains([]ast.Operator{ast.And, ast.Or, ast.Xor}, t.Operator) {
		return "(" + t.Text() + ")"
	}
	return t.Text()
}

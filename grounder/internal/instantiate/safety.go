package instantiate

import (
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// checkSafety reports an error unless the literals of s can be put in an order
// that gives all its variables values. Safety is thus what the planner can do.
func (s *scope) checkSafety() bool {
	unsafe := s.g.unbound(s.conjunction)
	if len(unsafe) > 0 && s.addBounds(unsafe) {
		unsafe = s.g.unbound(s.conjunction)
	}
	unsafe = slices.DeleteFunc(unsafe, func(v *variable) bool { return v.source == nil })
	if len(unsafe) == 0 {
		return true
	}
	slices.SortStableFunc(unsafe, func(a, b *variable) int { return a.source.Start - b.source.Start })
	var names []string
	for _, v := range unsafe {
		names = append(names, v.source.Name)
	}
	first, binder := unsafe[0].source, "positive body atom"
	if s.parent != nil {
		binder = "positive atom of the body or of its condition"
	}
	d := source.Errorf(first.Span, "variable %s is unsafe: no %s gives it a value", first.Name, binder)
	if len(names) > 1 {
		d.Message = "variables " + source.Shorten(strings.Join(names, ", "), 80) + " are unsafe: no " + binder + " gives them values"
	}
	d.Hint = s.unsafeHint(unsafe[0], names)
	// The same variable in several alternatives or elements of a statement is one cause.
	if n, at := len(s.g.errors), s.g.place; n == 0 || s.g.errors[n-1].Message != d.Message || s.g.errors[n-1].Span.File != at.File || s.g.errors[n-1].Span.Start < at.Start {
		s.g.fail(d)
	}
	return false
}

func (s *scope) unsafeHint(v *variable, unsafe []string) string {
	name := v.source.Name
	if text := s.g.place.Text(); strings.Contains(text, "<-") && !strings.Contains(text, ":-") {
		return "write :- for <-, which compares with a negative value"
	}
	for _, l := range s.literals {
		if l.kind == comparison && len(l.terms) > 0 && l.terms[0].kind == variableTerm && l.terms[0].variable.source == nil &&
			l.terms[len(l.terms)-1].kind == operation && slices.Contains(l.terms[len(l.terms)-1].variables(nil), v) {
			return "only a linear term, such as 2*X+1, gives its variable a value"
		}
	}
	var safe []string
	for outer := s; outer != nil; outer = outer.parent {
		safe = slices.AppendSeq(safe, maps.Keys(outer.names))
	}
	slices.Sort(safe)
	// A namesake that is longer or as long comes first: for X', X1 before X.
	slices.SortStableFunc(safe, func(a, b string) int { return len(b) - len(a) })
	safe = slices.DeleteFunc(safe, func(other string) bool { return slices.Contains(unsafe, other) || other[0] != name[0] })
	if other, found := source.Nearest(name, safe); found {
		return "did you mean " + other + "?"
	}
	if len(s.literals) == 0 && len(name) > 2 && name != ast.Anonymous {
		return "a constant starts with a lower-case letter"
	}
	return ""
}

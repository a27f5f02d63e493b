package predicates

import (
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// NameIn returns where name stands in an atom or a fact, which has at most a sign before it.
func NameIn(atom source.Span, name string) source.Span {
	return nameAt(atom, name, strings.Index(atom.Text(), name))
}

// NameAtEnd is like [NameIn] for a directive, whose keyword may hold the same letters.
func NameAtEnd(directive source.Span, name string) source.Span {
	return nameAt(directive, name, strings.LastIndex(directive.Text(), name))
}

// nameAt returns no place for a name that is not written, as those of a table are not.
func nameAt(outer source.Span, name string, offset int) source.Span {
	if offset < 0 || outer.IsData() {
		return source.Span{}
	}
	return source.Span{File: outer.File, Start: outer.Start + offset, End: outer.Start + offset + len(name)}
}

// FirstName returns where the name of p stands in its first atom, or else in its first directive.
func (p *Predicate) FirstName() source.Span {
	if len(p.Occurrences) > 0 {
		return NameIn(p.Occurrences[0].Atom.Span, p.Name)
	}
	return NameAtEnd(p.Declarations[0].Span, p.Name)
}

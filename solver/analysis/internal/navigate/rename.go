package navigate

import (
	"errors"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Rename returns the edits that give a predicate, and its classical negation, another name. It
// refuses, with [source.Diagnostics], where more than that name could change in the answers.
func (x *Index) Rename(s Symbol, name string) (edits []source.Edit, err error) {
	if err := x.checkRename(s, name); err != nil {
		return nil, err
	}
	renamed := map[source.Span]bool{}
	for _, m := range x.mentions {
		if m.isEitherSign(s.Name, s.Arity) {
			renamed[m.Span] = true
			edits = append(edits, source.Edit{Span: m.Span, Text: name})
		}
	}
	for _, m := range x.mentions {
		switch {
		case m.isEitherSign(s.Name, s.Arity):
		case m.isEitherSign(name, s.Arity):
			return nil, refusal(m.Span, "%s is a predicate already", m.Symbol)
		case renamed[m.Span]:
			return nil, refusal(m.Span, "this pool has atoms of %s too; write them apart first", m.Symbol)
		}
	}
	return edits, nil
}

func (s Symbol) isEitherSign(name string, arity int) bool {
	return s.Name == name && s.Arity == arity && !s.IsConstant
}

func (x *Index) checkRename(s Symbol, name string) error {
	var mistakes source.Diagnostics
	incmode := x.tree.Incmode()
	switch {
	case s.IsConstant:
		return refusal(source.Span{}, "%s is a constant, and only predicates are renamed", s)
	case !ast.IsName(name):
		return refusal(source.Span{}, "%q is no name: one starts with a lower-case letter, as in has_colour", name)
	case errors.As(x.mistakes, &mistakes):
		return refusal(mistakes[0].Span, "mend this first, since a name in it would be missed: %s", mistakes[0].Message)
	case incmode != nil && s.Arity == incmode.Signature.Arity && (s.Name == incmode.Signature.Name || name == incmode.Signature.Name):
		return refusal(incmode.Span, "%s belongs to <incmode>", incmode.Signature)
	}
	return nil
}

func refusal(at source.Span, format string, args ...any) error {
	return source.Diagnostics{source.Errorf(at, format, args...).WithID("rename")}
}

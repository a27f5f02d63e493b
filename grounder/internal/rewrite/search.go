package rewrite

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A search tells whether a node holds a wanted term, at any depth. The predicate
// of an atom is no term.
type search func(*ast.Term) bool

func (wanted search) inRule(r *ast.Rule) bool {
	return slices.ContainsFunc(r.Head, wanted.inPart) || slices.ContainsFunc(r.Body, wanted.inPart) || wanted.inTerms(r.Terms)
}

func (wanted search) inPart(part ast.Part) bool {
	switch p := part.(type) {
	case *ast.Literal:
		return wanted.inLiteral(p)
	case *ast.Element:
		return wanted.inElement(p)
	case *ast.Aggregate:
		return slices.ContainsFunc(p.Elements, wanted.inElement) ||
			slices.ContainsFunc(p.Guards, func(guard ast.Guard) bool { return wanted.inTerm(guard.Bound) })
	}
	return false
}

func (wanted search) inElement(e *ast.Element) bool {
	return wanted.inTerms(e.Tuple) || e.Literal != nil && wanted.inLiteral(e.Literal) || slices.ContainsFunc(e.Condition, wanted.inLiteral)
}

func (wanted search) inLiteral(l *ast.Literal) bool {
	return l.Atom != nil && wanted.inAtom(l.Atom) || wanted.inTerms(l.Terms)
}

func (wanted search) inAtom(t *ast.Term) bool {
	if t.Kind == ast.Function {
		return wanted.inTerms(t.Args)
	}
	return wanted(t) || slices.ContainsFunc(t.Args, wanted.inAtom)
}

func (wanted search) inTerms(terms []*ast.Term) bool {
	return slices.ContainsFunc(terms, wanted.inTerm)
}

func (wanted search) inTerm(t *ast.Term) bool { return wanted(t) || wanted.inTerms(t.Args) }

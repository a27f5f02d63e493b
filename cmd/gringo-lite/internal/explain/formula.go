package explain

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// setText returns "{a, b}". Of a large set it lists the shown atoms first.
func (e *explainer) setText(set semantics.Set) string {
	atoms := cite.Sorted(e.program, e.atoms(func(a ground.Atom) bool { return set[a] }))
	if len(atoms) > cite.MaxRows {
		hidden := slices.DeleteFunc(slices.Clone(atoms), e.program.IsShown)
		atoms = append(slices.DeleteFunc(atoms, func(a ground.Atom) bool { return !e.program.IsShown(a) }), hidden...)
	}
	return "{" + cite.List(atoms, ", ", e.atomText) + "}"
}

func (e *explainer) atomText(a ground.Atom) string { return cite.Atom(e.program, a) }

// literalText returns l as a part of a formula of classical logic.
func (e *explainer) literalText(l ground.Literal) string {
	if f := e.program.Formula(l.Atom()); f != nil && f.Kind != ground.Projection {
		return l.Sign().String() + "(" + cite.Literal(e.program, l.Atom().Literal(ast.Positive)) + ")"
	}
	return cite.Literal(e.program, l)
}

// failure says why a false literal is false.
func (e *explainer) failure(l ground.Literal) string {
	if l.Sign() == ast.Not {
		return e.literalText(l.Atom().Literal(ast.Positive)) + " is true"
	}
	return e.literalText(l.Atom().Literal(ast.Positive)) + " is false"
}

// completion returns the formula that ties a to the bodies of its rules.
func (e *explainer) completion(a ground.Atom) string {
	supports, arrow := e.Supports(a), " <-> "
	if slices.ContainsFunc(supports, func(s textbook.Support) bool { return s.Choice }) {
		arrow = " -> "
	}
	return e.atomText(a) + arrow + e.supportsText(supports, nil)
}

// loopFormula returns the formula that makes a loop need an external support.
func (e *explainer) loopFormula(loop []ground.Atom) string {
	return cite.List(cite.Sorted(e.program, loop), " or ", e.atomText) + " -> " + e.supportsText(e.ExternalSupports(loop), loop)
}

// supportsText returns the disjunction of supports, which must do without loop.
func (e *explainer) supportsText(supports []textbook.Support, loop []ground.Atom) string {
	if len(supports) == 0 {
		return "false"
	}
	supports = slices.CompactFunc(supports, func(a, b textbook.Support) bool {
		return slices.Equal(a.Body, b.Body) && len(a.Rivals)+len(b.Rivals) == 0
	})
	return cite.List(supports, " or ", func(s textbook.Support) string {
		var parts []string
		for _, l := range s.Body {
			text := e.literalText(l)
			if slices.ContainsFunc(textbook.Positive(e.program, l), func(a ground.Atom) bool { return slices.Contains(loop, a) }) {
				text += " even without the loop"
			}
			parts = append(parts, text)
		}
		for _, rival := range s.Rivals {
			parts = append(parts, "not "+e.disjunctText(rival))
		}
		return conjunction(parts, len(supports) > 1)
	})
}

func (e *explainer) disjunctText(disjunct ground.Element) string {
	var parts []string
	for _, l := range slices.Concat(disjunct.Literals, disjunct.Condition) {
		parts = append(parts, e.literalText(l))
	}
	return conjunction(parts, true)
}

func conjunction(parts []string, bracketed bool) string {
	text := cite.List(parts, " and ", strings.Clone)
	if len(parts) == 0 {
		return "true"
	} else if len(parts) > 1 && bracketed {
		return "(" + text + ")"
	}
	return text
}

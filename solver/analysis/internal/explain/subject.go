package explain

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// subject returns the atom that a question is about, and one for each of its terms. Where a term
// has _, or there are several, it adds an atom to the program that stands for them, and to set if it holds there.
func (e *explainer) subject(ctx context.Context, terms []*ast.Term, set semantics.Set) (whole ground.Atom, parts []ground.Atom, err error) {
	e.asked = semantics.Set{}
	for _, t := range terms {
		a := e.atom(t)
		if isPattern(t) {
			if a, err = e.anyMatch(ctx, t, set); err != nil {
				return 0, nil, err
			}
		}
		if !slices.Contains(parts, a) {
			parts = append(parts, a)
		}
	}
	if len(parts) == 1 {
		return parts[0], parts, nil
	}
	name := e.atomText(parts[0]) + " together with " + strings.Join(cite.Each(parts[1:], e.atomText), " and ")
	return e.define(name, terms[0].Span, [][]ground.Literal{textbook.Signed(ast.Positive, parts...)}, set), parts, nil
}

// anyMatch returns an atom that holds if a match of t does. If all answer sets have the one match
// that set has, it is that match: who asks why a cell holds some digit wants to hear why it holds that one.
func (e *explainer) anyMatch(ctx context.Context, t *ast.Term, set semantics.Set) (ground.Atom, error) {
	matches := e.matches(t)
	if held := cite.Filter(matches, func(a ground.Atom) bool { return set[a] }); len(held) == 1 {
		var isAvoidable bool
		err := workspace.WithinBudget(ctx, e.budget, func(ctx context.Context) (err error) {
			_, isAvoidable, err = e.solve(ctx, held[0].Literal(ast.Not))
			return err
		})
		if !isAvoidable && !errors.Is(err, workspace.ErrBudget) {
			return held[0], err
		}
	}
	bodies := cite.Each(matches, func(match ground.Atom) []ground.Literal { return textbook.Signed(ast.Positive, match) })
	return e.define(t.Text(), t.Span, bodies, set), nil
}

// matches returns the atoms in heads that a term of a question fits.
func (e *explainer) matches(t *ast.Term) []ground.Atom {
	if isPattern(t) {
		return e.derivable(t, nil)
	}
	if a := e.atom(t); e.definitions.Supports(a) != nil {
		return []ground.Atom{a}
	}
	return nil
}

// define adds an atom that holds if one of the bodies does. No user can write its name.
func (e *explainer) define(name string, at source.Span, bodies [][]ground.Literal, set semantics.Set) ground.Atom {
	p := e.program
	a := p.Intern(p.Symbols.Function(p.Symbols.Functor(name)))
	origin := p.AddSource(&ast.Rule{Span: at})
	for _, body := range bodies {
		rule := ground.Rule{Origin: origin, Head: textbook.Signed(ast.Positive, a), Body: body}
		p.AddRule(rule)
		e.rules = append(e.rules, rule)
		if semantics.Holds(p, set, body...) {
			set[a] = true
		}
	}
	e.asked[a] = true
	e.definitions = textbook.Define(p, e.rules)
	return a
}

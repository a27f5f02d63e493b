package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// maxOutsiders bounds the facts of one predicate that each instance of a choice is held against.
const maxOutsiders = 200

// outsideChoice finds a fact that an instance of a bounded choice seems to be about,
// but that no choice counts: a second value beside the one that is chosen.
func outsideChoice(c *checker) {
	p := c.plain.Program
	choices := cite.Filter(slices.Collect(p.Rules()), func(rule ground.Rule) bool { return textbook.IsChoice(p, rule) })
	chosen := textbook.Heads(p, choices)
	outsiders := map[ast.Signature][]ground.Atom{}
	for _, a := range textbook.Atoms(p, p.IsFact) {
		if predicate := p.Signature(a); !chosen[a] && len(outsiders[predicate]) < maxOutsiders {
			outsiders[predicate] = append(outsiders[predicate], a)
		}
	}
	reported := map[*ast.Rule]bool{} // the next ones are likely to have the same cause
	for _, rule := range choices {
		written := p.Source(rule.Origin)
		atoms := p.Derivable(rule)
		if len(atoms) == 0 || reported[written] || !isBounded(written) || c.ctx.Err() != nil {
			continue
		}
		common := p.Symbol(atoms[0].Atom())
		for _, l := range atoms {
			common = generalise(p.Symbols, common, p.Symbol(l.Atom()))
		}
		// A choice among several predicates leaves room for a fact beside it.
		isAbout := func(a ground.Atom) bool {
			return p.Symbols.Name(common) != ast.Anonymous && generalise(p.Symbols, common, p.Symbol(a)) == common
		}
		candidates := outsiders[p.Signature(atoms[0].Atom())]
		if i := slices.IndexFunc(candidates, isAbout); i >= 0 {
			reported[written] = true
			c.reportOutsider(candidates[i], written)
		}
	}
}

// isBounded reports whether rule is a choice with an upper bound.
func isBounded(rule *ast.Rule) bool {
	return slices.ContainsFunc(ofType[*ast.Aggregate](rule.Head), func(a *ast.Aggregate) bool {
		return slices.ContainsFunc(a.Guards, isUpperBound)
	})
}

// generalise returns what two terms have in common, with _ where they differ.
func generalise(symbols *symbol.Table, a, b symbol.Symbol) symbol.Symbol {
	if a == b {
		return a
	}
	functor, args := symbols.Split(a)
	otherFunctor, otherArgs := symbols.Split(b)
	if len(args) == 0 || functor != otherFunctor || len(args) != len(otherArgs) {
		return symbols.Function(symbols.Functor(ast.Anonymous))
	}
	common := slices.Clone(args)
	for i, other := range slices.Clone(otherArgs) {
		common[i] = generalise(symbols, common[i], other)
	}
	return symbols.Function(functor, common...)
}

// reportOutsider points at the fact that a is a copy of, or else at its rule.
func (c *checker) reportOutsider(a ground.Atom, choice *ast.Rule) {
	p := c.plain.Program
	rule := p.Source(p.FactOrigin(a))
	d := warning(rule.Span, "%s is derived outside the choice at %s, whose bounds do not count it", p.Symbols.Brief(p.Symbol(a)), lineOf(choice.Span))
	_, args := p.Symbols.Split(p.Symbol(a))
	for _, l := range bodyLiterals(rule) {
		if !isPositiveAtom(l) {
			continue
		}
		original := p.Lookup(p.Symbols.Find(p.Symbols.Functor(l.Atom.Name), args...))
		if fact := p.Source(p.FactOrigin(original)); fact != nil && len(fact.Body) == 0 {
			d.Span = fact.Span
			d.Hint = lineOf(rule.Span) + " derives it from this fact"
		}
	}
	c.report(d, rule.Span, choice.Span)
}

package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Clash is a rule that is violated if an atom joins what an answer set has chosen.
type Clash struct {
	Rule cite.Rule      `json:"rule"`
	With []cite.Literal `json:"with"` // the atoms of the rule that the set has, besides the certain ones
}

// clashes returns the rules that no set satisfies which has the added atoms, and all that
// set has chosen. It returns nil if there are none.
func (e *explainer) clashes(added []ground.Atom, set semantics.Set) *cite.List[Clash] {
	p := e.program
	isGuess := func(rule ground.Rule) bool { return textbook.IsChoice(p, rule) || textbook.IsDisjunctive(p, rule) }
	options := textbook.Heads(p, cite.Filter(e.rules, isGuess))
	chosen := e.atoms(func(a ground.Atom) bool { return set[a] && options[a] })
	derived := textbook.Certain(p, e.rules, slices.Concat(chosen, added)...)
	known := textbook.NewPartial(p)
	derivable := cite.Set(e.definitions.Heads())
	for _, a := range textbook.AllAtoms(p) {
		switch {
		case derived[a]:
			known.Values[a] = textbook.True
		case !derivable[a]:
			known.Values[a] = textbook.False
		}
	}
	certain := textbook.Certain(p, e.rules)
	var clashes []Clash
	for _, rule := range textbook.WithoutRepeats(e.rules) {
		if !known.Violates(rule) {
			continue
		}
		with := cite.Filter(textbook.MentionedBy(p, rule), func(a ground.Atom) bool { return set[a] && derived[a] && !certain[a] })
		if with != nil {
			clashes = append(clashes, Clash{e.instance(rule), e.literals(textbook.Signed(ast.Positive, cite.Sorted(p, with)...))})
		}
	}
	if clashes == nil {
		return nil
	}
	first := cite.Cut(clashes, e.rows.Or(cite.FewRows))
	return &first
}

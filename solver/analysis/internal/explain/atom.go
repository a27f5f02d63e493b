package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Membership says why an atom is in an answer set, or why it is not.
type Membership struct {
	// Atom is the atom, a pattern with _ for any that matches it, or several of these, as in "p together with q".
	Atom  string   `json:"atom"`
	Means string   `json:"means,omitempty"`
	Holds bool     `json:"holds"`
	Set   []string `json:"set"` // the answer set that is spoken of

	Elsewhere Elsewhere `json:"elsewhere"`
	Other     []string  `json:"other,omitempty"`  // with [Differs], such an answer set; with costs, the best
	Budget    int64     `json:"budget,omitempty"` // with [Unknown], the steps that were spent

	Derivation *Derivation `json:"derivation,omitempty"` // if it holds
	// Blocked is there if it does not, unless a pattern fails. Of several atoms it has the first that is false.
	Blocked *Blocked `json:"blocked,omitempty"`
	// Needs leads on from the one rule of Blocked: each atom is missing, and its one rule needs the next.
	Needs []cite.Literal `json:"needs,omitempty"`
	// Clashes say why it cannot just be added to Set, though another answer set may have it.
	Clashes *cite.List[Clash] `json:"clashes,omitempty"`
	// Conflict says why no answer set differs, where the above is no reason for that.
	Conflict *conflict.Result `json:"conflict,omitempty"`
}

// Elsewhere says what the other answer sets make of an atom.
type Elsewhere string

// What the other answer sets may make of it.
const (
	Same    Elsewhere = "same"    // all agree
	Differs Elsewhere = "differs" // in one, it has the other value
	Unknown Elsewhere = "unknown" // the search for such a one gave up
)

// membership answers Why and WhyNot, starting from an answer set. Where the premise of
// the question is wrong, it answers the other one. It adds the price to costs, which may be nil.
func (e *explainer) membership(ctx context.Context, q question, set semantics.Set, costs *Costs) (*Membership, error) {
	atom, parts, err := e.subject(ctx, q.subject, set)
	if err != nil {
		return nil, err
	}
	m := &Membership{Atom: e.atomText(atom), Means: e.literal(atom.Literal(ast.Positive)).Means, Elsewhere: Same}
	opposite := textbook.WithValue(atom, !set[atom])
	other, isBest, err := e.best(ctx, opposite)
	switch {
	case err != nil:
		return nil, err
	case other != nil:
		meetsPremise := set[atom] == q.whyNot
		if order := costs.compare(e, other, set); !q.hasModel && (order < 0 || order == 0 && meetsPremise) {
			set, other = other, set
			isBest = costs.replaceOptimum(e, set)
		}
		costs.addAlternative(e, set, other, isBest)
		m.Elsewhere = Differs
		m.Other = e.membersBeside(other, set)
	case !isBest:
		m.Elsewhere = Unknown
		m.Budget = e.budget
	}
	m.Holds = set[atom]
	m.Set = e.members(set)

	// That it was chosen, or not chosen, is no reason if all answer sets agree.
	var needsConflict bool
	assumptions := []ground.Literal{opposite}
	if m.Holds {
		if m.Derivation, err = e.derivation(ctx, atom, set); err != nil {
			return nil, err
		}
		needsConflict = m.Derivation.Root.mayGuess() && !e.index.Stratified()
	} else {
		e.addObstacles(m, parts, set)
		needsConflict = !slices.ContainsFunc(parts, func(a ground.Atom) bool { return e.definitions.Supports(a) == nil })
		assumptions = textbook.Signed(ast.Positive, parts...)
	}
	if m.Elsewhere != Same || !needsConflict {
		return m, nil
	}
	m.Conflict, err = e.conflict(ctx, assumptions...)
	return m, err
}

// addObstacles says what keeps the parts of a question from all being in set.
func (e *explainer) addObstacles(m *Membership, parts []ground.Atom, set semantics.Set) {
	missing := cite.Filter(parts, func(a ground.Atom) bool { return !set[a] && !e.asked[a] })
	if missing == nil {
		return
	}
	blocked := e.blocked(missing[0], set)
	m.Blocked = &blocked
	m.Needs = e.needs(missing[0], set)
	if blocked.isOption() && m.Elsewhere != Same {
		m.Clashes = e.clashes(missing, set)
	}
}

package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// showBlocked lists the rules that could derive a, and why none does in set.
func (e *explainer) showBlocked(a ground.Atom, set semantics.Set) {
	supports := e.Supports(a)
	rows := slices.Concat(e.blockedRows(supports, set), cite.Rows(e.withoutInstance(a, supports), cite.MaxRows, slices.Clone))
	if len(rows) == 0 {
		e.say("No fact or rule has %s in its head.", e.atomText(a))
		return
	}
	e.say("The rules that could derive %s:", e.atomText(a))
	e.table(rows)
}

func (e *explainer) blockedRows(supports []textbook.Support, set semantics.Set) [][]string {
	return cite.Rows(supports, 2*cite.FewRows, func(s textbook.Support) []string {
		return []string{cite.Place(e.program, s.Rule.Origin), cite.Rule(e.program, s.Rule), e.blocker(s, set)}
	})
}

func (e *explainer) blocker(s textbook.Support, set semantics.Set) string {
	for _, l := range s.Body {
		if !semantics.Holds(e.program, set, l) {
			return "blocked: " + e.failure(l)
		}
	}
	for _, rival := range s.Rivals {
		if textbook.ElementHolds(e.program, set, rival) {
			return "already satisfied by " + e.disjunctText(rival)
		}
	}
	if set[s.Atom] {
		return "applies only with the help of the unfounded atoms"
	}
	return "allows it, but it was not chosen"
}

// Package screen refutes the atoms that a constraint forbids by themselves, as soon as
// they are derived. Many encodings move first, and then forbid where they have got to:
//
//	at(X+1,T+1) :- at(X,T), right(T).   :- at(X,T), not cell(X).
//
// The constraint is a screen for at/2: all else in it is certain. No rule goes on from an
// atom that it catches, so the grounding stays within the cells.
package screen

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Screens are those of one program. The zero value has none.
type Screens struct {
	// Caught has the refuted atoms. Each needs a constraint of its own, since the join
	// of its screen no longer sees it.
	Caught []Catch

	joiner     *join.Joiner
	byRelation [][]screen // by its number
	latest     join.Delta // the atom at hand
}

// A Catch is an atom, with the statement that forbids it.
type Catch struct {
	Atom   ground.Atom
	Origin ground.Origin
}

type screen struct {
	origin ground.Origin
	plan   join.Plan
}

// Find looks for screens among rules. Call it once the certain relations are complete.
func (s *Screens) Find(joiner *join.Joiner, rules []*compile.Rule) {
	s.joiner = joiner
	s.byRelation = make([][]screen, len(joiner.Domain.Relations))
	for _, r := range rules {
		subject := subjectOf(r)
		if subject == nil {
			continue
		}
		joiner.Budget.Enter(r, r.Account)
		plan, _ := joiner.Planner.PlanDelta(r.Body.Literals, r.Body.Variables, subject, &s.latest)
		number := subject.Relation.Number
		s.byRelation[number] = append(s.byRelation[number], screen{r.Origin, plan})
	}
}

// subjectOf returns the only atom of a constraint that is not certain, or nil. One that is
// written out is no subject, or each of many such would be tried on every atom.
func subjectOf(r *compile.Rule) (subject *join.Literal) {
	if r.Source.Kind != ast.Plain || len(r.Head) > 0 || r.Group != nil || len(r.Body.Variables) == 0 {
		return nil
	}
	for _, l := range r.Body.Literals {
		isCertain := l.Kind != join.Compound || l.Formula.Kind == ground.Projection
		l.EachAtom(func(atom *join.Literal) { isCertain = isCertain && atom.Relation.IsCertain() })
		if isCertain {
			continue
		}
		if subject != nil || !l.IsPositiveAtom() {
			return nil
		}
		subject = l
	}
	return subject
}

// Check refutes the latest atom of r, which is possible, if a screen catches it.
func (s *Screens) Check(r *domain.Relation) {
	if r.Number >= len(s.byRelation) {
		return
	}
	s.latest = join.Delta{From: len(r.Atoms) - 1, To: len(r.Atoms)}
	atom := r.Atoms[s.latest.From]
	for _, screen := range s.byRelation[r.Number] {
		isCaught := false
		s.joiner.Run(screen.plan, func() { isCaught = true })
		if isCaught {
			s.joiner.Domain.Refute(atom)
			s.Caught = rows.Push(s.Caught, Catch{atom, screen.origin})
			return
		}
	}
}

package solver

import (
	"context"
	"slices"
	"sync"

	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// leastUnread is the fewest rules that are worth leaving out of the search.
const leastUnread = 100

// An unreadPart is the rules that the search leaves out. A model derives their atoms when
// it is asked about one.
type unreadPart struct {
	*basic.Unread
	first    logic.Lit   // the literals from here on stand for the unread atoms
	searched []logic.Lit // by basic atom, for the others

	lock  sync.Mutex
	whole *Solver // leaves nothing out; nil until it is needed
}

// splitUnread returns nil if the search is to have all of lowered.
func (s *Solver) splitUnread(lowered *basic.Program) *unreadPart {
	o := s.options
	if o.Supported || o.Project || o.Consequences != AnswerSets || !o.tuning.Uses(tuning.Splitting) {
		return nil
	}
	var assumed []basic.Literal
	for _, l := range o.Assumptions {
		if int(l.Atom()) < len(lowered.Of) {
			assumed = append(assumed, lowered.Of[l.Atom()])
		}
	}
	unread := lowered.Split(assumed, int(o.tuning.Patience(leastUnread)))
	if unread == nil {
		return nil
	}
	return &unreadPart{Unread: unread}
}

// name returns the literals of all basic ones, given those of a problem with so many variables.
func (u *unreadPart) name(atoms, vars int, searched func(basic.Literal) logic.Lit) func(basic.Literal) logic.Lit {
	u.first = logic.Var(vars + 1).Lit()
	for atom := range basic.Literal(atoms + 1) {
		u.searched = append(u.searched, searched(atom))
	}
	return func(l basic.Literal) logic.Lit {
		switch {
		case !u.Has(l):
			return searched(l)
		case l < 0:
			return (u.first + logic.Var(-l).Lit()).Not()
		}
		return u.first + logic.Var(l).Lit()
	}
}

// has reports whether l stands for an unread atom. A nil u has none.
func (u *unreadPart) has(l logic.Lit) bool { return u != nil && l >= u.first }

// isTrue returns the value of a literal of an atom or an output.
func (m *Model) isTrue(l logic.Lit) bool {
	u := m.solver.unread
	if !u.has(l) {
		return m.values[l]
	}
	m.deriveOnce.Do(func() {
		m.derived = u.Derive(func(atom basic.Literal) bool { return m.values[u.searched[atom]] })
	})
	return m.derived[(l-u.first).Var()] != l.IsNegated()
}

// whole returns a solver of the same program that knows each atom in its search, as
// assumptions need.
func (s *Solver) whole(ctx context.Context) (_ *Solver, err error) {
	u := s.unread
	if u == nil {
		return s, nil
	}
	u.lock.Lock()
	defer u.lock.Unlock()
	if u.whole == nil {
		options := s.options
		options.tuning.Off = append(slices.Clip(options.tuning.Off), tuning.Splitting)
		if u.whole, err = New(ctx, s.program, options); err == nil {
			u.whole.task.Counts = s.task.Counts
		}
	}
	return u.whole, err
}

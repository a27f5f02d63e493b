package loops

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
)

// Sources keeps a source pointer for each atom that is not false: a rule that could
// still found it, from atoms whose sources do not lead back to it. The method is that
// of Simons's smodels. Only when a source is blocked is there anything to do: its
// heads, and all that rest on them, look for other sources, and those that find none
// are unfounded.
//
// Nothing is undone on backtracking. A source that serves under an assignment also
// serves under a part of it, and a false atom keeps the source that it had last. That
// closes no cycle when the atom is open again: while it was false, no new source could
// lead to it.
type Sources struct {
	finder
	propagator *propagate.Propagator
	threatens  flat.Table[logic.Lit, ruleID] // the rules that a true literal may block or weaken
	head       int                           // the trail up to here has been looked at
}

// NewSources returns the sources for a propagator in which nothing is decided yet.
// They are complete after the first Propagate.
func NewSources(l *Loops, p *propagate.Propagator) *Sources {
	s := &Sources{finder: newFinder(l), propagator: p, head: p.Mark()}
	s.model = p.Model
	s.threatens = flat.NewTable(len(p.Model), func(add func(logic.Lit, ruleID)) {
		for r := range ruleID(len(l.rules)) {
			l.threats(r, func(lit logic.Lit) { add(lit, r) })
		}
	})
	for a := range Atom(len(l.lits)) {
		s.doubt(a)
	}
	return s
}

// threats visits the literals that take something from r when they become true.
func (l *Loops) threats(r ruleID, visit func(logic.Lit)) {
	visit(l.rules[r].body.Not())
	for _, other := range l.otherHeads.At(int(r)) {
		visit(other)
	}
	if l.needsAllInside(r) {
		return // any loss makes its body false
	}
	for _, need := range l.inside.At(int(r)) {
		visit(l.lits[need.Atom].Not())
	}
	for _, t := range l.outside.At(int(r)) {
		visit(t.Lit.Not())
	}
}

// needsAllInside reports whether r is a conjunction of its inside atoms and its body.
func (l *Loops) needsAllInside(r ruleID) bool {
	inside := l.inside.At(int(r))
	for _, need := range inside {
		if need.Weight != 1 {
			return false
		}
	}
	return len(l.outside.At(int(r))) == 0 && int64(len(inside)) == l.rules[r].bound
}

// Undo takes back all assignments made since mark.
func (s *Sources) Undo(mark int) {
	s.propagator.Undo(mark)
	s.head = min(s.head, mark)
}

// Propagate is like [propagate.Propagator.Propagate], and also makes unfounded atoms false.
func (s *Sources) Propagate() bool {
	p := s.propagator
	for p.Propagate() {
		if p.IsOverdue() {
			return true
		}
		s.doubtThreatened()
		if len(s.doubted) == 0 {
			return true
		}
		unfounded := s.unfounded(s.isBlocked)
		p.Count(s.work)
		s.work = 0
		for _, a := range unfounded {
			if !p.Assign(s.lits[a].Not()) {
				return false
			}
		}
	}
	return false
}

// doubtThreatened doubts the atoms whose source has lost something since the last
// look, and the atoms that rest on these.
func (s *Sources) doubtThreatened() {
	trail := s.propagator.Trail()
	for _, l := range trail[s.head:] {
		for _, r := range s.threatens.Of(l) {
			if s.founds[r] > 0 {
				s.doubtHeads(r)
			}
		}
	}
	s.work += len(trail) - s.head
	s.head = len(trail)
	for i := 0; i < len(s.doubted); i++ {
		for _, u := range s.usesOf.Of(s.doubted[i]) {
			if s.founds[u.rule] > 0 {
				s.doubtHeads(u.rule)
			}
		}
	}
}

func (s *Sources) doubtHeads(r ruleID) {
	for _, head := range s.heads.At(int(r)) {
		s.work += 4
		if s.source[head] == r {
			s.doubt(head)
		}
	}
}

// A Place says how far [Sources.Frontier] has looked. It starts at 0.
type Place int32

// Frontier returns an open body that extends what is founded already, or True if it
// finds none. To make that body true blocks no source, so a tree can be grown without a
// failure. It serves the true atoms first, from the last, as a goal needs what comes
// before it. Then it serves the open ones.
func (s *Sources) Frontier(place *Place) logic.Lit {
	for count := Place(len(s.lits)); *place < 2*count; *place++ {
		s.work++
		a := Atom(*place - count)
		isDue := true
		if *place < count {
			a = Atom(count - 1 - *place)
			isDue = s.model.IsTrue(s.lits[a])
		}
		if isDue && s.isPending(a) {
			return s.pending(s.firstPending(a))
		}
	}
	return logic.True
}

// pending returns what must hold for the source of a to found it: its body, or else a itself.
func (s *Sources) pending(a Atom) logic.Lit {
	r := s.rules[s.source[a]]
	if s.model.IsOpen(r.body) || r.choice {
		return r.body
	}
	return s.lits[a]
}

// isPending reports whether a may be true, and its source is still open.
func (s *Sources) isPending(a Atom) bool {
	return !s.model.IsFalse(s.lits[a]) && s.model.IsOpen(s.pending(a))
}

// maxChain ends a walk along sources. The atoms of a weight rule that it does not
// need may lead in a circle, and a long chain need not be walked for each link.
const maxChain = 256

// firstPending follows the sources from a towards what is founded.
func (s *Sources) firstPending(a Atom) Atom {
	for range maxChain {
		s.work += 2
		next := a
		for _, need := range s.inside.At(int(s.source[a])) {
			if s.isPending(need.Atom) {
				next = need.Atom
				break
			}
		}
		if next == a {
			break
		}
		a = next
	}
	return a
}

// Package propagate finds what follows at once from a partial assignment to a
// problem. It learns nothing from a conflict.
//
// True literals stand on a trail, in the order of their assignment. Each in turn
// is shown to the constraints that it bears on, which may add more:
//
//   - a clause of two literals is an implication, looked up by literal;
//   - a longer clause watches two literals, and is read only when one is false;
//   - a group makes its other literals false;
//   - a group that is also a clause, a [Domain], keeps a bit for each literal that is left;
//   - a plain sum keeps its slack, and forbids the terms that are heavier;
//   - a sum of integers is worked out afresh, once all the others are done.
package propagate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Propagator assigns literals, finds what follows from them, and takes them back.
type Propagator struct {
	Model logic.Model

	trail []logic.Lit
	head  int // trail[head:] is not yet propagated
	clash logic.Lit
	work  int // visits to constraints that Steps has not yet reported

	implied  flat.Table[logic.Lit, logic.Lit]
	groups   *flat.Lists[logic.Lit]
	groupsOf flat.Table[logic.Lit, int32]
	domains  domains
	clauses  clauses
	limits   limits
	integers integerSums
}

// New returns a propagator with the units of problem propagated, and whether that
// went without a conflict.
func New(problem *logic.Problem, t tuning.Tuning) (*Propagator, bool) {
	return newPropagator(problem, domains{}, t)
}

func newPropagator(problem *logic.Problem, d domains, t tuning.Tuning) (*Propagator, bool) {
	p := &Propagator{
		Model:   logic.NewModel(problem.Vars),
		trail:   make([]logic.Lit, 0, problem.Vars),
		groups:  &problem.Groups,
		domains: d,
	}
	p.implied = implications(problem, &p.domains)
	p.groupsOf = flat.Invert(len(p.Model), problem.Groups.Len(), func(i int) []logic.Lit {
		if group := problem.Groups.At(i); len(group) > maxSmallGroup && !p.domains.hasGroup(i) {
			return group
		}
		return nil
	})
	p.clauses = watchLongClauses(problem, &p.domains)
	var plain, others []logic.BoundedSum
	for _, s := range problem.Sums {
		if isPlain(s) {
			plain = append(plain, s)
		} else {
			others = append(others, s)
		}
	}
	p.limits = newLimits(plain, len(p.Model))
	p.integers = newIntegerSums(others, len(p.Model), t)
	return p, p.assignUnits(problem) && p.Propagate()
}

// maxSmallGroup is the longest group that is quicker as implications.
const maxSmallGroup = 4

// implications returns what each literal implies by a binary clause or a small group. A
// bound on a sum also implies the bound below it.
func implications(problem *logic.Problem, d *domains) flat.Table[logic.Lit, logic.Lit] {
	return flat.NewTable(2*problem.Vars+2, func(add func(logic.Lit, logic.Lit)) {
		for clause := range problem.Clauses.All() {
			if len(clause) == 2 {
				add(clause[0].Not(), clause[1])
				add(clause[1].Not(), clause[0])
			}
		}
		for number := range problem.Groups.Len() {
			group := problem.Groups.At(number)
			if len(group) > maxSmallGroup || d.hasGroup(number) {
				continue
			}
			for i := range group {
				for _, rival := range group[:i] {
					add(group[i], rival.Not())
					add(rival, group[i].Not())
				}
			}
		}
		for _, s := range problem.Sums {
			for i, higher := range s.Bounds[1:] {
				add(higher.Holds, s.Bounds[i].Holds)
				add(s.Bounds[i].Holds.Not(), higher.Holds.Not())
			}
		}
	})
}

func (p *Propagator) assignUnits(problem *logic.Problem) bool {
	for clause := range problem.Clauses.All() {
		if len(clause) == 0 || len(clause) == 1 && !p.Assign(clause[0]) {
			return false
		}
	}
	for i := range p.limits.list {
		if !p.enforce(&p.limits.list[i], 0) {
			return false
		}
	}
	return p.assignAll(p.Implied(logic.True))
}

// Implied returns the literals that l implies by one binary clause, or by a small group
// that is no domain.
func (p *Propagator) Implied(l logic.Lit) []logic.Lit { return p.implied.Of(l) }

// Excludes reports whether a and b share a group, or a binary clause forbids both.
func (p *Propagator) Excludes(a, b logic.Lit) bool {
	const maxRead = 64 // a longer list is not worth reading for each pair
	shares := func(group int32) bool { return slices.Contains(p.groupsOf.Of(b), group) }
	implied := p.implied.Of(a)
	return p.domains.share(a, b) ||
		slices.ContainsFunc(p.groupsOf.Of(a), shares) ||
		slices.Contains(implied[:min(len(implied), maxRead)], b.Not())
}

// Conflict returns two literals of the last conflict: the one that was being propagated,
// and the one at which that failed.
func (p *Propagator) Conflict() [2]logic.Lit {
	if p.head == 0 {
		return [2]logic.Lit{logic.True, p.clash}
	}
	return [2]logic.Lit{p.trail[p.head-1], p.clash}
}

// IsComplete reports whether each variable has a value.
func (p *Propagator) IsComplete() bool { return 2*len(p.trail)+2 == len(p.Model) }

// Trail returns the true literals, in the order of their assignment.
func (p *Propagator) Trail() []logic.Lit { return p.trail }

// visitsPerStep makes a step here take about as long as one of gini.
const visitsPerStep = 24

// Count adds visits that a caller has made to those of p.
func (p *Propagator) Count(visits int) { p.work += visits }

// Steps returns the steps taken since the last call.
func (p *Propagator) Steps() int {
	steps := p.work / visitsPerStep
	p.work %= visitsPerStep
	return steps
}

// IsOverdue reports whether a tenth of a second or so has gone by since [Propagator.Steps].
// Sums can wake one another for far longer, and the caller must get to spend its budget.
func (p *Propagator) IsOverdue() bool { return p.work > 1_000_000*visitsPerStep }

// Assign makes l true, and reports whether it was not false.
func (p *Propagator) Assign(l logic.Lit) bool {
	if p.Model[l] {
		return true
	}
	if p.Model[l.Not()] {
		p.clash = l
		return false
	}
	p.Model[l] = true
	p.trail = append(p.trail, l)
	return true
}

func (p *Propagator) assignAll(literals []logic.Lit) bool {
	p.work += len(literals)
	for _, l := range literals {
		if !p.Assign(l) {
			return false
		}
	}
	return true
}

// Mark returns the point that [Propagator.Undo] can go back to.
func (p *Propagator) Mark() int { return len(p.trail) }

// Undo takes back all assignments made since mark.
func (p *Propagator) Undo(mark int) {
	if mark < p.head {
		p.limits.unload(p.trail[mark:p.head])
		p.domains.restore(p.trail[mark:p.head])
		p.head = mark
	}
	for _, l := range p.trail[mark:] {
		p.Model[l] = false
	}
	p.trail = p.trail[:mark]
	p.integers.forget()
}

// Propagate assigns all that follows. It returns false on a conflict, after which
// the last decision must be undone. It may return early if p is overdue.
func (p *Propagator) Propagate() bool {
	for {
		for p.head < len(p.trail) {
			if !p.propagateNext() {
				return false
			}
		}
		if p.IsOverdue() {
			return true
		}
		s := p.integers.next()
		if s == nil {
			return true
		}
		if !p.narrow(s) {
			return false
		}
	}
}

// Probe is like Propagate, but stops after so many literals and leaves out sums of
// integers. What has been assigned since the last Propagate must be undone afterwards.
func (p *Propagator) Probe(literals int) bool {
	for end := p.head + literals; p.head < min(end, len(p.trail)); {
		if !p.propagateNext() {
			return false
		}
	}
	return true
}

// visitsPerLiteral is the cost of assigning a literal, of looking up its lists,
// and of undoing it.
const visitsPerLiteral = 4

func (p *Propagator) propagateNext() bool {
	l := p.trail[p.head]
	p.head++
	p.work += visitsPerLiteral
	if len(p.limits.list) > 0 && !p.load(l) {
		return false
	}
	if len(p.integers.list) > 0 {
		p.integers.wake(l)
	}
	if implied := p.implied.Of(l); len(implied) > 0 && !p.assignAll(implied) {
		return false
	}
	if len(p.domains.left) > 0 && !p.narrowDomains(l) {
		return false
	}
	if len(p.groupsOf.Of(l)) > 0 && !p.excludeRivals(l) {
		return false
	}
	return p.clauses.first[l.Not()] == 0 || p.visitWatches(l.Not())
}

// excludeRivals makes the other literals in the groups of l false.
func (p *Propagator) excludeRivals(l logic.Lit) bool {
	for _, number := range p.groupsOf.Of(l) {
		group := p.groups.At(int(number))
		p.work += len(group)
		for _, rival := range group {
			if rival != l && !p.Assign(rival.Not()) {
				return false
			}
		}
	}
	return true
}

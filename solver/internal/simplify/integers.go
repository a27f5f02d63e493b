package simplify

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// The sum of the digits in a row of nine cells has 81 terms, but it is a sum of nine
// small integers, since each cell holds one digit. Seen so, it is at least 9 and at
// most 81, not 0 and 405, and it takes far fewer clauses.
//
// A hole is a set of literals of which at most one is true. A term lies in a hole if
// its literal is in it, or implies one that is. Each sum is cut into parts, of which
// each lies in one hole.

// gatherIntegers gives the sums their parts. If these let propagation settle more, it
// reduces the problem and gathers them once more.
func (s *simplifier) gatherIntegers() error {
	if err := s.findParts(); err != nil || !s.propagate() || s.propagator.Mark() == 0 {
		return err
	}
	if err := s.settle(0); err != nil {
		return err
	}
	return s.findParts()
}

// A gatherer cuts one sum after the other.
type gatherer struct {
	*simplifier
	holesOf flat.Table[logic.Lit, int32]
	// others is the literal for "none of these" of the parts so far, by their hash.
	others map[uint64]option
	added  *logic.Problem // their definitions, which wait until the propagator is done with the problem
}

type option struct {
	siblings []logic.Lit
	lit      logic.Lit
}

// A member is a term of the sum at hand, in a hole.
type member struct {
	hole int32
	via  logic.Lit // of the hole
	lit  logic.Lit // that implies it: the literal of the term, or its negation
	term int32
}

func (s *simplifier) findParts() error {
	if !s.propagate() {
		return nil
	}
	summed := s.summedVariables()
	g := &gatherer{simplifier: s, others: map[uint64]option{}, added: &logic.Problem{Vars: s.Problem.Vars}}
	g.holesOf = indexHoles(append(s.holes(), s.summedPairs(summed)...), len(s.propagator.Model))
	g.noteClauses(summed)
	changed := false
	for _, sum := range s.allSums() {
		g.cut(sum)
		changed = changed || sum.Parts != nil
		if err := s.budget.Spend(s.propagator.Steps()); err != nil {
			return err
		}
	}
	if changed {
		s.propagator = nil
		s.Problem.Vars = g.added.Vars
		for clause := range g.added.Clauses.All() {
			s.Problem.Add(clause...)
		}
	}
	return nil
}

// summedPairs returns the holes of two summed literals, which are stored as clauses. One
// with many rivals is left out, as its pairs are no small integers.
func (s *simplifier) summedPairs(summed []bool) (pairs [][]logic.Lit) {
	isOption := func(l logic.Lit) bool {
		return summed[l.Var()] && !l.IsNegated() && len(s.propagator.Implied(l)) <= maxImplied
	}
	for clause := range s.Problem.Clauses.All() {
		if len(clause) == 2 && isOption(clause[0].Not()) && isOption(clause[1].Not()) {
			pairs = append(pairs, []logic.Lit{clause[0].Not(), clause[1].Not()})
		}
	}
	return pairs
}

// noteClauses notes that some literal of each clause over summed variables is true.
func (g *gatherer) noteClauses(summed []bool) {
	for clause := range g.Problem.Clauses.All() {
		if !slices.ContainsFunc(clause, func(l logic.Lit) bool { return !summed[l.Var()] }) {
			sorted := slices.Sorted(slices.Values(clause))
			g.others[flat.Hash(sorted)] = option{sorted, logic.False}
		}
	}
}

// minCountToCut is the fewest terms of a plain count that gains from parts.
const minCountToCut = 8

// cut sets the parts of sum, if some of its terms share a hole.
func (g *gatherer) cut(sum *logic.Sum) {
	terms := sum.Terms
	if len(terms) < 2 || len(terms) < minCountToCut && terms[0].Weight == terms[len(terms)-1].Weight {
		return
	}
	taken := make([]bool, len(terms))
	isTaken := func(m member) bool { return taken[m.term] }
	var parts []logic.Integer
	least := sum.Offset
	add := func(members []member) {
		part, lightest := g.integer(terms, members)
		parts = append(parts, part)
		least += lightest
		for _, m := range members {
			taken[m.term] = true
		}
	}
	// Whole holes go first, so that a grid is cut into rows and not into rows and columns.
	candidates := g.candidates(terms)
	for _, members := range candidates {
		if !slices.ContainsFunc(members, isTaken) {
			add(members)
		}
	}
	for _, members := range candidates {
		if rest := slices.DeleteFunc(members, isTaken); len(rest) > 1 {
			add(rest)
		}
	}
	if parts == nil {
		return
	}
	for i, t := range terms {
		if !taken[i] {
			parts = append(parts, logic.Integer{{Lit: t.Lit.Not()}, t})
		}
	}
	// A count with few exclusions gains less than it loses by not being plain.
	if terms[0].Weight > terms[len(terms)-1].Weight || 4*len(parts) <= 3*len(terms) {
		sum.Parts = parts
		sum.Least = least
	}
}

// maxImplied is the most implications of a term that are followed into holes. A term
// with more is no mere conjunction.
const maxImplied = 8

// candidates returns, for each hole, the terms that lie in it, each by a literal of its
// own. The longest lists come first, and none has fewer than two.
func (g *gatherer) candidates(terms []logic.Term) (candidates [][]member) {
	var members []member
	for i, t := range terms {
		for _, l := range []logic.Lit{t.Lit, t.Lit.Not()} {
			for _, hole := range g.holesOf.Of(l) {
				members = append(members, member{hole, l, l, int32(i)})
			}
			if implied := g.propagator.Implied(l); len(g.holesOf.Of(l)) == 0 && len(implied) <= maxImplied {
				for _, via := range implied {
					for _, hole := range g.holesOf.Of(via) {
						members = append(members, member{hole, via, l, int32(i)})
					}
				}
			}
		}
	}
	g.propagator.Count(8 * len(members))
	// Of two terms that imply the same literal, both may be true. One term must not count twice.
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Or(cmp.Compare(a.hole, b.hole), cmp.Compare(a.via, b.via)) })
	members = slices.CompactFunc(members, func(a, b member) bool { return a.hole == b.hole && a.via == b.via })
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Or(cmp.Compare(a.hole, b.hole), cmp.Compare(a.term, b.term)) })
	members = slices.CompactFunc(members, func(a, b member) bool { return a.hole == b.hole && a.term == b.term })
	for len(members) > 0 {
		count := 1
		for count < len(members) && members[count].hole == members[0].hole {
			count++
		}
		if count > 1 {
			candidates = append(candidates, members[:count])
		}
		members = members[count:]
	}
	slices.SortStableFunc(candidates, func(a, b []member) int { return len(b) - len(a) })
	return candidates
}

// integer returns the members' terms as lightest plus an integer.
func (g *gatherer) integer(terms []logic.Term, members []member) (part logic.Integer, lightest int64) {
	var base int64 // what the terms weigh if no member is true
	for _, m := range members {
		t := terms[m.term]
		if m.lit != t.Lit {
			base += t.Weight
			t = logic.Term{Lit: m.lit, Weight: -t.Weight}
		}
		part = append(part, t)
	}
	if none := g.none(logic.Literals(part)); none != logic.False {
		part = append(part, logic.Term{Lit: none})
	}
	slices.SortStableFunc(part, func(a, b logic.Term) int { return cmp.Compare(a.Weight, b.Weight) })
	shift := part[0].Weight
	for i := range part {
		part[i].Weight -= shift
	}
	return part, base + shift
}

// none returns a literal that is true exactly if all the given ones are false.
func (g *gatherer) none(literals []logic.Lit) logic.Lit {
	slices.Sort(literals)
	key := flat.Hash(literals)
	if known := g.others[key]; slices.Equal(known.siblings, literals) {
		return known.lit
	}
	negations := make([]logic.Lit, len(literals))
	for i, l := range literals {
		negations[i] = l.Not()
	}
	none := logic.False
	if g.canHold(negations) {
		none = g.added.And(negations...)
	} else {
		g.added.Add(literals...) // a sum may be what shows this, and it is about to rely on it
	}
	g.others[key] = option{literals, none}
	return none
}

// canHold reports whether a probe finds nothing against the literals.
func (g *gatherer) canHold(literals []logic.Lit) bool {
	p := g.propagator
	defer p.Undo(p.Mark())
	for _, l := range literals {
		if !p.Assign(l) {
			return false
		}
	}
	return p.Probe(len(literals) + probeDepth)
}

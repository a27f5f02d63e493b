package loops

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A small, dense component can have millions of loops. An order rules them all out at once:
// each true atom needs a rule whose atoms come before it.
//
// The order only has a variable for some pairs. Atoms are taken away one by one, and the
// neighbours of each become neighbours of one another. Then any cycle has a shorter one, and it
// is enough to forbid those of three atoms. This is Rankooh and Rintanen's vertex elimination.

const (
	// maxOrdered is the most atoms of a component that gets an order.
	maxOrdered = 2000
	// trianglesPerPair is the most that an order may cost for each pair of atoms in a rule.
	trianglesPerPair = 4
)

// A pair is two atoms, the lower first.
type pair [2]Atom

// A chordal graph is the neighbours of the atoms of one component.
type chordal struct {
	pairs      []pair
	triangles  [][3]Atom
	neighbours map[Atom][]Atom
}

func (g *chordal) join(a, b Atom) {
	if a != b && !slices.Contains(g.neighbours[a], b) {
		g.neighbours[a] = append(g.neighbours[a], b)
		g.neighbours[b] = append(g.neighbours[b], a)
		g.pairs = append(g.pairs, pair{min(a, b), max(a, b)})
	}
}

// eliminate takes the atoms away, those with few neighbours first. It reports false if
// that makes too many triangles.
func (g *chordal) eliminate(atoms []Atom) bool {
	limit := trianglesPerPair * len(g.pairs)
	for len(atoms) > 0 && len(g.triangles) <= limit {
		a := slices.MinFunc(atoms, func(a, b Atom) int { return len(g.neighbours[a]) - len(g.neighbours[b]) })
		isTaken := func(b Atom) bool { return b == a }
		atoms = slices.DeleteFunc(atoms, isTaken)
		for i, b := range g.neighbours[a] {
			g.neighbours[b] = slices.DeleteFunc(g.neighbours[b], isTaken)
			for _, c := range g.neighbours[a][:i] {
				g.join(b, c)
				g.triangles = append(g.triangles, [3]Atom{a, b, c})
			}
		}
	}
	return len(g.triangles) <= limit
}

// WriteOrder writes the order for a component, unless that would be large. Nor does it for
// plain reachability, where each rule needs one atom and loop formulas do better. The order
// keeps all stable models, but may leave unfounded ones where a sum is on the loop.
func (l *Loops) WriteOrder(sink logic.ClauseSink, number int) {
	c := l.components[number]
	needsSeveral := func(r ruleID) bool { return len(l.ordered(r)) > 1 }
	if c.headCycle || c.end-c.first > maxOrdered || !slices.ContainsFunc(l.rulesFor(c.atoms()), needsSeveral) {
		return
	}
	g := &chordal{neighbours: map[Atom][]Atom{}}
	for _, a := range c.atoms() {
		for _, r := range l.rulesOf.Of(a) {
			for _, need := range l.ordered(r) {
				g.join(a, need.Atom)
			}
		}
	}
	if !g.eliminate(c.atoms()) {
		return
	}
	isBefore := map[pair]logic.Lit{}
	for _, p := range g.pairs {
		isBefore[p] = sink.NewLit()
	}
	before := func(a, b Atom) logic.Lit {
		switch {
		case a == b:
			return logic.False
		case a > b:
			return isBefore[pair{b, a}].Not()
		}
		return isBefore[pair{a, b}]
	}
	for _, t := range g.triangles {
		sink.Add(before(t[0], t[1]), before(t[1], t[2]), before(t[2], t[0]))
		sink.Add(before(t[1], t[0]), before(t[2], t[1]), before(t[0], t[2]))
	}
	for _, a := range c.atoms() {
		l.writeSources(sink, a, before)
	}
}

// ordered returns the atoms that must come before the head of r.
func (l *Loops) ordered(r ruleID) []Need {
	if !l.needsAllInside(r) {
		return nil
	}
	return l.inside.At(int(r))
}

// writeSources says that a is false, or has a rule whose atoms come before it.
func (l *Loops) writeSources(sink logic.ClauseSink, a Atom, before func(a, b Atom) logic.Lit) {
	clause := []logic.Lit{l.lits[a].Not()}
	for _, r := range l.rulesOf.Of(a) {
		source := sink.NewLit()
		sink.Add(source.Not(), l.rules[r].body)
		for _, need := range l.ordered(r) {
			sink.Add(source.Not(), before(need.Atom, a))
		}
		clause = append(clause, source)
	}
	sink.Add(clause...)
}

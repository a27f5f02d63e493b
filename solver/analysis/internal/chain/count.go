package chain

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

const (
	// countingCost is the cost of the argument that a group has one true atom.
	countingCost = 2
	// leastCounted is the pigeons from which a count is easier to follow than cases.
	leastCounted = 3
)

// A count is demands that share no atom, and capacities that cover their atoms.
type count struct {
	demands    []*bound
	capacities []*bound
	parts      [][]ground.Atom // by capacity: the atoms of the demands that are counted in it
	need, room int64
	excluded   []*deduction // false atoms, without which there would be more room
}

func (c *count) premises() (premises []*deduction) {
	for _, d := range c.demands {
		premises = append(premises, d.premises...)
	}
	slices.SortFunc(premises, func(a, b *deduction) int { return cmp.Compare(a.atom, b.atom) })
	return append(slices.Compact(premises), c.excluded...)
}

// isPigeonhole reports whether each demand is for one atom, and each capacity is a group.
func (c *count) isPigeonhole() bool {
	return !slices.ContainsFunc(slices.Concat(c.demands, c.capacities), func(b *bound) bool { return !b.isOne() })
}

// weights returns what each atom takes up of its capacity.
func (c *count) weights() map[ground.Atom]int64 {
	weights := map[ground.Atom]int64{}
	for i, part := range c.parts {
		for _, a := range part {
			weights[a] = c.capacities[i].weight(a)
		}
	}
	return weights
}

// addUp works out the need and the room. If each atom of a demand weighs k times as much in its
// capacity, as an item does in whichever bin it is put, the demand needs k times the room.
func (c *count) addUp() {
	weights := c.weights()
	c.need = 0
	for _, d := range c.demands {
		factor := slices.Min(cite.Each(d.atoms, func(a ground.Atom) int64 { return weights[a] / d.weight(a) }))
		c.need += factor * d.limit
	}
	c.room = 0
	for _, capacity := range c.capacities {
		c.room += capacity.limit
	}
}

// without returns c with only the room that the atoms which are not known to be false can take up.
func (c *count) without(known []*deduction) *count {
	left := *c
	for i, capacity := range c.capacities {
		var excluded []*deduction
		var usable int64
		for _, a := range c.parts[i] {
			if d := known[a]; d != nil && d.value == textbook.False {
				excluded = append(excluded, d)
			} else {
				usable += capacity.weight(a)
			}
		}
		if usable < capacity.limit && left.room >= left.need {
			left.room -= capacity.limit - usable
			left.excluded = append(left.excluded, excluded...)
		}
	}
	return &left
}

// A counter finds counts for a prover.
type counter struct {
	prover *prover
	// context knows what the prover does, except of the atoms in capacities. So a count speaks of a
	// whole row, and needs no premise for each cell that is filled in already.
	context      *textbook.Partial
	capacities   []*bound
	capacitiesOf map[ground.Atom][]*bound
	demands      map[ground.Atom][]*bound
	isDemand     map[*constraint]bool
	tried        map[string]bool // sets of demands
	roomy        []*count        // they show nothing until more atoms are false
}

func newCounter(p *prover) *counter {
	t := p.theory
	c := &counter{
		prover:       p,
		context:      t.newPartial(),
		capacitiesOf: map[ground.Atom][]*bound{},
		demands:      map[ground.Atom][]*bound{},
		isDemand:     map[*constraint]bool{},
		tried:        map[string]bool{},
	}
	for a := range t.certain {
		if !t.options()[a] {
			c.context.Values[a] = textbook.True
		}
	}
	groups, others := t.findGroups(c.context, c.isSpent)
	c.add(groups)
	for _, rule := range others {
		if !c.isSpent() {
			c.add(c.capacitiesIn(rule))
		}
	}
	return c
}

func (c *counter) add(capacities []*bound) {
	c.capacities = append(c.capacities, capacities...)
	for _, capacity := range capacities {
		for _, a := range capacity.atoms {
			c.capacitiesOf[a] = append(c.capacitiesOf[a], capacity)
		}
	}
}

// isSpent gives counting a budget of its own, so that steps without it are not starved.
func (c *counter) isSpent() bool {
	return c.context.Work > c.prover.budget || c.prover.ctx.Err() != nil
}

// learn gives the prover what follows from counts that are new, and reports whether there are any.
func (c *counter) learn() (isNew bool) {
	for _, roomy := range c.roomy {
		if left := roomy.without(c.prover.known); left.room < left.need {
			c.conclude(left)
			return true
		}
	}
	if !c.findDemands() {
		return false
	}
	known := len(c.roomy)
	for _, seed := range c.capacities {
		demanded := slices.IndexFunc(seed.atoms, func(a ground.Atom) bool { return c.demands[a] != nil })
		if demanded < 0 {
			continue
		}
		for _, first := range c.demands[seed.atoms[demanded]] {
			if found, isCount := c.grow(seed, first); isCount {
				c.conclude(found)
				isNew = true
			}
		}
	}
	return isNew || len(c.roomy) > known
}

// findDemands looks for the constraints that ask for some of the atoms in capacities.
func (c *counter) findDemands() (isNew bool) {
	p := c.prover
	for _, d := range p.taken {
		if c.capacitiesOf[d.atom] == nil {
			c.context.Values[d.atom] = d.value
		}
	}
	for _, constraint := range p.theory.constraints {
		if c.isDemand[constraint] || c.isSpent() {
			continue
		}
		d := c.demandIn(constraint)
		if d == nil {
			d = c.clauseIn(constraint)
		}
		if d == nil {
			continue
		}
		for _, a := range d.atoms {
			c.demands[a] = append(c.demands[a], d)
		}
		c.isDemand[constraint] = true
		isNew = true
	}
	return isNew
}

// clauseIn returns the demand for one atom, if a constraint is broken when all that are in capacities are false.
func (c *counter) clauseIn(constraint *constraint) (d *bound) {
	options := cite.Filter(constraint.atoms, func(a ground.Atom) bool { return c.capacitiesOf[a] != nil })
	for _, a := range options {
		c.context.Values[a] = textbook.False
	}
	if len(options) > 0 && c.prover.theory.isBroken(constraint, c.context) {
		d = &bound{atoms: options, limit: 1, rules: constraint.rules, premises: c.prover.reason(constraint, c.context, options...)}
	}
	for _, a := range options {
		c.context.Values[a] = textbook.Undefined
	}
	return d
}

// grow starts from first, and demands like it that share an atom with seed. While their atoms
// have room to spare, it adds the demands that share an atom with their capacities.
func (c *counter) grow(seed *bound, first *bound) (found *count, isCount bool) {
	found = &count{capacities: []*bound{seed}}
	demanded := map[ground.Atom]bool{}
	for !c.isSpent() {
		before := len(found.demands)
		for _, g := range found.capacities {
			for _, a := range g.atoms {
				if d := c.mostAlike(first, a, demanded); d != nil {
					found.demands = append(found.demands, d)
					for _, option := range d.atoms {
						demanded[option] = true
					}
				}
			}
		}
		if len(found.demands) == before || len(found.demands) < 2 && first.isOne() {
			break
		}
		atoms := slices.Sorted(maps.Keys(demanded))
		key := fmt.Sprint(c.prover.theory.origin(first.rules), atoms)
		if c.tried[key] {
			break
		}
		c.tried[key] = true
		c.cover(found, atoms)
		found.addUp()
		switch isPigeonhole := found.isPigeonhole(); {
		case isPigeonhole && found.room <= found.need:
			return found, len(found.demands) >= leastCounted
		case found.room < found.need:
			return found, true
		case !isPigeonhole || len(found.demands) >= leastCounted:
			asItIs := *found
			c.roomy = append(c.roomy, &asItIs)
		}
	}
	return nil, false
}

// mostAlike returns a demand for a that has no demanded atom and is of the statement of first, or
// nil. Of several it takes the one whose atoms share the most groups with those of first.
func (c *counter) mostAlike(first *bound, a ground.Atom, demanded map[ground.Atom]bool) *bound {
	t := c.prover.theory
	candidates := slices.DeleteFunc(slices.Clone(c.demands[a]), func(d *bound) bool {
		c.context.Work++
		overlaps := slices.ContainsFunc(d.atoms, func(a ground.Atom) bool { return demanded[a] })
		return overlaps || t.origin(d.rules) != t.origin(first.rules)
	})
	if len(candidates) == 0 {
		return nil
	}
	return slices.MaxFunc(candidates, func(d, e *bound) int { return c.likeness(d, first) - c.likeness(e, first) })
}

func (c *counter) likeness(d, first *bound) (shared int) {
	for _, a := range d.atoms {
		for _, g := range c.capacitiesOf[a] {
			c.context.Work += int64(len(g.atoms))
			if slices.ContainsFunc(g.atoms, func(b ground.Atom) bool { return slices.Contains(first.atoms, b) }) {
				shared++
			}
		}
	}
	return shared
}

// cover puts each of the atoms into a capacity, greedily: into the one that reaches the most demands for its limit.
func (c *counter) cover(found *count, atoms []ground.Atom) {
	found.capacities = nil
	found.parts = nil
	demandOf := map[ground.Atom]*bound{}
	for _, d := range found.demands {
		for _, a := range d.atoms {
			demandOf[a] = d
		}
	}
	for _, a := range atoms {
		if demandOf[a] == nil {
			continue
		}
		var best *bound
		var bestPart []ground.Atom
		bestReach := 0.0
		for _, g := range c.capacitiesOf[a] {
			c.context.Work += int64(len(g.atoms))
			part := slices.DeleteFunc(slices.Clone(g.atoms), func(b ground.Atom) bool { return demandOf[b] == nil })
			lightest := map[*bound]int64{}
			for _, b := range part {
				lightest[demandOf[b]] = min(g.weight(b), cmp.Or(lightest[demandOf[b]], math.MaxInt64))
			}
			var reached int64
			for _, weight := range lightest {
				reached += weight
			}
			if reach := float64(reached) / float64(g.limit); reach > bestReach {
				best = g
				bestPart = part
				bestReach = reach
			}
		}
		found.capacities = append(found.capacities, best)
		found.parts = append(found.parts, bestPart)
		for _, b := range bestPart {
			delete(demandOf, b)
		}
	}
}

// conclude proposes the contradiction, or else the constraints that there is no atom to spare.
func (c *counter) conclude(found *count) {
	p := c.prover
	if found.room < found.need {
		cost := countingCost + p.costOf(found.premises())
		p.schedule(&deduction{constraint: &constraint{kind: Room, count: found}, cost: cost})
		return
	}
	for i, part := range found.parts {
		p.learn(&constraint{kind: Group, atoms: part, count: found, bound: found.capacities[i]})
	}
	for _, d := range found.demands {
		p.learn(&constraint{kind: Single, atoms: d.atoms, count: found, bound: d})
	}
}

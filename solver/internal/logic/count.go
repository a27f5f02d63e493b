package logic

import "slices"

// The counting argument. Call a clause a pigeon, and a set of literals of which
// at most one holds a hole. If m holes cover all literals of k pigeons that share
// none, then m < k is a contradiction, and m = k leaves exactly one true literal in
// every hole and in every pigeon. Clause learning needs exponential time to find that out.
//
// Any such pigeons and holes give a sound conclusion. How they are picked only
// decides how much is found.

// maxFamilies is how many families of disjoint pigeons are tried at first. Later
// rounds try one, since the others are then mostly what counting has derived.
const maxFamilies = 4

type counter struct {
	model   Model
	holes   [][]Lit // false literals stay in them: they show which holes belong together
	holesOf table[int32]
	clauses table[[]Lit] // the open clauses with a literal in a hole, by their first open literal
	derived *Problem
	budget  int

	pigeons  [][]Lit // of the family at hand
	pigeonOf []int32 // by literal, from 1

	members []int32 // the pigeons of the search at hand
	cover   [][]Lit // and its holes

	// These say in which search, or which look at a hole, each was last met.
	search, look          int32
	member, near, touched []int32 // by pigeon
	covered               []int32 // by literal
	used                  []bool  // by hole, in this family
	confined              []bool  // by pigeon
}

// countAll adds to derived what follows by counting in problem, under the
// assignment of p. It returns how many structures gave something new.
func countAll(problem *Problem, p *Propagator, families int, derived *Problem) (found int) {
	c := &counter{model: p.Model, derived: derived}
	for _, limit := range p.limits {
		if hole := c.asHole(limit); hole != nil {
			c.holes = append(c.holes, hole)
		}
	}
	c.indexHoles()
	if groups := len(c.holes); len(p.implied.items) > 0 {
		if c.addCliques(p, c.inLongClauses(problem)); len(c.holes) > groups {
			c.indexHoles()
		}
	}
	if len(c.holes) == 0 {
		return 0
	}
	var candidates, strays [][]Lit
	for clause := range problem.Clauses() {
		open, covered, satisfied := 0, 0, false
		for _, l := range clause {
			if satisfied = satisfied || c.model[l]; c.model.IsOpen(l) {
				open, covered = open+1, covered+min(1, len(c.holesOf.of(l)))
			}
		}
		if !satisfied && covered == open {
			candidates = append(candidates, clause)
		} else if !satisfied && covered > 0 {
			strays = append(strays, clause)
		}
	}
	// A pigeon with a literal in no hole is seldom part of anything, so it yields.
	candidates = append(candidates, strays...)
	c.clauses = newTable(len(c.model), func(add func(Lit, []Lit)) {
		for _, clause := range candidates {
			add(clause[slices.IndexFunc(clause, c.model.IsOpen)], clause)
		}
	})
	c.pigeonOf, c.covered = make([]int32, len(c.model)), make([]int32, len(c.model))
	for family := 0; family < families && len(candidates) > 0; family++ {
		candidates = c.takeFamily(candidates)
		for hole := range c.holes {
			if before := len(derived.ends) + len(derived.Sums); !c.used[hole] && c.budget > 0 {
				if c.searchFrom(int32(hole)); len(derived.ends)+len(derived.Sums) > before {
					found++
				}
			}
		}
	}
	return found
}

func (c *counter) indexHoles() {
	c.holesOf = newTable(len(c.model), func(add func(Lit, int32)) {
		for i, hole := range c.holes {
			for _, l := range hole {
				add(l, int32(i))
			}
		}
	})
}

// inLongClauses marks the literals of the open clauses that are no mere pairs.
func (c *counter) inLongClauses(problem *Problem) []bool {
	marked := make([]bool, len(c.model))
	for clause := range problem.Clauses() {
		if len(clause) > 2 && !slices.ContainsFunc(clause, func(l Lit) bool { return c.model[l] }) {
			for _, l := range clause {
				marked[l] = true
			}
		}
	}
	return marked
}

// asHole returns the literals of limit if it has room for only one open term.
func (c *counter) asHole(limit limit) (hole []Lit) {
	open, lightest := 0, int64(0)
	for _, t := range slices.Backward(limit.terms) {
		if open < 2 && c.model.IsOpen(t.Lit) {
			open, lightest = open+1, lightest+t.Weight
		}
	}
	if open < 2 || lightest <= limit.slack {
		return nil
	}
	hole = make([]Lit, 0, len(limit.terms))
	for _, t := range limit.terms {
		if !c.model[t.Lit] {
			hole = append(hole, t.Lit)
		}
	}
	return hole
}

// takeFamily picks pigeons that share no literal, and returns the other clauses.
func (c *counter) takeFamily(candidates [][]Lit) (rest [][]Lit) {
	clear(c.pigeonOf)
	c.pigeons = [][]Lit{nil}
	for _, clause := range candidates {
		if slices.ContainsFunc(clause, func(l Lit) bool { return c.pigeonOf[l] != 0 && c.model.IsOpen(l) }) {
			rest = append(rest, clause)
			continue
		}
		for _, l := range clause {
			c.pigeonOf[l] = int32(len(c.pigeons))
		}
		c.pigeons = append(c.pigeons, clause)
	}
	c.member, c.near, c.touched = make([]int32, len(c.pigeons)), make([]int32, len(c.pigeons)), make([]int32, len(c.pigeons))
	c.confined = make([]bool, len(c.pigeons))
	c.used, c.budget = make([]bool, len(c.holes)), 100*len(c.holesOf.items)
	return rest
}

// fit rates a hole as the next one of a search: by the pigeons that it shares
// with the holes so far, less those it brings in. ok is false for a hole that
// lies within one pigeon, or overlaps one that is taken.
func (c *counter) fit(hole int32) (score int, ok bool) {
	c.look++
	pigeons := 0
	for _, l := range c.holes[hole] {
		c.budget--
		if c.covered[l] == c.search && c.model.IsOpen(l) {
			return 0, false
		}
		if pigeon := c.pigeonOf[l]; pigeon != 0 && c.touched[pigeon] != c.look {
			c.touched[pigeon] = c.look
			if pigeons, score = pigeons+1, score-1; c.near[pigeon] == c.search {
				score += 2
			}
		}
	}
	return score, pigeons > 1
}

// searchFrom takes a hole, the pigeons that it touches, holes for their other
// literals, and so on. Then it counts.
func (c *counter) searchFrom(seed int32) {
	c.search++
	if _, ok := c.fit(seed); !ok {
		return
	}
	pigeons, holes := c.members[:0], c.cover[:0]
	take := func(hole []Lit) {
		holes = append(holes, hole)
		for _, l := range hole {
			pigeon := c.pigeonOf[l]
			if c.covered[l], c.near[pigeon] = c.search, c.search; pigeon != 0 && c.member[pigeon] != c.search && c.model.IsOpen(l) {
				c.member[pigeon], pigeons = c.search, append(pigeons, pigeon)
			}
		}
	}
	c.used[seed] = true
	take(c.holes[seed])
	for i := 0; i < len(pigeons); i++ {
		pigeon := c.pigeons[pigeons[i]]
		for j, l := range pigeon {
			if c.covered[l] == c.search || !c.model.IsOpen(l) {
				continue
			}
			best, bestScore := int32(-1), 0
			for _, hole := range c.holesOf.of(l) {
				if score, ok := c.fit(hole); ok && (best < 0 || score > bestScore) {
					best, bestScore = hole, score
				}
			}
			// Left to itself, a literal is a hole too. That beats one that leads astray.
			if best < 0 || bestScore < 0 && len(c.holesOf.of(l)) > 2 {
				take(pigeon[j : j+1])
			} else {
				c.used[best] = true
				take(c.holes[best])
			}
		}
	}
	if c.members, c.cover = pigeons, holes; len(holes) < len(pigeons) {
		c.derived.Add()
	} else if len(holes) == len(pigeons) {
		c.fill(holes)
		for _, pigeon := range pigeons {
			c.confine(pigeon)
		}
	}
}

// confine says that at most one literal of a pigeon holds, unless a hole already says so.
func (c *counter) confine(pigeon int32) {
	if c.confined[pigeon] {
		return
	}
	c.confined[pigeon] = true
	c.search++
	terms := make([]Term, 0, 64)
	for _, l := range c.pigeons[pigeon] {
		if c.model.IsOpen(l) && c.covered[l] != c.search { // a clause may repeat a literal
			c.covered[l], terms = c.search, append(terms, Term{l, 1})
		}
	}
	contains := func(hole int32) bool {
		missing := len(terms)
		for _, l := range c.holes[hole] {
			if c.covered[l] == c.search {
				missing--
			}
		}
		return missing == 0
	}
	if len(terms) > 2 && !slices.ContainsFunc(c.holesOf.of(terms[0].Lit), contains) {
		c.derived.Sums = append(c.derived.Sums, Sum{False, slices.Clone(terms), 2})
	}
}

// fill says that each hole holds a literal of a pigeon, and so no other.
func (c *counter) fill(holes [][]Lit) {
	for i := range holes {
		c.search++
		filled := make([]Lit, 0, 64)
		for _, l := range holes[i] {
			if !c.model.IsOpen(l) {
				continue
			}
			if c.pigeonOf[l] != 0 {
				c.covered[l], filled = c.search, append(filled, l)
			} else {
				c.derived.Add(l.Not())
			}
		}
		if !c.isKnown(filled) {
			c.derived.Add(filled...)
		}
	}
}

// isKnown reports whether the problem has a clause within the literals just marked.
func (c *counter) isKnown(marked []Lit) bool {
	outside := func(l Lit) bool { return c.covered[l] != c.search && c.model.IsOpen(l) }
	return slices.ContainsFunc(marked, func(l Lit) bool {
		return slices.ContainsFunc(c.clauses.of(l), func(clause []Lit) bool { return !slices.ContainsFunc(clause, outside) })
	})
}

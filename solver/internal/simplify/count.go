package simplify

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// The counting argument. Call a clause a pigeon, and a set of literals of which
// at most one holds a hole. If m holes cover all literals of k pigeons that share
// none, then m < k is a contradiction, and m = k leaves exactly one true literal in
// every hole and in every pigeon. Clause learning needs exponential time to find that out.
//
// Any such pigeons and holes give a sound conclusion. How they are picked only
// decides how much is found.

type counter struct {
	model    logic.Model
	holes    [][]logic.Lit
	holesOf  flat.Table[logic.Lit, int32]
	clauses  [][]logic.Lit                // the open ones with a literal in a hole
	starting flat.Table[logic.Lit, int32] // these, by their first open literal
	derived  *logic.Problem
	effort   int // the visits to literals that the family at hand has left

	pigeons  [][]logic.Lit // of the family at hand, from 1
	pigeonOf []int32       // by literal
	used     []bool        // by hole: a search has taken it
	confined []bool        // by pigeon

	members []int32       // the pigeons of the search at hand
	cover   [][]logic.Lit // and its holes

	// These say in which search, or which look at a hole, each was last met.
	search, look          int32
	member, near, touched []int32 // by pigeon
	covered               []int32 // by literal
}

const (
	// countingEffort is how often a family may visit each literal of a hole in vain.
	countingEffort = 12
	// leastEffort is a millisecond or so, which any problem can spare.
	leastEffort = 200_000
)

// count adds to derived what follows by counting. It returns how many structures gave
// something new.
func (s *simplifier) count(families int, derived *logic.Problem) (found int, err error) {
	if families == 0 || !s.tuning.Uses(tuning.Counting) {
		return 0, nil
	}
	model := s.propagator.Model
	holes := s.holes()
	if len(holes) == 0 {
		return 0, nil
	}
	c := &counter{model: model, holes: holes, holesOf: indexHoles(holes, len(model)), derived: derived}
	c.pigeonOf = make([]int32, len(model))
	c.covered = make([]int32, len(model))
	candidates := c.findCandidates(s.Problem)
	foundEarlier := 0 // a family that finds something earns the next one a try
	for family := 0; (family < families || found > foundEarlier) && len(candidates) > 0; family++ {
		foundEarlier = found
		candidates = c.takeFamily(candidates)
		for hole := 0; hole < len(holes) && c.effort > 0; hole++ {
			before := derived.Clauses.Len() + derived.Groups.Len()
			effort := c.effort
			if !c.used[hole] {
				c.searchFrom(int32(hole))
			}
			if err := s.budget.Spend(effort - c.effort); err != nil {
				return 0, err
			}
			if derived.Clauses.Len()+derived.Groups.Len() > before {
				found++
				c.effort = effort
			}
		}
	}
	return found, nil
}

// holes returns the groups that are still open. False literals stay in them, since they
// show which holes belong together.
func (s *simplifier) holes() [][]logic.Lit {
	model := s.propagator.Model
	holes := make([][]logic.Lit, 0, s.Problem.Groups.Len())
	for group := range s.Problem.Groups.All() {
		first := slices.IndexFunc(group, model.IsOpen)
		if first >= 0 && slices.ContainsFunc(group[first+1:], model.IsOpen) {
			holes = append(holes, group)
		}
	}
	return holes
}

func indexHoles(holes [][]logic.Lit, literals int) flat.Table[logic.Lit, int32] {
	return flat.Invert(literals, len(holes), func(i int) []logic.Lit { return holes[i] })
}

// findCandidates returns the clauses that may serve as pigeons, and indexes them.
func (c *counter) findCandidates(problem *logic.Problem) [][]logic.Lit {
	var candidates, partlyCovered [][]logic.Lit
	for clause := range problem.Clauses.All() {
		if slices.ContainsFunc(clause, c.model.IsTrue) {
			continue
		}
		open := 0
		inHoles := 0
		for _, l := range clause {
			if c.model.IsOpen(l) {
				open++
				inHoles += min(1, len(c.holesOf.Of(l)))
			}
		}
		if inHoles == open {
			candidates = append(candidates, clause)
		} else if inHoles > 0 {
			partlyCovered = append(partlyCovered, clause)
		}
	}
	// A pigeon with a literal in no hole is seldom part of anything, so it yields.
	candidates = append(candidates, partlyCovered...)
	c.clauses = candidates
	c.starting = flat.Invert(len(c.model), len(candidates), func(i int) []logic.Lit {
		first := slices.IndexFunc(candidates[i], c.model.IsOpen)
		return candidates[i][first : first+1]
	})
	return candidates
}

// takeFamily picks pigeons that share no literal, and returns the other clauses.
func (c *counter) takeFamily(candidates [][]logic.Lit) (rest [][]logic.Lit) {
	clear(c.pigeonOf)
	c.pigeons = [][]logic.Lit{nil}
	for _, clause := range candidates {
		if slices.ContainsFunc(clause, func(l logic.Lit) bool { return c.pigeonOf[l] != 0 && c.model.IsOpen(l) }) {
			rest = append(rest, clause)
			continue
		}
		for _, l := range clause {
			c.pigeonOf[l] = int32(len(c.pigeons))
		}
		c.pigeons = append(c.pigeons, clause)
	}
	c.member = make([]int32, len(c.pigeons))
	c.near = make([]int32, len(c.pigeons))
	c.touched = make([]int32, len(c.pigeons))
	c.confined = make([]bool, len(c.pigeons))
	c.used = make([]bool, len(c.holes))
	c.effort = leastEffort + countingEffort*c.holesOf.Size()
	return rest
}

// fit rates a hole as the next one of a search: by the pigeons that it shares
// with the holes so far, less those it brings in. ok is false for a hole that
// lies within one pigeon, or overlaps one that is taken.
func (c *counter) fit(hole int32) (score int, ok bool) {
	c.look++
	pigeons := 0
	for _, l := range c.holes[hole] {
		c.effort--
		if c.covered[l] == c.search && c.model.IsOpen(l) {
			return 0, false
		}
		pigeon := c.pigeonOf[l]
		if pigeon == 0 || c.touched[pigeon] == c.look {
			continue
		}
		c.touched[pigeon] = c.look
		pigeons++
		if c.near[pigeon] == c.search {
			score++
		} else {
			score--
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
	c.members = c.members[:0]
	c.cover = c.cover[:0]
	c.used[seed] = true
	c.take(c.holes[seed])
	for i := 0; i < len(c.members); i++ {
		pigeon := c.pigeons[c.members[i]]
		for j, l := range pigeon {
			if c.covered[l] == c.search || !c.model.IsOpen(l) {
				continue
			}
			if hole, found := c.bestHole(l); found {
				c.used[hole] = true
				c.take(c.holes[hole])
			} else {
				c.take(pigeon[j : j+1]) // left to itself, a literal is a hole too
			}
		}
	}
	if len(c.cover) < len(c.members) {
		c.derived.Add()
	} else if len(c.cover) == len(c.members) {
		for _, hole := range c.cover {
			c.fill(hole)
		}
		for _, pigeon := range c.members {
			c.confine(pigeon)
		}
	}
}

// take adds a hole to the search, with the pigeons that it touches.
func (c *counter) take(hole []logic.Lit) {
	c.cover = append(c.cover, hole)
	for _, l := range hole {
		pigeon := c.pigeonOf[l]
		c.covered[l] = c.search
		c.near[pigeon] = c.search
		if pigeon != 0 && c.member[pigeon] != c.search && c.model.IsOpen(l) {
			c.member[pigeon] = c.search
			c.members = append(c.members, pigeon)
		}
	}
}

// bestHole returns the hole of l that fits best, unless all would lead astray.
func (c *counter) bestHole(l logic.Lit) (best int32, found bool) {
	bestScore := 0
	for _, hole := range c.holesOf.Of(l) {
		if score, ok := c.fit(hole); ok && (!found || score > bestScore) {
			best = hole
			bestScore = score
			found = true
		}
	}
	return best, found && (bestScore >= 0 || len(c.holesOf.Of(l)) <= 2)
}

// confine says that at most one literal of a pigeon holds, unless a hole already says so.
func (c *counter) confine(pigeon int32) {
	if c.confined[pigeon] {
		return
	}
	c.confined[pigeon] = true
	c.search++
	open := make([]logic.Lit, 0, 64)
	for _, l := range c.pigeons[pigeon] {
		if c.model.IsOpen(l) && c.covered[l] != c.search { // a clause may repeat a literal
			c.covered[l] = c.search
			open = append(open, l)
		}
	}
	contains := func(hole int32) bool {
		missing := len(open)
		for _, l := range c.holes[hole] {
			if c.covered[l] == c.search {
				missing--
			}
		}
		return missing == 0
	}
	if len(open) > 2 && !slices.ContainsFunc(c.holesOf.Of(open[0]), contains) {
		c.derived.AddGroup(open)
	}
}

// fill says that a hole holds a literal of a pigeon, and so no other.
func (c *counter) fill(hole []logic.Lit) {
	c.search++
	filled := make([]logic.Lit, 0, 64)
	for _, l := range hole {
		if !c.model.IsOpen(l) {
			continue
		}
		if c.pigeonOf[l] != 0 {
			c.covered[l] = c.search
			filled = append(filled, l)
		} else {
			c.derived.Add(l.Not())
		}
	}
	if !c.isKnown(filled) {
		c.derived.Add(filled...)
	}
}

// isKnown reports whether the problem has a clause within the literals just marked.
func (c *counter) isKnown(marked []logic.Lit) bool {
	outside := func(l logic.Lit) bool { return c.covered[l] != c.search && c.model.IsOpen(l) }
	for _, l := range marked {
		for _, clause := range c.starting.Of(l) {
			if !slices.ContainsFunc(c.clauses[clause], outside) {
				return true
			}
		}
	}
	return false
}

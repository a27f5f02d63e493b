package logic

import "slices"

// addCliques finds the holes that are spelled only as pairs, in a way that the
// grounder cannot group: it grows each pair that is in no hole yet to a set of
// literals that all exclude one another.
func (c *counter) addCliques(p *Propagator, inPigeon []bool) {
	marks, mark := make([]int32, len(c.model)), int32(0)
	budget := 30 * len(p.implied.items)
	// markRivals marks the literals that cannot hold together with l.
	markRivals := func(l Lit) {
		mark++
		for _, implied := range p.implied.of(l) {
			marks[implied.Not()] = mark
		}
		for _, hole := range c.holesOf.of(l) {
			budget -= len(c.holes[hole])
			for _, rival := range c.holes[hole] {
				marks[rival] = mark
			}
		}
		marks[l], budget = 0, budget-len(p.implied.of(l))
	}
	cliquesOf, together := map[Lit][]int{}, make([]Lit, len(c.model))
	var rivals, candidates []Lit
	for l := Lit(2); int(l) < len(c.model) && budget > 0; l++ {
		if !inPigeon[l] || len(p.implied.of(l)) == 0 {
			continue
		}
		rivals = rivals[:0]
		for _, implied := range p.implied.of(l) {
			rivals = append(rivals, implied.Not())
		}
		pairs := len(rivals)
		for _, hole := range c.holesOf.of(l) {
			rivals = append(rivals, c.holes[hole]...)
		}
		join := func(hole []Lit) {
			for _, member := range hole {
				together[member] = l
			}
		}
		for _, hole := range cliquesOf[l] {
			join(c.holes[hole])
		}
		for _, seed := range rivals[:pairs] {
			if together[seed] == l || !inPigeon[seed] || seed == l || budget <= 0 {
				continue
			}
			clique := []Lit{l}
			for candidates = append(append(candidates[:0], seed), rivals...); len(candidates) > 0; {
				clique, budget = append(clique, candidates[0]), budget-len(candidates)
				markRivals(candidates[0])
				candidates = slices.DeleteFunc(candidates, func(rival Lit) bool { return marks[rival] != mark || rival == l || !inPigeon[rival] })
			}
			if join(clique); len(clique) > 2 {
				for _, member := range clique {
					cliquesOf[member] = append(cliquesOf[member], len(c.holes))
				}
				c.holes = append(c.holes, clique)
			}
		}
	}
}

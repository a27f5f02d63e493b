package chain

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
)

// A pair is two atoms, the lower first.
type pair [2]ground.Atom

func pairOf(a, b ground.Atom) pair { return pair{min(a, b), max(a, b)} }

// findGroups returns the rules that forbid any two of their atoms by themselves, and the cliques
// among the instances of each statement that forbid just one pair. v knows what always holds.
// The others are the remaining rules with several open atoms.
func (t *theory) findGroups(v *textbook.Partial, isSpent func() bool) (groups []*bound, others []*constraint) {
	pairs := map[ground.Origin]map[pair]int{}
	for _, c := range t.constraints {
		if c.kind != Rule || isSpent() {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(c.atoms), func(a ground.Atom) bool { return v.Values[a] != textbook.Undefined })
		switch {
		case len(open) < 2:
		case !t.forbidsAnyTwo(c, open, v, isSpent):
			others = append(others, c)
		case len(open) > 2:
			groups = append(groups, &bound{atoms: open, limit: 1, rules: c.rules})
		default:
			if pairs[t.origin(c.rules)] == nil {
				pairs[t.origin(c.rules)] = map[pair]int{}
			}
			pairs[t.origin(c.rules)][pair(open)] = c.rules[0]
		}
	}
	for _, origin := range slices.Sorted(maps.Keys(pairs)) {
		groups = append(groups, cliques(pairs[origin], v, isSpent)...)
	}
	return groups, others
}

func (t *theory) forbidsAnyTwo(c *constraint, atoms []ground.Atom, v *textbook.Partial, isSpent func() bool) bool {
	for i, a := range atoms {
		for _, b := range atoms[:i] {
			v.Values[a] = textbook.True
			v.Values[b] = textbook.True
			isBroken := t.isBroken(c, v)
			v.Values[a] = textbook.Undefined
			v.Values[b] = textbook.Undefined
			if !isBroken || isSpent() {
				return false
			}
		}
	}
	return true
}

// cliques covers the pairs, each of which a rule forbids, with groups. It grows each greedily.
func cliques(rules map[pair]int, v *textbook.Partial, isSpent func() bool) (groups []*bound) {
	pairs := slices.SortedFunc(maps.Keys(rules), func(a, b pair) int { return slices.Compare(a[:], b[:]) })
	neighbours := map[ground.Atom][]ground.Atom{}
	for _, p := range pairs {
		neighbours[p[0]] = append(neighbours[p[0]], p[1])
		neighbours[p[1]] = append(neighbours[p[1]], p[0])
	}
	covered := map[pair]bool{}
	for _, seed := range pairs {
		if covered[seed] || isSpent() {
			continue
		}
		g := &bound{atoms: []ground.Atom{seed[0], seed[1]}, limit: 1}
		for _, next := range neighbours[seed[0]] {
			isAllowedWith := func(a ground.Atom) bool {
				v.Work++
				_, isForbidden := rules[pairOf(a, next)]
				return !isForbidden
			}
			if !slices.ContainsFunc(g.atoms, isAllowedWith) {
				g.atoms = append(g.atoms, next)
			}
		}
		slices.Sort(g.atoms)
		for i, a := range g.atoms {
			for _, b := range g.atoms[i+1:] {
				covered[pair{a, b}] = true
				g.rules = append(g.rules, rules[pair{a, b}])
			}
		}
		groups = append(groups, g)
	}
	return groups
}

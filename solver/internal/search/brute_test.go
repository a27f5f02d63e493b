package search

import (
	"math/rand/v2"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

func holds(p *logic.Problem, m logic.Model) bool {
	for clause := range p.Clauses.All() {
		if !slices.ContainsFunc(clause, m.IsTrue) {
			return false
		}
	}
	for group := range p.Groups.All() {
		if first := slices.IndexFunc(group, m.IsTrue); first >= 0 && slices.ContainsFunc(group[first+1:], m.IsTrue) {
			return false
		}
	}
	for _, s := range p.Sums {
		for _, b := range s.Bounds {
			if m.IsTrue(b.Holds) != (s.Value(m) >= b.Value) {
				return false
			}
		}
	}
	return true
}

func bruteForce(p *logic.Problem) (models []logic.Model) {
	m := logic.NewModel(p.Vars)
	for bits := range 1 << p.Vars {
		for v := range p.Vars {
			m.Set(logic.Var(v+1).Lit() ^ logic.Lit(bits>>v&1))
		}
		if holds(p, m) {
			models = append(models, slices.Clone(m))
		}
	}
	return models
}

type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 0))} }

// literals are on distinct variables.
func (d dice) literals(vars, count int) (literals []logic.Lit) {
	for _, v := range d.Perm(vars)[:count] {
		literals = append(literals, logic.Var(v+1).Lit()^logic.Lit(d.IntN(2)))
	}
	return literals
}

func (d dice) sum(literals []logic.Lit, heaviest int64) (s logic.Sum) {
	for _, l := range literals {
		s.Terms = append(s.Terms, logic.Term{Lit: l, Weight: 1 + d.Int64N(heaviest)})
	}
	s.Normalize()
	return s
}

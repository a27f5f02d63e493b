package simplify

import (
	"cmp"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// Counting with any bounds. A demand is a lower bound on a sum, such as "a shift needs three
// nurses". A capacity is an upper bound, such as "a nurse works eight shifts". In a model,
// each true literal carries its weight from a demand through the capacities that have it. So
// if the demands cannot all flow through, there is no model.
//
// For that, no two demands may share a literal, and two capacities must share none unless
// one lies within the other. Any such choice gives a sound conclusion.

// A quota is a demand or a capacity.
type quota struct {
	terms []logic.Term
	bound int64
}

const (
	// flowEffort is how often each literal of the problem may be visited.
	flowEffort = 4
	// maxWeight keeps the products of weights within 64 bits.
	maxWeight = 1 << 28
)

// isOverbooked reports whether the demands exceed the capacities. Without a sum, the
// counting of pigeons has found that out.
func (s *simplifier) isOverbooked() bool {
	demands, capacities := quotasOf(s.Problem.Sums)
	if len(demands)+len(capacities) == 0 || !s.tuning.Uses(tuning.Flows) || !s.propagate() {
		return false
	}
	for group := range s.Problem.Groups.All() {
		capacities = append(capacities, quota{unitTerms(group), 1})
	}
	literals := len(s.propagator.Model)
	isLimited := make([]bool, literals)
	for _, c := range capacities {
		for _, t := range c.terms {
			isLimited[t.Lit] = true
			for _, l := range c.implied(s.propagator, t) {
				isLimited[l.Not()] = true
			}
		}
	}
	for clause := range s.Problem.Clauses.All() {
		if !slices.ContainsFunc(clause, func(l logic.Lit) bool { return !isLimited[l] }) {
			demands = append(demands, quota{unitTerms(clause), 1})
		}
	}
	for family := 0; family < maxFamilies && len(demands) > 0; family++ {
		b := &booking{propagator: s.propagator, demandOf: make([]int32, literals), chains: map[logic.Lit][]link{}}
		demands = b.takeDemands(demands)
		b.takeCapacities(capacities)
		if b.network().isShort(leastEffort + flowEffort*s.Problem.Size()) {
			return true
		}
	}
	return false
}

func quotasOf(sums []logic.BoundedSum) (demands, capacities []quota) {
	for _, sum := range sums {
		for _, b := range sum.Bounds {
			switch {
			case logic.Total(sum.Terms) > maxWeight:
			case b.Holds == logic.True:
				demands = append(demands, quota{sum.Terms, b.Value - sum.Offset})
			case b.Holds == logic.False:
				capacities = append(capacities, quota{sum.Terms, b.Value - sum.Offset - 1})
			}
		}
	}
	return demands, capacities
}

func unitTerms(literals []logic.Lit) []logic.Term {
	terms := make([]logic.Term, len(literals))
	for i, l := range literals {
		terms[i] = logic.Term{Lit: l, Weight: 1}
	}
	return terms
}

// maxImplying is the most literals that may stand in for one term of a capacity.
const maxImplying = 64

// implied returns the negations of literals that imply a term of c. A mere group has none.
func (c quota) implied(p *propagate.Propagator, t logic.Term) []logic.Lit {
	if c.bound == 1 {
		return nil
	}
	implied := p.Implied(t.Lit.Not())
	return implied[:min(len(implied), maxImplying)]
}

// A booking is one choice of demands and capacities.
type booking struct {
	propagator *propagate.Propagator
	demands    []quota
	demandOf   []int32 // by literal: from 1, or 0 for none
	capacities []quota // with only the literals of demands
	chains     map[logic.Lit][]link
}

// A link is a capacity that has a literal, and the weight that it has there.
type link struct {
	capacity int32
	weight   int64
}

// takeDemands picks demands that share no literal, and returns the others.
func (b *booking) takeDemands(demands []quota) (rest []quota) {
	for _, d := range demands {
		if slices.ContainsFunc(d.terms, func(t logic.Term) bool { return b.demandOf[t.Lit] != 0 }) {
			rest = append(rest, d)
			continue
		}
		b.demands = append(b.demands, d)
		for _, t := range d.terms {
			b.demandOf[t.Lit] = int32(len(b.demands))
		}
	}
	return rest
}

// takeCapacities picks capacities that nest, the tightest first. One that lies within a
// single demand says nothing that propagation does not see.
func (b *booking) takeCapacities(capacities []quota) {
	var candidates []quota
	for _, c := range capacities {
		c.terms = b.demanded(c)
		if slices.ContainsFunc(c.terms, func(t logic.Term) bool { return b.demandOf[t.Lit] != b.demandOf[c.terms[0].Lit] }) {
			candidates = append(candidates, c)
		}
	}
	tightness := func(c quota) float64 { return float64(c.bound) / float64(logic.Total(c.terms)) }
	slices.SortStableFunc(candidates, func(a, b quota) int { return cmp.Compare(tightness(a), tightness(b)) })
	for _, c := range candidates {
		if !b.nests(c) {
			continue
		}
		for _, t := range c.terms {
			b.chains[t.Lit] = append(b.chains[t.Lit], link{int32(len(b.capacities)), t.Weight})
		}
		b.capacities = append(b.capacities, c)
	}
}

// demanded returns the terms of c that are in demands. So that a capacity on "works that day"
// also counts the day's shifts, another term gives way to rivals that each imply it.
func (b *booking) demanded(c quota) (terms []logic.Term) {
	for _, t := range c.terms {
		if b.demandOf[t.Lit] != 0 {
			terms = append(terms, t)
			continue
		}
		first := len(terms)
		for _, implied := range c.implied(b.propagator, t) {
			l := implied.Not()
			goesWith := func(other logic.Term) bool { return other.Lit == l || !b.propagator.Excludes(l, other.Lit) }
			if b.demandOf[l] != 0 && !slices.ContainsFunc(terms[first:], goesWith) {
				terms = append(terms, logic.Term{Lit: l, Weight: t.Weight})
			}
		}
	}
	// Of two terms with one literal, the capacity also holds without the second.
	slices.SortStableFunc(terms, func(x, y logic.Term) int { return cmp.Compare(x.Lit, y.Lit) })
	return slices.CompactFunc(terms, func(x, y logic.Term) bool { return x.Lit == y.Lit })
}

// nests reports whether each capacity so far lies within c, around it, or apart from it.
func (b *booking) nests(c quota) bool {
	shared := map[int32]int{}
	for _, t := range c.terms {
		for _, l := range b.chains[t.Lit] {
			shared[l.capacity]++
		}
	}
	for capacity, count := range shared {
		if count < min(len(c.terms), len(b.capacities[capacity].terms)) {
			return false
		}
	}
	return true
}

// network leads from each demand through its literals, and from each capacity to the next
// larger one.
func (b *booking) network() *network {
	const firstCapacity = sink + 1
	n := newNetwork(firstCapacity + len(b.capacities) + len(b.demands))
	isConnected := make([]bool, len(b.capacities))
	for i, d := range b.demands {
		node := int32(firstCapacity + len(b.capacities) + i)
		factor := b.factor(d)
		n.connect(source, node, factor*d.bound)
		for _, t := range d.terms {
			chain := b.chains[t.Lit]
			slices.SortStableFunc(chain, func(x, y link) int { return len(b.capacities[x.capacity].terms) - len(b.capacities[y.capacity].terms) })
			next := int32(sink)
			for _, l := range slices.Backward(chain) {
				if !isConnected[l.capacity] {
					isConnected[l.capacity] = true
					n.connect(firstCapacity+l.capacity, next, b.capacities[l.capacity].bound)
				}
				next = firstCapacity + l.capacity
			}
			n.connect(node, next, factor*t.Weight)
		}
	}
	return n
}

// factor returns by how much d can be multiplied, so that no literal weighs more in it than
// in a capacity. An item that needs one bin so demands its own size.
func (b *booking) factor(d quota) int64 {
	factor := int64(math.MaxInt64)
	for _, t := range d.terms {
		for _, l := range b.chains[t.Lit] {
			factor = min(factor, l.weight/t.Weight)
		}
	}
	if factor == math.MaxInt64 { // it meets no capacity
		return 0
	}
	return factor
}

package propagate

import (
	"math"
	"sort"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// An integerSum is least plus its parts. It keeps nothing that must be undone.
type integerSum struct {
	parts  []logic.Integer
	least  int64
	bounds []logic.Bound
	queued bool
}

type integerSums struct {
	list      []integerSum
	wakes     flat.Table[logic.Lit, int32] // the sums that a true literal may narrow
	queue     []int32
	tightened []int32         // their bounds have changed since the assignments that an undo keeps
	open      []logic.Integer // of the sum at hand: each undecided part, less its false ends
	subsets   *subsetSums     // nil if they are switched off
}

func newIntegerSums(sums []logic.BoundedSum, literals int, t tuning.Tuning) (s integerSums) {
	if len(sums) == 0 {
		return s
	}
	for i, sum := range sums {
		parts, least := sum.Integers()
		s.list = append(s.list, integerSum{parts: parts, least: least, bounds: sum.Bounds})
		s.enqueue(int32(i))
	}
	s.wakes = flat.NewTable(literals, func(add func(logic.Lit, int32)) {
		for i, sum := range s.list {
			for _, part := range sum.parts {
				for _, option := range part {
					add(option.Lit.Not(), int32(i))
				}
			}
			for _, b := range sum.bounds {
				add(b.Holds, int32(i))
				add(b.Holds.Not(), int32(i))
			}
		}
	})
	if t.Uses(tuning.SubsetSums) {
		s.subsets = &subsetSums{}
	}
	return s
}

func (s *integerSums) enqueue(number int32) {
	if !s.list[number].queued {
		s.list[number].queued = true
		s.queue = append(s.queue, number)
	}
}

func (s *integerSums) wake(l logic.Lit) {
	for _, number := range s.wakes.Of(l) {
		s.enqueue(number)
	}
}

// next takes a sum off the queue, or returns nil.
func (s *integerSums) next() *integerSum {
	if len(s.queue) == 0 {
		return nil
	}
	sum := &s.list[s.queue[len(s.queue)-1]]
	s.queue = s.queue[:len(s.queue)-1]
	sum.queued = false
	return sum
}

// forget drops the wakings of assignments that have been undone.
func (s *integerSums) forget() {
	for _, number := range s.queue {
		s.list[number].queued = false
	}
	s.queue = s.queue[:0]
	for _, number := range s.tightened {
		s.enqueue(number)
	}
}

// A Ceiling is an upper bound on a sum, which can be lowered during a search.
type Ceiling struct {
	sums   *integerSums
	number int32
}

// NewForSearch is like [New], and gives each of the sums a ceiling, which is out of reach
// at first. It also looks for domains, which only a search has the time to profit from.
func NewForSearch(problem *logic.Problem, sums []logic.Sum, t tuning.Tuning) (*Propagator, []Ceiling, bool) {
	if len(sums) > 0 {
		problem = problem.Fork()
	}
	for _, s := range sums {
		s.Parts, s.Least = s.Integers() // with parts, it does not become a limit
		if s.Parts == nil {
			s.Parts = []logic.Integer{}
		}
		problem.Sums = append(problem.Sums, s.AtMost(beyondAllSums))
	}
	var d domains
	if t.Uses(tuning.Domains) {
		d = findDomains(problem)
	}
	p, consistent := newPropagator(problem, d, t)
	var ceilings []Ceiling
	for number := len(p.integers.list) - len(sums); number < len(p.integers.list); number++ {
		ceilings = append(ceilings, Ceiling{&p.integers, int32(number)})
		p.integers.tightened = append(p.integers.tightened, int32(number))
	}
	return p, ceilings, consistent
}

// Lower says that the sum is at most value from now on.
func (c Ceiling) Lower(value int64) {
	c.sums.list[c.number].bounds[0].Value = value + 1
	c.sums.enqueue(c.number)
}

// beyondAllSums leaves room to subtract any sum from it, or from its negation.
const beyondAllSums = math.MaxInt64 / 2

// narrow compares the values that s can still take with those that its bounds
// allow. It decides bounds, and drops the options that would break one.
func (p *Propagator) narrow(s *integerSum) bool {
	p.clash = logic.True // no one literal is to blame for a sum
	low, high, ok := p.span(s)
	if !ok {
		return false
	}
	// Each bound implies the one below, so the true ones come first and the false ones last.
	trues := sort.Search(len(s.bounds), func(i int) bool { return !p.Model.IsTrue(s.bounds[i].Holds) })
	falses := sort.Search(len(s.bounds), func(i int) bool { return p.Model.IsFalse(s.bounds[i].Holds) })
	atLeast := int64(-beyondAllSums)
	atMost := int64(beyondAllSums)
	if trues > 0 {
		atLeast = s.bounds[trues-1].Value
	}
	if falses < len(s.bounds) {
		atMost = s.bounds[falses].Value - 1
	}
	if low > atMost || high < atLeast {
		return false
	}
	before := p.Mark()
	for _, part := range p.integers.open {
		p.trim(part, part.Max()-(high-atLeast), part[0].Weight+(atMost-low))
	}
	if !p.decideBounds(s.bounds[trues:falses], low, high) {
		return false
	}
	if p.Mark() == before && atLeast == atMost && p.integers.subsets != nil {
		return p.integers.subsets.narrow(p, p.integers.open, atLeast-low)
	}
	return true
}

// visitsPerPart is the cost of finding the ends of a part, and of trimming them.
const visitsPerPart = 4

// span returns the least and the greatest value of s, and notes its undecided parts.
func (p *Propagator) span(s *integerSum) (low, high int64, ok bool) {
	open := p.integers.open[:0]
	low = s.least
	high = s.least
	for _, part := range s.parts {
		first := 0
		last := len(part) - 1
		for first <= last && p.Model.IsFalse(part[first].Lit) {
			first++
		}
		if first > last {
			return 0, 0, false
		}
		for p.Model.IsFalse(part[last].Lit) {
			last--
		}
		p.work += visitsPerPart + (len(part)-(last-first))/2
		low += part[first].Weight
		high += part[last].Weight
		if part[first].Weight < part[last].Weight {
			open = append(open, part[first:last+1])
		}
	}
	p.integers.open = open
	return low, high, true
}

// trim makes the options outside a range of weights false. If one is true, the others
// are about to be false, and the sum then finds the conflict.
func (p *Propagator) trim(part logic.Integer, lightest, heaviest int64) {
	for i := 0; i < len(part) && part[i].Weight < lightest; i++ {
		p.Assign(part[i].Lit.Not())
	}
	for i := len(part) - 1; i >= 0 && part[i].Weight > heaviest; i-- {
		p.Assign(part[i].Lit.Not())
	}
}

// decideBounds settles the open bounds that lie outside the span of their sum.
func (p *Propagator) decideBounds(open []logic.Bound, low, high int64) bool {
	for i := 0; i < len(open) && open[i].Value <= low; i++ {
		if !p.Assign(open[i].Holds) {
			return false
		}
	}
	for i := len(open) - 1; i >= 0 && open[i].Value > high; i-- {
		if !p.Assign(open[i].Holds.Not()) {
			return false
		}
	}
	return true
}

package instantiate

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// maxRest leaves room in 64 bits to add one more product of two 32-bit numbers.
const maxRest = 1 << 61

// allowed returns the values of the sum of v that can still meet all its cuts.
func (g *grounder) allowed(v *sieve) span {
	allowed := everything
	for _, c := range v.cuts {
		scale, isNumber := g.integer(c.scale)
		rest, isBounded := g.reach(c.rest)
		switch {
		case !isNumber || !isBounded:
		case scale > 0:
			allowed = allowed.intersect(span{-floorDivide(rest.high, int64(scale)), floorDivide(-rest.low, int64(scale))})
		case scale < 0:
			allowed = allowed.intersect(span{-floorDivide(-rest.low, -int64(scale)), floorDivide(rest.high, -int64(scale))})
		}
	}
	return allowed
}

// reach returns the least and the most that the parts of e can sum to.
func (g *grounder) reach(e equation) (sum span, isBounded bool) {
	g.spend(len(e.unknowns))
	constant, isNumber := g.integer(e.constant)
	sum = span{int64(constant), int64(constant)}
	for _, u := range e.unknowns {
		factor, isFactor := g.integer(u.factor)
		a, b := int64(factor)*u.span.low, int64(factor)*u.span.high
		sum = span{sum.low + min(a, b), sum.high + max(a, b)}
		if !isFactor || max(sum.high, -sum.low) > maxRest {
			return sum, false
		}
	}
	return sum, isNumber
}

// countAllowed runs through the values of an interval that pass the narrowing of s.
func (g *grounder) countAllowed(s *step, rest []step, found func()) {
	left := g.bounds(s.literal)
	parts := make([]span, 0, 1<<maxAbsolutes)
	for _, v := range s.narrowing.sieves {
		parts = append(parts, g.allowed(v))
	}
	slices.SortFunc(parts, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	for _, part := range parts {
		part = part.intersect(left)
		if part.low <= part.high {
			g.count(s, part, rest, found)
			left.low = part.high + 1
		}
	}
}

// probeAllowed follows the entries of an index that pass the narrowing of s, in
// the order of their rows.
func (g *grounder) probeAllowed(s *step, rest []step, found func()) {
	x, n := g.indexFor(s), s.narrowing
	var buffer [6]symbol.Symbol
	key := x.keys.Find(values(buffer[:0], s.keys))
	if key < 0 {
		return
	}
	n.passed = n.passed[:0]
	for _, v := range n.sieves {
		if v.starts == nil {
			g.rank(s, v)
		}
		allowed := g.allowed(v)
		list := v.ranked[v.starts[key]:v.starts[key+1]]
		i, _ := slices.BinarySearchFunc(list, allowed.low, func(r rankedEntry, low int64) int { return cmp.Compare(r.sum, low) })
		for ; i < len(list) && list[i].sum <= allowed.high; i++ {
			n.passed = append(n.passed, list[i].entry)
		}
	}
	slices.Sort(n.passed)
	for _, entry := range slices.Compact(n.passed) {
		g.spend(1)
		x.bind(s.binds, entry)
		g.accept(s.literal, ground.Atom(x.entries[entry+1]))
		g.join(rest, found)
	}
}

type rankedEntry struct {
	sum   int64
	entry uint32
}

// rank sorts each list of the index of s by the sum of v.
func (g *grounder) rank(s *step, v *sieve) {
	x := s.index
	v.starts = make([]int, 1, len(x.lists)+1)
	for _, list := range x.lists {
		start := len(v.ranked)
		for entry := list.first; entry != 0; entry = x.entries[entry] {
			g.spend(1)
			x.bind(s.binds, entry)
			var sum int64
			for _, part := range v.sum {
				value, _ := g.symbols.Int(part.variable.value) // another literal rejects what is no integer
				sum += part.factor * int64(value)
			}
			v.ranked = append(v.ranked, rankedEntry{sum, entry})
		}
		slices.SortFunc(v.ranked[start:], func(a, b rankedEntry) int {
			g.spend(1)
			return cmp.Or(cmp.Compare(a.sum, b.sum), cmp.Compare(a.entry, b.entry))
		})
		v.starts = append(v.starts, len(v.ranked))
	}
	g.words += 4*len(v.ranked) + 2*len(v.starts)
}

package instantiate

import (
	"cmp"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// A linear equation cuts the values that a step of a join tries. In
//
//	p(A,B,C) :- d(A), d(B), d(C), 100*A + 10*B + C = 472.
//
// with d(0..9), 10*B + C lies in 0..99, so A can only be 4. Then B can only be 7,
// and C, the last unknown, is computed. The equation stays in the join as a test,
// so a cut that meets anything but small integers may simply let all values pass.

// A narrowing is the cuts of one step. They bound one sum of the variables that
// the step binds, by which the rows are sorted.
type narrowing struct {
	sum   []summand
	cuts  []cut
	share float64 // of the rows that is expected to pass

	ranked []rankedEntry // the entries of the step's index, list by list
	starts []int         // of each list in ranked, and the end of the last
}

// A cut says that scale times the sum of a narrowing, and the rest, add up to 0.
type cut struct {
	scale *term
	rest  equation
}

type rankedEntry struct {
	sum   int64
	entry uint32
}

const (
	// maxSummands products of a factor and a value, each below 2^61, fit in 64 bits.
	maxSummands = 3
	// maxRest leaves room in 64 bits to add one more product of two 32-bit numbers.
	maxRest = 1 << 61
)

// equations returns those of the literals that can cut the next step.
func (g *grounder) equations(literals []*literal, spans map[*variable]span) (equations []equation) {
	for _, l := range literals {
		if !g.isWorthSolving(l) {
			continue
		}
		if e, linear := g.linearise(l, literals, spans); linear {
			equations = append(equations, e)
		}
	}
	return equations
}

// narrow returns the best narrowing of s, or nil if no equation cuts it.
func (g *grounder) narrow(s step, equations []equation) (best *narrowing) {
	if len(equations) == 0 || s.action != count && (s.action != probe || !s.relation.complete) {
		return nil
	}
	binds := s.pattern.variables(nil)
	for _, e := range equations {
		g.spend(len(e.unknowns))
		switch n := g.narrowBy(e, binds); {
		case n == nil:
		case best != nil && slices.Equal(n.sum, best.sum):
			best.cuts = append(best.cuts, n.cuts...)
			best.share = min(best.share, n.share)
		case best == nil || n.share < best.share:
			best = n
		}
	}
	return best
}

// narrowBy splits e into the unknowns that a step binds and the rest.
func (g *grounder) narrowBy(e equation, binds []*variable) *narrowing {
	var own []unknown
	c := cut{scale: g.number(1), rest: equation{constant: e.constant}}
	for _, u := range e.unknowns {
		switch {
		case u.factor.value == g.symbols.Number(0):
		case slices.Contains(binds, u.variable) && len(own) < maxSummands && (own == nil || own[0].isFixed() && u.isFixed()):
			own = append(own, u)
		default:
			c.rest.unknowns = append(c.rest.unknowns, u)
		}
	}
	if own == nil || !e.wide && len(c.rest.unknowns) > 0 {
		return nil
	}
	n := &narrowing{share: min(1, (spread(c.rest.unknowns)+1)/(spread(own)+1))}
	if len(own) == 1 {
		n.sum = []summand{{1, own[0].variable}}
		c.scale = own[0].factor
	} else {
		for _, u := range own {
			factor, _ := u.factor.value.Small()
			n.sum = append(n.sum, summand{int64(factor), u.variable})
		}
	}
	n.cuts = []cut{c}
	return n
}

// isFixed reports whether the factor of u is known before the join runs.
func (u unknown) isFixed() bool {
	_, isNumber := u.factor.value.Small()
	return isNumber
}

// spread estimates how far apart the least and the greatest sum of unknowns are.
func spread(unknowns []unknown) (width float64) {
	for _, u := range unknowns {
		factor, isNumber := u.factor.value.Small()
		if !isNumber {
			factor = 1
		}
		width += math.Abs(float64(factor)) * u.span.width()
	}
	return width
}

// allowed returns the values of the sum of n that can still meet all its cuts.
func (g *grounder) allowed(n *narrowing) span {
	allowed := everything
	for _, c := range n.cuts {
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

// probeAllowed is the probe of a step that has a narrowing.
func (g *grounder) probeAllowed(s *step, rest []step, found func()) {
	x, n := g.indexFor(s), s.narrowing
	if n.starts == nil {
		g.rank(s)
	}
	var buffer [6]symbol.Symbol
	key := x.keys.Find(values(buffer[:0], s.keys))
	if key < 0 {
		return
	}
	allowed := g.allowed(n)
	list := n.ranked[n.starts[key]:n.starts[key+1]]
	first, _ := slices.BinarySearchFunc(list, allowed.low, func(r rankedEntry, low int64) int { return cmp.Compare(r.sum, low) })
	for _, r := range list[first:] {
		if r.sum > allowed.high {
			return
		}
		g.spend(1)
		x.bind(s.binds, r.entry)
		g.accept(s.literal, ground.Atom(x.entries[r.entry+1]))
		g.join(rest, found)
	}
}

// rank sorts each list of the index of s by the sum of its narrowing.
func (g *grounder) rank(s *step) {
	x, n := s.index, s.narrowing
	n.starts = make([]int, 1, len(x.lists)+1)
	for _, list := range x.lists {
		start := len(n.ranked)
		for entry := list.first; entry != 0; entry = x.entries[entry] {
			g.spend(1)
			x.bind(s.binds, entry)
			var sum int64
			for _, part := range n.sum {
				value, _ := g.symbols.Int(part.variable.value) // another literal rejects what is no integer
				sum += part.factor * int64(value)
			}
			n.ranked = append(n.ranked, rankedEntry{sum, entry})
		}
		slices.SortFunc(n.ranked[start:], func(a, b rankedEntry) int {
			g.spend(1)
			return cmp.Or(cmp.Compare(a.sum, b.sum), cmp.Compare(a.entry, b.entry))
		})
		n.starts = append(n.starts, len(n.ranked))
	}
	g.words += 4*len(n.ranked) + 2*len(n.starts)
}

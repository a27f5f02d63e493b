package instantiate

import (
	"math"
	"slices"
)

// A linear equation cuts the values that a step of a join tries. In
//
//	p(A,B,C) :- d(A), d(B), d(C), 100*A + 10*B + C = 472.
//
// with d(0..9), 10*B + C lies in 0..99, so A can only be 4. Then B can only be 7,
// and C, the last unknown, is computed. The equation stays in the join as a test,
// so a cut that meets anything but small integers may simply let all values pass.

// A narrowing is what the equations leave of one step: the values that pass one of
// its sieves. There are several where an equation has absolute values.
type narrowing struct {
	sieves []*sieve
	share  float64 // of the values that is expected to pass

	passed []uint32 // scratch: entries of the step's index
}

// A sieve is cuts that bound one sum of the variables that a step binds.
type sieve struct {
	sum  []summand
	cuts []cut

	ranked []rankedEntry // the entries of the step's index, each list sorted by sum
	starts []int         // of each list in ranked, and the end of the last
}

// A cut says that scale times the sum of a sieve, and the rest, add up to 0.
type cut struct {
	scale *term
	rest  equation
}

// maxSummands products of a factor and a value, each up to 2^61, fit in 64 bits.
const maxSummands = 3

// equations returns the cases of each literal that can cut the next step.
func (g *grounder) equations(literals []*literal, spans map[*variable]span) (equations [][]equation) {
	for _, l := range literals {
		if !g.isWorthSolving(l) {
			continue
		}
		if cases := g.linearise(l, literals, spans); cases != nil {
			equations = append(equations, cases)
		}
	}
	return equations
}

// narrow returns the best narrowing of s, or nil if no equation cuts it.
func (g *grounder) narrow(s step, equations [][]equation) (best *narrowing) {
	if len(equations) == 0 || s.action != count && (s.action != probe || !s.relation.complete) {
		return nil
	}
	binds := s.pattern.variables(nil)
	for _, cases := range equations {
		switch n := g.narrowBy(cases, binds); {
		case n == nil:
		case best != nil && len(n.sieves) == 1 && len(best.sieves) == 1 && slices.Equal(n.sieves[0].sum, best.sieves[0].sum):
			best.sieves[0].cuts = append(best.sieves[0].cuts, n.sieves[0].cuts...)
			best.share = min(best.share, n.share)
		case best == nil || n.share < best.share:
			best = n
		}
	}
	return best
}

// narrowBy returns the narrowing of a step by the cases of one equation, or nil.
func (g *grounder) narrowBy(cases []equation, binds []*variable) *narrowing {
	n := &narrowing{}
	for _, e := range cases {
		v, share := g.sieve(e, binds)
		if v == nil {
			return nil
		}
		n.sieves = append(n.sieves, v)
		n.share += share
	}
	if len(cases) > 1 && n.share >= 1 {
		return nil // merging the cases would cost more than they save
	}
	return n
}

// sieve splits e into the unknowns that a step binds and the rest. It also returns
// the share of values that is expected to pass.
func (g *grounder) sieve(e equation, binds []*variable) (*sieve, float64) {
	g.spend(len(e.unknowns))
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
		return nil, 0
	}
	var sum []summand
	if len(own) == 1 {
		sum = []summand{{1, own[0].variable}}
		c.scale = own[0].factor
	} else {
		for _, u := range own {
			factor, _ := u.factor.value.Small()
			sum = append(sum, summand{int64(factor), u.variable})
		}
	}
	return &sieve{sum: sum, cuts: []cut{c}}, min(1, (spread(c.rest.unknowns)+1)/(spread(own)+1))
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

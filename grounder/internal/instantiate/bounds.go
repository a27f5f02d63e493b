package instantiate

import (
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An inequality says that the sum of its summands and its constant is at least 0.
type inequality struct {
	summands []summand
	constant int64
}

type summand struct {
	factor   int64
	variable *variable
}

// maxFactor keeps the sums of an inequality far from the limits of 64 bits.
const maxFactor = 1 << 20

// addBounds lets each unsafe variable range between the constant bounds that
// the inequalities imply for it, as in 0 < X < Y < 4. It reports whether any did.
func (s *scope) addBounds(unsafe []*variable) (added bool) {
	var system []inequality
	for outer := s; outer != nil; outer = outer.parent {
		for _, l := range outer.literals {
			system = s.g.appendInequalities(system, l)
		}
	}
	low, high := s.g.tighten(system)
	for _, v := range unsafe {
		from, hasLow := low[v]
		to, hasHigh := high[v]
		if !hasLow || !hasHigh {
			continue
		}
		if from, to = max(from, math.MinInt32), min(to, math.MaxInt32); from > to {
			from, to = 1, 0
		}
		s.literals = append(s.literals, &literal{kind: interval, terms: []*term{
			{kind: variableTerm, variable: v}, {value: s.g.symbols.Number(int32(from))}, {value: s.g.symbols.Number(int32(to))},
		}})
		added = true
	}
	return added
}

func (g *grounder) appendInequalities(system []inequality, l *literal) []inequality {
	atLeast := func(larger, smaller *term, gap int64) {
		if q := (inequality{constant: -gap}); g.addLinear(&q, 1, larger) && g.addLinear(&q, -1, smaller) {
			system = append(system, q)
		}
	}
	if l.kind == interval {
		atLeast(l.terms[0], l.terms[1], 0)
		atLeast(l.terms[2], l.terms[0], 0)
	}
	if l.kind == comparison && l.sign == ast.Positive {
		relation, gap := l.comparisons[0], int64(1)
		if relation.Holds(0) {
			gap = 0
		}
		if !relation.Holds(-1) {
			atLeast(l.terms[0], l.terms[1], gap)
		}
		if !relation.Holds(1) {
			atLeast(l.terms[1], l.terms[0], gap)
		}
	}
	return system
}

// addLinear adds factor*t to q, and reports whether t is linear.
func (g *grounder) addLinear(q *inequality, factor int64, t *term) bool {
	switch {
	case factor > maxFactor || factor < -maxFactor:
		return false
	case t.kind == constantTerm:
		n, isNumber := g.symbols.Int(t.value)
		q.constant += factor * int64(n)
		return isNumber
	case t.kind == variableTerm:
		if i := slices.IndexFunc(q.summands, func(s summand) bool { return s.variable == t.variable }); i >= 0 {
			q.summands[i].factor += factor
		} else {
			q.summands = append(q.summands, summand{factor, t.variable})
		}
		return true
	case t.operator == ast.Plus:
		return g.addLinear(q, factor, t.args[0]) && g.addLinear(q, factor, t.args[1])
	case t.operator == ast.Minus:
		return (len(t.args) == 1 || g.addLinear(q, factor, t.args[0])) && g.addLinear(q, -factor, t.args[len(t.args)-1])
	case t.operator == ast.Times:
		n, unknown, isLinear := g.linear(t)
		return isLinear && g.addLinear(q, factor*n, unknown)
	}
	return false
}

// tighten derives bounds from bounds. It stops after a round for each
// inequality, since contradictory ones such as X < Y < X would tighten forever.
func (g *grounder) tighten(system []inequality) (low, high map[*variable]int64) {
	low, high = map[*variable]int64{}, map[*variable]int64{}
	for round, changed := 0, true; changed && round <= len(system); round++ {
		changed = false
		for _, q := range system {
			for _, s := range q.summands {
				g.spend(len(q.summands))
				rest, known := q.largestWithout(s, low, high)
				if !known || s.factor == 0 {
					continue
				}
				// s.factor*variable >= -rest
				bounds, sign := high, int64(1)
				if s.factor > 0 {
					bounds, sign = low, -1
				}
				limit := max(floorDivide(rest, -sign*s.factor), -1<<32)
				if old, has := bounds[s.variable]; limit < 1<<32 && (!has || limit < sign*old) {
					bounds[s.variable], changed = sign*limit, true
				}
			}
		}
	}
	return low, high
}

// largestWithout returns the most that q can sum to without the summand skip.
func (q inequality) largestWithout(skip summand, low, high map[*variable]int64) (sum int64, known bool) {
	sum = q.constant
	for _, s := range q.summands {
		bounds := high
		if s.factor < 0 {
			bounds = low
		}
		bound, has := bounds[s.variable]
		if s == skip || s.factor == 0 {
			continue
		}
		if !has {
			return 0, false
		}
		sum += s.factor * bound
	}
	return sum, true
}

func floorDivide(a, positive int64) int64 { return (a - (a%positive+positive)%positive) / positive }

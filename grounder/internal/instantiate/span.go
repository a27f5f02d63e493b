package instantiate

import (
	"iter"
	"math"
	"slices"
)

// A span is the integers from low to high.
type span struct{ low, high int64 }

var (
	// allIntegers holds whatever a variable can be.
	allIntegers = span{math.MinInt32, math.MaxInt32}
	// everything holds whatever a sum of variables can be.
	everything = span{math.MinInt64, math.MaxInt64}
)

func (s span) intersect(other span) span {
	return span{max(s.low, other.low), min(s.high, other.high)}
}

func (s span) width() float64 { return max(0, float64(s.high)-float64(s.low)) }

// maxInequalities bounds the system that spans are drawn from, since tightening
// takes quadratic time. A puzzle in one rule has two for each of its variables.
const maxInequalities = 300

// spans returns the variables that are integers in every instance of literals,
// each with bounds on its values.
func (g *grounder) spans(literals []*literal) map[*variable]span {
	spans := map[*variable]span{}
	var system []inequality
	for _, l := range literals {
		if l.kind == interval {
			spans[l.terms[0].variable] = allIntegers
		}
		if l.isPositiveAtom() && l.relation.complete {
			for v, column := range g.columns(l) {
				spans[v] = allIntegers
				system = append(system, inequality{[]summand{{1, v}}, -column.low}, inequality{[]summand{{-1, v}}, column.high})
			}
		}
		if !l.isEquation() { // left to the cuts, so that the planner sees what they gain
			system = g.appendInequalities(system, l)
		}
	}
	// Other terms are ordered too: X < Y says nothing of X if Y can be a constant.
	system = slices.DeleteFunc(system, func(q inequality) bool {
		return slices.ContainsFunc(q.summands, func(s summand) bool {
			_, isInteger := spans[s.variable]
			return !isInteger
		})
	})
	low, high := g.tighten(system[:min(len(system), maxInequalities)])
	for v, bound := range low {
		spans[v] = spans[v].intersect(span{min(bound, math.MaxInt32), math.MaxInt32})
	}
	for v, bound := range high {
		spans[v] = spans[v].intersect(span{math.MinInt32, max(bound, math.MinInt32)})
	}
	return spans
}

// columns yields the variables of the atom l that are integers in all rows of its
// complete relation, each with the span of its values.
func (g *grounder) columns(l *literal) iter.Seq2[*variable, span] {
	variables := l.terms[0].variables(nil)
	shape := string(g.shape(nil, l.terms[0], &step{binds: variables}))
	if l.relation.columns == nil {
		l.relation.columns = map[string][]span{}
	}
	if len(variables) > 0 && l.relation.columns[shape] == nil {
		l.relation.columns[shape] = g.measure(l, variables)
	}
	return func(yield func(*variable, span) bool) {
		for i, column := range l.relation.columns[shape] {
			if column != everything && !yield(variables[i], column) {
				return
			}
		}
	}
}

// measure returns the span of each variable of l over the rows that match, or
// everything if one of its values is no integer.
func (g *grounder) measure(l *literal, variables []*variable) []span {
	// The plan of a condition is made in the middle of its rule's join.
	defer bind(variables, values(nil, variables))
	columns := slices.Repeat([]span{{allIntegers.high, allIntegers.low}}, len(variables))
	for _, atom := range l.relation.rows {
		g.spend(1)
		unbind(variables)
		if !g.match(l.terms[0], g.program.Symbol(atom)) {
			continue
		}
		for i, v := range variables {
			if n, isNumber := g.symbols.Int(v.value); isNumber {
				columns[i] = span{min(columns[i].low, int64(n)), max(columns[i].high, int64(n))}
			} else {
				columns[i] = everything
			}
		}
	}
	return columns
}

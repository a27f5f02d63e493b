package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A tupleSet is the distinct tuples of an aggregate.
type tupleSet struct {
	tuples  []tuple
	extreme bool              // the function is #min or #max
	weights []int64           // by tuple, for a count or sum
	of      []int32           // the tuple of each element, or -1 if it is ignored
	reaches map[int64]Literal // "the sum reaches this bound"
}

type tuple struct {
	symbol, weight symbol.Symbol
	in             Literal // it is in the set
}

// A threshold holds if the weights of the tuples in the set reach its bound.
type threshold struct {
	weights []int64 // by tuple
	sign    int64   // of all weights: 1 or -1
	bound   int64
}

func (t threshold) weight(tuple int) int64 { return t.sign * t.weights[tuple] }

func (t threshold) negate() threshold { return threshold{t.weights, -t.sign, 1 - t.bound} }

func (l *lowerer) tupleSet(f *ground.Formula) *tupleSet {
	if len(f.Elements) > 0 && l.shared[&f.Elements[0]] != nil {
		return l.shared[&f.Elements[0]]
	}
	if l.tupleAt == nil {
		l.tupleAt = make([]int32, l.source.Symbols.Len())
	}
	set := &tupleSet{tuples: make([]tuple, 0, len(f.Elements)), of: make([]int32, len(f.Elements))}
	repeats := map[int32][]Literal{}
	for i, e := range f.Elements {
		weight := ground.Weight(l.source.Symbols, f.Function, e.Tuple)
		if set.of[i] = -1; weight == symbol.None {
			continue
		}
		in, at := l.all(e.Literals, e.Condition), &l.tupleAt[e.Tuple.Index()]
		if int(*at) >= len(set.tuples) || set.tuples[*at].symbol != e.Tuple {
			*at, set.tuples = int32(len(set.tuples)), append(set.tuples, tuple{e.Tuple, weight, in})
		} else {
			repeats[*at] = append(repeats[*at], in)
		}
		set.of[i] = *at
	}
	for i := 0; len(repeats) > 0 && i < len(set.tuples); i++ {
		set.tuples[i].in = l.or(append(repeats[int32(i)], set.tuples[i].in)...)
	}
	if set.extreme = f.Function == ast.Min || f.Function == ast.Max; f.Function == ast.Count || f.Function == ast.Braces {
		set.weights = l.ones(len(set.tuples))
	} else if !set.extreme {
		set.weights = make([]int64, len(set.tuples))
		for i, tuple := range set.tuples {
			weight, _ := l.source.Symbols.Int(tuple.weight)
			set.weights[i] = int64(weight)
		}
	}
	if len(f.Elements) > 0 && slices.ContainsFunc(f.Guards, func(g ground.Guard) bool { return g.Relation == ast.Equal }) {
		l.shared[&f.Elements[0]], set.reaches = set, map[int64]Literal{}
	}
	return set
}

// guards returns literals that all hold exactly if the aggregate f does. self is
// the atom that stands for f in a body, and 0 for a head, which supports nothing.
func (l *lowerer) guards(f *ground.Formula, self ground.Atom) (literals []Literal) {
	set := l.tupleSet(f)
	for _, guard := range f.Guards {
		switch r := guard.Relation; r {
		case ast.NotEqual:
			literals = append(literals, l.anyOf(f, set, self, l.compare(f, set, ast.Less, guard.Bound), l.compare(f, set, ast.Greater, guard.Bound)))
		case ast.Equal:
			literals = append(literals,
				l.anyOf(f, set, self, l.compare(f, set, ast.GreaterEqual, guard.Bound)),
				l.anyOf(f, set, self, l.compare(f, set, ast.LessEqual, guard.Bound)))
		default:
			literals = append(literals, l.anyOf(f, set, self, l.compare(f, set, r, guard.Bound)))
		}
	}
	return literals
}

// compare returns the threshold for "f relation bound", with one of <, <=, >, >=.
func (l *lowerer) compare(f *ground.Formula, set *tupleSet, relation ast.Relation, bound symbol.Symbol) threshold {
	symbols := l.source.Symbols
	growth, empty := ast.Greater, symbol.Infimum
	if f.Function == ast.Min {
		growth, empty = ast.Less, symbol.Supremum
	}
	if relation&growth == 0 {
		return l.compare(f, set, relation.Negate(), bound).negate()
	}
	t := threshold{weights: set.weights, sign: 1}
	if set.extreme {
		t.weights = make([]int64, len(set.tuples))
		// One tuple that satisfies the guard is enough, if the empty set does not.
		if !relation.Holds(symbols.Compare(empty, bound)) {
			t.bound = 1
		}
		for i, tuple := range set.tuples {
			if relation.Holds(symbols.Compare(tuple.weight, bound)) {
				t.weights[i] = 1
			}
		}
		return t
	}
	if t.bound = ground.NumericBound(symbols, bound); relation == ast.Greater {
		t.bound++
	}
	return t
}

// anyOf returns a literal that holds if one of the thresholds does.
func (l *lowerer) anyOf(f *ground.Formula, set *tupleSet, self ground.Atom, thresholds ...threshold) Literal {
	if self != 0 && l.isNonConvex(f, set, self, thresholds) {
		return l.saturated(f, set, self, thresholds)
	}
	absent := func(i int) Literal { return l.not(set.tuples[i].in) }
	var literals []Literal
	for _, t := range thresholds {
		if slices.ContainsFunc(t.weights, func(weight int64) bool { return t.sign*weight > 0 }) {
			literals = append(literals, l.cached(set, t, absent))
		} else { // an upper bound is the negation of a lower one, and shares its rule
			literals = append(literals, l.not(l.cached(set, t.negate(), absent)))
		}
	}
	return l.or(literals...)
}

// cached is reach, done once for each bound on a plain count or sum.
func (l *lowerer) cached(set *tupleSet, t threshold, absent func(int) Literal) Literal {
	if set.reaches == nil || set.extreme || t.sign < 0 {
		return l.reach(set, t, absent)
	}
	if set.reaches[t.bound] == 0 {
		set.reaches[t.bound] = l.reach(set, t, absent)
	}
	return set.reaches[t.bound]
}

// reach returns the head of a weight rule for t. A negative weight becomes a
// positive one on the literal for "this tuple is absent".
func (l *lowerer) reach(set *tupleSet, t threshold, absent func(int) Literal) Literal {
	r := Rule{Body: l.scratch.Body[:0], Weights: l.scratch.Weights[:0], Bound: t.bound}
	defer func() { l.scratch = r }()
	var total int64
	for i, tuple := range set.tuples {
		literal, weight := tuple.in, t.weight(i)
		if weight < 0 {
			literal, weight, r.Bound = absent(i), -weight, r.Bound-weight
		}
		if literal == True {
			r.Bound -= weight
		} else if literal != False && weight != 0 {
			r.Body, r.Weights, total = append(r.Body, literal), append(r.Weights, weight), total+weight
		}
	}
	switch {
	case r.Bound <= 0:
		return True
	case r.Bound > total:
		return False
	case r.Bound == total:
		return l.and(r.Body...)
	}
	r.Head = []Literal{l.newAtom()}
	l.add(r)
	return r.Head[0]
}

package instantiate

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A tupleSet sums up the tuples of an aggregate: those that are surely in its
// set, and those that may be.
type tupleSet struct {
	function ast.AggregateFunction
	unlisted []symbol.Symbol // sure tuples that no element stands for yet

	// For counts and sums:
	sure      int64
	low, high int64 // the least and the most that the open tuples add
	open      []int64

	// For #min and #max: the values it can have. That of the sure tuples is first
	// while tuples are added, and then they are sorted.
	values []symbol.Symbol
}

func (t *tupleSet) isExtreme() bool { return t.function == ast.Min || t.function == ast.Max }

func (g *grounder) collectAggregate(f *formula, c *collection) {
	t := &tupleSet{function: f.function, values: []symbol.Symbol{symbol.Infimum}}
	if c.tuples = t; f.function == ast.Min {
		t.values[0] = symbol.Supremum
	}
	if g.countsFacts(f) {
		g.each(f.elements[0].condition, func() { t.sure++ })
		return
	}
	g.stamp++
	g.collected = g.collected[:0]
	for _, e := range f.elements {
		g.each(e.condition, func() {
			tuple := g.tuple(e)
			if tuple == symbol.None {
				return
			}
			weight := g.weight(f, e, tuple)
			listed := e.condition.isOpen() || e.literal != nil || g.pass == teach
			if weight != symbol.None && listed {
				g.collected = rows.Append(g.collected, g.element(tuple, e.literals(), e.condition))
			}
			if weight != symbol.None && !e.condition.isOpen() && g.isNew(tuple) {
				if t.add(g.symbols, weight, true); !listed {
					t.unlisted = rows.Append(t.unlisted, tuple)
				}
			}
		})
	}
	c.elements = append(c.elements, g.collected...)
	t.open = make([]int64, 0, len(c.elements))
	for _, e := range c.elements {
		if g.isNew(e.Tuple) {
			t.add(g.symbols, ground.Weight(g.symbols, f.function, e.Tuple), false)
		}
	}
	slices.SortFunc(t.values, func(a, b symbol.Symbol) int {
		g.spend(1)
		return g.symbols.Compare(a, b)
	})
	t.values = slices.Compact(t.values)
}

// countsFacts reports whether each instance of f's elements is a sure tuple of its
// own, as in #count{ X,Y : path(X,Y) } over facts. Then no tuple need be stored.
func (g *grounder) countsFacts(f *formula) bool {
	if f.function != ast.Count || len(f.elements) != 1 || g.pass == teach {
		return false
	}
	e, sure := f.elements[0], true
	e.condition.walk(func(l *literal) { sure = sure && l.relation.complete && l.relation.facts == len(l.relation.rows) })
	return sure && e.tuple.kind == functionTerm &&
		!slices.ContainsFunc(e.tuple.args, func(t *term) bool { return t.kind != variableTerm }) &&
		!slices.ContainsFunc(e.condition.variables, func(v *variable) bool {
			return !slices.ContainsFunc(e.tuple.args, func(t *term) bool { return t.variable == v })
		})
}

// isNew reports whether tuple is met for the first time in this collection.
func (g *grounder) isNew(tuple symbol.Symbol) bool {
	for tuple.Index() >= len(g.stamps) {
		g.stamps = rows.Append(g.stamps, 0)
	}
	old := g.stamps[tuple.Index()]
	g.stamps[tuple.Index()] = g.stamp
	return old != g.stamp
}

// tuple returns what the current instance of e counts as.
func (g *grounder) tuple(e *element) symbol.Symbol {
	switch l := e.literal; {
	case e.tuple != nil:
		return g.evaluate(e.tuple)
	case l.sign == ast.Positive:
		return g.program.Symbol(l.ground.Atom())
	default:
		return g.symbols.Function(symbol.Tuple, g.symbols.Number(int32(l.sign)), l.symbol)
	}
}

func (e *element) literals() []ground.Literal {
	if e.literal == nil {
		return nil
	}
	return []ground.Literal{e.literal.ground}
}

// weight is [ground.Weight] with a warning if the tuple is ignored.
func (g *grounder) weight(f *formula, e *element, tuple symbol.Symbol) symbol.Symbol {
	weight := ground.Weight(g.symbols, f.function, tuple)
	if weight == symbol.None {
		g.ignore(e.source.Span, func() string {
			wanted := map[ast.AggregateFunction]string{ast.Sum: "an integer", ast.SumPlus: "an integer of at least 0"}[f.function]
			return fmt.Sprintf("%s ignores the tuple %s: it must start with %s", f.function, g.symbols.Brief(tuple), cmp.Or(wanted, "a term"))
		})
	}
	return weight
}

// all returns the elements, with one for each sure tuple.
func (c *collection) all() []ground.Element {
	if c.tuples != nil {
		for _, tuple := range c.tuples.unlisted {
			c.elements = append(c.elements, ground.Element{Tuple: tuple})
		}
		c.tuples.unlisted = nil
	}
	return c.elements
}

// add counts a new tuple. The sure ones must come first.
func (t *tupleSet) add(symbols *symbol.Table, weight symbol.Symbol, sure bool) {
	if t.isExtreme() {
		order := symbols.Compare(weight, t.values[0])
		if beats := order != 0 && order > 0 == (t.function == ast.Max); beats && sure {
			t.values[0] = weight
		} else if beats {
			t.values = append(t.values, weight)
		}
		return
	}
	n, _ := symbols.Int(weight)
	if sure {
		t.sure += int64(n)
		return
	}
	t.low, t.high, t.open = t.low+min(0, int64(n)), t.high+max(0, int64(n)), append(t.open, int64(n))
}

// truth tells whether the guards hold. In doubt it says maybe.
func (t *tupleSet) truth(symbols *symbol.Table, guards []ground.Guard) truth {
	result := always
	for _, guard := range guards {
		var outcomes ast.Relation // of comparing the possible values with the bound
		if t.isExtreme() {
			for _, value := range []symbol.Symbol{t.values[0], t.values[len(t.values)-1]} {
				outcomes |= ast.Less << (symbols.Compare(value, guard.Bound) + 1)
			}
			if _, found := slices.BinarySearchFunc(t.values, guard.Bound, symbols.Compare); found {
				outcomes |= ast.Equal
			}
		} else {
			bound := ground.NumericBound(symbols, guard.Bound)
			for order := cmp.Compare(t.sure+t.low, bound); order <= cmp.Compare(t.sure+t.high, bound); order++ {
				outcomes |= ast.Less << (order + 1)
			}
		}
		if outcomes&guard.Relation == 0 {
			return never
		}
		if outcomes&^guard.Relation != 0 {
			result = maybe
		}
	}
	return result
}

// possibleValues returns, in order, the values that the aggregate l can have.
func (g *grounder) possibleValues(l *literal) []symbol.Symbol {
	t := g.collection(l.formula).tuples
	if t.isExtreme() {
		return t.values
	}
	for _, sum := range []int64{t.sure + t.low, t.sure + t.high} {
		if sum < math.MinInt32 || sum > math.MaxInt32 {
			g.overflow(l.source.Where(), fmt.Sprint("the sum ", sum))
		}
	}
	var values []symbol.Symbol
	for _, sum := range g.subsetSums(t.open) {
		values = append(values, g.symbols.Number(int32(t.sure+sum)))
	}
	return values
}

func (g *grounder) subsetSums(weights []int64) []int64 {
	sums, spare := []int64{0}, []int64(nil)
	for _, weight := range weights {
		g.spend(len(sums))
		g.reserve(4 * len(sums))
		// Merge the sorted sums with themselves shifted by weight.
		merged, i := spare[:0], 0
		for _, sum := range sums {
			for ; i < len(sums) && sums[i] < sum+weight; i++ {
				merged = append(merged, sums[i])
			}
			if i == len(sums) || sums[i] != sum+weight {
				merged = append(merged, sum+weight)
			}
		}
		sums, spare = append(merged, sums[i:]...), sums
	}
	return sums
}

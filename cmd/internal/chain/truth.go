package chain

import (
	"cmp"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A truth is a value of Kleene's logic, in which a conjunction is a minimum.
type truth int8

const (
	no      truth = -1
	unknown truth = 0
	yes     truth = 1
)

// A valuation gives some atoms a value. What it calls yes or no has that value however the
// others turn out.
type valuation struct {
	program *ground.Program
	values  []truth   // by atom
	work    int64     // the literals looked at so far
	tuples  [][]tuple // by the atom of an aggregate; nil until it is needed
}

// A tuple is in the set of an aggregate if one of its elements holds.
type tuple struct {
	weight   symbol.Symbol
	elements []ground.Element
}

func (v *valuation) of(l ground.Literal) truth {
	v.work++
	value := v.values[l.Atom()]
	if formula := v.program.Formula(l.Atom()); formula != nil {
		value = v.formula(l.Atom(), formula)
	}
	if l.Sign() == ast.Not {
		return -value
	}
	return value
}

func (v *valuation) all(literals []ground.Literal) truth {
	value := yes
	for i := 0; value != no && i < len(literals); i++ {
		value = min(value, v.of(literals[i]))
	}
	return value
}

func (v *valuation) any(literals []ground.Literal) truth {
	value := no
	for i := 0; value != yes && i < len(literals); i++ {
		value = max(value, v.of(literals[i]))
	}
	return value
}

func (v *valuation) element(e ground.Element) truth {
	return min(v.all(e.Literals), v.all(e.Condition))
}

func (v *valuation) formula(a ground.Atom, f *ground.Formula) truth {
	switch f.Kind {
	case ground.Aggregate:
		return v.aggregate(f, v.tuplesOf(a, f))
	case ground.Conjunction:
		value := yes
		for _, e := range f.Elements {
			value = min(value, max(-v.all(e.Condition), v.any(e.Literals)))
		}
		return value
	}
	return v.anyElement(f.Elements)
}

func (v *valuation) anyElement(elements []ground.Element) truth {
	value := no
	for _, e := range elements {
		value = max(value, v.element(e))
	}
	return value
}

// tuplesOf returns those that count for the aggregate f, whose atom is a.
func (v *valuation) tuplesOf(a ground.Atom, f *ground.Formula) []tuple {
	if v.tuples[a] != nil || len(f.Guards) == 0 {
		return v.tuples[a]
	}
	tuples := []tuple{}
	places := map[symbol.Symbol]int{}
	for _, e := range f.Elements {
		weight := ground.Weight(v.program.Symbols, f.Function, e.Tuple)
		if weight == symbol.None {
			continue
		}
		if _, isMet := places[e.Tuple]; !isMet {
			places[e.Tuple] = len(tuples)
			tuples = append(tuples, tuple{weight: weight})
		}
		t := &tuples[places[e.Tuple]]
		t.elements = append(t.elements, e)
	}
	v.tuples[a] = tuples
	return tuples
}

// aggregate holds the guards against the least and the greatest value that f may take.
func (v *valuation) aggregate(f *ground.Formula, tuples []tuple) truth {
	value := yes
	for _, guard := range f.Guards {
		var least, greatest int
		if f.Function == ast.Min || f.Function == ast.Max {
			least, greatest = v.rangeOfExtreme(f.Function, tuples, guard.Bound)
		} else {
			least, greatest = v.rangeOfSum(tuples, guard.Bound)
		}
		value = min(value, holdsBetween(guard.Relation, least, greatest))
	}
	return value
}

// rangeOfSum compares the least and the greatest sum with a bound.
func (v *valuation) rangeOfSum(tuples []tuple, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	var low, high int64
	for _, t := range tuples {
		value := v.anyElement(t.elements)
		if value == no {
			continue
		}
		weight, _ := symbols.Int(t.weight)
		if value == yes || weight < 0 {
			low += int64(weight)
		}
		if value == yes || weight > 0 {
			high += int64(weight)
		}
	}
	number := ground.NumericBound(symbols, bound)
	return cmp.Compare(low, number), cmp.Compare(high, number)
}

// rangeOfExtreme is like rangeOfSum for #min and #max. To compare with the bound keeps the
// order, so the extreme of the comparisons is the comparison of the extreme.
func (v *valuation) rangeOfExtreme(function ast.AggregateFunction, tuples []tuple, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	ofNone := symbol.Infimum
	if function == ast.Min {
		ofNone = symbol.Supremum
	}
	least = cmp.Compare(symbols.Compare(ofNone, bound), 0)
	greatest = least
	for _, t := range tuples {
		value := v.anyElement(t.elements)
		if value == no {
			continue
		}
		order := cmp.Compare(symbols.Compare(t.weight, bound), 0)
		switch {
		case function == ast.Min && value == yes:
			least = min(least, order)
			greatest = min(greatest, order)
		case function == ast.Min:
			least = min(least, order)
		case value == yes:
			least = max(least, order)
			greatest = max(greatest, order)
		default:
			greatest = max(greatest, order)
		}
	}
	return least, greatest
}

// holdsBetween says whether relation holds for each outcome of a comparison in a range.
func holdsBetween(relation ast.Relation, least, greatest int) truth {
	holds := relation.Holds(least)
	for order := least + 1; order <= greatest; order++ {
		if relation.Holds(order) != holds {
			return unknown
		}
	}
	if holds {
		return yes
	}
	return no
}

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
	values  []truth // by atom
	work    int64   // the literals looked at so far
}

func (v *valuation) of(l ground.Literal) truth {
	v.work++
	value := v.values[l.Atom()]
	if formula := v.program.Formula(l.Atom()); formula != nil {
		value = v.formula(formula)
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

func (v *valuation) formula(f *ground.Formula) truth {
	switch f.Kind {
	case ground.Aggregate:
		return v.aggregate(f)
	case ground.Conjunction:
		value := yes
		for _, e := range f.Elements {
			value = min(value, max(-v.all(e.Condition), v.any(e.Literals)))
		}
		return value
	}
	value := no
	for _, e := range f.Elements {
		value = max(value, v.element(e))
	}
	return value
}

// aggregate holds the guards against the least and the greatest value that f may take.
func (v *valuation) aggregate(f *ground.Formula) truth {
	if len(f.Guards) == 0 {
		return yes
	}
	tuples := make(map[symbol.Symbol]truth, len(f.Elements))
	for _, e := range f.Elements {
		value := v.element(e)
		if earlier, isMet := tuples[e.Tuple]; !isMet || value > earlier {
			tuples[e.Tuple] = value
		}
	}
	compare := v.rangeOfSum
	if f.Function == ast.Min || f.Function == ast.Max {
		compare = v.rangeOfExtreme
	}
	value := yes
	for _, guard := range f.Guards {
		least, greatest := compare(f.Function, tuples, guard.Bound)
		value = min(value, holdsBetween(guard.Relation, least, greatest))
	}
	return value
}

// rangeOfSum compares the least and the greatest sum with a bound.
func (v *valuation) rangeOfSum(function ast.AggregateFunction, tuples map[symbol.Symbol]truth, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	var low, high int64
	for tuple, value := range tuples {
		term := ground.Weight(symbols, function, tuple)
		if term == symbol.None || value == no {
			continue
		}
		weight, _ := symbols.Int(term)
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
func (v *valuation) rangeOfExtreme(function ast.AggregateFunction, tuples map[symbol.Symbol]truth, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	ofNone := symbol.Infimum
	if function == ast.Min {
		ofNone = symbol.Supremum
	}
	least = cmp.Compare(symbols.Compare(ofNone, bound), 0)
	greatest = least
	for tuple, value := range tuples {
		term := ground.Weight(symbols, function, tuple)
		if term == symbol.None || value == no {
			continue
		}
		order := cmp.Compare(symbols.Compare(term, bound), 0)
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

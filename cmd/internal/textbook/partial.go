package textbook

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Truth is a value of Kleene's logic, in which "and" is min and "or" is max.
type Truth int8

// The truth values.
const (
	False Truth = iota - 1
	Undefined
	True
)

// A Partial interpretation gives the user's atoms a value each. Those it lacks are undefined.
type Partial map[ground.Atom]Truth

// Value returns that of the conjunction of literals. If it is true or false, then it is
// so whichever values the undefined atoms get.
func (v Partial) Value(p *ground.Program, literals ...ground.Literal) Truth {
	all := True
	for _, l := range literals {
		value := v[l.Atom()]
		if f := p.Formula(l.Atom()); f != nil {
			value = v.formula(p, f)
		}
		if l.Sign() == ast.Not {
			value = -value
		}
		all = min(all, value)
	}
	return all
}

// Satisfies returns the value of rule as an implication.
func (v Partial) Satisfies(p *ground.Program, rule ground.Rule) Truth {
	return max(-v.Value(p, rule.Body...), v.any(p, rule.Head))
}

func (v Partial) any(p *ground.Program, literals []ground.Literal) Truth {
	some := False
	for _, l := range literals {
		some = max(some, v.Value(p, l))
	}
	return some
}

func (v Partial) element(p *ground.Program, e ground.Element) Truth {
	return min(v.Value(p, e.Literals...), v.Value(p, e.Condition...))
}

func (v Partial) formula(p *ground.Program, f *ground.Formula) Truth {
	switch f.Kind {
	case ground.Aggregate:
		return v.aggregate(p, f)
	case ground.Conjunction:
		all := True
		for _, e := range f.Elements {
			all = min(all, max(-v.Value(p, e.Condition...), v.any(p, e.Literals)))
		}
		return all
	}
	some := False
	for _, e := range f.Elements {
		some = max(some, v.element(p, e))
	}
	return some
}

// aggregate holds each guard against the least and the greatest value that f can get.
func (v Partial) aggregate(p *ground.Program, f *ground.Formula) Truth {
	tuples := map[symbol.Symbol]Truth{} // those that are not false
	for _, e := range f.Elements {
		if value := v.element(p, e); value != False {
			tuples[e.Tuple] = max(tuples[e.Tuple], value)
		}
	}
	var sure, open []symbol.Symbol
	for tuple, value := range tuples {
		switch weight := ground.Weight(p.Symbols, f.Function, tuple); {
		case weight == symbol.None:
		case value == True:
			sure = append(sure, weight)
		default:
			open = append(open, weight)
		}
	}
	all := True
	for _, guard := range f.Guards {
		low, high := compareRange(p.Symbols, f.Function, sure, open, guard.Bound)
		var outcomes []bool
		for order := low; order <= high; order++ {
			outcomes = append(outcomes, guard.Relation.Holds(order))
		}
		switch {
		case !slices.Contains(outcomes, true):
			return False
		case slices.Contains(outcomes, false):
			all = Undefined
		}
	}
	return all
}

// compareRange compares bound, as [cmp.Compare] does, with the least and the greatest
// value of a function of all the sure weights and some of the open ones.
func compareRange(symbols *symbol.Table, function ast.AggregateFunction, sure, open []symbol.Symbol, bound symbol.Symbol) (low, high int) {
	switch function {
	case ast.Min:
		greatest := slices.MinFunc(append(sure, symbol.Supremum), symbols.Compare)
		least := slices.MinFunc(append(open, greatest), symbols.Compare)
		return symbols.Compare(least, bound), symbols.Compare(greatest, bound)
	case ast.Max:
		least := slices.MaxFunc(append(sure, symbol.Infimum), symbols.Compare)
		greatest := slices.MaxFunc(append(open, least), symbols.Compare)
		return symbols.Compare(least, bound), symbols.Compare(greatest, bound)
	}
	var sum, losses, gains int64
	for _, weight := range sure {
		n, _ := symbols.Int(weight)
		sum += int64(n)
	}
	for _, weight := range open {
		n, _ := symbols.Int(weight)
		losses += min(0, int64(n))
		gains += max(0, int64(n))
	}
	number := ground.NumericBound(symbols, bound)
	return cmp.Compare(sum+losses, number), cmp.Compare(sum+gains, number)
}

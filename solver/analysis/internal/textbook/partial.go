package textbook

import (
	"cmp"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Truth is a value of Kleene's logic, in which "and" is min and "or" is max.
type Truth int8

// The truth values.
const (
	False Truth = iota - 1
	Undefined
	True
)

// A Partial interpretation gives some of the user's atoms a value. What it calls true or
// false is so whichever values the undefined atoms get.
type Partial struct {
	Values []Truth // by atom; a formula that is given one is not evaluated
	Work   int64   // the literals looked at so far

	program *ground.Program
	tuples  [][]Tuple     // by the atom of an aggregate; nil until it is needed
	removed semantics.Set // during [Partial.FailsWithout]
}

// A Tuple is in the set of an aggregate if one of its elements holds.
type Tuple struct {
	Weight   symbol.Symbol
	Elements []ground.Element
}

// NewPartial returns the interpretation in which all atoms of p are undefined.
func NewPartial(p *ground.Program) *Partial {
	return &Partial{Values: make([]Truth, p.Atoms()+1), program: p, tuples: make([][]Tuple, p.Atoms()+1)}
}

// Value returns the value of the conjunction of literals.
func (v *Partial) Value(literals ...ground.Literal) Truth {
	value := True
	for i := 0; value != False && i < len(literals); i++ {
		value = min(value, v.literal(literals[i]))
	}
	return value
}

// Element returns the value of the literals of e together with its condition.
func (v *Partial) Element(e ground.Element) Truth {
	return min(v.Value(e.Literals...), v.Value(e.Condition...))
}

// Violates reports whether the body of rule is true and its head false.
func (v *Partial) Violates(rule ground.Rule) bool {
	return v.Value(rule.Body...) == True && v.any(rule.Head) == False
}

// FailsWithout reports whether the reduct of body is false once the atoms are taken out of
// the set. As in any reduct, each "not" is still judged with them.
func (v *Partial) FailsWithout(atoms semantics.Set, body ...ground.Literal) bool {
	return v.valueWithout(atoms, body...) == False
}

func (v *Partial) valueWithout(atoms semantics.Set, literals ...ground.Literal) Truth {
	outer := v.removed
	v.removed = atoms
	value := v.Value(literals...)
	v.removed = outer
	return value
}

func (v *Partial) literal(l ground.Literal) Truth {
	v.Work++
	switch {
	case v.removed == nil:
	case l.Sign() != ast.Positive:
		return v.valueWithout(nil, l)
	case v.removed[l.Atom()]:
		return False
	}
	value := v.Values[l.Atom()]
	if formula := v.program.Formula(l.Atom()); formula != nil && value == Undefined {
		value = v.formula(l.Atom(), formula)
	}
	if l.Sign() == ast.Not {
		return -value
	}
	return value
}

func (v *Partial) any(literals []ground.Literal) Truth {
	value := False
	for i := 0; value != True && i < len(literals); i++ {
		value = max(value, v.literal(literals[i]))
	}
	return value
}

func (v *Partial) formula(a ground.Atom, f *ground.Formula) Truth {
	switch f.Kind {
	case ground.Aggregate:
		return v.aggregate(f, v.Tuples(a))
	case ground.Conjunction:
		value := True
		for _, e := range f.Elements {
			value = min(value, max(-v.Value(e.Condition...), v.any(e.Literals)))
		}
		return value
	}
	return v.AnyElement(f.Elements)
}

// AnyElement returns the value of the disjunction of elements.
func (v *Partial) AnyElement(elements []ground.Element) Truth {
	value := False
	for _, e := range elements {
		value = max(value, v.Element(e))
	}
	return value
}

// Tuples returns the tuples that count for the guards of the aggregate that a stands for.
func (v *Partial) Tuples(a ground.Atom) []Tuple {
	f := v.program.Formula(a)
	if v.tuples[a] != nil || len(f.Guards) == 0 {
		return v.tuples[a]
	}
	tuples := []Tuple{}
	places := map[symbol.Symbol]int{}
	for _, e := range f.Elements {
		weight := ground.Weight(v.program.Symbols, f.Function, e.Tuple)
		if weight == symbol.None {
			continue
		}
		if _, isMet := places[e.Tuple]; !isMet {
			places[e.Tuple] = len(tuples)
			tuples = append(tuples, Tuple{Weight: weight})
		}
		t := &tuples[places[e.Tuple]]
		t.Elements = append(t.Elements, e)
	}
	v.tuples[a] = tuples
	return tuples
}

// aggregate holds the guards against the least and the greatest value that f may take.
func (v *Partial) aggregate(f *ground.Formula, tuples []Tuple) Truth {
	value := True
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
func (v *Partial) rangeOfSum(tuples []Tuple, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	var low, high int64
	for _, t := range tuples {
		value := v.AnyElement(t.Elements)
		if value == False {
			continue
		}
		weight, _ := symbols.Int(t.Weight)
		if value == True || weight < 0 {
			low += int64(weight)
		}
		if value == True || weight > 0 {
			high += int64(weight)
		}
	}
	number := ground.NumericBound(symbols, bound)
	return cmp.Compare(low, number), cmp.Compare(high, number)
}

// rangeOfExtreme is like rangeOfSum for #min and #max. To compare with the bound keeps the
// order, so the extreme of the comparisons is the comparison of the extreme.
func (v *Partial) rangeOfExtreme(function ast.AggregateFunction, tuples []Tuple, bound symbol.Symbol) (least, greatest int) {
	symbols := v.program.Symbols
	ofNone := symbol.Infimum
	if function == ast.Min {
		ofNone = symbol.Supremum
	}
	least = cmp.Compare(symbols.Compare(ofNone, bound), 0)
	greatest = least
	for _, t := range tuples {
		value := v.AnyElement(t.Elements)
		if value == False {
			continue
		}
		order := cmp.Compare(symbols.Compare(t.Weight, bound), 0)
		switch {
		case function == ast.Min && value == True:
			least = min(least, order)
			greatest = min(greatest, order)
		case function == ast.Min:
			least = min(least, order)
		case value == True:
			least = max(least, order)
			greatest = max(greatest, order)
		default:
			greatest = max(greatest, order)
		}
	}
	return least, greatest
}

// holdsBetween says whether relation holds for each outcome of a comparison in a range.
func holdsBetween(relation ast.Relation, least, greatest int) Truth {
	holds := relation.Holds(least)
	for order := least + 1; order <= greatest; order++ {
		if relation.Holds(order) != holds {
			return Undefined
		}
	}
	if holds {
		return True
	}
	return False
}

// Package semantics is the textbook definition of answer sets, slow and obvious.
// It is the oracle of the solver's tests, and the judge of what explanations claim.
//
// A set of atoms is stable if it is a model of the program, and no smaller set is
// a model of the reduct. The reduct by a candidate is not built: a smaller set
// satisfies it if it satisfies the program with every "not" judged by the
// candidate. For aggregates and conditions this is Ferraris's definition, which
// clingo follows.
//
// For "a :- not b. b :- b." and the candidate {b}, the empty set satisfies the reduct:
// "not b" is false since the candidate says so, and the body of the second rule is false
// in the empty set itself. So {b} is a model, but it is not stable.
package semantics

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Set holds the user's atoms that are true, facts included.
type Set map[ground.Atom]bool

// A Reduct is a program as one candidate set leaves it.
type Reduct struct {
	Program   *ground.Program
	Candidate Set
}

// Holds reports whether all the literals are true in set.
func Holds(p *ground.Program, set Set, literals ...ground.Literal) bool {
	r := Reduct{p, set}
	for _, l := range literals {
		if !r.evaluate(l, set, false) {
			return false
		}
	}
	return true
}

// Holds reports whether the reducts of all the literals are true in a subset of the candidate.
func (r Reduct) Holds(subset Set, literals ...ground.Literal) bool {
	for _, l := range literals {
		if !r.evaluate(l, subset, true) {
			return false
		}
	}
	return true
}

func (r Reduct) holdsAny(literals []ground.Literal, subset Set) bool {
	return slices.ContainsFunc(literals, func(l ground.Literal) bool { return r.Holds(subset, l) })
}

// evaluate judges l in set. In a reduct, what the candidate makes false is false.
func (r Reduct) evaluate(l ground.Literal, set Set, reduced bool) bool {
	f := r.Program.Formula(l.Atom())
	switch {
	case l.Sign() != ast.Positive:
		return r.evaluate(l.Atom().Literal(ast.Positive), r.Candidate, false) == (l.Sign() == ast.NotNot)
	case f == nil:
		return set[l.Atom()]
	case reduced && !r.evaluate(l, r.Candidate, false):
		return false
	case f.Kind == ground.Aggregate:
		return r.aggregate(f, set)
	case f.Kind == ground.Conjunction:
		return !slices.ContainsFunc(f.Elements, func(e ground.Element) bool {
			return r.Holds(set, e.Condition...) && !r.holdsAny(e.Literals, set)
		})
	case f.Kind == ground.Projection:
		return slices.ContainsFunc(f.Elements, func(e ground.Element) bool { return r.Holds(set, e.Condition...) })
	}
	return slices.ContainsFunc(f.Elements, func(e ground.Element) bool {
		return r.isDisjunct(e) && (!r.Holds(set, e.Condition...) || r.Holds(set, e.Literals...))
	})
}

// isDisjunct reports whether the candidate makes an element of a disjunction true.
func (r Reduct) isDisjunct(e ground.Element) bool {
	return r.Holds(r.Candidate, e.Condition...) && r.Holds(r.Candidate, e.Literals...)
}

func (r Reduct) aggregate(f *ground.Formula, set Set) bool {
	symbols := r.Program.Symbols
	byTuple := map[symbol.Symbol]symbol.Symbol{} // so that equal tuples count once
	for _, e := range f.Elements {
		weight := ground.Weight(symbols, f.Function, e.Tuple)
		if weight != symbol.None && r.Holds(set, e.Literals...) && r.Holds(set, e.Condition...) {
			byTuple[e.Tuple] = weight
		}
	}
	weights := slices.Collect(maps.Values(byTuple))
	for _, guard := range f.Guards {
		if !guard.Relation.Holds(compare(symbols, f.Function, weights, guard.Bound)) {
			return false
		}
	}
	return true
}

// compare orders the value of an aggregate function and a bound, as [cmp.Compare] does.
func compare(symbols *symbol.Table, function ast.AggregateFunction, weights []symbol.Symbol, bound symbol.Symbol) int {
	switch function {
	case ast.Min:
		least := slices.MinFunc(append(weights, symbol.Supremum), symbols.Compare)
		return symbols.Compare(least, bound)
	case ast.Max:
		greatest := slices.MaxFunc(append(weights, symbol.Infimum), symbols.Compare)
		return symbols.Compare(greatest, bound)
	}
	var sum int64
	for _, weight := range weights {
		n, _ := symbols.Int(weight)
		sum += int64(n)
	}
	return cmp.Compare(sum, ground.NumericBound(symbols, bound))
}

// Satisfies reports whether set is a classical model of rule.
func Satisfies(p *ground.Program, rule ground.Rule, set Set) bool {
	r := Reduct{p, set}
	return !r.Holds(set, rule.Body...) || r.holdsAny(rule.Head, set)
}

// Satisfies reports whether subset satisfies the reduct of a rule that the
// candidate satisfies. A choice then demands the atoms that the candidate chose.
func (r Reduct) Satisfies(rule ground.Rule, subset Set) bool {
	if !r.Holds(subset, rule.Body...) {
		return true
	}
	if f := choice(r.Program, rule); f != nil {
		return !slices.ContainsFunc(f.Elements, func(e ground.Element) bool {
			return r.Holds(r.Candidate, e.Literals...) && r.Holds(subset, e.Condition...) && !r.Holds(subset, e.Literals...)
		})
	}
	return r.holdsAny(rule.Head, subset)
}

func choice(p *ground.Program, rule ground.Rule) *ground.Formula {
	if len(rule.Head) == 1 {
		if f := p.Formula(rule.Head[0].Atom()); f != nil && f.Kind == ground.Aggregate {
			return f
		}
	}
	return nil
}

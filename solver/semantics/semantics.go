// Package semantics is the textbook definition of answer sets, slow and obvious.
// It is the oracle of the solver's tests, and the judge of what explanations claim.
//
// A set of atoms is stable if it is a model of the program, and no smaller set is
// a model of the reduct. The reduct by a candidate is not built: a smaller set
// satisfies it if it satisfies the program with every "not" judged by the
// candidate. For aggregates and conditions this is Ferraris's definition, which
// clingo follows.
package semantics

import (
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
	return !slices.ContainsFunc(literals, func(l ground.Literal) bool { return !Reduct{p, set}.evaluate(l, set, false) })
}

// Holds reports whether the reducts of all the literals are true in a subset of the candidate.
func (r Reduct) Holds(subset Set, literals ...ground.Literal) bool {
	return !slices.ContainsFunc(literals, func(l ground.Literal) bool { return !r.evaluate(l, subset, true) })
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
	weights := map[symbol.Symbol]symbol.Symbol{} // by tuple, so that equal tuples count once
	for _, e := range f.Elements {
		if weight := ground.Weight(symbols, f.Function, e.Tuple); weight != symbol.None && r.Holds(set, e.Literals...) && r.Holds(set, e.Condition...) {
			weights[e.Tuple] = weight
		}
	}
	values := slices.Collect(maps.Values(weights))
	return !slices.ContainsFunc(f.Guards, func(guard ground.Guard) bool {
		switch f.Function {
		case ast.Min:
			return !guard.Relation.Holds(symbols.Compare(slices.MinFunc(append(values, symbol.Supremum), symbols.Compare), guard.Bound))
		case ast.Max:
			return !guard.Relation.Holds(symbols.Compare(slices.MaxFunc(append(values, symbol.Infimum), symbols.Compare), guard.Bound))
		}
		difference := -ground.NumericBound(symbols, guard.Bound)
		for _, value := range values {
			n, _ := symbols.Int(value)
			difference += int64(n)
		}
		return !guard.Relation.Holds(int(max(-1, min(difference, 1))))
	})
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

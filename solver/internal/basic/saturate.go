package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
)

// Where a formula gains both from the presence and from the absence of atoms that
// depend on it, "not a" is the wrong way to say "a is absent": the reduct fixes
// "not a" by the answer set, but the formula must be judged again in each smaller
// model. The cure is saturation, after Alviano, Faber and Gebser, "Rewriting
// recursive aggregates in answer set programming: back to monotonicity" (2015).

// isNonConvex reports whether the thresholds weigh some recursive tuples for and
// some against.
func (l *lowerer) isNonConvex(f *ground.Formula, set *tupleSet, self ground.Atom, thresholds []threshold) bool {
	helped := func(t threshold) bool { return l.isHelpedByRecursion(f, set, self, t) }
	hindered := func(t threshold) bool { return helped(t.negate()) }
	mayHelp, mayHinder := false, false // these spare most programs the search for recursion
	for _, t := range thresholds {
		helps, hinders := set.signs(t)
		mayHelp = mayHelp || helps
		mayHinder = mayHinder || hinders
	}
	return mayHelp && mayHinder && slices.ContainsFunc(thresholds, helped) && slices.ContainsFunc(thresholds, hindered)
}

// A saturation is an atom for a formula, with an atom "a is absent" for each
// recursive atom a. Once the formula holds all of these are derived; a smaller
// model without it has to guess them right.
type saturation struct {
	*lowerer
	formula ground.Atom
	holds   Literal
	absent  map[Literal]Literal
}

func (l *lowerer) saturate(formula ground.Atom) saturation {
	return saturation{l, formula, l.newAtom(), map[Literal]Literal{}}
}

// fails returns a literal for "one of the literals is false".
func (s saturation) fails(literals []ground.Literal) Literal {
	var ways []Literal
	for i, literal := range literals {
		atom := s.literal(literal)
		if !s.isRecursive(s.formula, literals[i:i+1]) {
			ways = append(ways, s.not(atom))
			continue
		}
		if s.absent[atom] == 0 {
			absent := s.newAtom()
			s.absent[atom] = absent
			s.define(absent, -atom)
			s.define(absent, s.holds)
			s.addRule([]Literal{atom, absent}, s.not(-s.holds))
		}
		ways = append(ways, s.absent[atom])
	}
	return s.or(ways...)
}

func (l *lowerer) saturated(f *ground.Formula, set *tupleSet, self ground.Atom, thresholds []threshold) Literal {
	s := l.saturate(self)
	failures := make([][]Literal, len(set.tuples))
	for i, e := range f.Elements {
		if tuple := set.of[i]; tuple >= 0 {
			failures[tuple] = append(failures[tuple], s.fails(slices.Concat(e.Literals, e.Condition)))
		}
	}
	for _, t := range thresholds {
		sum := l.newSum(set, t, func(i int) Literal { return l.and(slices.Clone(failures[i])...) })
		l.define(s.holds, l.threshold(sum, t.bound))
	}
	return s.holds
}

// implication returns a literal for "if condition then conclusion" in formula.
func (l *lowerer) implication(formula ground.Atom, condition []ground.Literal, conclusion Literal) Literal {
	if conclusion <= True || !l.isRecursive(formula, condition) {
		return l.or(l.not(l.all(condition, nil)), conclusion)
	}
	s := l.saturate(formula)
	l.define(s.holds, conclusion)
	l.define(s.holds, s.fails(condition))
	return s.holds
}

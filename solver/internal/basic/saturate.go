package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Where a formula gains both from the presence and from the absence of atoms that
// depend on it, "not a" is the wrong way to say "a is absent": the reduct fixes
// "not a" by the answer set, but the formula must be judged again in each smaller
// model. The cure is saturation, after Alviano, Faber and Gebser, "Rewriting
// recursive aggregates in answer set programming: back to monotonicity" (2015).

// isRecursive reports whether a positive literal of the list depends on formula.
func (l *lowerer) isRecursive(formula ground.Atom, literals []ground.Literal) bool {
	return slices.ContainsFunc(literals, func(literal ground.Literal) bool {
		if literal.Sign() != ast.Positive || l.source.IsFact(literal.Atom()) {
			return false
		}
		if l.components == nil {
			l.components = positiveComponents(l.source)
		}
		return l.components[literal.Atom()] == l.components[formula]
	})
}

func positiveComponents(p *ground.Program) []int32 {
	var edges []graph.Edge
	link := func(from int32, to []ground.Literal) {
		for _, literal := range to {
			if literal.Sign() == ast.Positive {
				edges = append(edges, graph.Edge{From: from, To: int32(literal.Atom())})
			}
		}
	}
	nodes := int32(p.Atoms() + 1)
	linked := map[ground.Atom]bool{}
	for rule := range p.Rules() {
		if len(rule.Head) == 0 {
			continue
		}
		node := int32(rule.Head[0].Atom()) // a formula in the head is the rule's node
		if p.Formula(rule.Head[0].Atom()) == nil {
			node, nodes = nodes, nodes+1
		}
		for _, head := range p.Derivable(rule) {
			edges = append(edges, graph.Edge{From: int32(head.Atom()), To: node})
		}
		link(node, rule.Body)
		for i, literal := range slices.Concat(rule.Head, rule.Body) {
			if f := p.Formula(literal.Atom()); f != nil && !linked[literal.Atom()] {
				linked[literal.Atom()] = true
				for _, e := range f.Elements {
					if link(int32(literal.Atom()), e.Condition); i >= len(rule.Head) {
						link(int32(literal.Atom()), e.Literals)
					}
				}
			}
		}
	}
	components, _ := graph.Components(int(nodes), edges)
	return components
}

// isNonConvex reports whether the thresholds weigh some recursive tuples for and
// some against.
func (l *lowerer) isNonConvex(f *ground.Formula, set *tupleSet, self ground.Atom, thresholds []threshold) bool {
	mixed := func(recursiveOnly bool) bool {
		positive, negative := false, false
		for i, e := range f.Elements {
			if set.of[i] < 0 || recursiveOnly && !l.isRecursive(self, e.Literals) && !l.isRecursive(self, e.Condition) {
				continue
			}
			for _, t := range thresholds {
				positive, negative = positive || t.weight(int(set.of[i])) > 0, negative || t.weight(int(set.of[i])) < 0
			}
		}
		return positive && negative
	}
	return mixed(false) && mixed(true) // the first test spares most programs the graph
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
			s.add(Rule{Head: []Literal{atom, absent}, Body: []Literal{s.not(-s.holds)}})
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
		l.define(s.holds, l.reach(set, t, func(i int) Literal { return l.and(slices.Clone(failures[i])...) }))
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

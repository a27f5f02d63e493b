package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// recursions are the components of the positive dependency graph of a ground
// program, in which a formula is a node like an atom.
type recursions struct {
	component []int32 // by atom
	size      []int32 // by component
}

func (l *lowerer) findRecursions() *recursions {
	if l.recursions == nil {
		nodes, edges := positiveDependencies(l.source)
		if l.supported { // support is judged in the model alone, where recursion makes no difference
			edges = nil
		}
		component, count := graph.Components(nodes, edges)
		l.recursions = &recursions{component, make([]int32, count)}
		for _, number := range component {
			l.recursions.size[number]++
		}
	}
	return l.recursions
}

// isRecursive reports whether a positive literal of the list depends on formula.
func (l *lowerer) isRecursive(formula ground.Atom, literals []ground.Literal) bool {
	return slices.ContainsFunc(literals, func(literal ground.Literal) bool {
		if literal.Sign() != ast.Positive || l.source.IsFact(literal.Atom()) {
			return false
		}
		component := l.findRecursions().component
		return component[literal.Atom()] == component[formula]
	})
}

// isHelpedByRecursion reports whether a tuple that depends on self counts for t.
func (l *lowerer) isHelpedByRecursion(f *ground.Formula, set *tupleSet, self ground.Atom, t threshold) bool {
	if helps, _ := set.signs(t); self == 0 || !helps {
		return false
	}
	if r := l.findRecursions(); r.size[r.component[self]] == 1 {
		return false
	}
	l.work += len(f.Elements)
	for i, e := range f.Elements {
		if set.of[i] >= 0 && set.weight(t, int(set.of[i])) > 0 && (l.isRecursive(self, e.Literals) || l.isRecursive(self, e.Condition)) {
			return true
		}
	}
	return false
}

// positiveDependencies has a node for each atom, for each rule without a formula in
// its head, and for each list of elements.
func positiveDependencies(p *ground.Program) (nodes int, edges []graph.Edge) {
	nodes = p.Atoms() + 1
	newNode := func() int32 {
		nodes++
		return int32(nodes - 1)
	}
	link := func(from int32, to []ground.Literal) {
		for _, literal := range to {
			if literal.Sign() == ast.Positive {
				edges = append(edges, graph.Edge{From: from, To: int32(literal.Atom())})
			}
		}
	}
	lists := map[elementsKey]int32{}
	linkElements := func(atom ground.Atom, f *ground.Formula) {
		list, known := lists[keyOf(f)]
		if !known {
			list = newNode()
			lists[keyOf(f)] = list
			for _, e := range f.Elements {
				link(list, e.Condition)
				link(list, e.Literals)
			}
		}
		edges = append(edges, graph.Edge{From: int32(atom), To: list})
	}
	for rule := range p.Rules() {
		if len(rule.Head) == 0 {
			continue
		}
		node := int32(rule.Head[0].Atom())
		if f := p.Formula(rule.Head[0].Atom()); f == nil {
			node = newNode()
		} else {
			for _, e := range f.Elements {
				link(node, e.Condition)
			}
		}
		for _, head := range p.Derivable(rule) {
			edges = append(edges, graph.Edge{From: int32(head.Atom()), To: node})
		}
		link(node, rule.Body)
		for _, literal := range rule.Body {
			if f := p.Formula(literal.Atom()); f != nil {
				linkElements(literal.Atom(), f)
			}
		}
	}
	return nodes, edges
}

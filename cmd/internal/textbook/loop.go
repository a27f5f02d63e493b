package textbook

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Loops returns the largest loops among atoms: the sets in which each atom depends
// positively on each, itself included. A loop comes after those that it depends on.
func (d Definitions) Loops(atoms []ground.Atom) [][]ground.Atom {
	node := map[ground.Atom]int32{}
	for i, a := range atoms {
		node[a] = int32(i)
	}
	var edges []graph.Edge
	for _, a := range atoms {
		for _, s := range d.Supports(a) {
			for _, needed := range Positive(d.program, s.Body...) {
				if to, among := node[needed]; among {
					edges = append(edges, graph.Edge{From: node[a], To: to})
				}
			}
		}
	}
	component, count := graph.Components(len(atoms), edges)
	cyclic := make([]bool, count)
	for _, e := range edges {
		if component[e.From] == component[e.To] {
			cyclic[component[e.From]] = true
		}
	}
	loops := make([][]ground.Atom, count)
	for i, a := range atoms {
		if cyclic[component[i]] {
			loops[component[i]] = append(loops[component[i]], a)
		}
	}
	return slices.DeleteFunc(loops, func(loop []ground.Atom) bool { return loop == nil })
}

// ExternalSupports returns the supports of atoms that need none of these atoms. The
// loop formula says that one of them holds if one of the atoms does. An aggregate
// in such a support must hold without the atoms too.
func (d Definitions) ExternalSupports(atoms []ground.Atom) (supports []Support) {
	inside := map[ground.Literal]bool{}
	for _, a := range atoms {
		inside[a.Literal(ast.Positive)] = true
	}
	touches := func(literals []ground.Literal) bool {
		return slices.ContainsFunc(literals, func(l ground.Literal) bool { return inside[l] })
	}
	// A disjunct that needs the atoms cannot stand in for the support, unless its condition
	// needs them too: the reduct takes it for true where its condition fails.
	isNoRival := func(e ground.Element) bool { return touches(e.Literals) && !touches(e.Condition) }
	for _, a := range atoms {
		for _, s := range d.Supports(a) {
			if touches(s.Body) {
				continue
			}
			if !s.Choice {
				s.Rivals = slices.DeleteFunc(slices.Clone(Alternatives(d.program, s.Rule)), isNoRival)
			}
			supports = append(supports, s)
		}
	}
	return supports
}

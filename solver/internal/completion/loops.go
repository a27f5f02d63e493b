package completion

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// Loops is the part of a program that has positive loops: one entry for each
// cyclic component of the positive dependency graph. A tight program has none.
type Loops []*Component

// A Component is atoms that depend positively on one another, with their rules.
type Component struct {
	// HeadCycle says that some disjunction has two atoms in it. A least fixpoint
	// then no longer decides stability.
	HeadCycle bool
	atoms     []loopAtom
	rules     []loopRule
}

// An atomID is a place in Component.atoms.
type atomID = int32

type loopAtom struct {
	lit   logic.Lit
	rules []int32    // that have it in their head
	uses  []weighted // the rules that have it in their positive body
}

type weighted struct {
	id     int32 // an atom or a rule
	weight int64
}

// A loopRule is a rule as one component sees it. Its body is a weight constraint,
// where a conjunction is one that needs all of its inside atoms.
type loopRule struct {
	body    logic.Lit
	choice  bool
	heads   []atomID
	rivals  []logic.Lit  // the other atoms of a disjunction
	inside  []weighted   // the positive body atoms in the component
	outside []logic.Term // the other literals of a weight body
	bound   int64
}

// Loops returns the cyclic components, with their literals renamed.
func (c *Completion) Loops(renaming logic.Renaming) Loops {
	numbers, cyclic := c.components()
	if !slices.Contains(cyclic, true) {
		return nil
	}
	components, ids := map[int32]*Component{}, map[basic.Literal]atomID{}
	var loops Loops
	lit := func(l basic.Literal) logic.Lit { return renaming.Of(c.Lit(l)) }
	for atom := range basic.Literal(len(c.atoms)) {
		if number := numbers[atom]; cyclic[number] && lit(atom) != logic.False {
			if components[number] == nil {
				components[number] = &Component{}
				loops = append(loops, components[number])
			}
			ids[atom] = atomID(len(components[number].atoms))
			components[number].atoms = append(components[number].atoms, loopAtom{lit: lit(atom)})
		}
	}
	for i := range c.program.Rules() {
		r := c.program.Rule(i)
		if renaming.Of(c.bodies[i]) == logic.False {
			continue
		}
		heads := map[int32][]basic.Literal{} // by component
		for _, head := range r.Head {
			if _, known := ids[head]; known {
				heads[numbers[head]] = append(heads[numbers[head]], head)
			}
		}
		for number, inside := range heads {
			if r.Choice { // its other atoms do not matter, and there may be very many
				r.Head = inside
			}
			components[number].add(r, renaming.Of(c.bodies[i]), lit, func(l basic.Literal) (atomID, bool) {
				id, known := ids[l]
				return id, known && numbers[l] == number
			})
		}
	}
	return loops
}

// components numbers the components of the graph from atoms through their rules
// to positive body atoms, and says which have a cycle.
func (c *Completion) components() (numbers []int32, cyclic []bool) {
	needed := make([]bool, len(c.atoms)) // only an atom that some head needs can be on a cycle
	for i := range c.program.Rules() {
		if r := c.program.Rule(i); len(r.Head) > 0 {
			for _, l := range r.Body {
				needed[max(l, 0)] = true
			}
		}
	}
	var edges []graph.Edge
	nodes := int32(len(c.atoms))
	for i := range c.program.Rules() {
		r := c.program.Rule(i)
		if !slices.ContainsFunc(r.Body, func(l basic.Literal) bool { return l > 0 }) || !slices.ContainsFunc(r.Head, func(l basic.Literal) bool { return needed[l] }) {
			continue
		}
		for _, atom := range r.Head {
			edges = append(edges, graph.Edge{From: int32(atom), To: nodes})
		}
		for _, l := range r.Body {
			if l > 0 && c.Lit(l) != logic.False {
				edges = append(edges, graph.Edge{From: nodes, To: int32(l)})
			}
		}
		nodes++
	}
	if len(edges) == 0 {
		return nil, nil
	}
	numbers, count := graph.Components(int(nodes), edges)
	cyclic = make([]bool, count)
	for _, e := range edges {
		cyclic[numbers[e.From]] = cyclic[numbers[e.From]] || numbers[e.From] == numbers[e.To]
	}
	return numbers, cyclic
}

func (c *Component) add(r basic.Rule, body logic.Lit, lit func(basic.Literal) logic.Lit, inside func(basic.Literal) (atomID, bool)) {
	number, added := int32(len(c.rules)), loopRule{body: body, choice: r.Choice, bound: r.Bound}
	for _, atom := range r.Head {
		if id, ok := inside(atom); ok {
			added.heads, c.atoms[id].rules = append(added.heads, id), append(c.atoms[id].rules, number)
		} else if !r.Choice {
			added.rivals = append(added.rivals, lit(atom))
		}
	}
	for i, l := range r.Body {
		id, ok := inside(l)
		weight := int64(1)
		if r.Weights != nil {
			weight = r.Weights[i]
		} else if ok {
			added.bound++
		}
		if ok {
			added.inside, c.atoms[id].uses = append(added.inside, weighted{id, weight}), append(c.atoms[id].uses, weighted{number, weight})
		} else if r.Weights != nil {
			added.outside = append(added.outside, logic.Term{Lit: lit(l), Weight: weight})
		}
	}
	c.HeadCycle = c.HeadCycle || !r.Choice && len(added.heads) > 1
	c.rules = append(c.rules, added)
}

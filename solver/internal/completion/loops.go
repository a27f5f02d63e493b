package completion

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
)

// A loopBuilder hands the cyclic part of a program to package loops.
type loopBuilder struct {
	*Completion
	renaming  logic.Renaming
	component []int32      // by atom
	ids       []loops.Atom // by atom; -1 if it is on no loop
	builder   loops.Builder
}

// Loops returns the atoms that depend positively on themselves and their rules, with
// all literals renamed. If these would have more than limit terms, the error is
// [logic.TooLarge].
func (c *Completion) Loops(renaming logic.Renaming, limit int64) (*loops.Loops, error) {
	b := &loopBuilder{Completion: c, renaming: renaming}
	if !b.addAtoms() {
		return b.builder.Loops(), nil
	}
	for i := range c.program.Rules() {
		if r := c.program.Rule(i); slices.ContainsFunc(r.Head, b.isOnLoop) && renaming.Of(c.support(r)) != logic.False {
			b.addRule(r)
		}
	}
	for _, sum := range c.program.Sums {
		for _, t := range sum.Thresholds {
			if !b.isOnLoop(t.Atom) {
				continue
			}
			limit -= int64(len(sum.Literals))
			if limit < 0 {
				return nil, logic.TooLarge{Origin: int32(sum.Origin)}
			}
			b.addThreshold(sum, t)
		}
	}
	return b.builder.Loops(), nil
}

func (b *loopBuilder) lit(l basic.Literal) logic.Lit { return b.renaming.Of(b.Lit(l)) }

func (b *loopBuilder) isOnLoop(l basic.Literal) bool { return l > 0 && b.ids[l] >= 0 }

// isBeside reports whether l is in the component of the atom other.
func (b *loopBuilder) isBeside(l, other basic.Literal) bool {
	return b.isOnLoop(l) && b.component[l] == b.component[other]
}

// addAtoms adds the components that have a cycle, and reports whether there is one.
func (b *loopBuilder) addAtoms() bool {
	nodes, edges := b.dependencies()
	if len(edges) == 0 {
		return false
	}
	component, count := graph.Components(nodes, edges)
	cyclic := make([]bool, count)
	for _, e := range edges {
		if component[e.From] == component[e.To] {
			cyclic[component[e.From]] = true
		}
	}
	var atoms []basic.Literal
	for atom := range basic.Literal(len(b.atoms)) {
		if cyclic[component[atom]] {
			atoms = append(atoms, atom)
		}
	}
	slices.SortStableFunc(atoms, func(x, y basic.Literal) int { return int(component[x] - component[y]) })
	b.component = component
	b.ids = slices.Repeat([]loops.Atom{-1}, len(b.atoms))
	for i, atom := range atoms {
		if i == 0 || component[atom] != component[atoms[i-1]] {
			b.builder.StartComponent()
		}
		b.ids[atom] = b.builder.AddAtom(b.lit(atom))
	}
	return len(atoms) > 0
}

// dependencies leads from each atom that may be true, through a node for each of its
// bodies and sums, to the positive literals in these.
func (b *loopBuilder) dependencies() (nodes int, edges []graph.Edge) {
	p := b.program
	needed := b.neededAtoms()
	nodes = len(b.atoms)
	var node int32 // of the body at hand, or 0 until a head needs it
	link := func(head basic.Literal, body []basic.Literal) {
		if !needed[head] || node == 0 && !slices.ContainsFunc(body, func(l basic.Literal) bool { return l > 0 }) {
			return
		}
		if node == 0 {
			node = int32(nodes)
			nodes++
			for _, l := range body {
				if l > 0 {
					edges = append(edges, graph.Edge{From: node, To: int32(l)})
				}
			}
		}
		edges = append(edges, graph.Edge{From: int32(head), To: node})
	}
	for i := range p.Rules() {
		r := p.Rule(i)
		node = 0
		for _, head := range r.Head {
			link(head, p.Literals(r.Body))
		}
	}
	for _, sum := range p.Sums {
		node = 0
		for _, t := range sum.Thresholds {
			link(t.Atom, sum.Literals)
		}
	}
	return nodes, edges
}

// neededAtoms marks those that may be true and that some head needs. No other atom
// can be on a loop that matters.
func (b *loopBuilder) neededAtoms() []bool {
	needed := make([]bool, len(b.atoms))
	mark := func(body []basic.Literal) {
		for _, l := range body {
			if l > 0 && b.lit(l) != logic.False {
				needed[l] = true
			}
		}
	}
	for body := range b.derivingBodies {
		mark(body)
	}
	for _, sum := range b.program.Sums {
		mark(sum.Literals)
	}
	return needed
}

// addRule adds r once for each component that it has heads in.
func (b *loopBuilder) addRule(r basic.Rule) {
	heads := slices.DeleteFunc(slices.Clone(r.Head), func(atom basic.Literal) bool { return !b.isOnLoop(atom) })
	slices.SortFunc(heads, func(x, y basic.Literal) int { return int(b.ids[x] - b.ids[y]) })
	for len(heads) > 0 {
		first := heads[0]
		rule := loops.Rule{Body: b.renaming.Of(b.support(r)), Choice: r.Choice}
		for len(heads) > 0 && b.isBeside(heads[0], first) {
			rule.Heads = append(rule.Heads, b.ids[heads[0]])
			heads = heads[1:]
		}
		for i := 0; !r.Choice && i < len(r.Head); i++ {
			if !b.isBeside(r.Head[i], first) {
				rule.OtherHeads = append(rule.OtherHeads, b.lit(r.Head[i]))
			}
		}
		for _, l := range b.program.Literals(r.Body) {
			if b.isBeside(l, first) {
				rule.Inside = append(rule.Inside, loops.Need{Atom: b.ids[l], Weight: 1})
				rule.Bound++
			}
		}
		b.builder.AddRule(rule)
	}
}

func (b *loopBuilder) addThreshold(sum *basic.Sum, t basic.Threshold) {
	rule := loops.Rule{Body: b.lit(t.Atom), Heads: []loops.Atom{b.ids[t.Atom]}, Bound: t.Bound}
	for i, l := range sum.Literals {
		if b.isBeside(l, t.Atom) {
			rule.Inside = append(rule.Inside, loops.Need{Atom: b.ids[l], Weight: sum.Weights[i]})
		} else {
			rule.Outside = append(rule.Outside, logic.Term{Lit: b.lit(l), Weight: sum.Weights[i]})
		}
	}
	b.builder.AddRule(rule)
}

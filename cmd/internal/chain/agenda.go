package chain

import (
	"cmp"
	"container/heap"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
)

// An agenda is a heap of the deductions that could be taken next.
type agenda struct {
	deductions []*deduction
	best       map[conclusion]*deduction
}

type conclusion struct {
	atom  ground.Atom
	value truth
}

func newAgenda() *agenda { return &agenda{best: map[conclusion]*deduction{}} }

// precedes prefers the cheaper, and then the one by the earlier statement: an encoding says
// what there is before it says what must not be.
func precedes(a, b *deduction) bool {
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.origin, b.origin), cmp.Compare(a.sequence, b.sequence)) < 0
}

// add leaves d out if a better way to its conclusion is known.
func (g *agenda) add(d *deduction) {
	key := conclusion{d.atom, d.value}
	if rival := g.best[key]; rival == nil || precedes(d, rival) {
		g.best[key] = d
		heap.Push(g, d)
	}
}

func (g *agenda) Len() int           { return len(g.deductions) }
func (g *agenda) Less(i, j int) bool { return precedes(g.deductions[i], g.deductions[j]) }
func (g *agenda) Swap(i, j int)      { g.deductions[i], g.deductions[j] = g.deductions[j], g.deductions[i] }
func (g *agenda) Push(d any)         { g.deductions = append(g.deductions, d.(*deduction)) }

func (g *agenda) Pop() any {
	last := g.deductions[len(g.deductions)-1]
	g.deductions = g.deductions[:len(g.deductions)-1]
	return last
}

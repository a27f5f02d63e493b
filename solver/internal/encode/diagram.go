package encode

import (
	"math"
	"runtime"
	"slices"
	"sort"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A diagram is a reduced decision diagram, after Abío and others. A node of level i
// says that the ladders from i on reach a bound, so a level is the order encoding of
// a partial sum. A node serves all bounds for which that is the same statement, and
// only the nodes that some bound leads to are made.
type diagram struct {
	sink    logic.ClauseSink
	exact   bool
	ladders []Ladder
	levels  [][]node // each sorted by its bounds
}

type node struct {
	low, high int64
	lit       logic.Lit
}

func newDiagram(sink logic.ClauseSink, ladders []Ladder, exact bool) *diagram {
	d := &diagram{sink: sink, exact: exact, ladders: ladders, levels: make([][]node, len(ladders)+1)}
	var total int64
	for i := len(ladders); i >= 0; i-- {
		if i < len(ladders) {
			total += logic.Total(ladders[i])
		}
		d.levels[i] = []node{{math.MinInt64 / 2, 0, logic.True}, {total + 1, math.MaxInt64 / 2, logic.False}}
	}
	return d
}

func (d *diagram) reaches(bound int64) logic.Lit { return d.node(0, bound).lit }

func (d *diagram) node(level int, bound int64) node {
	nodes := d.levels[level]
	at := sort.Search(len(nodes), func(i int) bool { return nodes[i].high >= bound })
	if nodes[at].low <= bound {
		return nodes[at]
	}
	if runtime.GOARCH == "wasm" && (level+1)%shallowDiagram == 0 {
		runtime.Gosched() // which empties the host's small stack
	}
	// For each value of this ladder, a child says that the others make up the rest.
	n := d.node(level+1, bound)
	children := append(make([]logic.Lit, 0, 8), n.lit)
	var value int64
	for _, rung := range d.ladders[level] {
		value += rung.Weight
		child := d.node(level+1, bound-value)
		children = append(children, child.lit)
		n.low = max(n.low, child.low+value)
		n.high = min(n.high, child.high+value)
	}
	if children[0] != children[len(children)-1] {
		n.lit = d.join(d.ladders[level], children)
	}
	d.levels[level] = slices.Insert(nodes, at, n)
	return n
}

// join returns a literal for "the child for the value of ladder holds". Each child
// implies the next.
func (d *diagram) join(ladder Ladder, children []logic.Lit) logic.Lit {
	last := len(children) - 1
	if step := slices.Index(children, logic.True); step > 0 && children[step-1] == logic.False {
		return ladder[step-1].Lit
	}
	joined := d.sink.NewLit()
	d.sink.Add(children[0].Not(), joined)
	for i, rung := range ladder {
		if children[i] == children[i+1] {
			continue
		}
		d.sink.Add(rung.Lit.Not(), children[i+1].Not(), joined)
		if d.exact {
			d.sink.Add(rung.Lit, children[i], joined.Not())
		}
	}
	if d.exact {
		d.sink.Add(children[last], joined.Not())
	}
	return joined
}

// shallowDiagram is how many levels surely fit on the stack of a browser's worker.
const shallowDiagram = 200

// clausesPerNode is what the variable of a node costs gini, in clauses' worth of memory.
const clausesPerNode = 3

// size adds up the most nodes that each level can gain. These are no more than the
// bounds that the ladders before it can leave, nor than the values of the others.
func (d *diagram) size(low, high int64, bounds int) int64 {
	unit := float64(commonDivisor(d.ladders))
	values := make([]float64, len(d.ladders)+1)
	values[len(d.ladders)] = 1
	for i, ladder := range slices.Backward(d.ladders) {
		values[i] = values[i+1] * float64(len(ladder)+1)
	}
	size := 0.0
	ways := float64(bounds)
	for i, ladder := range d.ladders {
		made := float64(len(d.levels[i]) - 2)
		total := d.levels[i][len(d.levels[i])-1].low - 1
		window := float64(min(high, total)-max(low, 1))/unit + 1
		nodes := max(0, min(ways, window, values[i]-made, float64(total)/unit-made))
		clauses := float64(len(ladder) + 1)
		if d.exact {
			clauses *= 2
		}
		size += nodes * (clauses + clausesPerNode)
		ways *= float64(len(ladder) + 1)
		low -= logic.Total(ladder)
	}
	return int64(min(size, math.MaxInt64/2))
}

func commonDivisor(ladders []Ladder) (divisor int64) {
	for _, ladder := range ladders {
		for _, rung := range ladder {
			for rest := rung.Weight; rest != 0; {
				divisor, rest = rest, divisor%rest
			}
		}
	}
	return divisor
}

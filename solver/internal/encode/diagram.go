package encode

import (
	"math"
	"slices"
	"sort"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// A diagram is a reduced binary decision diagram. A node of level i says that the
// terms from i on reach a bound, and serves all bounds for which that is the same.
type diagram struct {
	solver *sat.Solver
	exact  bool
	terms  []logic.Term
	levels [][]node // each sorted by its bounds
}

type node struct {
	low, high int64
	lit       logic.Lit
}

func newDiagram(solver *sat.Solver, terms []logic.Term, exact bool) *diagram {
	d := &diagram{solver: solver, exact: exact, terms: terms}
	total := logic.Total(terms)
	for i := range len(terms) + 1 {
		d.levels = append(d.levels, []node{{math.MinInt64 / 2, 0, logic.True}, {total + 1, math.MaxInt64 / 2, logic.False}})
		if i < len(terms) {
			total -= terms[i].Weight
		}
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
	t := d.terms[level]
	without, with := d.node(level+1, bound), d.node(level+1, bound-t.Weight)
	n := node{max(without.low, with.low+t.Weight), min(without.high, with.high+t.Weight), without.lit}
	if with.lit != without.lit {
		n.lit = d.solver.NewLit()
		d.solver.Add(without.lit.Not(), n.lit)
		d.solver.Add(t.Lit.Not(), with.lit.Not(), n.lit)
		if d.exact {
			d.solver.Add(n.lit.Not(), with.lit)
			d.solver.Add(n.lit.Not(), t.Lit, without.lit)
		}
	}
	d.levels[level] = slices.Insert(nodes, at, n)
	return n
}

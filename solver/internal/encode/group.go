package encode

import (
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// maxPairwise is the longest group for which all pairs beat auxiliary variables.
const maxPairwise = 24

// atMostOne lays a long group out in a grid, and allows one row and one column.
// The idea is Chen's.
func (e *Encoder) atMostOne(group []logic.Lit) {
	if len(group) <= maxPairwise {
		for i, a := range group {
			for _, b := range group[:i] {
				e.Add(a.Not(), b.Not())
			}
		}
		return
	}
	width := int(math.Ceil(math.Sqrt(float64(len(group)))))
	var rows, columns []logic.Lit
	for i, l := range group {
		if i%width == 0 {
			rows = append(rows, e.NewLit())
		}
		if i < width {
			columns = append(columns, e.NewLit())
		}
		e.Add(l.Not(), rows[i/width])
		e.Add(l.Not(), columns[i%width])
	}
	e.atMostOne(rows)
	e.atMostOne(columns)
}

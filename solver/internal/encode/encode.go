// Package encode turns weighted sums into clauses, with the encoding that suits
// the size of each.
package encode

import (
	"context"
	"encoding/binary"
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// An Encoder is a SAT solver that also takes sums.
type Encoder struct {
	sat.Solver
	// MaxSize is the most nodes that a sum may take in an encoding that grows with
	// its bound. Beyond it the sum is added up in binary, which propagates poorly.
	MaxSize  int64
	circuits map[circuitKey]circuit
}

// A circuit serves all bounds on one list of terms.
type circuit interface {
	// reaches returns a literal that is true if the terms reach a bound from 1 to
	// their total. In an exact circuit it is also false if they do not.
	reaches(bound int64) logic.Lit
}

type circuitKey struct {
	terms string
	exact bool
}

// DefaultMaxSize is the usual [Encoder.MaxSize].
const DefaultMaxSize = 400_000

// Load adds problem to an encoder that has no variables yet.
func (e *Encoder) Load(ctx context.Context, problem *logic.Problem) error {
	e.Start(problem)
	for _, s := range problem.Sums {
		if err := ctx.Err(); err != nil {
			return err
		}
		e.addSum(s)
	}
	return nil
}

func (e *Encoder) addSum(s logic.Sum) {
	n := len(s.Terms)
	if s.Holds == logic.False && s.Terms[n-1].Weight+s.Terms[n-2].Weight >= s.Bound && s.Terms[0].Weight < s.Bound {
		e.atMostOne(literals(s.Terms))
		return
	}
	// Small bounds are cheap, so count the false terms if they are far fewer.
	if total := logic.Total(s.Terms); n > 16 && s.Bound > total-total/4 {
		s = s.Negate()
	}
	reaches := e.reaches(s.Terms, s.Bound, s.Holds != logic.False)
	if e.Add(reaches.Not(), s.Holds); s.Holds != logic.False {
		e.Add(reaches, s.Holds.Not())
	}
}

// Reaches returns a literal that is true if the normalized terms reach bound.
func (e *Encoder) Reaches(terms []logic.Term, bound int64) logic.Lit {
	return e.reaches(terms, bound, false)
}

func (e *Encoder) reaches(terms []logic.Term, bound int64, exact bool) logic.Lit {
	if bound <= 0 {
		return logic.True
	} else if bound > logic.Total(terms) {
		return logic.False
	}
	var text []byte
	for _, t := range terms {
		text = binary.AppendVarint(binary.AppendVarint(text, int64(t.Lit)), t.Weight)
	}
	key := circuitKey{string(text), exact}
	if e.circuits == nil {
		e.circuits = map[circuitKey]circuit{}
	}
	// A circuit that was small for an earlier bound need not be for this one.
	weight, uniform := terms[0].Weight, terms[0].Weight == terms[len(terms)-1].Weight
	if _, isBinary := e.circuits[key].(*adder); !isBinary && size(terms, bound) > e.MaxSize {
		e.circuits[key] = newAdder(&e.Solver, terms)
	} else if e.circuits[key] == nil && uniform {
		e.circuits[key] = scaled{newTotalizer(&e.Solver, literals(terms), exact), weight}
	} else if e.circuits[key] == nil {
		e.circuits[key] = newDiagram(&e.Solver, terms, exact)
	}
	return e.circuits[key].reaches(bound)
}

// size estimates the nodes of a totalizer or a decision diagram.
func size(terms []logic.Term, bound int64) (nodes int64) {
	var unit int64
	for _, t := range terms {
		for rest := t.Weight; rest != 0; {
			unit, rest = rest, unit%rest
		}
	}
	if terms[0].Weight == terms[len(terms)-1].Weight {
		return int64(len(terms)) * (bound / unit) / 8 // a clause is far cheaper than a node
	}
	for i := range terms {
		nodes += min(bound/unit, 1<<min(i, len(terms)-i, 30))
	}
	return nodes
}

func literals(terms []logic.Term) []logic.Lit {
	list := make([]logic.Lit, len(terms))
	for i, t := range terms {
		list[i] = t.Lit
	}
	return list
}

// maxPairwise is the longest list for which all pairs beat auxiliary variables.
const maxPairwise = 24

// atMostOne lays a long list out in a grid, and allows one row and one column.
func (e *Encoder) atMostOne(list []logic.Lit) {
	if len(list) <= maxPairwise {
		for i, a := range list {
			for _, b := range list[:i] {
				e.Add(a.Not(), b.Not())
			}
		}
		return
	}
	width := int(math.Ceil(math.Sqrt(float64(len(list)))))
	var rows, columns []logic.Lit
	for i, l := range list {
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

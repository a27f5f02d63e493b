package encode

import (
	"math/bits"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// An adder holds the sum of its terms in binary. Its size grows with the number
// of digits in the weights, not with their value.
type adder struct {
	solver *sat.Solver
	digits []logic.Lit // lowest first
}

func newAdder(solver *sat.Solver, terms []logic.Term) *adder {
	a := &adder{solver: solver}
	var column []logic.Lit // the literals that are worth this digit
	for digit := range bits.Len64(uint64(logic.Total(terms))) {
		for _, t := range terms {
			if t.Weight>>digit&1 == 1 {
				column = append(column, t.Lit)
			}
		}
		var carries []logic.Lit
		for len(column) > 1 {
			if len(column) == 2 {
				column = append(column, logic.False)
			}
			sum, carry := a.add(column[0], column[1], column[2])
			column, carries = append(column[3:], sum), append(carries, carry)
		}
		a.digits, column = append(a.digits, append(column, logic.False)[0]), carries
	}
	return a
}

// add is a full adder.
func (a *adder) add(x, y, z logic.Lit) (sum, carry logic.Lit) {
	sum, carry = a.solver.NewLit(), a.solver.NewLit()
	for signs := range logic.Lit(8) {
		odd := logic.Lit(bits.OnesCount32(uint32(signs)) & 1)
		a.solver.Add(x^signs&1, y^signs>>1&1, z^signs>>2, sum.Not()^odd)
	}
	a.majority(carry, x, y, z)
	return sum, carry
}

func (a *adder) majority(out, x, y, z logic.Lit) {
	for _, pair := range [][2]logic.Lit{{x, y}, {x, z}, {y, z}} {
		a.solver.Add(pair[0].Not(), pair[1].Not(), out)
		a.solver.Add(pair[0], pair[1], out.Not())
	}
}

// reaches is the last carry in the subtraction of bound from the sum.
func (a *adder) reaches(bound int64) logic.Lit {
	carry := logic.True
	for i, digit := range a.digits {
		next := a.solver.NewLit()
		a.majority(next, carry, digit, logic.Lit(bound>>i&1)) // True is 0, so this is the bit's complement
		carry = next
	}
	return carry
}

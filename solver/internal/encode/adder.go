package encode

import (
	"math/bits"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// An adder holds a sum in binary. Its size grows with the number of digits in the
// weights, not with their value.
type adder struct {
	sink    logic.ClauseSink
	ladders []Ladder
	digits  []logic.Lit // lowest first; nil until a bound needs them
}

const (
	clausesPerFullAdder = 14
	clausesPerMajority  = 6
)

func (a *adder) size(_, _ int64, bounds int) (size int64) {
	terms := slices.Concat(a.ladders...)
	for i := 0; a.digits == nil && i < len(terms); i++ {
		size += clausesPerFullAdder * int64(bits.OnesCount64(uint64(terms[i].Weight)))
	}
	return size + clausesPerMajority*int64(bounds)*int64(bits.Len64(uint64(logic.Total(terms))))
}

// addUp sums each column of digits, and passes the carries to the next.
func (a *adder) addUp(terms []logic.Term) {
	var column []logic.Lit
	for digit := range bits.Len64(uint64(logic.Total(terms))) {
		for _, t := range terms {
			if t.Weight>>digit&1 == 1 {
				column = append(column, t.Lit)
			}
		}
		if len(column)%2 == 0 { // each full adder takes three and gives one back
			column = append(column, logic.False)
		}
		var carries []logic.Lit
		for len(column) > 1 {
			x := column[0]
			y := column[1]
			z := column[2]
			column = append(column[3:], a.parity(x, y, z))
			carries = append(carries, a.majority(x, y, z))
		}
		a.digits = append(a.digits, column[0])
		column = carries
	}
}

// parity returns a literal for "an odd number of these hold".
func (a *adder) parity(x, y, z logic.Lit) logic.Lit {
	odd := a.sink.NewLit()
	for signs := range logic.Lit(8) { // one clause for each row of the truth table
		flips := logic.Lit(bits.OnesCount32(uint32(signs)) & 1)
		a.sink.Add(x^signs&1, y^signs>>1&1, z^signs>>2, odd.Not()^flips)
	}
	return odd
}

// majority returns a literal for "two or three of these hold".
func (a *adder) majority(x, y, z logic.Lit) logic.Lit {
	most := a.sink.NewLit()
	for _, pair := range [][2]logic.Lit{{x, y}, {x, z}, {y, z}} {
		a.sink.Add(pair[0].Not(), pair[1].Not(), most)
		a.sink.Add(pair[0], pair[1], most.Not())
	}
	return most
}

// reaches is the last carry in the subtraction of bound from the sum.
func (a *adder) reaches(bound int64) logic.Lit {
	if a.digits == nil {
		a.addUp(slices.Concat(a.ladders...))
	}
	carry := logic.True
	for i, digit := range a.digits {
		complement := logic.True
		if bound>>i&1 == 1 {
			complement = logic.False
		}
		carry = a.majority(carry, digit, complement)
	}
	return carry
}

package compare

import (
	"context"
	"math/big"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A pool keeps the answer sets that a solver has found, since one of them settles most
// later questions.
type pool struct {
	solver *solver.Solver
	size   int
	holdIn map[ground.Atom]*big.Int // for each atom of interest, a bit for each answer set
}

func newPool(s *solver.Solver, atoms []ground.Atom) *pool {
	p := &pool{solver: s, holdIn: map[ground.Atom]*big.Int{}}
	for _, a := range atoms {
		p.holdIn[a] = new(big.Int)
	}
	return p
}

// has reports whether some answer set has all the literals.
func (p *pool) has(ctx context.Context, literals ...ground.Literal) (bool, error) {
	one := big.NewInt(1)
	fitting := new(big.Int).Lsh(one, uint(p.size))
	fitting.Sub(fitting, one)
	for _, l := range literals {
		if l.Sign() == ast.Not {
			fitting.AndNot(fitting, p.holdIn[l.Atom()])
		} else {
			fitting.And(fitting, p.holdIn[l.Atom()])
		}
	}
	if fitting.Sign() != 0 {
		return true, nil
	}
	model, err := solve(ctx, p.solver, literals...)
	if model == nil {
		return false, err
	}
	for a, bits := range p.holdIn {
		if model.Holds(a) {
			bits.SetBit(bits, p.size, 1)
		}
	}
	p.size++
	return true, nil
}

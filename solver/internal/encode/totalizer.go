package encode

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// A Totalizer counts true literals in unary, up a binary tree. It grows only as
// far as it is asked to count.
type Totalizer struct {
	solver      *sat.Solver
	exact       bool
	left, right *Totalizer
	size        int
	counts      []logic.Lit // counts[k] is true if at least k literals are
}

// NewTotalizer returns a totalizer over one or more literals.
func (e *Encoder) NewTotalizer(literals []logic.Lit) *Totalizer {
	return newTotalizer(&e.Solver, literals, false)
}

func newTotalizer(solver *sat.Solver, literals []logic.Lit, exact bool) *Totalizer {
	t := &Totalizer{solver: solver, exact: exact, size: len(literals), counts: []logic.Lit{logic.True}}
	if half := len(literals) / 2; half == 0 {
		t.counts = append(t.counts, literals[0])
	} else {
		t.left, t.right = newTotalizer(solver, literals[:half], exact), newTotalizer(solver, literals[half:], exact)
	}
	return t
}

// AtLeast returns a literal that is true if k or more of the literals are.
func (t *Totalizer) AtLeast(k int) logic.Lit {
	if k > t.size {
		return logic.False
	}
	for n := len(t.counts); n <= k; n++ {
		count := t.solver.NewLit()
		t.counts = append(t.counts, count)
		for i := max(0, n-t.right.size); i <= min(n, t.left.size); i++ {
			t.solver.Add(t.left.AtLeast(i).Not(), t.right.AtLeast(n-i).Not(), count)
		}
		for i := max(1, n-t.right.size); t.exact && i <= min(n, t.left.size+1); i++ {
			t.solver.Add(t.left.AtLeast(i), t.right.AtLeast(n+1-i), count.Not())
		}
	}
	return t.counts[k]
}

// scaled is a totalizer over terms of equal weight.
type scaled struct {
	*Totalizer
	weight int64
}

func (s scaled) reaches(bound int64) logic.Lit {
	return s.AtLeast(int((bound + s.weight - 1) / s.weight))
}

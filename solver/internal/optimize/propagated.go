package optimize

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// A call of gini gives one core, and takes time for every penalty. With thousands of
// small cores that is quadratic. But most small cores show by propagation alone, among
// penalties that stand near one another, and one pass over the penalties finds many.

// maxWindow is how many penalties are assumed together. It bounds the work of telling
// which of them are to blame.
const maxWindow = 64

// A coreFinder finds cores by propagation.
type coreFinder struct {
	propagator *propagate.Propagator
	root       int
}

// relaxByPropagation relaxes the cores that one pass finds.
func (r *relaxation) relaxByPropagation(b *budget.Budget, task search.Task) error {
	p, consistent := propagate.New(task.Problem, task.Tuning)
	if !consistent {
		return nil
	}
	f := coreFinder{p, p.Mark()}
	// The rungs of a ladder have variables that only gini knows.
	penalties := slices.DeleteFunc(slices.Clone(r.penalties), func(p *penalty) bool { return int(p.Lit.Var()) > task.Problem.Vars })
	slices.SortStableFunc(penalties, func(a, b *penalty) int { return int(a.Lit) - int(b.Lit) })
	var window []logic.Lit
	for _, next := range penalties {
		window = append(window, next.Lit.Not())
		isCore := !f.assume(next.Lit.Not())
		if isCore {
			r.relax(f.shrink(window))
		}
		if isCore || len(window) == maxWindow {
			window = window[:0]
			p.Undo(f.root)
		}
		if err := b.Spend(p.Steps()); err != nil {
			return err
		}
	}
	return nil
}

// assume reports whether l goes with what is assumed already.
func (f coreFinder) assume(l logic.Lit) bool {
	return f.propagator.Assign(l) && f.propagator.Propagate()
}

// shrink returns a part of the failing assumptions that fails too. It assumes the
// members found so far, and then the others from the last. The one at which that fails
// is a member, and those that were not reached are not needed.
func (f coreFinder) shrink(assumptions []logic.Lit) (core []logic.Lit) {
	for {
		f.propagator.Undo(f.root)
		if slices.ContainsFunc(core, func(l logic.Lit) bool { return !f.assume(l) }) {
			return core
		}
		last := len(assumptions) - 1
		for last >= 0 && f.assume(assumptions[last]) {
			last--
		}
		if last < 0 { // a sum of integers may see less in this order
			return append(core, assumptions...)
		}
		core = append(core, assumptions[last])
		assumptions = assumptions[last+1:]
	}
}

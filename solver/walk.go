package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// A walk visits every stable model once, depth first, with unit propagation and
// no memory of the models seen, so that each costs as little as the first. When it
// has failed for a while, gini is asked about the whole subtree that has given no
// model so far: it either prunes the subtree, or finds a model to walk down to.
type walk struct {
	*search
	*logic.Propagator
	order         []logic.Lit // one literal of each variable, in the order of deciding
	distinctive   int         // models must differ in order[:distinctive]
	decisions     []decision
	barren        int         // no model has been found under decisions[:barren]
	guide         logic.Model // from a dive or from gini, until the walk has reached it
	deadline      int         // the work after which gini is asked
	patience      int         // the work allowed for each model after the first
	firstPatience int         // far less, since most hard programs fail from the start
	eager         bool        // no model is found yet, and only the true side was tried first
	descents      int
}

// workPerStep makes a step of the walk take about as long as one of gini.
const workPerStep = 8

type decision struct {
	lit     logic.Lit
	place   int // in the order
	mark    int
	flipped bool // its other branch is done
}

// walk reports one model for each assignment to the distinctive literals, or
// every model if these are nil.
func (s *search) walk(ctx context.Context, distinctive []logic.Lit, report func(*Model) error) error {
	w := s.newWalk(s.walked, distinctive)
	if w == nil {
		return nil
	}
	if distinctive == nil {
		w.distinctive = len(w.order)
	}
	if _, size := s.walked.Size(); !s.options.tuning.impatient {
		if len(s.loops) == 0 && distinctive == nil { // a dive knows nothing of loops or of an order
			w.guide = w.Dive(s.walked, 10*size+50_000)
		}
		w.firstPatience, w.patience = 2*size+20_000, 10*size+1_000_000
		w.deadline = w.Work + w.firstPatience
		w.eager = distinctive == nil
	}
	for more, budget := true, sat.BudgetOf(ctx); more; {
		before := w.Work
		stable, err := w.descend(ctx)
		budget.Spend((w.Work - before) / workPerStep)
		switch {
		case err != nil:
		case stable:
			m := s.newModel(slices.Clone(w.Model))
			more = w.moveOn()
			m.Last = !more
			err = report(m)
		case w.Work < w.deadline:
			more = w.flip()
		default:
			more, err = w.consult(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// newWalk returns a walk that tries the given literals before all others, or nil
// if propagation alone refutes problem.
func (s *search) newWalk(problem *logic.Problem, first []logic.Lit) *walk {
	propagator, consistent := logic.NewPropagator(problem)
	if !consistent {
		return nil
	}
	w := &walk{search: s, Propagator: propagator, order: make([]logic.Lit, 0, problem.Vars)}
	placed := make([]bool, problem.Vars+1)
	placed[0] = true
	place := func(l logic.Lit) {
		if !placed[l.Var()] {
			placed[l.Var()], w.order = true, append(w.order, l)
		}
	}
	for _, l := range first {
		place(l)
	}
	w.distinctive = len(w.order)
	for v := range logic.Var(len(placed)) {
		place(v.Lit())
	}
	return w
}

// descend decides until all is assigned, and reports whether that is a stable model.
func (w *walk) descend(ctx context.Context) (bool, error) {
	if w.descents++; w.descents%64 == 1 && ctx.Err() != nil {
		return false, ctx.Err()
	}
	place := 0
	if len(w.decisions) > 0 {
		place = w.decisions[len(w.decisions)-1].place
	}
	for w.Propagate() {
		for place < len(w.order) && !w.Model.IsOpen(w.order[place]) {
			place++
		}
		if place == len(w.order) {
			for _, component := range w.loops {
				w.Work += 16 * component.Size()
			}
			return w.isStable(ctx, w.Model)
		}
		l := w.order[place]
		if w.guide != nil && w.guide[l.Not()] {
			l = l.Not()
		}
		w.decisions = append(w.decisions, decision{lit: l, place: place, mark: w.Mark()})
		w.Assign(l)
	}
	return false, nil
}

// flip goes to the next branch, and reports whether there is one.
func (w *walk) flip() bool {
	for i := len(w.decisions) - 1; i >= 0; i-- {
		if d := &w.decisions[i]; !d.flipped {
			w.Undo(d.mark)
			d.lit, d.flipped = d.lit.Not(), true
			w.decisions, w.barren = w.decisions[:i+1], min(w.barren, i+1)
			return w.Assign(d.lit)
		}
	}
	return false
}

// moveOn leaves a model for the next branch that can give a distinct one.
func (w *walk) moveOn() bool {
	for len(w.decisions) > 0 && w.decisions[len(w.decisions)-1].place >= w.distinctive {
		w.decisions = w.decisions[:len(w.decisions)-1]
	}
	w.barren, w.guide, w.deadline, w.eager = len(w.decisions), nil, w.Work+w.patience, false
	return w.flip()
}

func (w *walk) consult(ctx context.Context) (more bool, err error) {
	if w.barren == len(w.decisions) { // the subtree has failed at its top
		return w.flip(), nil
	}
	w.Undo(w.decisions[w.barren].mark)
	w.decisions = w.decisions[:w.barren]
	if w.eager { // choosing as much as possible has failed; as little may be easy
		w.eager, w.guide, w.deadline = false, make(logic.Model, len(w.Model)), w.Work+w.firstPatience
		for _, l := range w.order {
			w.guide[l.Not()] = true
		}
		return true, nil
	}
	var assumptions []logic.Lit
	for _, d := range w.decisions {
		assumptions = append(assumptions, d.lit)
	}
	if w.guide, _, err = w.solve(ctx, assumptions...); w.guide != nil || err != nil {
		return true, err
	}
	w.deadline = w.Work + w.patience/8
	return w.flip(), nil
}

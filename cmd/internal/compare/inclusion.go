package compare

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A direction is the search that fills in a [Direction].
type direction struct {
	*Direction
	refused []ground.Literal // the witness, in atoms of To

	from, to *side
	question int64 // the steps after which one question of many is given up
}

// methods are the ways to settle a direction, each with its share of the budget.
// An error in them can only be the end of their context, so they just return.
var methods = []struct {
	try   func(*direction, context.Context)
	share int64
}{
	{func(d *direction, ctx context.Context) { d.list(ctx, 10) }, 1},
	{(*direction).breakRules, 2},
	{(*direction).vary, 8},
	{func(d *direction, ctx context.Context) { d.list(ctx, math.MaxInt) }, 1},
}

// accepts reports whether To is shown to have the answer of From that model holds.
// If it is shown not to, that is the witness.
func (d *direction) accepts(ctx context.Context, model *solver.Model) bool {
	assumptions, answer := convert(d.to.visible, positive), []ground.Atom{}
	for i, a := range d.from.visible {
		if model.Holds(a) {
			answer = append(answer, a)
		} else {
			assumptions[i] = assumptions[i].Not()
		}
	}
	accepted, _, err := d.to.solver.Solve(ctx, assumptions...)
	if accepted == nil && err == nil {
		d.Witness = &Witness{Answer: d.from.terms(append(answer, d.from.facts...))}
		d.refused = assumptions
	}
	return accepted != nil
}

// list tries the answers in order, up to a limit.
func (d *direction) list(ctx context.Context, limit int) {
	listed := 0
	for model, err := range d.from.solver.Models(ctx) {
		if err != nil || listed == limit || !d.accepts(ctx, model) {
			return
		}
		listed++
		d.Listed = max(d.Listed, listed)
	}
	d.Proof = ByListing
}

// breakRules asks, for each rule instance of To, for an answer of From that breaks
// it. The statements take turns, so a long one does not hide the next.
func (d *direction) breakRules(ctx context.Context) {
	m := newMirror(d.from, d.to)
	joint, err := d.from.workspace.Solver(ctx, m.Program, solver.Options{})
	if err != nil {
		return
	}
	proved := m.isTotal()
	for queue := slices.Clone(m.statements); len(queue) > 0; {
		s := queue[0]
		fault := s.faults[0]
		queue, s.faults = queue[1:], s.faults[1:]
		model, err := d.ask(ctx, joint, fault)
		proved = proved && model == nil && err == nil
		if err != nil || model != nil && d.accepts(ctx, model) {
			// The search was lost, or a bad guess at hidden atoms broke the rule. The
			// other rules are a guide in both cases.
			if model, err = d.ask(ctx, joint, append(m.othersKept(s), fault)...); model != nil {
				d.accepts(ctx, model)
			}
		}
		if d.Witness != nil || ctx.Err() != nil {
			return
		}
		if err == nil && len(s.faults) > 0 { // after a hard instance, the others would be hard too
			queue = append(queue, s)
		}
	}
	if proved {
		d.Proof = ByRules
	}
}

// vary tries answers far from the first ones, under a few random assumptions.
func (d *direction) vary(ctx context.Context) {
	random, atoms := rand.New(rand.NewPCG(1, 1)), d.from.visible
	for round := 0; round < 16*len(atoms) && d.Witness == nil && ctx.Err() == nil; round++ {
		assumptions := make([]ground.Literal, 1+round%6)
		for i := range assumptions {
			if assumptions[i] = positive(atoms[random.IntN(len(atoms))]); random.IntN(3) == 0 {
				assumptions[i] = assumptions[i].Not()
			}
		}
		if model, _ := d.ask(ctx, d.from.solver, assumptions...); model != nil {
			d.accepts(ctx, model)
		}
	}
}

func (d *direction) ask(ctx context.Context, s *solver.Solver, assumptions ...ground.Literal) (model *solver.Model, err error) {
	within(ctx, d.question, func(ctx context.Context) { model, _, err = s.Solve(ctx, assumptions...) })
	return model, err
}

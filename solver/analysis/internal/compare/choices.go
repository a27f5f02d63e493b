package compare

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

const (
	// To ground and prepare both encodings for one input takes about as long as so many
	// steps of search, and so many more for each atom.
	stepsPerInput = 2000
	stepsPerAtom  = 40
	// drawnShare of the inputs that the budget allows are tried if these are not all,
	// since they then prove nothing.
	drawnShare = 8
)

// compareOpen compares the encodings on each input of an instance. As a rule that
// is one comparison, in which the input atoms count as shown. A difference is reported
// on one input, which is then given as facts.
func (t *task) compareOpen(ctx context.Context, o *openInstance) (*Comparison, error) {
	p, err := t.newPair(ctx, o.open())
	outgrows := isTooLarge(err)
	if outgrows { // the first encoding is enough to generate the inputs
		alone := *t
		alone.files[1] = t.files[0]
		p, err = alone.newPair(ctx, o.open())
	}
	if err != nil {
		return nil, err
	}
	var generators [2]*generator
	for i, e := range p.encodings {
		generators[i], err = newGenerator(o, e)
		if err != nil {
			return nil, err
		}
	}
	if outgrows || p.hasCosts() || slices.ContainsFunc(p.encodings[:], (*encoding).setsExternal) {
		return t.compareEachInput(ctx, p, o, generators[0])
	}
	p.decide(ctx)
	if p.verdict() == Same && !slices.Equal(generators[0].texts(), generators[1].texts()) {
		// The proof has not met the inputs that only one has, and on which that one has no answer.
		return t.compareEachInput(ctx, p, o, generators[0])
	}
	direction := slices.IndexFunc(p.inclusions, func(in *inclusion) bool { return in.counterexample != nil })
	if direction < 0 {
		return p.report(ctx)
	}
	in := p.inclusions[direction]
	g := generators[direction]
	// A larger input is as good a witness, so the budget may end this.
	_ = workspace.WithinBudget(ctx, t.budget/afterVerdictShare, func(ctx context.Context) error {
		return in.shrink(ctx, g.atoms)
	})
	found := g.input(func(a ground.Atom) bool { return slices.Contains(in.counterexample.atoms, a) })
	closed, err := t.newClosedPair(ctx, o, found)
	if err != nil {
		return p.describe(), err
	}
	if err := closed.confirm(ctx, direction, in); err != nil {
		return p.describe(), err
	}
	closed.search(ctx)
	return closed.reportOn(ctx, p, o, found)
}

// isTooLarge reports whether err is a limit of the grounder. A grounding for all inputs has
// atoms together that no input has. So one that counts along the edges of an acyclic graph
// never ends, though it does for each such graph.
func isTooLarge(err error) bool { return source.HasID(err, source.IDGroundLimit, source.IDOverflow) }

// newClosedPair gives no warnings, since the pair of the open instance has given them.
func (t *task) newClosedPair(ctx context.Context, o *openInstance, in input) (*pair, error) {
	quiet := *t
	quiet.workspace = t.workspace.Quiet()
	return quiet.newPair(ctx, o.closed(in))
}

// reportOn is [pair.report] for one input of the pair open.
func (p *pair) reportOn(ctx context.Context, open *pair, o *openInstance, in input) (*Comparison, error) {
	c, err := p.report(ctx)
	c.Inputs = open.openPredicates()
	c.Input = in.chosen()
	c.Closed = p.closedText(o, in)
	return c, err
}

// shrink takes each input atom out of the counterexample that it can do without.
func (in *inclusion) shrink(ctx context.Context, atoms input) error {
	for _, a := range atoms {
		kept := in.counterexample.atoms
		if !a.isOpen || !slices.Contains(kept, a.atom) {
			continue
		}
		fewer := textbook.Exactly(in.from.visible, func(other ground.Atom) bool { return other != a.atom && slices.Contains(kept, other) })
		if _, err := in.tryAnswer(ctx, in.from.solver, fewer...); err != nil {
			return err
		}
	}
	return nil
}

// confirm finds the counterexample of an open instance again, on its input as facts.
func (p *pair) confirm(ctx context.Context, direction int, open *inclusion) error {
	shown := map[string]bool{}
	for _, a := range open.counterexample.atoms {
		shown[open.from.text(a)] = true
	}
	err := workspace.WithinBudget(ctx, p.budget, func(ctx context.Context) error {
		if err := p.prepare(ctx); err != nil {
			return err
		}
		in := p.inclusions[direction]
		model, _, err := in.from.solver.Solve(ctx, textbook.Exactly(in.from.visible, func(a ground.Atom) bool { return shown[in.from.text(a)] })...)
		if model == nil {
			return err
		}
		return in.check(ctx, model)
	})
	if errors.Is(err, workspace.ErrBudget) {
		return nil // the search goes on, and may end undecided
	}
	if err != nil || p.inclusions[direction].counterexample != nil {
		return err
	}
	mistake := source.Errorf(source.Span{}, "%s leaves other inputs open with %s than with %s", p.instance.path, open.from.path, open.to.path)
	return source.Diagnostics{mistake.WithID("input").WithHint("let the instance define each constant and predicate that it reads")}
}

// compareEachInput is for encodings where no one grounding stands for all inputs. With costs,
// for one, each input has an optimum of its own.
func (t *task) compareEachInput(ctx context.Context, open *pair, o *openInstance, g *generator) (*Comparison, error) {
	c := open.describe()
	var different *Comparison
	err := workspace.WithinBudget(ctx, t.budget, func(budget context.Context) error {
		inputs, isAll, err := t.chooseInputs(budget, open, g)
		if err != nil {
			return err
		}
		left := t.budget // for grounding, which may take more than open has led to expect
		for _, in := range inputs {
			if left < 0 {
				return workspace.ErrBudget
			}
			p, err := t.newClosedPair(budget, o, in)
			if err != nil {
				return err
			}
			left -= p.setupSteps()
			p.decide(budget)
			switch p.verdict() {
			case Different:
				different, err = p.reportOn(ctx, open, o, in)
				return err
			case Undecided:
				isAll = false
			case Same:
				c.InputsAgreed++
			}
		}
		if isAll {
			c.Verdict = Same
		}
		return nil
	})
	if different != nil {
		return different, err
	}
	if errors.Is(err, workspace.ErrBudget) {
		return c, nil
	}
	return c, err
}

// setupSteps estimates the work of grounding and preparing p, in steps of search.
func (p *pair) setupSteps() int64 {
	atoms := p.encodings[0].program.Atoms() + p.encodings[1].program.Atoms()
	return stepsPerInput + stepsPerAtom*int64(atoms)
}

// chooseInputs returns all inputs if the budget allows, and otherwise some at random.
func (t *task) chooseInputs(ctx context.Context, open *pair, g *generator) (inputs []input, isAll bool, err error) {
	limit := int(t.budget / open.setupSteps())
	s, err := t.workspace.Solver(ctx, g.program, solver.Options{})
	if err != nil {
		return nil, false, err
	}
	inputs, isAll, err = g.list(ctx, s, limit)
	if isAll || err != nil {
		return inputs, isAll, err
	}
	random := rand.New(rand.NewPCG(1, 1)) // every run finds the same witness
	count := limit/drawnShare + 1
	for i := range count {
		share := float64(i) / float64(count)
		in, err := g.draw(ctx, s, random, share*share) // most inputs of interest are sparse
		if err != nil {
			return nil, false, err
		}
		inputs = append(inputs, in)
	}
	return inputs, false, nil
}

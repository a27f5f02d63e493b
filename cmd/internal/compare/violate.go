package compare

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/solver"
)

// violateRules proves that no answer violates a rule of the other encoding, or finds one
// that does. Where that encoding guesses hidden atoms, a proof needs a guide to them.
func (in *inclusion) violateRules(ctx context.Context) error {
	t := newTester(in.from, in.to, nil)
	guesses := t.guesses()
	if len(guesses) == 0 {
		return in.violateEach(ctx, t)
	}
	namesakes := guideByName(in.from, in.to, guesses)
	if len(namesakes) == len(guesses) {
		if err := in.tryGuide(ctx, namesakes); err != nil || in.isDecided() {
			return err
		}
	}
	exact, loose, err := in.define(ctx, guesses)
	if err != nil {
		return err
	}
	if len(loose) > 0 {
		if err := in.tryGuide(ctx, slices.Concat(exact, loose.preferring(namesakes))); err != nil || in.isDecided() {
			return err
		}
	}
	return in.violateEach(ctx, newTester(in.from, in.to, exact))
}

// tryGuide looks for a proof with a guide that may be wrong, and so gives up at the first
// violation.
func (in *inclusion) tryGuide(ctx context.Context, g guide) error {
	t := newTester(in.from, in.to, g)
	if len(t.unstratified()) > 0 {
		return nil
	}
	joint, err := in.from.workspace.Solver(ctx, t.program, solver.Options{})
	if err != nil {
		return err
	}
	return in.refute(ctx, joint, t.statements)
}

// violateEach asks, for each rule instance of the other encoding, for an answer that
// violates it. The statements take turns, so that a long one does not hide the next, and
// those with a hard question wait until the end.
func (in *inclusion) violateEach(ctx context.Context, t *tester) error {
	joint, err := in.from.workspace.Solver(ctx, t.program, solver.Options{})
	if err != nil {
		return err
	}
	isProvable := len(t.unstratified()) == 0
	var hard []*statement
	for queue := slices.Clone(t.statements); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		violation := s.violations[0]
		found, err := in.tryAnswer(ctx, joint, violation)
		gaveUp := errors.Is(err, workspace.ErrBudget)
		isMisled := found && err == nil && !in.isDecided() // by a bad guess at hidden atoms
		if gaveUp || isMisled {
			// In both cases the other rules show the search the way.
			_, err = in.tryAnswer(ctx, joint, append(t.othersSatisfied(s), violation)...)
		}
		isProvable = isProvable && !isMisled
		isHard := gaveUp || errors.Is(err, workspace.ErrBudget)
		switch {
		case in.isDecided():
			return nil
		case err != nil && !errors.Is(err, workspace.ErrBudget):
			return err
		case isHard: // its other instances would be as hard
			hard = append(hard, s)
		case len(s.violations) > 1:
			s.violations = s.violations[1:]
			queue = append(queue, s)
		}
	}
	if !isProvable {
		return nil
	}
	return in.refute(ctx, joint, hard)
}

// refute completes a proof by rules if none of the statements can be violated. A question
// may take all steps that are left.
func (in *inclusion) refute(ctx context.Context, joint *solver.Solver, statements []*statement) error {
	for _, s := range statements {
		for _, violation := range s.violations {
			model, err := solve(ctx, joint, violation)
			if err != nil {
				return err
			}
			if model != nil {
				return in.check(ctx, model)
			}
		}
	}
	in.proof = ByRules
	return nil
}

package compare

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
)

// hardQuestionFactor is how many times the steps of a question a hard one may take. Steps
// get dearer as a search goes on, so a hopeless one must not have all that are left.
const hardQuestionFactor = 4

// violateRules proves that no answer violates a rule of the other encoding, or finds one
// that does. Where that encoding guesses hidden atoms, a proof needs a guide to them.
func (in *inclusion) violateRules(ctx context.Context) error {
	t := newTester(in.from, in.to, nil)
	guesses := t.guesses()
	if len(guesses) == 0 {
		return in.violateEach(ctx, t, goOnIfMisled)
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
	in.exact = exact
	if len(loose) > 0 {
		if err := in.tryGuide(ctx, slices.Concat(exact, loose.preferring(namesakes))); err != nil || in.isDecided() {
			return err
		}
	}
	return in.violateEach(ctx, newTester(in.from, in.to, exact), goOnIfMisled)
}

// tryGuide looks for a proof with a guide that may be wrong, and so gives up at the first
// violation that is no witness.
func (in *inclusion) tryGuide(ctx context.Context, g guide) error {
	t := newTester(in.from, in.to, g)
	if len(t.unstratified()) > 0 {
		return nil
	}
	return in.violateEach(ctx, t, stopIfMisled)
}

// An onMisled says what to do after a violation that only a bad guess at hidden atoms has
// caused. No proof is possible then, but a witness may still be found.
type onMisled bool

const (
	stopIfMisled onMisled = false
	goOnIfMisled onMisled = true
)

// violateEach asks, for each rule instance of the other encoding, for an answer that
// violates it. The statements take turns, so that a long one does not hide the next, and
// those with a hard question wait until the end.
func (in *inclusion) violateEach(ctx context.Context, t *tester, then onMisled) error {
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
		isMisled := found && err == nil && !in.isDecided()
		if isMisled && then == stopIfMisled {
			return nil
		}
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
	return in.refuteHard(ctx, t.program, joint.NewSeries(), hard)
}

// refuteHard completes a proof by rules. The SAT solver has lost its way on these
// statements, so it is shown only the rules that a violation depends on. Where these are
// not enough, the solver's other engine gets the whole program.
func (in *inclusion) refuteHard(ctx context.Context, joint *ground.Program, series *solver.Series, statements []*statement) error {
	splitter := newSplitter(joint)
	for _, s := range statements {
		violations := s.violations
		for len(violations) > 0 {
			isRefuted, err := in.refutesAlone(ctx, splitter.bottom(violations[0].Atom()), violations[0])
			if err != nil {
				return err
			}
			if !isRefuted {
				break
			}
			violations = violations[1:]
		}
		for _, violation := range violations {
			isRefuted, err := in.refutesInSeries(ctx, series, violation)
			if !isRefuted {
				return err
			}
		}
	}
	in.proof = ByRules
	return nil
}

// refutesAlone reports whether a part of the joint program has no answer with the violation.
func (in *inclusion) refutesAlone(ctx context.Context, part *ground.Program, violation ground.Literal) (bool, error) {
	var model *solver.Model
	err := workspace.WithinBudget(ctx, in.questionSteps, func(ctx context.Context) error {
		s, err := in.from.workspace.Solver(ctx, part, solver.Options{})
		if err != nil {
			return err
		}
		model, err = solve(ctx, s, violation)
		return err
	})
	if errors.Is(err, workspace.ErrBudget) {
		return false, nil
	}
	return model == nil && err == nil, err
}

// refutesInSeries reports whether no answer has the violation, and checks one that has it.
func (in *inclusion) refutesInSeries(ctx context.Context, series *solver.Series, violation ground.Literal) (bool, error) {
	var model *solver.Model
	err := workspace.WithinBudget(ctx, hardQuestionFactor*in.questionSteps, func(ctx context.Context) (err error) {
		for model, err = range series.Models(ctx, violation) {
			break
		}
		return err
	})
	if model != nil {
		return false, in.check(ctx, model)
	}
	return err == nil, err
}

package expect

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/explain"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// surplus is how far answers are counted beyond those expected, to give the right number.
const surplus = 100

// check gives t its verdict. A failure stands even if the search for its details is cut short.
func (s *search) check(ctx context.Context, t *Test) error {
	t.Horizon = s.workspace.FixedHorizon()
	t.hasCosts = s.hasCosts()
	err := s.findCause(ctx, t)
	isOverBudget := errors.Is(err, workspace.ErrBudget)
	switch {
	case t.Cause != "":
		t.Verdict = Fail
	case isOverBudget:
		t.Cause = Budget
	case err == nil:
		t.Verdict = Pass
	}
	if isOverBudget {
		return nil
	}
	return err
}

// findCause sets the cause of a failure. Only "no answer" holds of a program that has none:
// "always" and "never" would be true there, but of nothing.
func (s *search) findCause(ctx context.Context, t *Test) error {
	first, err := s.first()
	wantsNone := t.form == answers && t.count == 0
	switch {
	case err != nil || first == nil && wantsNone:
		return err
	case first == nil:
		t.Cause = NoAnswer
		if !s.isExplained {
			s.isExplained = true
			return s.explain(ctx, t)
		}
	case wantsNone:
		s.blame(t, Unwanted, first)
	case t.form == answers:
		return s.checkCount(ctx, t)
	case t.form == cost:
		return s.checkCost(ctx, t)
	case t.form == always:
		return s.checkAlways(ctx, t)
	case t.form == sometimes:
		return s.checkSometimes(ctx, t)
	case t.form == never:
		return s.checkNever(ctx, t)
	}
	return nil
}

// blame makes t fail on an answer.
func (s *search) blame(t *Test, cause Cause, model *solver.Model) {
	shown := s.texts(model.Shown())
	t.Cause = cause
	t.Answer = &shown
	t.Cost = model.Cost
}

// explain asks why no answer has the atoms, or without any why there is none.
func (s *search) explain(ctx context.Context, t *Test, atoms ...*ast.Term) error {
	question := explain.Request{WhyNot: strings.Join(cite.Each(atoms, (*ast.Term).Text), ", ")}
	_ = workspace.WithinBudget(ctx, s.budget, func(ctx context.Context) error { // the verdict does not need a reason
		reason, err := explain.Run(ctx, s.workspace.Quiet(), question)
		if err == nil {
			t.Reason = reason
		}
		return err
	})
	return ctx.Err()
}

func (s *search) checkNever(ctx context.Context, t *Test) error {
	model, err := s.optimal(ctx, s.goal(t.atoms...))
	if model != nil {
		s.blame(t, Unwanted, model)
		var held []ground.Atom
		for _, atom := range t.atoms {
			held = append(held, cite.Filter(s.matches(atom), model.Holds)...)
		}
		t.Atoms = cite.Atoms(s.program, held)
	}
	return err
}

func (s *search) checkSometimes(ctx context.Context, t *Test) error {
	if model, err := s.optimal(ctx, s.goal(t.atoms...)); model != nil || err != nil {
		return err
	}
	t.Cause = Impossible
	t.Atoms = cite.Each(t.atoms, (*ast.Term).Text)
	return s.explain(ctx, t, t.atoms...)
}

// checkAlways takes one atom at a time, since the solver draws more from an atom that is false
// than from a choice of which is.
func (s *search) checkAlways(ctx context.Context, t *Test) (ending error) {
	for _, atom := range t.atoms {
		goal := s.goal(atom)
		model, err := s.optimal(ctx, goal.Not())
		if model == nil {
			ending = cmp.Or(err, ending)
			continue
		}
		s.blame(t, Lacking, model)
		t.Atoms = []string{atom.Text()}
		// If no answer has it, the reason for that tells more than one that does not.
		if model, err := s.optimal(ctx, goal); model != nil || err != nil {
			return err
		}
		t.Cause = Impossible
		return s.explain(ctx, t, atom)
	}
	return ending
}

// checkCount counts answer sets as a run lists them, also those that show the same.
func (s *search) checkCount(ctx context.Context, t *Test) error {
	var firstTwo []*solver.Model
	count := 0
	err := s.each(ctx, solver.Options{Costs: solver.AllOptimal}, func(model *solver.Model) bool {
		if model.Optimal || !s.hasCosts() {
			count++
			firstTwo = append(firstTwo, model)[:min(count, 2)]
		}
		return count-surplus < t.count
	})
	if count == t.count || count < t.count && err != nil {
		return err
	}
	s.blame(t, Miscounted, firstTwo[0])
	t.Answers = count
	t.AtLeast = err != nil || count-surplus == t.count
	if count > t.count {
		t.Only = s.contrast(firstTwo[0], firstTwo[1])
	}
	return err
}

// contrast returns the atoms that only a has, and those that only b has. Hidden ones count if no others differ.
func (s *search) contrast(a, b *solver.Model) [][]string {
	first := s.texts(a.Shown())
	second := s.texts(b.Shown())
	if slices.Equal(first, second) {
		first = s.texts(cite.Each(cite.Sorted(s.program, textbook.Atoms(s.program, a.Holds)), s.program.Symbol))
		second = s.texts(cite.Each(cite.Sorted(s.program, textbook.Atoms(s.program, b.Holds)), s.program.Symbol))
	}
	return [][]string{difference(first, second), difference(second, first)}
}

func difference(a, b []string) []string {
	inB := cite.Set(b)
	return slices.DeleteFunc(slices.Clone(a), func(text string) bool { return inB[text] })
}

// checkCost takes a cost as it is printed, or with the 0 of each priority that has no instance.
func (s *search) checkCost(ctx context.Context, t *Test) error {
	best, ending := s.optimum()
	if best == nil {
		return ending
	}
	levels, err := compare.Levels(ctx, s.workspace, s.program, best.Cost)
	if err != nil {
		return err
	}
	found := best.Cost
	if len(found) != len(t.optimum) {
		found = levels
	}
	if levels == nil && s.isPriced(ctx) { // each priority is a variable, and none has an instance
		found = make([]int64, len(t.optimum))
	}
	order := slices.Compare(found, t.optimum)
	if order < 0 || len(found) != len(t.optimum) || order > 0 && ending == nil {
		s.blame(t, Mispriced, best)
		t.Cost = found
		t.Improvable = ending != nil
	}
	return ending
}

// isPriced reports whether the text has costs.
func (s *search) isPriced(ctx context.Context) bool {
	index, err := s.workspace.Predicates(ctx)
	return err == nil && slices.ContainsFunc(index.Rules, func(rule *ast.Rule) bool { return rule.Kind == ast.Weak })
}

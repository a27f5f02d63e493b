package conflict

import (
	"cmp"
	"context"
	"errors"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/chain"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

const (
	// maxAtOnce is the rule instances of a conflict that a reader takes in at once.
	maxAtOnce = 8
	// questionShare of the budget finds a conflict that is short enough to answer a question. The rest would only shrink a long one.
	questionShare = 10
	// literalsPerStep is how many literals package chain looks at while the solver takes a step.
	literalsPerStep = 12
	// countingShare of the budget is enough for the solver where it can follow a count at all.
	countingShare = 50
	// narrowingShare of the budget goes into leaving out statements and facts.
	narrowingShare = 2
	// lengthening is how many times longer a chain may be for needing fewer statements and facts.
	lengthening = 2
)

// Run looks for a chain of short steps, and then for a minimal conflict among the rules that
// this cites, or else among all. Its error is [ErrSatisfiable], or else that of the context,
// which comes with what was found by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{Ending: Interrupted, Budget: cmp.Or(request.Budget, DefaultBudget), Asked: len(request.Assumptions) > 0}
	w.Progress("looking for a minimal conflict")
	f := newFinder(w, request.Program)
	whole := chain.Conflict{Program: request.Program, Rules: f.rules, Assumptions: request.Assumptions}
	var err error
	if result.Chain, result.Easiest, err = chain.Find(ctx, whole, literalsPerStep*result.Budget); err != nil {
		return result, err
	}
	if result.Chain != nil {
		f.favoured = result.Chain.Rules
	}
	isLong := result.Chain == nil || len(result.Chain.Rules) > maxAtOnce
	if isLong && result.Chain != nil && (result.Asked || result.Chain.EndsInCount()) { // the rules are not the point
		return result.argued(), nil
	}
	if isLong && !result.Asked {
		if err := result.narrow(ctx, f); err != nil {
			return result, err
		}
	}
	return result.findMembers(ctx, f, request.Assumptions)
}

// solverBudget returns the steps that the solver gets.
func (r *Result) solverBudget() int64 {
	switch {
	case r.Chain != nil && r.Chain.Counts:
		return r.Budget / countingShare
	case r.Chain == nil && r.Asked:
		return r.Budget / questionShare
	}
	return r.Budget
}

// narrow favours the fewest statements and facts, unless the chain is far longer with only those.
func (r *Result) narrow(ctx context.Context, f *finder) error {
	var kept []int
	err := workspace.WithinBudget(ctx, r.solverBudget()/narrowingShare, func(ctx context.Context) (err error) {
		kept, err = f.narrowed(ctx)
		return err
	})
	if kept == nil || workspace.IsInterrupt(err) { // any other cause comes up again in the search for the members
		return ctx.Err()
	}
	part := chain.Conflict{Program: f.program}
	isKept := cite.Set(kept)
	part.Rules, part.LeftOut = f.split(func(rule int) bool { return isKept[rule] })
	steps, _, err := chain.Find(ctx, part, literalsPerStep*r.Budget/narrowingShare)
	switch {
	case steps != nil && (r.Chain == nil || steps.Length <= lengthening*r.Chain.Length):
		r.Chain = steps
		f.favoured = cite.Each(steps.Rules, func(i int) int { return kept[i] })
	case r.Chain == nil:
		f.favoured = kept
	default:
		return err
	}
	f.within = isKept
	return err
}

func (r *Result) findMembers(ctx context.Context, f *finder, assumptions []ground.Literal) (*Result, error) {
	var found *Conflict
	err := workspace.WithinBudget(ctx, r.solverBudget(), func(ctx context.Context) (err error) {
		found, err = f.find(ctx, assumptions)
		return err
	})
	switch {
	case errors.Is(err, ErrSatisfiable):
		return nil, err
	case err == nil:
		r.Ending = Minimal
	case workspace.IsInterrupt(err):
	case r.Chain != nil:
		return r.argued(), nil
	case errors.Is(err, workspace.ErrBudget) && r.Asked:
		r.Ending = Long
	case errors.Is(err, workspace.ErrBudget):
		r.Ending = OutOfBudget
	default:
		r.Ending = TooLarge
	}
	if found != nil {
		found.describe(ctx, r)
	}
	if r.Ending == Interrupted {
		return r, err
	}
	return r, nil
}

// argued leaves it at the chain.
func (r *Result) argued() *Result {
	r.Ending = Argued
	r.Statements = r.Chain.Statements
	r.Assumptions = r.Chain.Assumptions
	return r
}

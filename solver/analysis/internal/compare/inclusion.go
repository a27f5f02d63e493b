package compare

import (
	"context"
	"math"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// firstAnswers are enough to show a gross difference, and all that most puzzles have.
const firstAnswers = 10

// methods are the ways to decide an inclusion, in the order in which they are tried.
var methods = []struct {
	try   func(*inclusion, context.Context) error
	share int64 // it may take one in so many steps of the budget
}{
	{(*inclusion).listFirst, 1},
	{(*inclusion).proveByRules, 2}, // it may be hopeless, and must leave steps for listing
	{(*inclusion).proveByCases, 3}, // a case is dearer than an answer, so a short list must still get its turn
	{(*inclusion).listAll, 1},
}

// An inclusion is the question whether each answer of one encoding is one of the other.
type inclusion struct {
	from, to      *encoding
	questionSteps int64 // after which one question among many is given up

	definitions    []definition // of the hidden guesses that the visible atoms determine
	proof          Proof
	listed         int // distinct answers that have been accepted
	counterexample *counterexample
}

// A counterexample is an answer of one encoding that the other has refused.
type counterexample struct {
	atoms       []ground.Atom    // the compared ones that hold, in the encoding that has it
	assumptions []ground.Literal // the value of each visible atom, in the other
}

func (in *inclusion) isDecided() bool { return in.proof != "" || in.counterexample != nil }

// check makes model the counterexample if the other encoding lacks its answer.
func (in *inclusion) check(ctx context.Context, model *solver.Model) error {
	_, err := in.counterpart(ctx, model)
	return err
}

// counterpart asks the other encoding for the answer that model shows. If it has none,
// that is the counterexample.
func (in *inclusion) counterpart(ctx context.Context, model *solver.Model) (*solver.Model, error) {
	return in.put(ctx, func(i int) bool { return model.Holds(in.from.visible[i]) })
}

// put is [inclusion.counterpart] for the answer in which the visible atoms at some indexes hold.
func (in *inclusion) put(ctx context.Context, holds func(i int) bool) (*solver.Model, error) {
	var atoms []ground.Atom
	assumptions := make([]ground.Literal, len(in.to.visible))
	for i, a := range in.from.visible {
		assumptions[i] = textbook.WithValue(in.to.visible[i], holds(i))
		if holds(i) {
			atoms = append(atoms, a)
		}
	}
	accepted, _, err := in.to.solver.Solve(ctx, assumptions...)
	if accepted == nil && err == nil {
		in.counterexample = &counterexample{append(atoms, in.from.facts...), assumptions}
	}
	return accepted, err
}

func (in *inclusion) listFirst(ctx context.Context) error { return in.list(ctx, firstAnswers) }

func (in *inclusion) listAll(ctx context.Context) error { return in.list(ctx, math.MaxInt) }

// list checks the answers in order, up to a limit.
func (in *inclusion) list(ctx context.Context, limit int) error {
	listed := 0
	for model, err := range in.from.solver.Models(ctx) {
		if err != nil || listed == limit {
			return err
		}
		if err := in.check(ctx, model); err != nil || in.isDecided() {
			return err
		}
		listed++
		in.listed = max(in.listed, listed)
	}
	in.proof = ByListing
	return nil
}

// tryAnswer asks s for an answer that meets the assumptions, and checks it if one is
// found. The error is [workspace.ErrBudget] if only this question was given up.
func (in *inclusion) tryAnswer(ctx context.Context, s *solver.Solver, assumptions ...ground.Literal) (found bool, err error) {
	model, err := in.ask(ctx, s, assumptions...)
	if model == nil {
		return false, err
	}
	return true, in.check(ctx, model)
}

// ask is [solve] within the steps of one question.
func (in *inclusion) ask(ctx context.Context, s *solver.Solver, assumptions ...ground.Literal) (model *solver.Model, err error) {
	err = workspace.WithinBudget(ctx, in.questionSteps, func(ctx context.Context) (err error) {
		model, err = solve(ctx, s, assumptions...)
		return err
	})
	return model, err
}

// solve returns an answer that meets the assumptions, which is nil if there is none.
func solve(ctx context.Context, s *solver.Solver, assumptions ...ground.Literal) (*solver.Model, error) {
	if err := ctx.Err(); err != nil { // an easy question may never look
		return nil, err
	}
	model, _, err := s.Solve(ctx, assumptions...)
	return model, err
}

package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// An explainer is a program in the forms that explanations need.
type explainer struct {
	env     *app.Env
	budget  uint32 // million steps for a conflict, or for a second answer set
	written *ast.Program
	program *ground.Program
	rules   []ground.Rule // in source order
	textbook.Definitions
}

func (e *explainer) ground(ctx context.Context, options grounder.Options) (err error) {
	options.Setting = grounder.Teaching
	if e.program, err = e.env.Ground(ctx, e.written, options); err != nil {
		return err
	}
	e.rules = textbook.Rules(e.program)
	cite.InSourceOrder(e.rules)
	e.Definitions = textbook.Define(e.program, e.rules)
	return ctx.Err()
}

func (e *explainer) answer(ctx context.Context, q question) (err error) {
	refuted := false
	if !q.hasModel {
		if refuted, err = e.refute(ctx); err != nil {
			return err
		}
	}
	if err := e.ground(ctx, grounder.Options{Atoms: slices.Concat(q.model, q.subject)}); err != nil {
		return err
	}
	if err := e.checkSpelling(q); err != nil {
		return err
	}
	if refuted {
		return e.showConflict(ctx)
	}
	if len(e.program.Costs) > 0 {
		e.say("Costs play no part here: they rank the answer sets, and do not decide which there are.")
	}
	if q.hasModel {
		return e.explainSet(ctx, q)
	}
	set, err := e.solve(ctx)
	switch {
	case err != nil:
		return err
	case q.subject == nil:
		return e.lecture(ctx, set)
	}
	return e.explainAtom(ctx, q, set)
}

// refute says so if the program has no answer set. It asks as a plain run does, since
// the grounding for teaching is larger, and hides the groups that counting needs.
func (e *explainer) refute(ctx context.Context) (refuted bool, err error) {
	fast, err := e.env.Ground(ctx, e.written, grounder.Options{})
	if err != nil {
		return false, err
	}
	model, err := e.solveOnce(ctx, fast)
	if model != nil || err != nil {
		return false, err
	}
	e.say("UNSATISFIABLE: the program has no answer set.")
	return true, nil
}

func (e *explainer) solveOnce(ctx context.Context, p *ground.Program, assumptions ...ground.Literal) (*solver.Model, error) {
	s, err := e.env.NewSolver(ctx, p, solver.Options{Costs: solver.IgnoreCosts})
	if err != nil {
		return nil, err
	}
	model, _, err := s.Solve(ctx, assumptions...)
	return model, err
}

// solve returns an answer set in which the assumptions hold, or nil.
func (e *explainer) solve(ctx context.Context, assumptions ...ground.Literal) (semantics.Set, error) {
	return e.solveVariant(ctx, e.program, assumptions...)
}

// solveVariant is like solve for a program that was built on a blank of the user's.
// It returns only their atoms.
func (e *explainer) solveVariant(ctx context.Context, variant *ground.Program, assumptions ...ground.Literal) (semantics.Set, error) {
	model, err := e.solveOnce(ctx, variant, assumptions...)
	if model == nil {
		return nil, err
	}
	set := semantics.Set{}
	for _, a := range e.atoms(model.Holds) {
		set[a] = true
	}
	return set, nil
}

// atoms returns those of the user's atoms that pass a test.
func (e *explainer) atoms(passes func(ground.Atom) bool) []ground.Atom {
	return textbook.Atoms(e.program, passes)
}

// showConflict says why no answer set meets the assumptions.
func (e *explainer) showConflict(ctx context.Context, assumptions ...ground.Literal) error {
	e.env.Console.SetProgress("looking for a minimal conflict")
	text, err := conflict.Explain(ctx, e.budget, e.program, assumptions...)
	e.env.Console.Printf("%s", text)
	return err
}

func (e *explainer) say(format string, args ...any) { e.env.Console.Printf(format+"\n", args...) }

func (e *explainer) table(rows [][]string) { e.env.Console.Printf("%s", cite.Table(rows)) }

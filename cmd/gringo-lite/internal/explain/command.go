// Package explain is the command that says why a set is stable or not, why an atom
// holds or does not, and why a program has no answer set.
//
// It works on the grounding for teaching, in which each ground rule is an instance
// of a written one with all its literals. The solver only finds the sets to talk
// about. What is said of them comes from the definitions in package semantics.
package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Command returns the explain command.
func Command(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain FILE...",
		Short: "Say why a set is stable, why an atom holds, or why there is no answer",
		Long: `explain answers a question about a program in the program's own rules. With no
question it shows a minimal conflict if there is no answer set, and otherwise the
ground rules, the completion, the loops and the models.

Exit codes: 0 explained, 65 bad input, 64 bad usage, 1 interrupted.`,
		Example: `  gringo-lite explain program.lp --model "b c d"
  gringo-lite explain encoding.lp instance.lp --why-not "sudoku(1,1,7)"`,
	}
	flags := command.Flags()
	flags.String("model", "", "say whether this set of `atoms` is stable; --why and --why-not then ask about it")
	flags.String("why", "", "derive an `atom` from facts and choices")
	flags.String("why-not", "", "say what keeps an `atom` out of an answer set")
	budget := flags.Uint32("budget", conflict.DefaultBudget, "give the search for a conflict `N` million steps")
	env.Attach(command, func(ctx context.Context, paths []string) error {
		if flags.Changed("why") && flags.Changed("why-not") {
			return errors.New("ask --why or --why-not, one at a time")
		}
		if *budget == 0 {
			return errors.New("--budget takes a number of at least 1")
		}
		if len(paths) == 0 && env.IsInteractive() {
			return errors.New("name the files of the program to explain")
		}
		q, err := readQuestion(flags)
		if err != nil {
			return err
		}
		e := &explainer{env: env, budget: *budget}
		if e.written, err = env.Parse(ctx, paths); err != nil {
			return err
		}
		return e.answer(ctx, q)
	})
	return command
}

// An explainer is a program in the forms that explanations need.
type explainer struct {
	env     *app.Env
	budget  uint32 // million steps for a conflict
	written *ast.Program
	program *ground.Program
	rules   []ground.Rule // in source order
	semantics.Definitions
}

func (e *explainer) ground(ctx context.Context, options grounder.Options) (err error) {
	options.Setting = grounder.Teaching
	if e.program, err = e.env.Ground(ctx, e.written, options); err != nil {
		return err
	}
	e.rules = semantics.Rules(e.program)
	cite.InSourceOrder(e.rules)
	e.Definitions = semantics.Define(e.program, e.rules)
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
	model, err := solveOnce(ctx, fast)
	if model != nil || err != nil {
		return false, err
	}
	e.say("UNSATISFIABLE: the program has no answer set.")
	return true, nil
}

func solveOnce(ctx context.Context, p *ground.Program, assumptions ...ground.Literal) (*solver.Model, error) {
	s, err := solver.New(ctx, p, solver.Options{Costs: solver.IgnoreCosts})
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
	model, err := solveOnce(ctx, variant, assumptions...)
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
func (e *explainer) atoms(passes func(ground.Atom) bool) (atoms []ground.Atom) {
	for a := ground.Atom(1); int(a) <= e.program.Atoms(); a++ {
		if e.program.Formula(a) == nil && passes(a) {
			atoms = append(atoms, a)
		}
	}
	return atoms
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

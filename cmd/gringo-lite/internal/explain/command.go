// Package explain is the command that says why a set is stable or not, why an atom
// holds or does not, and why a program has no answer set.
//
// It works on the grounding for teaching, in which each ground rule is an instance
// of a written one with all its literals. The solver only finds the sets to talk
// about. What is said of them comes from the definitions in the packages semantics
// and textbook.
package explain

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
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
	budget := flags.Uint32("budget", conflict.DefaultBudget, "give up on a conflict, or on a second answer set, after `N` million steps")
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

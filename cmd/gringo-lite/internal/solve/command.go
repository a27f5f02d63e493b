// Package solve is the main command. It grounds and solves as clingo does, with
// clingo's flags and exit codes, so that it can stand in for clingo in a script.
//
// A run has three steps:
//
//  1. The words of the command line become options for the solver and a style for the
//     output. Those of clingo's flags that only tune its search get a note, and those
//     that would change the output are refused.
//  2. The workspace grounds the files. With --text, --mode=gringo or --dimacs, the
//     program is then printed at that stage, and the run ends.
//  3. Each model goes to an [output.Report] as it is found, until there are enough.
//
// The exit code adds 10 if there is an answer, 20 if the search is exhausted, and 1 if
// it was interrupted. So "a :- not b." gives 30, and "a. :- a." gives 20.
package solve

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
)

// Command returns the root command.
func Command(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "gringo-lite [FILE...] [N]",
		Short: "Find the answer sets of a logic program",
		Long: `gringo-lite finds the answer sets of a program in clingo's language. It reads
the files, or standard input, and prints N answers (0: all).

Exit codes: 10 satisfiable, 20 unsatisfiable, 30 all answers found or optimum
proved, 65 bad input, 1 bad usage or interrupted, 11 interrupted with an answer.`,
		Example: `  gringo-lite encoding.lp instance.lp --grid sudoku/3
  gringo-lite queens.lp -c n=8 0`,
		Version: app.Version,
		Args:    cobra.ArbitraryArgs,
	}
	f := addFlags(command.Flags())
	env.Attach(command, func(ctx context.Context, args []string) error {
		if len(args) == 0 && command.Flags().NFlag() == 0 && env.IsInteractive() {
			return command.Help()
		}
		r := &run{env: env, flags: f}
		if err := r.interpret(args, command.Flags()); err != nil {
			return err
		}
		return r.run(ctx)
	})
	addClingoFlags(command.Flags())
	return command
}

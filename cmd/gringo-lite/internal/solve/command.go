// Package solve is the main command: it grounds and solves as clingo does.
package solve

import (
	"context"
	"errors"
	"strconv"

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
		r := &run{Env: env, flags: f}
		for _, arg := range args {
			n, err := strconv.Atoi(arg)
			switch {
			case err != nil:
				r.paths = append(r.paths, arg)
			case f.models >= 0:
				return errors.New("the number of answers is given twice")
			default:
				f.models = n
			}
		}
		if err := r.interpret(command.Flags()); err != nil {
			return err
		}
		return r.run(ctx)
	})
	addClingoFlags(command.Flags())
	return command
}

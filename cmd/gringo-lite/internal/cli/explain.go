package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

func explainCommand(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [FILE...]",
		Short: "Say why a set is stable, why an atom holds, or why there is no answer",
		Long: `explain answers a question about a program in the program's own rules. With no
question it shows a minimal conflict if there is no answer set, and otherwise what
the optimum costs, the ground rules, the completion, the loops and the models.
--view shows the program as one lecture on its semantics does, whether or not it
has an answer set. Comments "%! means" give it the problem's own words.

Exit codes: 0 explained, 65 bad input, 64 bad usage, 1 interrupted.`,
		Example: `  gringo-lite explain program.lp --model "b c d"
  gringo-lite explain program.lp --view wellfounded
  gringo-lite explain encoding.lp instance.lp --why-not "sudoku(1,1,7)"`,
	}
	flags := command.Flags()
	var question analysis.Question
	model := flags.String("model", "", "say whether this set of `atoms` (or facts, or @FILE) is stable; --why and --why-not then ask about it")
	flags.BoolVar(&question.Exact, "exact", false, "add no facts and no hidden atoms to the set of --model")
	flags.Var((*atomsFlag)(&question.Why), "why", "say why these `atoms` hold together, and with costs what it costs to do without; _ is any term")
	flags.Var((*atomsFlag)(&question.WhyNot), "why-not", "say what keeps these `atoms` out of an answer set, or what they cost")
	budget := addBudgetFlag(command, analysis.ExplainBudget, "give up on a conflict, an optimum or a second answer set after `N` million steps")
	flags.StringVar((*string)(&question.View), "view", "", "show the program in this `VIEW`: "+strings.Join(analysis.Views(), ", "))
	horizon := addHorizonFlag(command)
	rows := flags.Uint32("rows", 0, "show up to `N` items of each list and table, and shorten no rule; 0 is all")
	asJSON := addJSONFlag(command)
	env.Attach(command, func(ctx context.Context, paths []string) error {
		for _, name := range []string{"why", "why-not", "view"} {
			if flag := flags.Lookup(name); flag.Changed && flag.Value.String() == "" {
				return fmt.Errorf("--%s takes a value that is not empty", name)
			}
		}
		if len(paths) == 0 && env.IsInteractive() {
			return errors.New("name the files of the program to explain")
		}
		if flags.Changed("model") { // "" is the empty set
			question.Model = model
		}
		if flags.Changed("rows") {
			question.Rows = cmp.Or(int(*rows), -1)
		}
		var err error
		if question.Budget, err = budget.steps(); err != nil {
			return err
		}
		s, err := horizon.open(ctx, env, paths)
		if err != nil {
			return err
		}
		result, err := analysis.Explain(ctx, s, question)
		switch {
		case !*asJSON:
			env.Console.Print(result.Document().Text(app.Flags))
		case err == nil || result.Interrupted:
			env.Console.Print(indentedJSON(result))
		}
		return err
	})
	return command
}

// An atomsFlag gathers the atoms of each time that it is given.
type atomsFlag string

func (f *atomsFlag) String() string { return string(*f) }
func (f *atomsFlag) Type() string   { return "string" }

func (f *atomsFlag) Set(atoms string) error {
	*f = atomsFlag(strings.TrimPrefix(string(*f)+", "+atoms, ", "))
	return nil
}

package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
)

// compareExits has the exit code of each verdict but "same", which is success.
var compareExits = map[compare.Verdict]error{
	compare.Different: app.Exit(1),
	compare.Undecided: app.Exit(2),
}

func compareCommand(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "compare A.lp B.lp",
		Short: "Find out whether two encodings have the same answers",
		Long: `compare proves that two encodings have the same answers on the predicates that
both show, or finds an answer that only one has and the rules that reject it. Of
an encoding with costs it compares the optimal answers and their cost.

Exit codes: 0 proved the same, 1 different, 2 undecided at a limit, 64 bad usage,
65 bad input.`,
		Example: `  gringo-lite compare encoding.lp student.lp --on easy.lp --on hard.lp
  gringo-lite compare encoding.lp student.lp -c dim=2`,
	}
	flags := command.Flags()
	instances := flags.StringArray("on", nil, "compare on the instance in `file`; repeat it for more instances")
	budget := flags.Uint32("budget", compare.DefaultBudget/workspace.Million, "give each direction `N` million steps of search")
	asJSON := addJSONFlag(command)
	env.Attach(command, func(ctx context.Context, args []string) error {
		if len(args) != 2 {
			return errors.New("compare takes two encodings; name each instance with --on")
		}
		if *budget == 0 {
			return errors.New("--budget takes a number of at least 1")
		}
		result, err := compare.Run(ctx, env.Workspace(ctx, args...), compare.Request{
			Encodings: [2]string(args),
			Instances: *instances,
			Budget:    int64(*budget) * workspace.Million,
		})
		stopped := ""
		if workspace.IsInterrupt(err) {
			stopped = app.InterruptText(err)
		} else if err != nil {
			return err
		}
		if *asJSON {
			env.Console.Print(render.CompareJSON(result, stopped))
		} else {
			env.Console.Print(render.Compare(result, stopped))
		}
		env.ReportStop(err)
		return compareExits[result.Verdict]
	})
	return command
}

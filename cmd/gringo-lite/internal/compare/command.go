// Package compare decides whether two encodings have the same answers on the
// predicates that both show.
//
// Each direction asks whether all answers of one side are answers of the other. A
// witness against that is an answer that the other side's own solver has refused.
// A proof is a complete list of the answers, or a [mirror] without a fault. What
// has neither when the budget is spent stays undecided.
package compare

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

const (
	exitDifferent app.Exit = 1
	exitUndecided app.Exit = 2

	million       = 1_000_000
	defaultBudget = 30 // million steps
)

// Command returns the compare command.
func Command(env *app.Env) *cobra.Command {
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
	instances := command.Flags().StringArray("on", nil, "compare on the instance in `file`; repeat it for more instances")
	budget := command.Flags().Uint32("budget", defaultBudget, "give each direction `N` million steps of search")
	asJSON := command.Flags().Bool("json", false, "print the result as JSON")
	env.Attach(command, func(ctx context.Context, args []string) error {
		if len(args) != 2 {
			return errors.New("compare takes two encodings; name each instance with --on")
		} else if *budget == 0 {
			return errors.New("--budget takes a number of at least 1")
		}
		r, err := run(ctx, env, [2]string(args), *instances, int64(*budget)*million)
		if app.IsInterrupt(err) {
			r.Stopped = app.InterruptText(err)
		} else if err != nil {
			return err
		}
		if *asJSON {
			env.Console.PrintJSON(r)
		} else {
			env.Console.Printf("%s", r)
		}
		return map[verdict]error{different: exitDifferent, undecided: exitUndecided}[r.Verdict]
	})
	return command
}

// run returns what it has found so far with any error.
func run(ctx context.Context, env *app.Env, encodings [2]string, instances []string, budget int64) (*report, error) {
	r := &report{Verdict: undecided, Encodings: encodings, Instances: []*result{}}
	// Each file is read once, since it may be a pipe.
	trees := map[string]*ast.Program{"": {}}
	for _, path := range append(encodings[:], instances...) {
		if trees[path] == nil || path == "" {
			var err error
			if trees[path], err = env.Parse(ctx, []string{path}); err != nil {
				return r, err
			}
		}
	}
	if len(instances) == 0 {
		instances = []string{""}
	}
	proved := true
	for _, instance := range instances {
		var sides [2]*side
		for i, name := range encodings {
			tree := join(trees[name], trees[instance])
			program, err := env.Ground(ctx, tree, grounder.Options{})
			if err != nil {
				return r, err
			}
			sides[i] = &side{Program: program, name: name, shows: shownPredicates(trees[name], tree, program)}
		}
		c, err := newComparison(sides, budget)
		if err != nil {
			return r, err
		}
		result := c.decide(ctx)
		result.Instance, r.Instances = instance, append(r.Instances, result)
		if result.Verdict == different {
			r.Verdict = different
		}
		proved = proved && result.Verdict == same
	}
	if proved {
		r.Verdict = same
	}
	return r, ctx.Err()
}

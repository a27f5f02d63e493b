// Package check reviews an encoding: its likely mistakes, what kind of program it
// is, and whether it has no answer, one or several.
//
// A mistake is a guess about intent, and a false alarm costs more than a miss. So
// each rule asks for two signs, such as a name that is never used and a namesake
// that is.
package check

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

const exitNotClean app.Exit = 1

// Command returns the check command.
func Command(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Find likely mistakes, diagnose a program, and see if its answer is unique",
		Long: `check reports likely mistakes, says what kind of program this is and how it is
solved, and finds out whether it has no answer, one or several. Each mistake ends
with its ID, which -W no-ID turns off.

Exit codes: 0 clean, 1 a likely mistake or no answer, 64 bad usage, 65 bad input.`,
		Example: `  gringo-lite check encoding.lp instance.lp --unique`,
	}
	unique := command.Flags().Bool("unique", false, "also exit with 1 if there are several answers")
	asJSON := command.Flags().Bool("json", false, "print the result as JSON")
	env.Attach(command, func(ctx context.Context, paths []string) error {
		tree, err := env.Parse(ctx, paths)
		if err != nil {
			return err
		}
		c := &checker{env: env, tree: tree, index: predicates.Of(tree)}
		r := &report{Outcome: outcome{Result: undecided}}
		s, err := c.review(ctx)
		if err != nil && !app.IsInterrupt(err) {
			for _, d := range c.findings() { // one of them may be the cause
				env.Report(d)
			}
			return err
		}
		if r.setFindings(c.findings()); err == nil {
			r.Diagnosis = c.diagnose(s)
		}
		if !*asJSON { // the search may take long, so this does not wait for it
			env.Console.Printf("%s", r.review())
		}
		if err == nil {
			err = c.solve(ctx, s, &r.Outcome)
		}
		if *asJSON {
			env.Console.PrintJSON(r)
		} else {
			env.Console.Printf("%s", r.Outcome)
		}
		if err == nil && (r.mistakes() > 0 || r.Outcome.Result == none || *unique && r.Outcome.Result == several) {
			return exitNotClean
		}
		return err
	}, ids...)
	return command
}

// A checker is one run on one program.
type checker struct {
	env      *app.Env
	tree     *ast.Program
	index    *predicates.Index
	hasValue map[string]bool
	program  *ground.Program
	found    []source.Diagnostic // the likelier causes first
}

// review looks for mistakes, and returns the solver for the program.
func (c *checker) review(ctx context.Context) (_ *solver.Solver, err error) {
	c.checkPredicates()
	var data map[string]bool
	c.hasValue, data = c.constants()
	c.checkConstants(data)
	for _, rule := range c.index.Rules {
		c.checkDot(rule)
	}
	if c.program, err = c.env.Ground(ctx, c.tree, grounder.Options{Warn: c.warn}); err != nil {
		return nil, err
	}
	c.checkArguments()
	for _, rule := range c.index.Rules {
		c.checkVariables(rule)
	}
	c.checkChoices()
	c.checkTuples(ctx)
	return c.env.NewSolver(ctx, c.program, solver.Options{Costs: solver.AllOptimal})
}

// teach grounds the program again with nothing simplified away.
func (c *checker) teach(ctx context.Context) (*ground.Program, error) {
	return c.env.Ground(ctx, c.tree, grounder.Options{Setting: grounder.Teaching, Warn: func(source.Diagnostic) {}})
}

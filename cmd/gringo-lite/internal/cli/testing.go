package cli

import (
	"context"
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
)

// A tester is one run of the subcommand test.
type tester struct {
	env     *app.Env
	command *cobra.Command

	on          []string
	leading     int // how many of the other words stand before the first --on
	mutants     bool
	save, junit string
	budget      *budgetFlag
	horizon     *horizonFlag
	asJSON      *bool
}

func testCommand(env *app.Env) *cobra.Command {
	t := &tester{env: env}
	t.command = &cobra.Command{
		Use:   "test ENCODING... --on INSTANCE|DIR...",
		Short: "Check what instances expect of an encoding, or which slips they would miss",
		Long: `test runs an encoding on each instance, and checks the comments in the instance:

  %! expect: no answer            %! expect: always work(ann,1,night)
  %! expect: an answer            %! expect: sometimes work(bob,_,late)
  %! expect: 2 answers            %! expect: never work(hana,_,night)
  %! expect: cost 5 0

With costs they speak of optimal answers. Without --on, the files are one program
with its own expectations.

With --mutants it tests the instances instead. It makes slips in the encoding, and
lists those that change no answer on any instance. An instance with a choice rule
stands for many: it proves slips harmless, and yields instances for the others.

Exit codes: 0 all hold, 1 one fails or a slip is missed, 2 undecided, 64 bad usage,
65 bad input.`,
		Example: `  gringo-lite test encoding.lp --on tests
  gringo-lite test encoding.lp --on tests --junit report.xml
  gringo-lite test encoding.lp --mutants --on instances every-puzzle.lp --save instances`,
	}
	flags := t.command.Flags()
	flags.Var(onFlag{t}, "on", "test on the instance in `file`, or on each in a folder; more may follow")
	flags.BoolVar(&t.mutants, "mutants", false, "list the slips in the encoding that the instances would miss")
	flags.StringVar(&t.save, "save", "", "with --mutants, write instances that catch the missed slips to this `folder`")
	flags.StringVar(&t.junit, "junit", "", "write the verdicts to this `file` as JUnit XML")
	t.budget = addBudgetFlag(t.command, analysis.CompareBudget, "allow `N` million steps for each search")
	t.horizon = addHorizonFlag(t.command)
	t.asJSON = addJSONFlag(t.command)
	env.Attach(t.command, t.run)
	return t.command
}

// An onFlag is an --on that notes where it stands, so that a shell may spell out "--on tests/*.lp".
type onFlag struct{ *tester }

func (f onFlag) Set(path string) error {
	if f.on == nil {
		f.leading = f.command.Flags().NArg()
	}
	f.on = append(f.on, path)
	return nil
}

func (onFlag) String() string { return "" }
func (onFlag) Type() string   { return "file" }

func (t *tester) run(ctx context.Context, encodings []string) error {
	if t.leading > 0 {
		t.on = append(t.on, encodings[t.leading:]...)
		encodings = encodings[:t.leading]
	}
	switch {
	case len(encodings) == 0 && (t.on != nil || t.env.IsInteractive()):
		return errors.New("name the encoding, and then its instances with --on")
	case t.save != "" && !t.mutants:
		return errors.New("--save needs --mutants")
	case t.junit != "" && t.mutants:
		return errors.New("--junit reports expectations, so it cannot be combined with --mutants")
	}
	budget, err := t.budget.steps()
	if err != nil {
		return err
	}
	instances, others, err := instancePaths(t.on)
	if err != nil {
		return err
	}
	reportNoInstances(t.env, others)
	if t.mutants {
		return t.testInstances(ctx, encodings, analysis.MutationRequest{Instances: instances, Budget: budget})
	}
	return t.testEncoding(ctx, encodings, analysis.TestRequest{Instances: instances, Budget: budget})
}

func (t *tester) testEncoding(ctx context.Context, encodings []string, request analysis.TestRequest) error {
	if err := tryJUnit(t.junit); err != nil {
		return err
	}
	s, err := t.horizon.open(ctx, t.env, encodings)
	if err != nil {
		return err
	}
	request.Count = t.count("expectations")
	suite, err := analysis.Test(ctx, s, request)
	if suite == nil {
		return err
	}
	t.print(suite, suite.Document())
	t.env.ReportStop(err)
	if err := writeJUnit(t.junit, suite, t.names()); err != nil {
		return err
	}
	return verdictExit(suite.Count(analysis.Failed) > 0, suite.Count(analysis.UndecidedTest) > 0)
}

func (t *tester) testInstances(ctx context.Context, encodings []string, request analysis.MutationRequest) error {
	if limit := t.command.Flags().Lookup("ground-limit"); !limit.Changed {
		_ = limit.Value.Set(strconv.Itoa(analysis.MarkingLimit)) // as among submissions, some groundings never end
	}
	if err := trySaving(t.save); err != nil {
		return err
	}
	s, err := t.horizon.open(ctx, t.env, encodings)
	if err != nil {
		return err
	}
	request.Count = t.count("slips")
	result, err := analysis.Mutate(ctx, s, request)
	if result == nil {
		return err
	}
	unsaved := saveExamples(t.save, result)
	t.print(result, result.Document())
	if unsaved != nil {
		return unsaved
	}
	return verdictExit(result.Count(analysis.Missed) > 0, result.Count(analysis.UndecidedMutant) > 0)
}

// count returns what starts the progress line, which then lasts until the console is closed.
func (t *tester) count(jobs string) func(int) func() {
	return func(total int) func() {
		done, _ := t.env.Console.Count(total, jobs)
		return done
	}
}

func (t *tester) print(result any, d *document.Document) {
	if *t.asJSON {
		t.env.Console.Print(indentedJSON(result))
	} else {
		t.env.Console.Print(d.Text(t.names()))
	}
}

// names lacks the flags that test has not, of which the reasons from explain would advise.
func (t *tester) names() source.Names {
	names := maps.Clone(app.Flags)
	maps.DeleteFunc(names, func(_ source.Setting, name string) bool {
		flag, isLong := strings.CutPrefix(strings.Fields(name)[0], "--")
		return isLong && t.command.Flags().Lookup(flag) == nil
	})
	return names
}

func verdictExit(isWrong, isUndecided bool) error {
	switch {
	case isWrong:
		return app.Exit(1)
	case isUndecided:
		return app.Exit(2)
	}
	return nil
}

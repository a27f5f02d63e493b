package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/cmd/internal/check"
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grade"
	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A grading is one run of grade.
type grading struct {
	env     *app.Env
	command *cobra.Command

	// The flags, as they were typed.
	reference, expect, record string
	on                        []string
	csv, feedback, drawn      string
	reveal, ignoreCosts       bool
	budget, memory            uint32
	asJSON                    *bool
	isWorker                  bool

	homework grade.Homework
	files    *snapshot // those of the homework
}

func gradeCommand(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "grade (--reference FILE | --expect DIR) [--on INSTANCE|DIR]... SUBMISSION|DIR...",
		Short: "Mark the submissions of a class, and write feedback on each",
		Long: `grade marks each submission on each instance, as compare --strict would: it passes
if it is proved to have the answers of the reference, or those in the files of
--expect. In a folder of submissions, each .lp file is one, and so is each subfolder.

Each submission runs in a process of its own, and the limits apply to each.
A cell of the table says ok, more (it accepts a wrong answer), fewer (it rejects a
right one), both, cost (its optimal cost differs), error or ? (undecided).

Exit codes: 0 all pass, 1 one fails or has an error, otherwise 2 if one is undecided;
64 bad usage, 65 a bad reference, instance or file of expected answers.`,
		Example: `  gringo-lite grade --reference encoding.lp --on instances submissions --csv marks.csv --feedback feedback
  gringo-lite grade --reference encoding.lp --on instances --record expected
  gringo-lite grade --expect expected --on instances mine.lp`,
	}
	g := &grading{env: env, command: command}
	flags := command.Flags()
	flags.StringVar(&g.reference, "reference", "", "take the right answers from the encoding in `file`")
	flags.StringVar(&g.expect, "expect", "", "take them from clingo's --outf=2 output in `folder`: ex01.json for ex01.lp")
	flags.StringArrayVar(&g.on, "on", nil, "mark on the instance in `file`, or on each in a folder; repeat it for more")
	flags.StringVar(&g.record, "record", "", "write the reference's answers to `folder`, for --expect")
	g.asJSON = addJSONFlag(command)
	flags.StringVar(&g.csv, "csv", "", "write a row for each submission to `file`")
	flags.StringVar(&g.feedback, "feedback", "", "write a page of Markdown for each submission to `folder`")
	flags.BoolVar(&g.reveal, "reveal", false, "let the feedback and the JSON quote the reference")
	flags.StringVar(&g.drawn, "grid", "", "draw answers by `NAME/3` or NAME/2; one that fills a rectangle is drawn anyway")
	flags.BoolVar(&g.ignoreCosts, "ignore-costs", false, "let the optimal costs differ, if the optimal answers agree")
	flags.Uint32Var(&g.budget, "budget", compare.DefaultBudget/workspace.Million, "on each instance, allow `N` million steps of search for a wrong answer, and as many for a missing one")
	flags.Uint32Var(&g.memory, "memory-limit", defaultMemory, "stop a submission at `N` megabytes; 0 lifts the limit")
	flags.BoolVar(&g.isWorker, workerFlag, false, "mark the one submission that another grade sends")
	// The context of Attach is not used, since it would put the time limit on the whole class.
	env.Attach(command, func(_ context.Context, args []string) error { return g.run(command.Context(), args) }, check.IDs()...)
	flags.Lookup(workerFlag).Hidden = true
	flags.Lookup("time-limit").Usage = "stop a submission after so many `seconds`; 0 lifts the limit (default 120 for each instance)"
	flags.Lookup("ground-limit").DefValue = strconv.Itoa(grade.DefaultLimit)
	return command
}

func (g *grading) run(ctx context.Context, args []string) error {
	if g.isWorker {
		return g.serve(ctx)
	}
	if limit := g.command.Flags().Lookup("ground-limit"); !limit.Changed {
		_ = limit.Value.Set(limit.DefValue) // only now, since all commands share the value
	}
	if err := g.interpret(args); err != nil {
		return err
	}
	settings := g.env.Workspace(ctx).Settings()
	g.files = newSnapshot()
	settings.Load = g.files.recording(settings.Load)
	w := workspace.New(settings)
	if err := grade.Prepare(ctx, w, &g.homework); err != nil {
		return err
	}
	recorded, err := g.recordAnswers(ctx, w)
	if err != nil {
		return err
	}
	marks, err := g.markClass(ctx, args)
	if err != nil {
		return err
	}
	if *g.asJSON {
		g.env.Console.Print(render.MarksJSON(marks, g.homework.Instances, recorded))
	}
	return gradeExit(marks)
}

// interpret checks the command line, and makes the homework of it.
func (g *grading) interpret(args []string) error {
	switch {
	case (g.reference == "") == (g.expect == ""):
		return errors.New("grade takes either --reference or --expect")
	case g.record != "" && g.reference == "":
		return errors.New("--record needs --reference")
	case len(g.on) == 0 && (g.expect != "" || g.record != ""):
		return errors.New("--expect and --record need an instance, after which the file is named; give it with --on")
	case len(args) == 0 && (g.record == "" || g.csv != "" || g.feedback != ""):
		return errors.New("name the submissions, or a folder of them")
	case slices.Contains(args, "-"):
		return errors.New("a submission must be a file or a folder, and cannot come from standard input")
	case g.budget == 0:
		return errors.New("--budget takes a number of at least 1")
	}
	predicate, err := app.GridPredicate(g.drawn)
	if err != nil {
		return err
	}
	instances, err := instancePaths(g.on)
	if err != nil {
		return err
	}
	g.homework = grade.Homework{
		Reference:   g.reference,
		Instances:   instances,
		Budget:      int64(g.budget) * workspace.Million,
		IgnoreCosts: g.ignoreCosts,
		Grid:        predicate,
	}
	if g.expect != "" {
		g.homework.Expected, err = answerPaths(g.expect, instances)
	}
	return err
}

// answerPaths returns the file in folder that has the answers of each instance.
func answerPaths(folder string, instances []string) ([]string, error) {
	var paths []string
	for i, instance := range instances {
		name := strings.TrimSuffix(filepath.Base(instance), filepath.Ext(instance)) + ".json"
		path := filepath.Join(folder, name)
		other := slices.IndexFunc(paths, func(p string) bool { return strings.EqualFold(p, path) })
		if other >= 0 && instances[other] != instances[i] {
			return nil, fmt.Errorf("the answers of both %s and %s would be in %s; rename one", instances[other], instance, path)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// markClass marks the submissions that args name, and writes all reports but the JSON.
func (g *grading) markClass(ctx context.Context, args []string) ([]*grade.Mark, error) {
	if len(args) == 0 {
		return []*grade.Mark{}, nil
	}
	reserved := slices.Concat(g.files.names(), g.on, []string{g.expect, g.record, g.csv, g.feedback})
	class, err := handin.Collect(args, slices.DeleteFunc(reserved, func(path string) bool { return path == "" }))
	if err != nil {
		return nil, err
	}
	for _, stray := range class.Strays {
		g.env.Report(source.Warningf("other", source.Span{}, "%s is no submission, and is not marked", stray))
	}
	if len(class.Submissions) == 0 {
		return nil, fmt.Errorf("there is no submission in %s: no .lp file and no subfolder", strings.Join(args, " or "))
	}
	if err := g.tryReports(); err != nil {
		return nil, err
	}
	names := cite.Each(class.Submissions, func(s *handin.Submission) string { return s.Name })
	table := render.NewMarkTable(names, g.homework.Instances)
	g.printText(table.Heading())
	var marks []*grade.Mark
	for mark, err := range g.marks(ctx, class.Submissions) {
		if err != nil {
			return nil, err
		}
		marks = append(marks, mark)
		g.printText(table.Row(mark))
	}
	if !*g.asJSON && len(marks) > 1 {
		g.env.Console.Remark(render.MarkTotals(marks))
	}
	return marks, g.writeReports(marks)
}

func (g *grading) printText(text string) {
	if !*g.asJSON {
		g.env.Console.Print(text)
	}
}

func gradeExit(marks []*grade.Mark) error {
	has := func(verdict grade.Verdict) bool {
		return slices.ContainsFunc(marks, func(m *grade.Mark) bool { return m.Verdict == verdict })
	}
	switch {
	case has(grade.Fail) || has(grade.Error):
		return app.Exit(1)
	case has(grade.Undecided):
		return app.Exit(2)
	}
	return nil
}

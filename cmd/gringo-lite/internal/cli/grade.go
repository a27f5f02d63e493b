package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/gradebook"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/homework"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// A grading is one run of grade.
type grading struct {
	env     *app.Env
	command *cobra.Command

	// The flags, as they were typed.
	typed                     homework.Part // what a homework file would say
	homeworkFile, record      string
	csv, feedback, gradescope string
	gradebookFile, drawn      string
	single, reveal            bool
	budget                    *budgetFlag
	memory                    uint32
	asJSON                    *bool
	isWorker                  bool

	homework analysis.Homework
	files    *snapshot       // those of its parts
	records  [][]string      // the files of --record, by part and instance
	book     *gradebook.Book // nil without --gradebook
}

func gradeCommand(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "grade (--homework FILE | --reference FILE | --expect DIR) [--on INSTANCE|DIR]... CLASS | SUBMISSION...",
		Short: "Mark the submissions of a class, and write feedback on each",
		Long: `grade marks each submission on each instance, as compare --strict would: it passes
if it is proved to have the answers of the reference, or those in the files of
--expect. A homework file has several such parts, and their points:

  [[part]]
  file = "guess.lp"
  reference = "reference/guess.lp"   # or: expect = "expected"
  on = ["instances", "every-puzzle.lp"]
  points = 30
  credit = "per-instance"            # the default is "all-or-nothing"

A class is a folder or a zip, as Moodle, Canvas or GitHub Classroom gives it. In any
other, each program, each subfolder and each zip is one submission. So is each of
several arguments.

Each submission runs in a process of its own, and the limits apply to each.
A cell of the table says ok, more (it accepts a wrong answer), fewer (it rejects a
right one), both, cost (its optimal cost differs), error or ? (undecided). With
--homework it has the points of a part.

Exit codes: 0 all pass, 1 one fails or has an error, otherwise 2 if one is undecided;
64 bad usage, 65 a bad homework, reference, instance, gradebook or file of answers.`,
		Example: `  gringo-lite grade --reference encoding.lp --on instances submissions --csv marks.csv --feedback feedback
  gringo-lite grade --homework homework.toml class.zip --gradebook grades.csv --csv filled.csv --feedback feedback.zip
  gringo-lite grade --reference encoding.lp --on instances --record expected
  gringo-lite grade --expect expected --on instances mine.lp`,
	}
	g := &grading{env: env, command: command}
	flags := command.Flags()
	flags.StringVar(&g.homeworkFile, "homework", "", "take the parts and their points from the TOML `file`")
	flags.StringVar(&g.typed.Reference, "reference", "", "take the right answers from the encoding in `file`")
	flags.StringVar(&g.typed.Expect, "expect", "", "take them from clingo's --outf=2 output in `folder`: ex01.json for ex01.lp")
	flags.StringArrayVar(&g.typed.On, "on", nil, "mark on the instance in `file`, or on each in a folder; repeat it for more")
	flags.StringArrayVar(&g.typed.Files, "file", nil, "mark only the file with this `name` in each submission; repeat it for more")
	flags.BoolVar(&g.single, "single", false, "take the folder for one submission, and not for a class")
	flags.BoolVar(&g.typed.Complete, "complete", false, "trust that the files of --expect list all answers, or all optimal ones")
	flags.StringVar(&g.record, "record", "", "write the reference's answers to `folder`, for --expect; each part of a homework gets a subfolder")
	g.asJSON = addJSONFlag(command)
	flags.StringVar(&g.csv, "csv", "", "write a row for each submission to `file`")
	flags.StringVar(&g.gradebookFile, "gradebook", "", "let --csv be Moodle's grading worksheet or Canvas's export in `file`, with the points")
	flags.StringVar(&g.feedback, "feedback", "", "write a page of Markdown for each submission to `folder`, or to a .zip")
	flags.StringVar(&g.gradescope, "gradescope", "", "write Gradescope's results.json for the one submission to `file`")
	flags.BoolVar(&g.reveal, "reveal", false, "let the feedback and the JSON quote the reference")
	flags.StringVar(&g.drawn, "grid", "", "draw answers by `NAME/3` or NAME/2; one that fills a rectangle is drawn anyway")
	flags.BoolVar(&g.typed.IgnoreCosts, "ignore-costs", false, "let the optimal costs differ, if the optimal answers agree")
	g.budget = addBudgetFlag(command, analysis.CompareBudget, "on each instance, allow `N` million steps of search for a wrong answer, and as many for a missing one")
	flags.Uint32Var(&g.memory, "memory-limit", defaultMemory, "stop a submission at `N` megabytes; 0 lifts the limit")
	flags.BoolVar(&g.isWorker, workerFlag, false, "mark the one submission that another grade sends")
	// The context of Attach is not used, since it would put the time limit on the whole class.
	env.Attach(command, func(_ context.Context, args []string) error { return g.run(command.Context(), args) }, analysis.Lints()...)
	flags.Lookup(workerFlag).Hidden = true
	flags.Lookup("time-limit").Usage = "stop a part of a submission after so many `seconds`; 0 lifts the limit (default 120 for each instance)"
	flags.Lookup("ground-limit").DefValue = strconv.Itoa(analysis.MarkingLimit)
	return command
}

func (g *grading) run(ctx context.Context, args []string) error {
	if g.isWorker {
		return g.serve(ctx)
	}
	if limit := g.command.Flags().Lookup("ground-limit"); !limit.Changed {
		_ = limit.Value.Set(limit.DefValue) // only now, since all commands share the value
	}
	if err := g.checkUsage(args); err != nil {
		return err
	}
	description, err := g.describe()
	if err != nil {
		return err
	}
	g.files = newSnapshot()
	s, err := g.env.SessionWith(g.files.recording(g.env.Loader(ctx)))
	if err != nil {
		return err
	}
	g.homework.HasPoints = g.homeworkFile != ""
	for _, part := range description.Parts {
		if err := g.addPart(ctx, s, part); err != nil {
			return placedAt(part.Span, err)
		}
	}
	if err := g.checkNoInstance(ctx, args); err != nil {
		return err
	}
	if g.gradebookFile != "" {
		if g.book, err = gradebook.Read(g.gradebookFile, g.homework.Total(), description.Column, g.env.Report); err != nil {
			return err
		}
	}
	result := &analysis.Grading{Homework: &g.homework}
	if result.Recorded, err = g.recordAnswers(ctx, s); err != nil {
		return err
	}
	if len(args) > 0 {
		if err := g.markClass(ctx, args, description, result); err != nil {
			return err
		}
	}
	if *g.asJSON {
		g.env.Console.Print(indentedJSON(result.JSONValue(app.Flags)))
	}
	all := result.Assessments
	return verdictExit(slices.ContainsFunc(all, (*analysis.Assessment).IsWrong), slices.ContainsFunc(all, (*analysis.Assessment).IsUndecided))
}

func (g *grading) checkUsage(args []string) error {
	typed := g.typed
	switch hasFile := g.homeworkFile != ""; {
	case hasFile && slices.ContainsFunc([]string{"reference", "expect", "on", "file"}, g.command.Flags().Changed):
		return errors.New("--homework takes the place of --reference, --expect, --on and --file")
	case !hasFile && (typed.Reference == "") == (typed.Expect == ""):
		return errors.New("grade takes one of --homework, --reference and --expect")
	case typed.Complete && typed.Reference != "":
		return errors.New("--complete needs --expect")
	case g.record != "" && typed.Expect != "":
		return errors.New("--record needs --reference or --homework")
	case !hasFile && len(typed.On) == 0 && (typed.Expect != "" || g.record != ""):
		return errors.New("--expect and --record need an instance, after which the file is named; give it with --on")
	case g.gradebookFile != "" && (!hasFile || g.csv == ""):
		return errors.New("--gradebook needs --homework for the points, and --csv for the file to write")
	case len(args) == 0 && (g.record == "" || g.csv != "" || g.wantsFeedback()):
		return errors.New("name the submissions, or a folder of them")
	case slices.Contains(args, "-"):
		return errors.New("a submission must be a file or a folder, and cannot come from standard input")
	}
	return nil
}

func (g *grading) wantsFeedback() bool { return g.feedback != "" || g.gradescope != "" }

func (g *grading) printText(text string) {
	if !*g.asJSON {
		g.env.Console.Print(text)
	}
}

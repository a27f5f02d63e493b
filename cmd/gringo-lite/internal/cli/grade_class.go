package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/homework"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// checkNoInstance refuses "--on a.lp b.lp mine.lp", which would mark mine.lp on a.lp alone.
// One word by itself must be the submission, unless answers are recorded.
func (g *grading) checkNoInstance(ctx context.Context, args []string) error {
	isAlone := len(args) == 1 && g.record == ""
	if dash := g.command.ArgsLenAtDash(); dash >= 0 {
		args = args[:dash]
	}
	if g.typed.On == nil || len(args) == 0 || isAlone {
		return nil
	}
	named, err := handin.Collect(args, handin.Options{Single: true})
	if err != nil {
		return err
	}
	for _, s := range named.Submissions {
		if g.homework.Parts[0].SeemsInstance(ctx, s.Read()) {
			return fmt.Errorf("%s stands among the submissions, but looks like an instance: write --on before each instance, or -- before the submissions", s.File)
		}
	}
	return nil
}

// markClass marks the submissions that args name, and writes all reports but the JSON.
func (g *grading) markClass(ctx context.Context, args []string, description *homework.Description, result *analysis.Grading) error {
	options := handin.Options{
		Single:   g.single,
		Homework: g.inputs(),
		Reports:  []string{g.record, g.csv, g.feedback, g.gradescope},
	}
	for _, part := range description.Parts {
		options.Wanted = append(options.Wanted, part.Files...)
		options.Homework = slices.Concat(options.Homework, part.On, []string{part.Expect})
	}
	class, err := handin.Collect(args, options)
	if err != nil {
		return err
	}
	if class.Inner() != "" {
		g.env.Report(app.Note(class.Inner() + " is taken for the class; if it is one submission, name it with --single"))
	}
	pages := g.feedbackFiles(class)
	result.Unassigned = slices.DeleteFunc(class.Unassigned, func(path string) bool { return slices.Contains(pages, path) })
	for _, path := range result.Unassigned {
		g.env.Report(source.Warningf(source.IDOther, source.Span{}, "%s is no submission, and is not marked", path))
	}
	switch count := len(class.Submissions); {
	case count == 0:
		return fmt.Errorf("there is no submission in %s: no program, no subfolder and no zip", args[0])
	case count > 1 && g.gradescope != "":
		return fmt.Errorf("--gradescope takes one submission, and there are %d; name its folder with --single", count)
	}
	if g.book != nil {
		if err := g.book.Match(class.Submissions); err != nil {
			return err
		}
		result.Absent, result.Unlisted = g.book.Absent, g.book.Unlisted
	}
	if err := g.tryReports(class); err != nil {
		return err
	}
	if result.Assessments, err = g.markRows(ctx, class, result); err != nil {
		return err
	}
	if err := g.writeReports(class, result); err != nil {
		return err
	}
	if !*g.asJSON {
		g.remark(result, args[0])
	}
	return nil
}

// remark adds to the table what the JSON has anyway. word has named the class.
func (g *grading) remark(result *analysis.Grading, word string) {
	for _, text := range result.LeftOut() {
		g.env.Report(app.Note(text))
	}
	switch first := result.Assessments[0]; {
	case len(result.Assessments) > 1:
		g.env.Console.Remark(result.Totals())
	case slices.ContainsFunc(first.Marks, (*analysis.Mark).DoubtsFiles) && first.File != filepath.Clean(word):
		g.env.Report(app.Note("if " + first.File + " holds the work of several students, name it as the class"))
	}
}

// markRows prints each row as soon as it is known, once it is sure that there is a class.
func (g *grading) markRows(ctx context.Context, class *handin.Class, result *analysis.Grading) ([]*analysis.Assessment, error) {
	var labels []string
	for _, s := range class.Submissions {
		labels = append(labels, s.Label)
	}
	table := result.Table(labels, app.Flags)
	var all []*analysis.Assessment
	var held strings.Builder
	held.WriteString(table.Heading())
	asOne := class.AsOne()
	isClass := asOne == nil
	hasFragment := false
	for a, err := range g.assessments(ctx, class.Submissions) {
		if err != nil {
			return nil, err
		}
		all = append(all, a)
		held.WriteString(table.Row(a))
		hasFragment = hasFragment || slices.ContainsFunc(a.Marks, (*analysis.Mark).IsPartial)
		if isClass = isClass || !a.IsWrong(); isClass {
			g.printText(held.String())
			held.Reset()
		}
	}
	if !isClass && hasFragment {
		if err := g.checkIsClass(ctx, asOne); err != nil {
			return nil, err
		}
	}
	g.printText(held.String())
	return all, nil
}

// checkIsClass fails if a folder in which no submission is right may be one that is.
func (g *grading) checkIsClass(ctx context.Context, folder *handin.Submission) error {
	a, err := g.assess(ctx, folder)
	if err != nil || slices.ContainsFunc(a.Marks, func(m *analysis.Mark) bool { return m.IsWrong() || m.DoubtsFiles() && m.Choice == nil }) {
		return err
	}
	return fmt.Errorf("the files of %s are wrong one by one, but not as one program: add --single if they are one submission, or name each if they are several", folder.File)
}

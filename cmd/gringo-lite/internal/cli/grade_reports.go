package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/gradebook"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/report"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// recordAnswers writes the files of --record, and returns their paths.
func (g *grading) recordAnswers(ctx context.Context, s *session.Session) ([]string, error) {
	var reports []report.Report
	var summary strings.Builder
	for p, part := range g.homework.Parts {
		for i, path := range g.records[p] {
			if err := g.checkPlace("--record", path, `"Solver"`); err != nil {
				return nil, err
			}
			output, err := analysis.Record(ctx, s, part, i)
			if err != nil {
				return nil, err
			}
			output.Solver = "gringo-lite version " + app.Version
			reports = append(reports, report.Report{Path: path, Text: indentedJSON(output)})
			summary.WriteString(output.Summary(path))
		}
	}
	if err := report.Write(reports...); err != nil {
		return nil, err
	}
	g.printText(summary.String())
	return slices.Concat(g.records...), nil
}

// inputs returns the files that the run reads, apart from the submissions.
func (g *grading) inputs() []string { return append(g.files.names(), g.homeworkFile, g.gradebookFile) }

// tryReports finds a place that must not or cannot be written to, before the class is marked.
func (g *grading) tryReports(class *handin.Class) error {
	type place struct{ flag, path, hallmark string }
	places := []place{{"--csv", g.csv, analysis.GradebookHeading}, {"--gradescope", g.gradescope, gradebook.ResultsHeading}}
	if g.book != nil {
		places[0].hallmark = g.book.Heading()
	}
	places = slices.DeleteFunc(places, func(p place) bool { return p.path == "" })
	for i, p := range places {
		if analysis.IsProgram(p.path) {
			return fmt.Errorf("%s takes the file to write, and would overwrite the program %s", p.flag, p.path)
		}
		if !class.Holds(p.path) { // only a student's file needs protection from a name that was typed
			places[i].hallmark = ""
		}
	}
	toTry := len(places) + 1 // the pages lie in one folder
	for _, path := range g.feedbackFiles(class) {
		places = append(places, place{"--feedback", path, analysis.FeedbackHeading})
	}
	for _, p := range places {
		if err := g.checkPlace(p.flag, p.path, p.hallmark); err != nil {
			return err
		}
	}
	for _, p := range places[:min(toTry, len(places))] {
		if err := report.Try(p.path); err != nil {
			return err
		}
	}
	return nil
}

const (
	// openingSize is how far into a file its hallmark may stand.
	openingSize = 64
	// zipOpeningSize also has room for the name of the first file in a zip.
	zipOpeningSize = 512
)

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// checkPlace refuses to overwrite a file of the homework. With a hallmark, it overwrites
// only an earlier report, which opens with that.
func (g *grading) checkPlace(flag, path, hallmark string) error {
	old, err := os.Stat(path)
	if err != nil || !old.Mode().IsRegular() || old.Size() == 0 {
		return nil
	}
	for _, name := range g.inputs() {
		if input, err := os.Stat(name); err == nil && os.SameFile(old, input) {
			return fmt.Errorf("%s would overwrite %s, which this run reads", flag, name)
		}
	}
	text, _ := os.ReadFile(path) // what cannot be read is not known to be a report
	size := openingSize
	if isZip(path) {
		size = zipOpeningSize
	}
	if !bytes.Contains(text[:min(len(text), size)], []byte(hallmark)) {
		return fmt.Errorf("%s would overwrite %s, which it has not written; take another place", flag, path)
	}
	return nil
}

func (g *grading) writeReports(class *handin.Class, result *analysis.Grading) error {
	reports := g.feedbackReports(class, func(i int) string { return result.Assessments[i].Document().Markdown(app.Flags) })
	switch {
	case g.book != nil:
		total := func(i int) *analysis.Points { return result.Assessments[i].Total() }
		reports = append(reports, report.Report{Path: g.csv, Text: g.book.Filled(total)})
	case g.csv != "":
		reports = append(reports, report.Report{Path: g.csv, Text: result.Gradebook(app.Flags)})
	}
	if g.gradescope != "" {
		reports = append(reports, report.Report{Path: g.gradescope, Text: indentedJSON(gradebook.Gradescope(result.Assessments[0], app.Flags))})
	}
	return report.Write(reports...)
}

// feedbackReports returns the files of --feedback, given the page of each submission.
func (g *grading) feedbackReports(class *handin.Class, page func(i int) string) (reports []report.Report) {
	if g.feedback == "" {
		return nil
	}
	paths := class.Pages()
	for i, s := range class.Submissions {
		reports = append(reports, report.Report{Path: paths[s], Text: page(i)})
	}
	if isZip(g.feedback) {
		return []report.Report{{Path: g.feedback, Text: report.Zip(reports)}}
	}
	for i, r := range reports {
		reports[i].Path = filepath.Join(g.feedback, r.Path)
	}
	return reports
}

// feedbackFiles returns the paths of [grading.feedbackReports].
func (g *grading) feedbackFiles(class *handin.Class) (paths []string) {
	for _, r := range g.feedbackReports(class, func(int) string { return "" }) {
		paths = append(paths, r.Path)
	}
	return paths
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grade"
	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxStem is the most bytes in the name of a feedback file. Disks allow 255.
const maxStem = 200

// recordAnswers writes the files of --record, and returns their paths.
func (g *grading) recordAnswers(ctx context.Context, w *workspace.Workspace) ([]string, error) {
	if g.record == "" {
		return nil, nil
	}
	paths, err := answerPaths(g.record, g.homework.Instances)
	if err != nil {
		return nil, err
	}
	for i, path := range paths {
		output, err := grade.Record(ctx, w, &g.homework, i)
		if err != nil {
			return nil, err
		}
		output.Solver = "gringo-lite version " + app.Version
		if err := writeReport(path, render.JSON(output)); err != nil {
			return nil, err
		}
		g.printText(render.Recorded(path, output))
	}
	return paths, nil
}

// tryReports finds a place that cannot be written to before the class is marked. It leaves
// an old gradebook as it is.
func (g *grading) tryReports() error {
	if g.feedback != "" {
		if err := os.MkdirAll(g.feedback, 0o777); err != nil {
			return unwritable(g.feedback, err)
		}
	}
	if g.csv == "" {
		return nil
	}
	if strings.EqualFold(filepath.Ext(g.csv), ".lp") {
		return fmt.Errorf("--csv takes the file to write, and would overwrite the program %s", g.csv)
	}
	if err := os.MkdirAll(filepath.Dir(g.csv), 0o777); err != nil {
		return unwritable(g.csv, err)
	}
	file, err := os.OpenFile(g.csv, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return unwritable(g.csv, err)
	}
	return file.Close()
}

func (g *grading) writeReports(marks []*grade.Mark) error {
	if g.csv != "" {
		if err := writeReport(g.csv, render.Gradebook(marks, g.homework.Instances)); err != nil {
			return err
		}
	}
	if g.feedback == "" {
		return nil
	}
	names := feedbackNames(marks)
	for _, m := range marks {
		if err := writeReport(filepath.Join(g.feedback, names[m]), render.Feedback(m)); err != nil {
			return err
		}
	}
	return nil
}

func writeReport(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return unwritable(path, err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return unwritable(path, err)
	}
	return nil
}

// unwritable is bad usage, since exit code 65 is kept for a bad homework.
func unwritable(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// feedbackNames gives each mark a file of its own, also on a disk that ignores case:
// a.md for a.lp, but a.lp.md if there is a folder a too, and a number as the last resort.
// The names do not depend on the order of marks.
func feedbackNames(marks []*grade.Mark) map[*grade.Mark]string {
	names := map[*grade.Mark]string{}
	bearers := map[string]int{}
	for _, m := range marks {
		bearers[strings.ToLower(fileStem(withoutLP(m.Name)))]++
	}
	taken := map[string]bool{}
	for _, m := range slices.SortedFunc(slices.Values(marks), func(a, b *grade.Mark) int { return cmp.Compare(a.File, b.File) }) {
		stem := fileStem(withoutLP(m.Name))
		if bearers[strings.ToLower(stem)] > 1 {
			stem = fileStem(m.Name)
		}
		name := stem + ".md"
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s~%d.md", stem, n)
		}
		taken[strings.ToLower(name)] = true
		names[m] = name
	}
	return names
}

func withoutLP(name string) string {
	if extension := filepath.Ext(name); strings.EqualFold(extension, ".lp") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// fileStem returns name as one that any disk takes, and that is not hidden.
func fileStem(name string) string {
	name = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, strings.TrimLeft(name, "./"))
	return cmp.Or(source.Shorten(name, maxStem), "_")
}

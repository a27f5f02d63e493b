package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/homework"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// describe returns the homework of --homework, or else the one part that the other flags give.
func (g *grading) describe() (*homework.Description, error) {
	if g.homeworkFile != "" {
		return homework.Read(g.homeworkFile)
	}
	g.typed.Points = analysis.OnePoint // only Gradescope shows it
	return &homework.Description{Parts: []homework.Part{g.typed}}, nil
}

// addPart finds the files of a part, and checks them.
func (g *grading) addPart(ctx context.Context, s *session.Session, described homework.Part) (err error) {
	part := &described.Part
	part.IgnoreCosts = g.typed.IgnoreCosts
	part.Complete = g.typed.Complete && described.Expect != ""
	if part.Budget, err = g.budget.steps(); err != nil {
		return err
	}
	if part.Grid, err = app.GridPredicate(g.drawn); err != nil {
		return err
	}
	var others, answers []string
	if part.Instances, others, err = instancePaths(described.On); err != nil {
		return err
	}
	record := g.record
	if record != "" && g.homework.HasPoints {
		record = filepath.Join(record, fmt.Sprintf("part-%d", len(g.homework.Parts)+1))
	}
	if folder := cmp.Or(described.Expect, record); folder != "" {
		if answers, err = answerPaths(folder, part.Instances); err != nil {
			return err
		}
	}
	reportNoInstances(g.env, slices.DeleteFunc(others, func(path string) bool { return slices.Contains(answers, path) }))
	if described.Expect != "" {
		part.Expected, answers = answers, nil
	}
	if record != "" && answers == nil {
		g.env.Report(source.Warningf(source.IDOther, described.Span, "nothing is recorded for this part, since that takes a reference and an instance"))
	}
	g.records = append(g.records, answers)
	g.homework.Parts = append(g.homework.Parts, part)
	return g.prepare(ctx, s, part)
}

// placedAt gives the place of a part to those of its mistakes that have none.
func placedAt(at source.Span, err error) error {
	var mistakes source.Diagnostics
	if !errors.As(err, &mistakes) {
		return err
	}
	for i := range mistakes {
		mistakes[i].Span = cmp.Or(mistakes[i].Span, at)
	}
	return err
}

// prepare gives a part the time of one submission. If that is too short, each
// submission would be stopped for no fault of its own.
func (g *grading) prepare(ctx context.Context, s *session.Session, part *analysis.Part) error {
	ctx, cancel := context.WithTimeout(ctx, g.timeLimit(part))
	defer cancel()
	err := analysis.Prepare(ctx, s, part)
	if !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	slow := "reading the instances"
	if part.Reference != "" {
		slow = "solving the reference " + part.Reference
	}
	mistake := source.Errorf(source.Span{}, "%s takes more than the time limit of a submission", slow)
	return source.Diagnostics{mistake.WithID("time-limit").WithHint("raise --time-limit, or take smaller instances")}
}

// answerPaths returns the file in folder that has the answers of each instance: six.json for
// six.lp. Namesakes lie in a subfolder each, named like that of the instance.
func answerPaths(folder string, instances []string) ([]string, error) {
	nameOf := func(instance string) string {
		if name := filepath.Base(instance); analysis.IsProgram(name) {
			return analysis.Stem(name) + ".json"
		}
		return strings.TrimSuffix(filepath.Base(instance), filepath.Ext(instance)) + ".json"
	}
	bearers := map[string]int{}
	for _, instance := range instances {
		bearers[strings.ToLower(nameOf(instance))]++
	}
	var paths []string
	for _, instance := range instances {
		path := filepath.Join(folder, nameOf(instance))
		if parent := filepath.Base(filepath.Dir(instance)); bearers[strings.ToLower(nameOf(instance))] > 1 && filepath.IsLocal(parent) {
			path = filepath.Join(folder, parent, nameOf(instance))
		}
		if other := slices.IndexFunc(paths, func(p string) bool { return strings.EqualFold(p, path) }); other >= 0 {
			return nil, fmt.Errorf("the answers of both %s and %s would be in %s; rename one", instances[other], instance, path)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

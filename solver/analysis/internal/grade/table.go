package grade

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// maxLabel is the widest name that widens its column.
const maxLabel = 48

// A MarkTable prints the marks of a class row by row, so that each can go out when it is known.
type MarkTable struct {
	headings []string
	names    source.Names
	widths   []int
}

// Table returns the table for the submissions with these labels, for a front end with these names.
func (g *Grading) Table(labels []string, names source.Names) *MarkTable {
	t := &MarkTable{names: names, headings: slices.Concat([]string{"submission"}, g.Homework.columns(), []string{"verdict"})}
	t.widths = cite.Each(t.headings, func(heading string) int { return max(source.Width(heading), len("fewer")) })
	for _, label := range labels {
		t.widths[0] = max(t.widths[0], min(source.Width(label), maxLabel))
	}
	return t
}

// Heading returns the first line.
func (t *MarkTable) Heading() string { return t.line(t.headings) }

// Row returns the line of one submission.
func (t *MarkTable) Row(a *Assessment) string {
	verdict := string(a.Verdict())
	if comment := a.comment(t.names); comment != "" {
		verdict += ": " + comment
	}
	return t.line(slices.Concat([]string{a.Label}, a.cells("?"), []string{verdict}))
}

func (t *MarkTable) line(cells []string) string {
	line := ""
	for i, cell := range cells {
		line += source.Printable(cell) + strings.Repeat(" ", max(0, t.widths[i]-source.Width(cell))+2)
	}
	return strings.TrimRight(line, " ") + "\n"
}

// Totals returns how many submissions have each verdict, and whose points are open, on one line.
func (g *Grading) Totals() string {
	totals := map[Verdict]int{}
	var open []string
	for _, a := range g.Assessments {
		totals[a.Verdict()]++
		if g.Homework.HasPoints && a.Total() == nil {
			open = append(open, a.Label)
		}
	}
	line := fmt.Sprintf("%s: %d pass, %d fail, %d error, %d undecided.", say.Count(len(g.Assessments), "submission"),
		totals[Pass], totals[Fail], totals[Error], totals[Undecided])
	if open != nil {
		line += fmt.Sprintf(" The points of %s are left for you to decide.", say.Enumeration(open, "and"))
	}
	return line
}

// columns returns the headings of the parts and of their total, or else those of the instances.
func (h *Homework) columns() []string {
	if !h.HasPoints {
		return instanceLabels(h.Instances())
	}
	return append(cite.Each(h.Parts, func(part *Part) string { return part.Name }), "points")
}

// cells returns what stands under [Homework.columns]. open is the cell of points that are not decided.
func (a *Assessment) cells(open string) []string {
	cells := make([]string, len(a.Homework.columns())) // a submission that was never run has no results
	if !a.Homework.HasPoints {
		copy(cells, cite.Each(a.Marks[0].Results, resultWord))
		return cells
	}
	for i := range a.Marks {
		cells[i] = pointsText(a.Earned(i), open)
	}
	cells[len(a.Marks)] = pointsText(a.Total(), open)
	return cells
}

func pointsText(points *Points, open string) string {
	if points == nil {
		return open
	}
	return points.String()
}

// instanceLabels returns the names of the files without their extensions, or the whole
// paths if two would be alike. A homework without an instance has one label all the same.
func instanceLabels(paths []string) []string {
	if len(paths) == 0 || paths[0] == "" {
		return []string{"answers"}
	}
	labels := cite.Each(paths, func(path string) string {
		return Stem(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	})
	if len(slices.Compact(slices.Sorted(slices.Values(labels)))) < len(labels) {
		return paths
	}
	return labels
}

// labelsOf returns the label of the instance of each result.
func labelsOf(m *Mark) map[*Result]string {
	labels := instanceLabels(cite.Each(m.Results, func(r *Result) string { return r.Instance }))
	byResult := map[*Result]string{}
	for i, r := range m.Results {
		byResult[r] = labels[i]
	}
	return byResult
}

func resultWord(r *Result) string {
	switch {
	case r.Verdict == Pass:
		return "ok"
	case r.Verdict == Error:
		return "error"
	case r.Verdict == Undecided:
		return "?"
	case r.Accepted != nil && r.Rejected != nil:
		return "both"
	case r.Accepted != nil:
		return "more"
	case r.Rejected != nil || r.NoAnswer:
		return "fewer"
	}
	return "cost"
}

// Summary returns a line on a file that has been written from o.
func (o *Output) Summary(path string) string {
	answers := say.Count(o.Models.Number, "answer")
	if o.Models.Optimum != "" {
		answers = say.Count(o.Models.Optimal, "optimal answer")
	}
	if o.Models.More == "yes" {
		answers += ", and there may be more"
	}
	return fmt.Sprintf("%s: %s\n", source.Printable(path), answers)
}

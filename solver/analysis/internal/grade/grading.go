package grade

import (
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Grading is all that one run of grade has done.
type Grading struct {
	Homework    *Homework
	Recorded    []string // the files of expected answers that were written
	Unassigned  []string // the files of the class that are nobody's
	Assessments []*Assessment
	// Absent are in the platform's gradebook and have no submission. Unlisted are the reverse.
	Absent, Unlisted []Student
}

type (
	// A markJSON is a mark with the sentence of its row.
	markJSON struct {
		*Mark
		Comment string `json:"comment,omitempty"`
	}
	// A plainJSON is an assessment without points.
	plainJSON struct {
		Student
		markJSON
	}
	scoreJSON struct {
		Points *Points `json:"points"`
		OutOf  Points  `json:"outOf"`
	}
	partJSON struct {
		Name string `json:"name"`
		scoreJSON
		markJSON
	}
	assessmentJSON struct {
		Student
		Verdict Verdict `json:"verdict"`
		scoreJSON
		Parts   []partJSON `json:"parts"`
		Comment string     `json:"comment,omitempty"`
	}
)

// JSONValue returns what encodes as the JSON of g.
func (g *Grading) JSONValue(names source.Names) any {
	return struct {
		Instances   []string  `json:"instances"`
		Recorded    []string  `json:"recorded,omitempty"`
		Unassigned  []string  `json:"strays,omitempty"`
		Absent      []Student `json:"absent,omitempty"`
		Unlisted    []Student `json:"unlisted,omitempty"`
		Submissions []any     `json:"submissions"`
	}{
		Instances:   g.Homework.Instances(),
		Recorded:    g.Recorded,
		Unassigned:  g.Unassigned,
		Absent:      g.Absent,
		Unlisted:    g.Unlisted,
		Submissions: cite.Each(g.Assessments, func(a *Assessment) any { return a.jsonValue(names) }),
	}
}

func (a *Assessment) jsonValue(names source.Names) any {
	var parts []partJSON
	for i, part := range a.Homework.Parts {
		parts = append(parts, partJSON{part.Name, scoreJSON{a.Earned(i), part.Points}, markJSON{a.Marks[i], a.partComment(i, names)}})
	}
	if !a.Homework.HasPoints {
		return plainJSON{a.Student, parts[0].markJSON}
	}
	return assessmentJSON{a.Student, a.Verdict(), scoreJSON{a.Total(), a.Homework.Total()}, parts, a.comment(names)}
}

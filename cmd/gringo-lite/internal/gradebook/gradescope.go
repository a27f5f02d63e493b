package gradebook

import (
	"cmp"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// Results encode as Gradescope's results.json, which docs/specs.md of its autograder_samples describes.
type Results struct {
	// Format is first, and so tells the file from others. Plain text lets no student write HTML.
	Format     string           `json:"output_format"`
	TestFormat string           `json:"test_output_format"`
	Score      *analysis.Points `json:"score,omitempty"`
	Output     string           `json:"output"`
	Tests      []test           `json:"tests"`
}

// ResultsHeading opens the JSON of [Results].
const ResultsHeading = `"output_format"`

// A test is one part. Gradescope shows one without a score as a remark.
type test struct {
	Name   string           `json:"name"`
	Score  *analysis.Points `json:"score,omitempty"`
	Most   *analysis.Points `json:"max_score,omitempty"`
	Status string           `json:"status,omitempty"`
	Output string           `json:"output"`
}

// Gradescope returns the results of one student.
func Gradescope(a *analysis.Assessment, names source.Names) Results {
	results := Results{Format: "text", TestFormat: "text", Score: a.Total(), Output: a.Summary().Text(names)}
	for i, part := range a.Homework.Parts {
		t := test{Name: cmp.Or(part.Name, "answers"), Score: a.Earned(i), Output: a.Marks[i].Document().Text(names)}
		switch {
		case t.Score == nil:
			t.Name += " (undecided)"
		case a.Marks[i].IsWrong():
			t.Most = &part.Points
			t.Status = "failed"
		default:
			t.Most = &part.Points
			t.Status = "passed"
		}
		results.Tests = append(results.Tests, t)
	}
	return results
}

package grade

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// markWith returns a failure in which all that a student or a lecturer can name is text.
func markWith(text string) *Mark {
	place := cite.Place{File: text, Line: 1}
	witness := &Witness{Answer: []string{text}, Reason: &compare.Reason{
		Kind:  compare.Forbidden,
		Holds: []string{text},
		Rules: []compare.Rule{{Rule: cite.Rule{Place: place, Text: text}, Instances: []string{text + "."}}},
		Facts: []compare.Fact{{Place: place, Atom: text}},
	}}
	errors := []Message{{Message: cite.Message{Place: place, Message: text}, Excerpt: text}}
	return &Mark{
		Contents: []Item{{File: text, Role: Other}},
		Verdict:  Fail,
		Files:    []string{text, text},
		Findings: errors,
		Results: []*Result{
			{Instance: text, Verdict: Fail, Accepted: witness, Rejected: witness},
			{Instance: text, Verdict: Error, Errors: errors},
		},
	}
}

// gradingOf returns a class without points, in which all that can be named is text.
func gradingOf(text string, marks ...*Mark) *Grading {
	h := &Homework{Parts: []*Part{{Instances: []string{text, text + "2"}}}}
	student := Student{ID: text, Name: text, Label: text, IsEnrolled: true}
	assess := func(m *Mark) *Assessment { return &Assessment{student, h, []*Mark{m}} }
	return &Grading{Homework: h, Assessments: cite.Each(marks, assess)}
}

func TestNoCellOfAGradebookIsAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "a;=1", `a;"=1`, "a,=1", "a\n=1"} {
		broken := &Mark{Verdict: Error, Errors: markWith(text).Findings}
		book := gradingOf(text, markWith(text), broken).Gradebook(nil)
		records, err := csv.NewReader(strings.NewReader(book)).ReadAll()
		if err != nil || len(records) != 3 {
			t.Fatalf("%q gives %d rows, %v", text, len(records), err)
		}
		for _, record := range records {
			for _, cell := range strings.Split(strings.Join(record, ";"), ";") {
				if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@＝\t\r") == 0 {
					t.Errorf("%q gives the cell %q", text, cell)
				}
			}
		}
	}
}

func TestAGradebookKeepsNamesAsText(t *testing.T) {
	for _, text := range []string{"00123", "12-3", "1e5", "3/4", "1:30 pm", "Mar-1", "sept2", "TRUE", "(5)", "50%", "12345678901234567"} {
		if got := inert(text); got != "'"+text {
			t.Errorf("%s becomes %s", text, got)
		}
	}
	for _, text := range []string{"", "0", "4711", "Stüdent A", "hw1-a", "12-3.lp", "mar", "ex01", "a_1", "b2"} {
		if got := inert(text); got != text {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}

func TestManyFilesThatAreLeftOutShareALine(t *testing.T) {
	contents := []Item{{File: "hw.lp", Role: Program}, {File: "old.zip", Role: Other, Problem: "damaged"}}
	for _, name := range strings.Fields("a b c d e") {
		contents = append(contents, Item{File: "tests/" + name + ".lp", Role: Instance})
	}
	got := strings.Join(gradingOf("a", slices.Repeat([]*Mark{{Contents: contents}}, 9)...).LeftOut(), "\n")
	want := "old.zip of 9 submissions is left out, since it cannot be read\n" +
		"tests/*.lp (5 files) of 9 submissions is left out, since it only gives facts of the input"
	if got != want {
		t.Error(got)
	}
}

func TestACommentClaimsNoMoreThanWasFound(t *testing.T) {
	line := compare.Rule{Rule: cite.Rule{Place: cite.Place{File: "a.lp", Line: 3}}}
	horizon := 2
	rejected := func(reason compare.Reason) *Witness { return &Witness{Reason: &reason} }
	for want, r := range map[string]Result{
		"accepts a wrong answer, on an input of i":                {Accepted: &Witness{}, Input: &Input{Atoms: make([]string, maxNamed+1)}},
		"rejects a right answer at a.lp:3":                        {Rejected: rejected(compare.Reason{Rules: []compare.Rule{line, line, {Role: compare.Negation}}})},
		"rejects a right answer (its run ends at horizon 2)":      {Rejected: rejected(compare.Reason{Horizon: &horizon})},
		"has nothing to minimise":                                 {Costs: &Costs{Expected: []int64{1}}},
		"has costs where there should be none":                    {Costs: &Costs{Found: []int64{1}}},
		"its optimal cost is 2, not 1":                            {Costs: &Costs{Expected: []int64{1}, Found: []int64{2}}, Sound: true},
		"has the right answers, but its optimal cost is 2, not 1": {Costs: &Costs{Expected: []int64{1}, Found: []int64{2}}, Sound: true, Exhaustive: true},
	} {
		r.Instance = "i.lp"
		r.Verdict = Fail
		if got := (&Mark{Verdict: Fail, Results: []*Result{&r}}).comment(nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStudentsTextStaysText(t *testing.T) {
	const text = "\x1b[2J```\n``` <img src=x> | [a](b)"
	g := gradingOf(text, markWith(text))
	g.Homework.HasPoints = true
	g.Homework.Parts[0].Name = text
	line := g.Table([]string{text}, nil).Row(g.Assessments[0])
	if strings.Contains(line, "\x1b") || strings.Count(line, "\n") != 1 {
		t.Errorf("the row is %q", line)
	}
	feedback := g.Assessments[0].Document().Markdown(nil)
	if strings.Contains(feedback, "\x1b") {
		t.Errorf("the feedback has an escape: %q", feedback)
	}
	// The text has three backticks in a row, so all code around it has four.
	for i, piece := range strings.Split(feedback, "````") {
		if i%2 == 0 && (strings.Contains(piece, "<img") || strings.Contains(piece, "[a](b)")) {
			t.Errorf("outside code there is %q", piece)
		}
	}
}

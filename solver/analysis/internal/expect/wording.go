package expect

import (
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// answerAtoms is enough for a whole Sudoku.
const answerAtoms = 100

// Document gives each test that does not pass, and counts the verdicts.
func (r *Result) Document() *document.Document {
	p := say.NewPage(say.Usual)
	for _, t := range cite.Filter(r.Tests, func(t *Test) bool { return t.Cause != "" }) {
		p.Say("%s: %s: %s", say.Place(t.Place), strings.ToUpper(string(t.Verdict)), p.Fragment(t.Expect))
		t.describe(p.Under())
		p.Gap()
	}
	var counts []document.Text
	for _, verdict := range []Verdict{Pass, Fail, Undecided} {
		if n := r.Count(verdict); n > 0 {
			counts = append(counts, say.Text("%d %s", n, map[Verdict]string{Pass: "passed", Fail: "failed", Undecided: "undecided"}[verdict]))
		}
	}
	files := cite.SetBy(r.Tests, func(t *Test) string { return t.File })
	p.Say("%s in %s: %s.", say.Count(len(r.Tests), "expectation"), say.Count(len(files), "file"), say.Join(counts, ", "))
	if r.Stopped != "" {
		p.Say("The run was %s.", r.Stopped)
	}
	return p.Document()
}

// Marks returns an error at each expectation that fails, for an editor.
func (r *Result) Marks() (marks source.Diagnostics) {
	for _, t := range r.Tests {
		if t.Verdict == Fail {
			marks = append(marks, source.Errorf(t.Span, "this expectation fails").WithID("expectation"))
		}
	}
	return marks
}

// Document says what stands against t. Its first block is one sentence, unless t has passed.
func (t *Test) Document() *document.Document {
	p := say.NewPage(say.Usual)
	if t.Verdict != Pass {
		t.describe(p)
	}
	return p.Document()
}

func (t *Test) describe(p say.Page) {
	p.Line(document.Sentence, t.sentence())
	if t.Reason != nil {
		for _, block := range t.Reason.Document().Blocks {
			p.Add(block)
		}
		return
	}
	p.Horizon(t.Horizon)
	switch {
	case t.Only != nil:
		p.Say("One has %s where another has %s.", p.Set(t.Only[0]), p.Set(t.Only[1]))
	case t.Answer != nil:
		p.Entries(say.Row{say.Style{Rows: answerAtoms}.AnswerSet(*t.Answer)})
	}
}

func (t *Test) sentence() document.Text {
	answer := "answer"
	if t.hasCosts {
		answer = "optimal answer"
	}
	switch t.Cause {
	case NoAnswer:
		return say.Words("There is no answer at all.")
	case Unwanted:
		if t.Atoms == nil {
			return say.Words("There is this answer:")
		}
		return say.Text("This %s has %s:", answer, say.Enumeration(t.Atoms, "and"))
	case Lacking:
		return say.Text("This %s lacks %s:", answer, say.Usual.Atoms(t.Atoms))
	case Impossible:
		return say.Text("No %s has %s.", answer, say.Enumeration(t.Atoms, "together with"))
	case Miscounted:
		return t.counted(answer)
	case Mispriced:
		return t.priced()
	case Budget:
		return say.Text("The search has used up its steps%s.", say.Advice(source.Budget, "; a larger %s may decide it"))
	}
	return say.Words("The run ended before this was decided.")
}

func (t *Test) counted(answer string) document.Text {
	switch {
	case t.AtLeast:
		return say.Text("There are at least %s.", say.Count(t.Answers, answer))
	case t.Only != nil:
		return say.Text("There are %s.", say.Count(t.Answers, answer))
	case t.Answers == 1:
		return say.Text("There is only this %s:", answer)
	}
	return say.Text("There are only %s, such as:", say.Count(t.Answers, answer))
}

func (t *Test) priced() document.Text {
	switch {
	case t.Cost == nil:
		return say.Words("The program has no costs. It has this answer:")
	case t.Improvable:
		return say.Text("The optimal cost is at most %s, which is that of this answer:", say.Cost(t.Cost, ""))
	}
	return say.Text("The optimal cost is %s, which is that of this answer:", say.Cost(t.Cost, ""))
}

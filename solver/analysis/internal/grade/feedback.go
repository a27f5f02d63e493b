package grade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// maxRemarks is how many errors or findings a student is given. More are seldom read, and
// often go away with the first.
const maxRemarks = 10

const feedbackTitle = "Feedback on "

// FeedbackHeading opens each page of feedback in Markdown.
const FeedbackHeading = "# " + feedbackTitle

// A feedback is the page on one mark while it is written.
type feedback struct {
	say.Page
	mark   *Mark
	labels map[*Result]string
	level  int              // of its headings
	quoted map[*Result]bool // whose instance is on the page
}

// Document returns the feedback for the author of a submission. It says what the
// marks hold and no more, so it is they that keep the reference secret.
func (a *Assessment) Document() *document.Document {
	page := say.NewPage(say.Usual)
	page.Line(document.Title, say.Text("%s%s", feedbackTitle, say.Code(a.Name)))
	if !a.Homework.HasPoints {
		a.Marks[0].write(page, 0, a.leftOut())
		return page.Document()
	}
	a.summarise(page)
	for i, part := range a.Homework.Parts {
		page.Gap()
		page.Line(document.Heading, say.Text("%s: %s", say.Code(part.Name), score(a.Earned(i), part.Points)))
		a.Marks[i].write(page, 1, nil)
	}
	return page.Document()
}

// Summary returns what the feedback says of all parts together.
func (a *Assessment) Summary() *document.Document {
	page := say.NewPage(say.Usual)
	a.summarise(page)
	return page.Document()
}

func (a *Assessment) summarise(page say.Page) {
	if total := a.Total(); total != nil {
		page.Topic(score(total, a.Homework.Total()), "")
	} else {
		page.Topic("No total yet", "Your lecturer will decide the points that could not be settled here.")
	}
	sayLeftOut(page, a.leftOut())
}

func score(earned *Points, most Points) string {
	switch {
	case earned == nil:
		return "no points yet"
	case most == OnePoint:
		return fmt.Sprintf("%s of 1 point", earned)
	}
	return fmt.Sprintf("%s of %s points", earned, most)
}

func sayLeftOut(page say.Page, groups []fileGroup) {
	for _, group := range groups {
		page.Say("Left out, since %s: %s.", group.reason, say.Enumeration(group.files, "and"))
	}
}

// Document returns the feedback on one part, without a title.
func (m *Mark) Document() *document.Document {
	page := say.NewPage(say.Usual)
	m.write(page, 0, nil)
	return page.Document()
}

func (m *Mark) write(page say.Page, level int, leftOut []fileGroup) {
	f := feedback{Page: page, mark: m, labels: labelsOf(m), level: level, quoted: map[*Result]bool{}}
	f.verdict()
	sayLeftOut(page, leftOut)
	f.results()
	f.meets()
	f.errors()
	f.findings()
	f.missing()
	f.costs()
	f.accepted()
	f.rejected()
}

func (f feedback) heading(text string) {
	f.Gap()
	f.Add(document.Block{Kind: document.Heading, Depth: f.level, Cells: say.Row{say.Words(text)}})
}

// on names the instance of r, as the start of a sentence.
func (f feedback) on(r *Result) document.Text {
	switch {
	case r.Instance == "":
		return say.Words("Here")
	case r.Input != nil:
		return say.Words("For this input")
	}
	return say.Text("On %s", say.Code(f.labels[r]))
}

func (f feedback) verdict() {
	m := f.mark
	switch m.Verdict {
	case Pass:
		f.Topic("Pass", "On each instance below, your program has all the right answers and no others.")
	case Fail:
		f.Topic("Fail", "Your program's answers are not the right ones.")
	case Error:
		f.Topic("Error", "Your program could not be run to its end.")
	case Undecided:
		f.Topic("Undecided", "%s This is not a pass.", doubtSentence(m))
	}
	if len(m.Files) > 1 && m.Doubt != WhichFiles {
		f.Say("These files were read as one program: %s.", say.Enumeration(m.Files, "and"))
	}
}

func (f feedback) results() {
	m := f.mark
	if len(m.Results) == 0 || m.Doubt == WhichFiles {
		return
	}
	var table []say.Row
	for _, r := range m.Results {
		phrase := resultPhrase(r)
		if r.Input != nil {
			phrase = say.Text("for some input, %s", phrase)
		}
		table = append(table, say.Row{say.Text("%s", f.labels[r]), phrase})
	}
	f.Table([]string{"Instance", "Result"}, 0, table)
}

func (f feedback) meets() {
	if f.mark.Meets != nil {
		f.Say("On these instances, each answer of your program is proved to meet these requirements:")
		f.requirements(f.mark.Meets)
	}
}

func (f feedback) requirements(texts []string) {
	f.Entries(cite.Each(texts, func(text string) say.Row { return say.Row{say.Text("%s", text)} })...)
}

func doubtSentence(m *Mark) document.Text {
	switch m.Doubt {
	case WhichFiles:
		return say.Text("It is not clear which of your files are meant: %s.", filesComment(m))
	case Untested, Vacuous:
		return say.Text("No mistake was found in your program's answers, but %s.", verdictComment(m))
	}
	return say.Words("No mistake was found in your program's answers, but they are not proved right.")
}

func resultPhrase(r *Result) document.Text {
	switch {
	case r.Verdict == Pass && r.Inputs != nil:
		return say.Text("right, for every choice of %s", say.Enumeration(r.Inputs, "and"))
	case r.Verdict == Pass:
		return say.Words("right")
	case r.Verdict == Error:
		return say.Words("an error")
	case r.Verdict == Undecided:
		return say.Text("undecided: %s", doubtComment(r))
	case r.NoAnswer:
		return say.Words("has no answer, but there is one")
	case r.Unsolvable:
		return say.Words("has an answer, but there is none")
	case r.Accepted != nil && r.Rejected != nil:
		return say.Words("accepts a wrong answer, and rejects a right one")
	case r.Accepted != nil:
		return say.Words("accepts a wrong answer")
	case r.Rejected != nil:
		return say.Words("rejects a right answer")
	}
	return say.Words("has a wrong cost")
}

func (f feedback) errors() {
	errors := f.mark.Errors
	if broken := f.mark.First(Error); broken != nil {
		errors = broken.Errors
		f.heading("What stopped it")
		f.Say("%s:", f.on(broken))
	} else if errors != nil {
		f.heading("What stopped it")
	}
	f.messages(errors)
	switch {
	case errors == nil:
	case errors[0].ID == source.IDGroundLimit:
		f.Say("A grounding that grows like this often has a rule that makes ever larger numbers or terms, or one with too many variables.")
	case errors[0].ID == workspace.NoHorizon:
		f.Say("A run goes on until some horizon has an answer. Can your steps reach the goal, and is it asked for only with %s?", say.Code("query(t)"))
	case errors[0].ID == source.IDInclude:
		f.Say("Hand in all files of your program in one folder. Include no instance: each is added when your program is marked.")
	}
}

func (f feedback) findings() {
	if len(f.mark.Findings) == 0 {
		return
	}
	if f.mark.Verdict == Pass {
		f.heading("Worth a look all the same")
	} else {
		f.heading("Lines to look at")
	}
	f.messages(f.mark.Findings)
}

func (f feedback) messages(messages []Message) {
	first := cite.Cut(messages, maxRemarks)
	for _, m := range first.Items {
		text := fmt.Sprintf("%s: %s", m.Severity, m.Message.Message)
		if m.File != "" {
			text = fmt.Sprintf("%s:%d:%d: %s", m.File, m.Line, m.Column, text)
		}
		text = source.Printable(text) + "\n" + m.Excerpt
		if m.Excerpt == "" && m.Hint != "" {
			text += "    " + m.Hint
		}
		f.Verbatim(text)
	}
	if first.Omitted() > 0 {
		f.Say("There are %d more.", first.Omitted())
	}
}

// missing stands in for the witnesses, which would only say the same in more words.
func (f feedback) missing() {
	r := f.mark.Telling()
	if r == nil || r.Missing == nil {
		return
	}
	f.heading("What your program must show")
	sentence := say.Text("Answers are marked by what they show, and yours do not show %s.", say.Enumeration(r.Missing, "or"))
	if r.Unasked != nil {
		sentence = say.Text("%s They show %s, which the task does not ask for.", sentence, say.Enumeration(r.Unasked, "and"))
	}
	f.Say("%s Derive what the task asks for, with the same name and number of arguments, and add:", sentence)
	named := slices.DeleteFunc(slices.Clone(r.Missing), func(name string) bool { return !strings.Contains(name, "/") })
	if len(named) < len(r.Missing) {
		named = append(named, "TERM : BODY")
	}
	f.Verbatim("#show " + strings.Join(named, ".\n#show ") + ".")
}

func (f feedback) costs() {
	i := slices.IndexFunc(f.mark.Results, func(r *Result) bool { return r.Costs != nil })
	if i < 0 {
		return
	}
	r := f.mark.Results[i]
	f.heading("The cost")
	f.input(r)
	f.Say("%s, your optimal cost is %s.", f.on(r), costContrast(r.Costs))
	switch {
	case len(r.Costs.Found) == 0:
		f.Say("Your program has nothing to minimise there.")
	case len(r.Costs.Expected) == 0:
		f.Say("The task has nothing to minimise there.")
	case r.Sound && r.Exhaustive:
		f.Say("Your optimal answers are the right ones all the same. Do you count their cost as the task does?")
	case r.Accepted == nil && r.Rejected == nil:
		f.Say("Look at the weights, the priorities and the tuples of your costs. Equal tuples count only once.")
	}
}

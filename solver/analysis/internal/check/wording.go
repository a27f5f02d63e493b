package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// maxSizes is how many statements a diagnosis lists: the few that decide the size.
const maxSizes = 10

type page struct{ say.Page }

// Document returns the whole check: its findings, and then the rest.
func (r *Result) Document() *document.Document {
	return &document.Document{Blocks: slices.Concat(r.ReviewDocument().Blocks, r.OutcomeDocument().Blocks)}
}

// ReviewDocument returns the findings, which are known before the search.
func (r *Result) ReviewDocument() *document.Document {
	p := page{say.NewPage(say.Usual)}
	for _, finding := range r.Findings {
		d := finding.Diagnostic()
		d.Message += " [" + d.ID + "]"
		p.Verbatim(d.Render())
	}
	if r.Omitted > 0 {
		p.Say("%s", say.More(r.Omitted, "of these kinds."))
	}
	switch mistakes := r.Mistakes(); {
	case mistakes > 0:
		p.Say("%s.", say.Count(mistakes, "likely mistake"))
		p.Gap()
	case r.Diagnosis != nil:
		p.Say("No mistakes found.")
		p.Gap()
	}
	return p.Document()
}

func (p page) diagnosis(d *Diagnosis) {
	p.Say("Diagnosis:")
	var lines []say.Row
	add := func(label, format string, args ...any) {
		lines = append(lines, say.Row{say.Words(label), say.Text(format, args...)})
	}
	add("kind", "%s", programKind(d))
	if d.Tight && len(d.Recursive) > 0 {
		add("recursion", "as written, there is a positive cycle through %s;", p.Atoms(d.Recursive))
		add("", `"tight" speaks of the simplified grounding, in which no loop is left`)
	}
	add("all-different", "%s", allDifferent(d))
	add("method", "%s", strings.Join(solvingMethod(d), "; "))
	add("ground size", "%s and %s", say.Count(d.Facts, "fact"), say.Count(d.Rules, "rule"))
	p.Entries(lines...)
	if len(d.ByRule) == 0 {
		return
	}
	p.Gap()
	p.Entries(say.Rows(cite.Cut(d.ByRule, maxSizes), groundSizeRow)...)
	if d.Groups > 0 {
		p.Under().Say("A group is one rule in place of all its pairs. Atoms that facts exclude are left out.")
	}
}

func programKind(d *Diagnosis) string {
	is := func(holds bool, word string) string {
		if holds {
			return word
		}
		return "not " + word
	}
	return strings.Join([]string{
		is(d.Stratified, "stratified"),
		is(d.Tight, "tight"),
		is(d.Disjunctive, "disjunctive"),
		is(d.Optimising, "optimising"),
	}, ", ")
}

func allDifferent(d *Diagnosis) string {
	var uses []string
	if d.Groups > 0 {
		uses = append(uses, say.Count(d.Groups, "at-most-one group")+" in place of pairs")
	}
	if d.Pigeonholes > 0 {
		uses = append(uses, "counting strengthens "+say.Count(d.Pigeonholes, "all-different structure"))
	}
	return cmp.Or(strings.Join(uses, "; "), "none that the solver can use")
}

func solvingMethod(d *Diagnosis) []string {
	search := d.Search
	var steps []string
	switch {
	case search.Refuted:
		return []string{"propagation and counting refute it without search"}
	case search.Rules == 0:
		return []string{"grounding alone gives the answer"}
	case search.Variables == 0:
		steps = append(steps, "propagation and counting leave nothing to search")
	default:
		steps = append(steps, fmt.Sprintf("search on the completion, of which propagation leaves %s, %s and %s",
			say.Count(search.Variables, "variable"), say.Count(search.Clauses, "clause"), say.Count(search.Sums, "sum")))
	}
	if search.Loops > 0 {
		steps = append(steps, "a check for unfounded sets in "+say.Count(search.Loops, "positive loop"))
	}
	if search.HeadCycles > 0 {
		steps = append(steps, "a second search for minimality in "+say.Count(search.HeadCycles, "head cycle"))
	}
	if d.Optimising {
		steps = append(steps, "bounds on the cost from both sides, tightened until they meet")
	}
	return steps
}

func groundSizeRow(size Size) say.Row {
	var counts []string
	add := func(n int, noun string) {
		if n > 0 {
			counts = append(counts, say.Count(n, noun))
		}
	}
	add(size.Facts, "fact")
	add(size.Rules-size.Groups, "rule")
	add(size.Groups, "group")
	text := strings.Join(counts, " and ")
	if size.Literals > 0 {
		text += " with " + say.Count(size.Literals, "literal")
	}
	return say.Row{say.Place(size.Place), say.Words(text)}
}

// OutcomeDocument returns the part that follows [Result.ReviewDocument]: the outcome and the diagnosis.
func (r *Result) OutcomeDocument() *document.Document {
	p := page{say.NewPage(say.Usual)}
	p.Horizon(r.Horizon)
	switch o := r.Outcome; {
	case o.Result == None:
		p.Say("Outcome: no answer.")
		if o.Conflict != nil {
			o.Conflict.Describe(p.Page)
		}
	case o.Answers == 0:
		p.Say("Outcome: undecided.")
	case o.Result == Several:
		p.severalAnswers(o)
	default:
		p.Say("Outcome: %s.", answersFound(o))
	}
	if rule := r.Stopped; rule != nil {
		p.Say("This was being grounded when the run stopped:")
		p.Entries(p.StatementRow(*rule))
	}
	if r.Diagnosis != nil {
		p.Gap()
		p.diagnosis(r.Diagnosis)
	}
	return p.Document()
}

// answersFound returns a phrase such as "at least 3 optimal answers, at cost 7".
func answersFound(o Outcome) string {
	quantity := "at least"
	if o.Complete {
		quantity = "exactly"
	}
	if o.Cost == nil {
		return quantity + " " + say.Count(o.Answers, "answer")
	}
	return fmt.Sprintf("%s %s, at cost %s", quantity, say.Count(o.Answers, "optimal answer"), say.Cost(o.Cost, ""))
}

func (p page) severalAnswers(o Outcome) {
	where := "in these atoms"
	if o.Hidden {
		where = "only in hidden atoms"
	}
	p.Say("Outcome: %s. Two of them differ %s:", answersFound(o), where)
	var differences []say.Row
	for i, label := range []string{"only in the first", "only in the second"} {
		if len(o.Only[i]) > 0 {
			differences = append(differences, say.Row{say.Words(label), say.List(p.Style, o.Only[i], " ", p.Atom)})
		}
	}
	p.Entries(differences...)
}

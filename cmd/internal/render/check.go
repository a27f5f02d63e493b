package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/check"
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
)

// maxSizes is how many statements a diagnosis lists: the few that decide the size.
const maxSizes = 10

// CheckReview returns the part of a check that is known before the search: the
// findings and the diagnosis.
func CheckReview(result *check.Result) string {
	var p page
	for _, finding := range result.Findings {
		d := finding.Diagnostic()
		d.Message += " [" + d.ID + "]"
		p.WriteString(d.Render())
	}
	if result.Omitted > 0 {
		p.say("... and %d more of these kinds.", result.Omitted)
	}
	switch mistakes := result.Mistakes(); {
	case mistakes > 0:
		p.say("%s.\n", count(mistakes, "likely mistake"))
	case result.Diagnosis != nil:
		p.say("No mistakes found.\n")
	}
	if result.Diagnosis != nil {
		p.horizon(result.Horizon)
		p.diagnosis(result.Diagnosis)
		p.say("")
	}
	return p.String()
}

func (p *page) diagnosis(d *check.Diagnosis) {
	p.say("Diagnosis:")
	lines := []row{{"kind", programKind(d)}}
	if d.Tight && len(d.Recursive) > 0 {
		lines = append(lines,
			row{"recursion", "as written, there is a positive cycle through " + atoms(d.Recursive) + ";"},
			row{"", `"tight" speaks of the simplified grounding, in which no loop is left`})
	}
	p.table(append(lines,
		row{"all-different", allDifferent(d)},
		row{"method", strings.Join(solvingMethod(d), "; ")},
		row{"ground size", count(d.Facts, "fact") + " and " + count(d.Rules, "rule")}))
	if len(d.ByRule) == 0 {
		return
	}
	p.say("")
	p.table(rows(cite.Cut(d.ByRule, maxSizes), groundSizeRow))
	if d.Groups > 0 {
		p.say("  A group is one rule in place of all its pairs. Atoms that facts exclude are left out.")
	}
}

func programKind(d *check.Diagnosis) string {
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

func allDifferent(d *check.Diagnosis) string {
	var uses []string
	if d.Groups > 0 {
		uses = append(uses, count(d.Groups, "at-most-one group")+" in place of pairs")
	}
	if d.Pigeonholes > 0 {
		uses = append(uses, "counting strengthens "+count(d.Pigeonholes, "all-different structure"))
	}
	return cmp.Or(strings.Join(uses, "; "), "none that the solver can use")
}

func solvingMethod(d *check.Diagnosis) []string {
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
			count(search.Variables, "variable"), count(search.Clauses, "clause"), count(search.Sums, "sum")))
	}
	if search.Loops > 0 {
		steps = append(steps, "a check for unfounded sets in "+count(search.Loops, "positive loop"))
	}
	if search.HeadCycles > 0 {
		steps = append(steps, "a second search for minimality in "+count(search.HeadCycles, "head cycle"))
	}
	if d.Optimising {
		steps = append(steps, "bounds on the cost from both sides, tightened until they meet")
	}
	return steps
}

func groundSizeRow(size check.Size) row {
	var counts []string
	add := func(n int, noun string) {
		if n > 0 {
			counts = append(counts, count(n, noun))
		}
	}
	add(size.Facts, "fact")
	add(size.Rules-size.Groups, "rule")
	add(size.Groups, "group")
	text := strings.Join(counts, " and ")
	if size.Literals > 0 {
		text += " with " + count(size.Literals, "literal")
	}
	return row{place(size.Place), text}
}

// CheckOutcome returns the rest of a check, after [CheckReview].
func CheckOutcome(result *check.Result) string {
	var p page
	switch o := result.Outcome; {
	case o.Result == check.None:
		p.say("Outcome: no answer.")
		if o.Conflict != nil {
			p.conflict(o.Conflict)
		}
	case o.Answers == 0:
		p.say("Outcome: undecided.")
	case o.Result == check.Several:
		p.severalAnswers(o)
	default:
		p.say("Outcome: %s.", answersFound(o))
	}
	if rule := result.Stopped; rule != nil {
		p.say("This was being grounded when the run stopped:")
		p.table([]row{{place(rule.Place), written(rule.Text)}})
	}
	return p.String()
}

// answersFound returns a phrase such as "at least 3 optimal answers, at cost 7".
func answersFound(o check.Outcome) string {
	quantity := "at least"
	if o.Complete {
		quantity = "exactly"
	}
	if o.Cost == nil {
		return quantity + " " + count(o.Answers, "answer")
	}
	cost := strings.Trim(fmt.Sprint(o.Cost), "[]")
	return fmt.Sprintf("%s %s, at cost %s", quantity, count(o.Answers, "optimal answer"), cost)
}

func (p *page) severalAnswers(o check.Outcome) {
	where := "in these atoms"
	if o.Hidden {
		where = "only in hidden atoms"
	}
	p.say("Outcome: %s. Two of them differ %s:", answersFound(o), where)
	var differences []row
	for i, label := range []string{"only in the first", "only in the second"} {
		if len(o.Only[i]) > 0 {
			differences = append(differences, row{label, list(o.Only[i], " ", atom)})
		}
	}
	p.table(differences)
}

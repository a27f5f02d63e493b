package render

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grade"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// maxListed atoms of an answer fill about a screen.
	maxListed = 200
	// lineWidth is that of a block of code which a reader need not scroll.
	lineWidth = 80
	// maxQuoted is how many bytes of a statement are quoted: some ten lines.
	maxQuoted = 1000
	// fewInstances of a rule are enough to show how it comes to apply.
	fewInstances = 2
)

// accepted shows a wrong answer, and says what is wrong with it in terms of its atoms.
func (l *letter) accepted() {
	r := l.mark.TellingAccepted()
	if r == nil || r.Missing != nil {
		return
	}
	l.say("## A wrong answer that your program accepts")
	l.input(r)
	l.say("%s, your program has this answer:", l.on(r))
	l.answer(r.Accepted)
	reason := r.Accepted.Reason
	if reason == nil {
		l.say("It is not among the right answers.")
		return
	}
	l.say("%s", fault(reason, r.Unsolvable))
	if len(reason.Rules) > 0 {
		l.say("It breaks:")
		l.rules(reason.Rules)
	}
	l.facts(reason.Facts)
	l.say("%s", advice(reason))
}

// fault says what no right answer is like.
func fault(r *compare.Reason, isUnsolvable bool) string {
	const none = "But there is no right answer at all, so your program should have none."
	switch {
	case r.Kind == compare.NoAnswer:
		return none
	case isUnsolvable:
		return fmt.Sprintf("%s This one is wrong because it is an answer %s.", none, traits(r, codes))
	case len(r.Lacks) == 0 && len(r.Holds) == 1:
		return fmt.Sprintf("It holds %s, which no right answer does.", codes(r.Holds, "and"))
	case len(r.Lacks) == 0:
		return fmt.Sprintf("It holds %s. No right answer has these together.", codes(r.Holds, "and"))
	case len(r.Holds) == 0 && len(r.Lacks) == 1:
		return fmt.Sprintf("It lacks %s, which every right answer has.", codes(r.Lacks, "and"))
	case len(r.Holds) == 0:
		return fmt.Sprintf("It lacks %s. Every right answer has at least one of these.", codes(r.Lacks, "and"))
	}
	return fmt.Sprintf("It holds %s, but lacks %s. No right answer does both.", codes(r.Holds, "and"), codes(r.Lacks, "and"))
}

// advice says where a student should look.
func advice(r *compare.Reason) string {
	switch r.Kind {
	case compare.Suboptimal:
		return "Such an answer costs too much to be optimal. Do your costs count all that the task counts?"
	case compare.Underivable, compare.Unsupported:
		return fmt.Sprintf("Which of your rules lets %s in? Its body or its range may be too wide.", briefCode(r.Atom))
	case compare.Required:
		return "Which part of the task requires that? Your program does not yet insist on it."
	}
	return "Which part of the task rules that out? Your constraint for it is missing, or too weak."
}

// rejected shows a right answer, and the student's own lines that stand in its way.
func (l *letter) rejected() {
	r := l.mark.TellingRejected()
	if r == nil || r.Missing != nil {
		return
	}
	l.say("## A right answer that your program rejects")
	l.input(r)
	l.say("%s, this answer is right, but your program does not have it:", l.on(r))
	l.answer(r.Rejected)
	reason := r.Rejected.Reason
	if reason == nil {
		l.say("A limit ended the search for the lines that reject it.")
		return
	}
	l.objection(reason)
	if reason.Horizon != nil {
		l.say("Your run ends at horizon %d, and has no later step. Is that where it should end?", *reason.Horizon)
	}
}

// objection says what the student's program has against a right answer.
func (l *letter) objection(reason *compare.Reason) {
	switch {
	case reason.Kind == compare.Hidden:
		l.say("It holds %s, which no `#show` of yours shows.", briefCode(reason.Atom))
		return
	case reason.Kind == compare.Underivable && reason.Horizon != nil:
		l.say("It holds %s, which none of your rules can derive in the steps of your run.", briefCode(reason.Atom))
		return
	case reason.Kind == compare.Underivable:
		l.say("It holds %s, which none of your rules can derive. Is a rule missing, or a range too narrow?", briefCode(reason.Atom))
		return
	}
	quoted := *reason
	quoted.Holds = cite.Each(reason.Holds, briefCode)
	quoted.Lacks = cite.Each(reason.Lacks, briefCode)
	quoted.Atom = briefCode(reason.Atom)
	sentence := objection(&quoted, "your program")
	sentence = strings.ToUpper(sentence[:1]) + sentence[1:]
	switch len(reason.Rules) {
	case 0:
		l.say("%s.", sentence)
	case 1:
		l.say("%s. This line is the cause:", sentence)
	default:
		l.say("%s. These lines together are the cause:", sentence)
	}
	l.rules(reason.Rules)
	l.facts(reason.Facts)
}

// input shows the choice of the open atoms on which r was found.
func (l *letter) input(r *grade.Result) {
	switch {
	case r.Input == nil:
	case len(r.Input.Atoms) == 0:
		l.say("%s stands for many inputs. Take the one without any atom of %s.", code(l.labels[r]), codes(r.Inputs, "or"))
	default:
		l.say("%s stands for many inputs. Take the one with these facts:", code(l.labels[r]))
		l.atoms(r.Input.Atoms, ".")
		if r.Input.Grid != nil {
			l.quote(Drawing(r.Input.Grid))
		}
	}
}

func (l *letter) answer(w *grade.Witness) {
	switch {
	case len(w.Answer) == 0:
		l.quote("(it shows no atom)")
	case w.Grid == nil:
		l.atoms(w.Answer, "")
	default:
		l.quote(Drawing(w.Grid))
		if len(w.Grid.Others) > 0 {
			l.atoms(w.Grid.Others, "")
		}
		if len(w.Grid.Marked) > 0 {
			l.say("Brackets mark the cells of the atoms named below. Their first argument is the row, and their second the column.")
		}
	}
}

// atoms quotes terms side by side, each with an ending.
func (l *letter) atoms(texts []string, ending string) {
	first := cite.First(texts, maxListed, func(text string) string { return atom(text) + ending })
	words := first.Items
	if first.Omitted() > 0 {
		words = append(words, fmt.Sprintf("... (%d more)", first.Omitted()))
	}
	lines := []string{words[0]}
	for _, word := range words[1:] {
		if last := len(lines) - 1; len(lines[last])+len(word) < lineWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	l.quote(strings.Join(lines, "\n"))
}

// rules quotes each statement at its place, with the instances that matter.
func (l *letter) rules(rules []compare.Rule) {
	first := cite.Cut(rules, maxRemarks)
	for _, rule := range first.Items {
		lines := []string{"% " + place(rule.Place), source.Shorten(reasonRuleText(rule), maxQuoted)}
		instances := cite.First(rule.Instances, fewInstances, instance)
		isGround := instances.Total == 1 && squeezed(instances.Items[0]) == squeezed(rule.Text)
		if instances.Total > 0 && !isGround {
			lines = append(lines, "% here:")
			lines = append(lines, cite.Each(instances.Items, func(text string) string { return "%   " + text })...)
		}
		if instances.Omitted() > 0 {
			lines = append(lines, fmt.Sprintf("%%   ... and %d more", instances.Omitted()))
		}
		l.quote(strings.Join(lines, "\n"))
	}
	if first.Omitted() > 0 {
		l.say("There are %d more.", first.Omitted())
	}
}

func (l *letter) facts(facts []compare.Fact) {
	if len(facts) == 0 {
		return
	}
	var p page
	p.table(reasonFactRows(facts))
	l.say("That rests on:")
	l.quote(p.String())
}

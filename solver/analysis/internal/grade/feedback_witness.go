package grade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

const (
	// maxListed atoms of an answer fill about a screen.
	maxListed = 200
	// lineWidth is the width of a block of code which a reader need not scroll.
	lineWidth = 80
	// maxQuoted is how many bytes of a statement are quoted: some ten lines.
	maxQuoted = 1000
	// fewInstances of a rule are enough to show how it comes to apply.
	fewInstances = 2
)

// accepted shows a wrong answer, and says what is wrong with it in terms of its atoms.
func (f feedback) accepted() {
	r := f.mark.tellingWith(func(r *Result) *Witness { return r.Accepted })
	if r == nil || r.Missing != nil {
		return
	}
	f.heading("A wrong answer that your program accepts")
	f.input(r)
	f.Say("%s, your program has this answer:", f.on(r))
	f.answer(r.Accepted)
	reason := r.Accepted.Reason
	if reason == nil {
		f.Say("It is not among the right answers.")
		return
	}
	f.Say("%s", fault(reason, r.Unsolvable))
	if len(reason.Rules) > 0 {
		f.Say("The reason involves:") // the answer may break none of these, but a secret rule with them
		f.rules(reason.Rules)
	}
	if given := cite.Each(reason.Facts, func(fact compare.Fact) string { return fact.Atom }); len(given) > 0 {
		f.Say("That rests on %s.", say.Enumeration(given, "and"))
	}
	switch broken := f.broken(r.Accepted); len(broken) {
	case 0:
		f.Say("%s", whereToLook(reason))
	case 1:
		f.Say("It breaks this requirement: %s.", strings.TrimSuffix(broken[0], "."))
	default:
		f.Say("It breaks at least one of these requirements:")
		f.requirements(broken)
	}
}

// broken returns the words of the requirements that w may break.
func (f feedback) broken(w *Witness) []string {
	open := cite.Filter(w.Breaks, func(r compare.Requirement) bool { return !slices.Contains(f.mark.Meets, r.Means) })
	return cite.Each(open, func(r compare.Requirement) string { return r.Here })
}

// fault says what no right answer is like.
func fault(r *compare.Reason, isUnsolvable bool) document.Text {
	const none = "But there is no right answer at all, so your program should have none."
	switch {
	case r.Kind == compare.NoAnswer:
		return say.Words(none)
	case isUnsolvable:
		return say.Text("%s This one is wrong because it is an answer %s.", none, traits(r))
	case len(r.Lacks) == 0 && len(r.Holds) == 1:
		return say.Text("It holds %s, which no right answer does.", say.Enumeration(r.Holds, "and"))
	case len(r.Lacks) == 0:
		return say.Text("It holds %s. No right answer has these together.", say.Enumeration(r.Holds, "and"))
	case len(r.Holds) == 0 && len(r.Lacks) == 1:
		return say.Text("It lacks %s, which every right answer has.", say.Enumeration(r.Lacks, "and"))
	case len(r.Holds) == 0:
		return say.Text("It lacks %s. Every right answer has at least one of these.", say.Enumeration(r.Lacks, "and"))
	}
	return say.Text("It holds %s, but lacks %s. No right answer does both.", say.Enumeration(r.Holds, "and"), say.Enumeration(r.Lacks, "and"))
}

// whereToLook says where a student should look.
func whereToLook(r *compare.Reason) document.Text {
	switch r.Kind {
	case compare.Suboptimal:
		return say.Words("Such an answer costs too much to be optimal. Do your costs count all that the task counts?")
	case compare.Underivable, compare.Unsupported:
		return say.Text("Which of your rules lets %s in? Its body or its range may be too wide.", say.Usual.Atom(r.Atom))
	case compare.Required:
		return say.Words("Which part of the task requires that? Your program does not yet insist on it.")
	}
	return say.Words("Which part of the task rules that out? Your constraint for it is missing, or too weak.")
}

// rejected shows a right answer, and the student's own lines that stand in its way.
func (f feedback) rejected() {
	r := f.mark.tellingWith(func(r *Result) *Witness { return r.Rejected })
	if r == nil || r.Missing != nil {
		return
	}
	f.heading("A right answer that your program rejects")
	f.input(r)
	f.Say("%s, this answer is right, but your program does not have it:", f.on(r))
	f.answer(r.Rejected)
	reason := r.Rejected.Reason
	if reason == nil {
		f.Say("A limit ended the search for the lines that reject it.")
		return
	}
	f.objection(reason)
	if reason.Horizon != nil {
		f.Say("Your run ends at horizon %d, and has no later step. Is that where it should end?", *reason.Horizon)
	}
}

// objection says what the student's program has against a right answer.
func (f feedback) objection(reason *compare.Reason) {
	switch {
	case reason.Kind == compare.Hidden:
		f.Say("It holds %s, which no %s of yours shows.", f.Atom(reason.Atom), say.Code("#show"))
		return
	case reason.Kind == compare.Underivable && reason.Horizon != nil:
		f.Say("It holds %s, which none of your rules can derive in the steps of your run.", f.Atom(reason.Atom))
		return
	case reason.Kind == compare.Underivable:
		f.Say("It holds %s, which none of your rules can derive. Is a rule missing, or a range too narrow?", f.Atom(reason.Atom))
		return
	}
	judge := "your program"
	if reason.Kind == compare.NoAnswer { // the judge then opens the sentence
		judge = "Your program"
	}
	sentence := reason.Objection(say.Words(judge))
	switch len(reason.Rules) {
	case 0:
		f.Say("%s.", sentence)
	case 1:
		f.Say("%s. This line is the cause:", sentence)
	default:
		f.Say("%s. These lines together are the cause:", sentence)
	}
	f.rules(reason.Rules)
	f.facts(reason.Facts)
}

// input quotes the instance on which r was found, once on a page.
func (f feedback) input(r *Result) {
	label := say.Code(f.labels[r])
	switch {
	case r.Text == "" && r.Input == nil:
		return
	case f.quoted[r] && r.Input != nil:
		f.Say("Take the input of %s that is quoted above.", label)
		return
	case f.quoted[r]:
		return
	case r.Text == "":
		f.Say("%s stands for many inputs. Take the empty one.", label)
		return
	case r.Input != nil:
		f.Say("%s stands for many inputs. Save this one as a file, and run your program with it:", label)
	default:
		f.Say("Save the instance %s as a file, and run your program with it:", label)
	}
	f.quoted[r] = true
	f.Verbatim(r.Text)
}

func (f feedback) answer(w *Witness) {
	switch {
	case len(w.Answer) == 0:
		f.Verbatim("(it shows no atom)")
	case w.Grid == nil:
		f.atoms(w.Answer)
	default:
		f.Verbatim(w.Grid.Text())
		if len(w.Grid.Others) > 0 {
			f.atoms(w.Grid.Others)
		}
		if len(w.Grid.Marked) > 0 {
			f.Say("Brackets mark the cells of the atoms named below. Their first argument is the row, and their second the column.")
		}
	}
}

// atoms quotes terms side by side.
func (f feedback) atoms(texts []string) {
	first := cite.First(texts, maxListed, func(text string) string { return f.Atom(text).String() })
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
	f.Verbatim(strings.Join(lines, "\n"))
}

// rules quotes each statement at its place, with the instances that matter.
func (f feedback) rules(rules []compare.Rule) {
	first := cite.Cut(rules, maxRemarks)
	for _, rule := range first.Items {
		lines := []string{"% " + say.Place(rule.Place).String(), source.Shorten(rule.TextWithRole(), maxQuoted)}
		instances := cite.First(rule.Instances, fewInstances, func(text string) string { return f.InstanceText(text).String() })
		isGround := instances.Total == 1 && say.ReadAlike(instances.Items[0], rule.Text)
		if instances.Total > 0 && !isGround {
			lines = append(lines, "% here:")
			lines = append(lines, cite.Each(instances.Items, func(text string) string { return "%   " + text })...)
		}
		if instances.Omitted() > 0 {
			lines = append(lines, fmt.Sprintf("%%   ... and %d more", instances.Omitted()))
		}
		f.Verbatim(strings.Join(lines, "\n"))
	}
	if first.Omitted() > 0 {
		f.Say("There are %d more.", first.Omitted())
	}
}

func (f feedback) facts(facts []compare.Fact) {
	if len(facts) == 0 {
		return
	}
	table := say.NewPage(say.Usual)
	table.Entries(compare.FactRows(facts)...)
	f.Say("That rests on:")
	f.Verbatim(table.Document().String())
}

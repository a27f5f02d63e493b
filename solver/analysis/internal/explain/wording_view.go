package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// A lesson opens a view, so that a reader can redo it without a textbook.
type lesson struct {
	readings   []textbook.Reading
	name       string
	definition string
}

var lessons = map[View]lesson{
	LeastView: {[]textbook.Reading{textbook.CommonReading}, "The least model",
		`Start from the empty set. Each step adds the head of every rule whose body atoms are all in the
set as it was before the step. When a step adds nothing, the set is the least model.`},

	FittingView: {[]textbook.Reading{textbook.CommonReading, textbook.OperatorReading}, "Fitting's semantics",
		`All atoms start undefined, and each step uses only what the steps before it found. An atom becomes
true if a rule for it has a true body, and false if every rule for it is blocked: has a false literal in its body.
"not a" is true once a is false, and false once a is true.`},

	WellFoundedView: {[]textbook.Reading{textbook.CommonReading, textbook.OperatorReading}, "The well-founded semantics",
		`All atoms start undefined, and each step uses only what the steps before it found. An atom
becomes true if a rule for it has a true body, and false if it is in an unfounded set: a set in which every rule for every
member is blocked (has a false literal in its body) or needs a member (has one in its body, without "not").
"not a" is true once a is false, and false once a is true.`},

	CompletionView: {[]textbook.Reading{textbook.CommonReading, textbook.ModelReading}, "Completion and loops",
		`The completion says that an atom is true if and only if the body of one of its rules is. A loop is a
set of atoms in which each depends on each, through body atoms without "not" and without leaving the set. Its formula says
that if one of them is true, so is the body of a rule for one of them that needs none of them. The answer sets are the
classical models of the completion and all loop formulas.`},

	ModelsView: {[]textbook.Reading{textbook.CommonReading, textbook.ModelReading, textbook.SubsetReading}, "Three kinds of model",
		`A set of true atoms is a classical model if it satisfies each rule as an implication. It is supported if
each of its atoms is also the head of a rule whose body is true. It is stable, an answer set, if no smaller set satisfies
the rules with each "not" still judged by the whole set; the atoms that such a smaller set does without are unfounded.`},

	HereThereView: {[]textbook.Reading{textbook.CommonReading, textbook.ModelReading, textbook.SubsetReading}, "Here-and-there",
		`A model is a pair of sets of atoms, with "here" a subset of "there". "There" satisfies each rule as an implication.
So does "here", but with each "not a" true only if a is not "there". A model is in equilibrium if "here" equals "there" and
no smaller "here" goes with that "there". The equilibrium models are the answer sets.`},
}

// view adds a view that has a basis, as far as it is known.
func (p page) view(r *Result) {
	p.IsWide = r.Rules.Statements == nil
	lesson := lessons[r.View]
	p.Topic(lesson.name, "%s", say.Words(lesson.definition))
	if r.Uncovered != nil {
		p.uncovered(r.View, *r.Uncovered)
		return
	}
	if r.Least != nil && r.Least.Candidate != nil {
		p.candidate(r.Least.Candidate)
	} else {
		p.groundRules(r.Rules)
	}
	for _, construct := range r.Constructs {
		for _, sentence := range textbook.Legend(construct, lesson.readings...) {
			p.Say("%s", sentence)
		}
	}
	switch {
	case r.Least != nil:
		p.least(r.Least, r.MayLackInstances)
	case r.Approximation != nil:
		p.approximation(r.Approximation)
	case r.Completion != nil:
		p.completion(r.Completion.Completion)
		p.loops(r.Completion.Loops)
	case r.Models != nil:
		p.models(r.Models)
	case r.HereThere != nil:
		p.hereThere(r.HereThere)
	}
	if r.MayLackInstances && r.View != LeastView {
		cause := "The program is too large to look for"
		if r.Horizon != nil {
			cause = "In steps there is no search for"
		}
		p.Gap()
		p.Say("%s loops that nothing leads into. All this is said of the ground rules without such\n"+
			"loops, which have the same answer sets. With them, more atoms could be undefined, and more models supported.", cause)
	}
	if r.Rules.Statements != nil {
		p.listsAreCut()
	}
}

var constructNames = map[textbook.Construct]string{
	textbook.Negation:       `"not"`,
	textbook.Choice:         "a choice",
	textbook.Disjunction:    "a disjunction",
	textbook.Aggregate:      "an aggregate",
	textbook.Conditional:    "a conditional literal",
	textbook.Existential:    `"not not" before an atom with _`,
	textbook.Anonymous:      `"not"`,
	textbook.DoubleNegation: `"not not"`,
}

func (p page) uncovered(view View, rules cite.List[Uncovered]) {
	p.Gap()
	p.Say("This definition does not cover these rules, so the view has no result:")
	p.Entries(say.Rows(rules, func(u Uncovered) say.Row {
		return append(p.InstanceRow(u.Rule), say.Text("has %s", constructNames[u.Construct]))
	})...)
	isNormal := func(u Uncovered) bool { return u.Construct.IsNormal() }
	if view == LeastView && slices.ContainsFunc(rules.Items, isNormal) {
		p.Say("%s", say.Advice(source.Model, `Give a set with %s to see the least model of its reduct, which has no "not" and no choice.`))
		return
	}
	p.Say("The views Completion, Models and Here-and-there cover all rules%s%s.",
		say.Advice(source.View, " (%s completion, models or ht)"), say.Advice(source.Stability, ", and so does %s"))
}

func (p page) hereThere(ht *HereThere) {
	p.Topic("Models", "%s, %s:", classCount(ht.Total, HereThereModels, ht.AtLeast),
		classCount(ht.Equilibrium, EquilibriumModels, ht.AtLeast))
	if ht.Total > 0 {
		p.Table([]string{"here", "there"}, 0, say.Rows(ht.List, p.pairRow))
	}
	p.modelNotes(ht.Common, ht.AtLeast)
}

func (p page) pairRow(pair Pair) say.Row {
	mark := ""
	if pair.Equilibrium {
		mark = "equilibrium"
	}
	return say.Row{p.Set(pair.Here), p.Set(pair.There), say.Words(mark)}
}

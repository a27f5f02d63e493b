package render

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
)

// A lesson opens a view, so that a reader can redo it without a textbook.
type lesson struct {
	readings   []reading
	definition string
}

var lessons = map[string]lesson{
	explain.LeastView: {[]reading{commonReading}, `
The least model. Start from the empty set. Each step adds the head of every rule whose body atoms are all in the
set as it was before the step. When a step adds nothing, the set is the least model.`},

	"fitting": {[]reading{commonReading, operatorReading}, `
Fitting's semantics. All atoms start undefined, and each step uses only what the steps before it found. An atom becomes
true if a rule for it has a true body, and false if every rule for it is blocked: has a false literal in its body.
"not a" is true once a is false, and false once a is true.`},

	"wellfounded": {[]reading{commonReading, operatorReading}, `
The well-founded semantics. All atoms start undefined, and each step uses only what the steps before it found. An atom
becomes true if a rule for it has a true body, and false if it is in an unfounded set: a set in which every rule for every
member is blocked (has a false literal in its body) or needs a member (has one in its body, without "not").
"not a" is true once a is false, and false once a is true.`},

	"completion": {[]reading{commonReading, modelReading}, `
Completion and loops. The completion says that an atom is true if and only if the body of one of its rules is. A loop is a
set of atoms in which each depends on each, through body atoms without "not" and without leaving the set. Its formula says
that if one of them is true, so is the body of a rule for one of them that needs none of them. The answer sets are the
classical models of the completion and all loop formulas.`},

	"models": {[]reading{commonReading, modelReading, subsetReading}, `
Three kinds of model. A set of true atoms is a classical model if it satisfies each rule as an implication. It is supported if
each of its atoms is also the head of a rule whose body is true. It is stable, an answer set, if no smaller set satisfies
the rules with each "not" still judged by the whole set; the atoms that such a smaller set does without are unfounded.`},

	"ht": {[]reading{commonReading, modelReading, subsetReading}, `
Here-and-there. A model is a pair of sets of atoms, with "here" a subset of "there". "There" satisfies each rule as an implication.
So does "here", but with each "not a" true only if a is not "there". A model is in equilibrium if "here" equals "there" and
no smaller "here" goes with that "there". The equilibrium models are the answer sets.`},
}

// view adds a view that has a basis, as far as it is known.
func (p *page) view(r *explain.Result) {
	p.isWide = r.Rules.Statements == nil
	p.sayAs(Topic, "%s", strings.TrimSpace(lessons[r.View].definition))
	if r.Uncovered != nil {
		p.uncovered(r.View, *r.Uncovered)
		return
	}
	if r.Least != nil && r.Least.Candidate != nil {
		p.candidate(r.Least.Candidate)
	} else {
		p.groundRules(r.Rules)
	}
	p.legend(lessons[r.View].readings, r.Constructs)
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
	if r.MayLackInstances && r.View != explain.LeastView {
		cause := "The program is too large to look for"
		if r.Horizon != nil {
			cause = "In steps there is no search for"
		}
		p.say("\n%s loops that nothing leads into. All this is said of the ground rules without such\n"+
			"loops, which have the same answer sets. With them, more atoms could be undefined, and more models supported.", cause)
	}
	if r.Rules.Statements != nil && p.rows == 0 {
		p.say("\nLong lists are cut; --rows 0 shows them whole.")
	}
}

// A reading says what a construct means, where the definition of a view does not.
type reading map[textbook.Construct]string

var (
	commonReading = reading{
		textbook.DoubleNegation: `"not not a" has the value of a. Like "not a", it does not need a to be derived.`,
		textbook.Classical:      `"-a" is an atom of its own, which a constraint keeps from being true together with a.`,
		textbook.Anonymous:      `"not p(_)" stands for "not p(t)" for every t.`,
		textbook.Existential:    `"not not p(_)" stands for "not not p(t)" for some t.`,
		textbook.Aggregate:      `An aggregate compares its bounds with the count, sum, minimum or maximum of the different tuples whose condition, after ":", is true.`,
		textbook.Conditional:    `"a : c" says "a if c" in a body, and "a and c" in a head.`,
	}
	operatorReading = reading{
		textbook.Choice: `A choice "{a : c} :- body." counts as a rule for a whose body also has c. It only allows a, so it never makes a true.`,
	}
	modelReading = reading{
		textbook.Choice:      `A choice "{a; b : c} :- body." allows a, and b if c, when the body is true. It demands neither, but bounds limit how many are true.`,
		textbook.Disjunction: `A head "a; b" says a or b. It supports a only if b is false.`,
	}
	subsetReading = reading{
		textbook.Choice:      "The smaller set must keep each atom of the larger one that a choice still allows in the smaller set.",
		textbook.Aggregate:   "For the smaller set, an aggregate in a body must be true in both sets.",
		textbook.Conditional: "For the smaller set, a conditional literal must be true in both sets.",
	}
)

// legend says how a view reads the constructs in its rules.
func (p *page) legend(readings []reading, constructs []textbook.Construct) {
	for _, construct := range constructs {
		for _, r := range readings {
			if sentence := r[construct]; sentence != "" {
				p.say("%s", sentence)
			}
		}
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

func (p *page) uncovered(view string, rules cite.List[explain.Uncovered]) {
	p.say("\nThis definition does not cover these rules, so the view has no result:")
	p.table(rows(rules, func(u explain.Uncovered) row {
		return append(p.instanceRow(u.Rule), "has "+constructNames[u.Construct])
	}))
	isNormal := func(u explain.Uncovered) bool { return u.Construct.IsNormal() }
	if view == explain.LeastView && slices.ContainsFunc(rules.Items, isNormal) {
		p.say(`Give a set with --model to see the least model of its reduct, which has no "not" and no choice.`)
		return
	}
	p.say("The views completion, models and ht cover all rules, and so does --model without a view.")
}

func (p *page) hereThere(ht *explain.HereThere) {
	p.sayAs(Topic, "\nModels. %s, %s:", classCount(ht.Total, explain.HereThereModels, ht.AtLeast),
		classCount(ht.Equilibrium, explain.EquilibriumModels, ht.AtLeast))
	if ht.Total > 0 {
		p.headedTable(append([]row{{"here", "there"}}, rows(ht.List, p.pairRow)...))
	}
	p.modelNotes(ht.Common, ht.AtLeast)
}

func (p *page) pairRow(pair explain.Pair) row {
	mark := ""
	if pair.Equilibrium {
		mark = "equilibrium"
	}
	return row{p.set(pair.Here), p.set(pair.There), mark}
}

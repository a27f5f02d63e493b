// Package conflict finds out why a program has no answer set, and says it in the
// user's own rules.
//
// A conflict is a set of facts, rule instances and assumptions that has no answer set
// even with all other rules left out. To leave out a constraint is to drop it. To
// leave out a fact or a rule is to make the atoms of its head a free choice. Neither
// ever loses an answer set, so a conflict is a reason for the whole program to have
// none. In
//
//	a.  :- not a.  b.  :- b.
//
// the last two are a conflict. The second alone is not: with the fact left out, a may
// still be true.
//
// [Find] gives each rule a selector atom that keeps it in. The solver's core under
// all selectors is a first conflict, and each member is then left out in turn. Of many
// minimal conflicts, [Run] aims at a short one: it starts from the rules that package chain
// cites. If these are many, it first leaves out whole statements, and then facts. It also sorts the
// members for a reader, and has package chain argue from them to a contradiction.
package conflict

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/chain"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// DefaultBudget is the steps that a search for a conflict may take: a few seconds.
// To find a conflict can be far harder than to see that there is one.
const DefaultBudget = 5 * workspace.Million

// A Request asks why no answer set of a ground program meets the assumptions.
type Request struct {
	// Program should be ground for teaching, since the other settings leave no trace
	// of the facts used.
	Program     *ground.Program
	Assumptions []ground.Literal // of the user's atoms
	Budget      int64            // steps; 0 is [DefaultBudget]
}

// An Ending says how the search for a conflict ended.
type Ending string

// The endings. After any but the first there may be no members, or needless ones.
const (
	Minimal     Ending = "minimal"     // there is an answer set without any one member
	Argued      Ending = "argued"      // there are no members, since the chain says it better
	Long        Ending = "long"        // to a question, no short conflict was found
	OutOfBudget Ending = "budget"      // the steps were spent
	TooLarge    Ending = "too-large"   // the rules pass a limit of the grounder or the solver
	Interrupted Ending = "interrupted" // the context ended
)

// A Result is a conflict, as far as it was found.
type Result struct {
	Ending Ending `json:"ending"`
	Budget int64  `json:"budget,omitempty"` // the steps that were allowed
	Asked  bool   `json:"asked,omitempty"`  // there were assumptions, though the conflict may need none

	// Statements cannot hold together with the facts and the assumptions. They are as written.
	Statements []cite.Rule `json:"statements,omitempty"`

	Assumptions []cite.Literal `json:"assumptions,omitempty"`
	Facts       []cite.Rule    `json:"facts,omitempty"`
	FactsAmong  *Table         `json:"factsAmong,omitempty"` // if they are a part of one
	Rules       []cite.Rule    `json:"rules,omitempty"`
	// Domain is the members that are facts written with an interval, or that rules with
	// variables derive from these alone. They are needed too, but are rarely the mistake.
	Domain []Domain `json:"domain,omitempty"`
	// Granted are atoms that Argument takes as true, though the conflict can do without: facts
	// and atoms of the domain that its rules mention.
	Granted []string `json:"granted,omitempty"`
	// Argument leads from the members to a contradiction. It is nil if it would be long.
	Argument *chain.Argument `json:"argument,omitempty"`
	// Chain is an argument in short steps. It stands in for Argument after a question, and if the
	// conflict is too large to take in at once.
	Chain *chain.Chain `json:"chain,omitempty"`
	// Easiest can be shown in short steps, though the opposite of the one assumption cannot.
	Easiest *cite.Literal `json:"easiest,omitempty"`
}

// Atoms returns the atoms of the facts that c rests on, and those of its rules. c may be nil.
func (c *Result) Atoms() (ofFacts, ofRules []string) {
	if c == nil {
		return nil, nil
	}
	facts := c.Facts
	if c.Chain != nil {
		facts = c.Chain.Facts
	}
	atoms := func(rule cite.Rule) []string { return rule.Atoms }
	return slices.Concat(cite.Each(facts, atoms)...), slices.Concat(cite.Each(c.Rules, atoms)...)
}

// A Table is all facts of one predicate.
type Table struct {
	Predicate string `json:"predicate"`
	Facts     int    `json:"facts"`
}

// A Domain is the atoms of the domain that one statement gives.
type Domain struct {
	cite.Place
	Atoms []string `json:"atoms"`
}

// describe puts the members of c into result.
func (c *Conflict) describe(ctx context.Context, result *Result) {
	p := c.program
	instance := func(rule ground.Rule) cite.Rule { return cite.Instance(p, rule) }
	facts, rules, domain := c.parts()
	for _, l := range c.Assumptions {
		result.Assumptions = append(result.Assumptions, cite.LiteralOf(p, l))
	}
	result.Facts = cite.Each(facts, instance)
	result.FactsAmong = c.tableOf(facts)
	result.Rules = cite.Each(rules, instance)
	for _, instances := range textbook.ByStatement(domain) {
		result.Domain = append(result.Domain, Domain{
			Place: cite.Statement(p, instances[0].Origin).Place,
			Atoms: cite.Atoms(p, cite.Each(instances, headAtom)),
		})
	}
	result.Statements = cite.Statements(p, rules)
	if steps := result.Chain; len(rules) > cite.MaxRows || steps != nil && (result.Asked || len(rules) > maxAtOnce && !steps.Loops) {
		return
	}
	given := cite.Each(slices.Concat(facts, domain), headAtom)
	granted := c.granted(given, rules)
	members := chain.Conflict{Program: p, Rules: rules, LeftOut: c.leftOut, Assumptions: c.Assumptions}
	result.Argument = chain.Argue(ctx, members, slices.Concat(given, granted))
	if result.Argument != nil {
		result.Chain = nil
		result.Easiest = nil
		result.Granted = cite.Atoms(p, granted)
	}
}

// granted returns the facts and the atoms of the domain that rules mention, besides the given
// ones. They are left out, but a reader would not see the point of doubting them.
func (c *Conflict) granted(given []ground.Atom, rules []ground.Rule) []ground.Atom {
	p := c.program
	isGranted := textbook.Domain(p, slices.Concat(c.Rules, c.leftOut))
	for _, rule := range c.leftOut {
		if textbook.IsFact(p, rule) {
			isGranted[headAtom(rule)] = true
		}
	}
	for _, a := range given {
		delete(isGranted, a)
	}
	return cite.Filter(textbook.MentionedBy(p, rules...), func(a ground.Atom) bool { return isGranted[a] })
}

func headAtom(rule ground.Rule) ground.Atom { return rule.Head[0].Atom() }

// parts splits the rules of c into the facts to blame, the other rule instances, and
// the domain. If all is domain, it is blamed after all.
func (c *Conflict) parts() (facts, rules, domain []ground.Rule) {
	p := c.program
	inDomain := textbook.Domain(p, slices.Concat(c.Rules, c.leftOut))
	for _, rule := range c.Rules {
		switch {
		case textbook.IsGeneral(p, rule) && inDomain[headAtom(rule)]:
			domain = append(domain, rule)
		case textbook.IsFact(p, rule):
			facts = append(facts, rule)
		default:
			rules = append(rules, rule)
		}
	}
	if len(facts)+len(rules) == 0 {
		return nil, domain, nil
	}
	return facts, rules, domain
}

// tableOf returns the table that facts are a proper part of, or nil if there is none.
func (c *Conflict) tableOf(facts []ground.Rule) *Table {
	if len(facts) == 0 {
		return nil
	}
	p := c.program
	predicate := p.Signature(headAtom(facts[0]))
	isOther := func(rule ground.Rule) bool {
		return !textbook.IsFact(p, rule) || p.Signature(headAtom(rule)) != predicate
	}
	spared := slices.DeleteFunc(slices.Clone(c.leftOut), isOther)
	if len(spared) == 0 || slices.ContainsFunc(facts, isOther) {
		return nil
	}
	return &Table{Predicate: predicate.String(), Facts: len(facts) + len(spared)}
}

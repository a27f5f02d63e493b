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
// all selectors is a first conflict, and each member is then left out in turn. [Run]
// also sorts the members for a reader, and argues from them to a contradiction.
package conflict

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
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
	OutOfBudget Ending = "budget"      // the steps were spent
	TooLarge    Ending = "too-large"   // the rules pass a limit of the grounder or the solver
	Interrupted Ending = "interrupted" // the context ended
)

// A Result is a conflict, as far as it was found.
type Result struct {
	Ending Ending `json:"ending"`
	Budget int64  `json:"budget,omitempty"` // the steps that were allowed

	Assumptions []cite.Literal `json:"assumptions,omitempty"`
	Facts       []cite.Rule    `json:"facts,omitempty"`
	FactsAmong  *Table         `json:"factsAmong,omitempty"` // if they are a part of one
	Rules       []cite.Rule    `json:"rules,omitempty"`
	// Domain is the members that are facts written with an interval, or that rules with
	// variables derive from these alone. They are needed too, but are rarely the mistake.
	Domain []Domain `json:"domain,omitempty"`
	// Argument leads from the members to a contradiction. It is nil if it would be long.
	Argument *Argument `json:"argument,omitempty"`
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

// Run looks for a minimal conflict. Its error is [ErrSatisfiable], or else that of the
// context, which comes with what was found by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{Ending: Minimal, Budget: request.Budget}
	if result.Budget == 0 {
		result.Budget = DefaultBudget
	}
	w.Progress("looking for a minimal conflict")
	var found *Conflict
	err := workspace.WithinBudget(ctx, result.Budget, func(ctx context.Context) (err error) {
		found, err = Find(ctx, w, request.Program, request.Assumptions...)
		return err
	})
	if found != nil {
		found.describe(result)
	}
	switch {
	case errors.Is(err, ErrSatisfiable):
		return nil, err
	case errors.Is(err, workspace.ErrBudget):
		result.Ending = OutOfBudget
	case errors.As(err, new(source.Diagnostics)):
		result.Ending = TooLarge
	case err != nil:
		result.Ending = Interrupted
		return result, err
	}
	return result, nil
}

// describe puts the members of c into result.
func (c *Conflict) describe(result *Result) {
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
	result.Argument = c.argue(slices.Concat(facts, domain), rules)
}

func headAtom(rule ground.Rule) ground.Atom { return rule.Head[0].Atom() }

// parts splits the rules of c into the facts to blame, the other rule instances, and
// the domain. If all is domain, it is blamed after all.
func (c *Conflict) parts() (facts, rules, domain []ground.Rule) {
	p := c.program
	isSingular := func(rule ground.Rule) bool {
		return !textbook.IsDefinite(p, rule) || !isGeneral(p.Source(rule.Origin))
	}
	general := slices.DeleteFunc(slices.Concat(c.Rules, c.leftOut), isSingular)
	inDomain := textbook.Certain(p, general)
	for _, rule := range c.Rules {
		switch {
		case !isSingular(rule) && inDomain[headAtom(rule)]:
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

// isGeneral reports whether rule has a variable or an interval.
func isGeneral(rule *ast.Rule) bool {
	for node := range ast.Preorder(rule) {
		if t, isTerm := node.(*ast.Term); isTerm && (t.Kind == ast.Variable || t.Kind == ast.Interval) {
			return true
		}
	}
	return false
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

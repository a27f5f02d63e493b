package chain

import "github.com/gringo-lite/gringo-lite/solver/internal/common/cite"

// A Chain is steps of which the last is a contradiction, or the opposite of the one assumption.
type Chain struct {
	Steps []Step `json:"steps"`
	// Statements and Facts are all that the steps rest on, besides the domain.
	Statements []cite.Rule `json:"statements"`
	Facts      []cite.Rule `json:"facts"`

	// Assumptions are those that the steps use.
	Assumptions []cite.Literal `json:"assumptions,omitempty"`
	// Rules are all that the steps cite, as indexes of those that [Find] was given.
	Rules []int `json:"-"`
	// Length counts the steps, also those inside others.
	Length int `json:"-"`
	// Counts says that a step rests on counting, which a SAT solver cannot do in few steps.
	Counts bool `json:"-"`
	// Loops says that a step rests on an unfounded set, and so cites all its rules at once.
	Loops bool `json:"-"`
}

// IsDirect reports whether c ends in a conclusion, and not in a contradiction.
func (c *Chain) IsDirect() bool { return c.last().Conclusion != nil }

// EndsInCount reports whether the contradiction is a lack of room.
func (c *Chain) EndsInCount() bool { return c.last().Kind == Room }

func (c *Chain) last() Step { return c.Steps[len(c.Steps)-1] }

// A Step concludes something from rules and premises. Atoms of the domain are no premises.
type Step struct {
	Number int  `json:"number"` // from 1, in the order of reading
	Kind   Kind `json:"kind"`
	// Conclusion is an atom or its negation. It is nil for a contradiction.
	Conclusion *cite.Literal `json:"conclusion,omitempty"`
	// Supposed says that it rests on a supposition or an assumption, and so is no fact.
	Supposed bool                 `json:"supposed,omitempty"`
	Rules    cite.List[cite.Rule] `json:"rules"`
	Premises []Premise            `json:"premises,omitempty"`

	Atom  string   `json:"atom,omitempty"`  // that [Support] speaks of, or the true one of a contradiction by [Unfounded]
	Atoms []string `json:"atoms,omitempty"` // that [Unfounded] speaks of
	Set   *Set     `json:"set,omitempty"`   // that [Group] or [Single] speaks of
	// Counts are those that this step is the first to use. That of [Room] is the last.
	Counts []Count `json:"counts,omitempty"`
	Uses   int     `json:"uses,omitempty"`  // the step that spells out the count of Set, or one like it
	Steps  []Step  `json:"steps,omitempty"` // of [Suppose]; the last is a contradiction
}

// A Kind says why the conclusion of a step holds, or why there is a contradiction.
type Kind string

// The kinds of step.
const (
	Rule       Kind = "rule"        // otherwise the one rule is violated
	LastOption Kind = "last-option" // the same, of a choice whose other atoms are all false
	Support    Kind = "support"     // otherwise Atom is true, and none of Rules, all that it has, applies
	Unfounded  Kind = "unfounded"   // each of Rules, all that Atoms have, is blocked or needs one of Atoms
	Room       Kind = "room"        // a count needs more than it has room for
	Group      Kind = "group"       // otherwise no atom of Set, a limit of a count, is true
	Single     Kind = "single"      // otherwise two atoms of Set, a demand of a count, are true
	Suppose    Kind = "suppose"     // the opposite leads to a contradiction
)

// A Count adds up lower bounds, and upper bounds on the same atoms. Need and Room are equal only
// if each bound is 1, and then each set of either side has exactly one true atom.
type Count struct {
	Set
	Weights []int64 `json:"weights,omitempty"` // of the atoms, unless each is 1
	Need    int64   `json:"need"`              // the true atoms weigh at least this, by Demands
	Room    int64   `json:"room"`              // and at most this, by Limits
	Demands Bounds  `json:"demands"`
	Limits  Bounds  `json:"limits"`
	// Premises are what it takes beyond the facts.
	Premises []Premise `json:"premises,omitempty"`
	// Repeats says that an earlier count differs only in its atoms and limits.
	Repeats bool `json:"repeats,omitempty"`
}

// Bounds are one side of a count.
type Bounds struct {
	Total      int         `json:"total"`
	Example    Set         `json:"example"`           // the one that the step is about, if there is one
	Another    *Set        `json:"another,omitempty"` // if there are several; with Example it shows how they differ
	Statements []cite.Rule `json:"statements"`
}

// A Set is atoms that are counted together.
type Set struct {
	Atoms []string `json:"atoms"`
	// Pattern, such as p(1,_,2..4), fits these atoms of the program and no others. It may be empty.
	Pattern string `json:"pattern,omitempty"`
	// Rule bounds them. It is an instance, or else the statement whose instances forbid each pair.
	Rule *cite.Rule `json:"rule,omitempty"`
}

// A Premise is an atom or its negation, and how it is known.
type Premise struct {
	Literal  cite.Literal `json:"literal"`
	Source   Source       `json:"source"`
	Supposed bool         `json:"supposed,omitempty"` // as in a step
	Step     int          `json:"step,omitempty"`     // with [Earlier]; with [AtOnce], that of a count which stands in for Rule
	// Rule is the fact of [Fact], one that [Certain] rests on, or the rule of [AtOnce]. An atom
	// that is false at once with neither Rule nor Step is in no head.
	Rule    *cite.Rule     `json:"rule,omitempty"`
	Because *Premise       `json:"because,omitempty"` // with [AtOnce], what else that rule needs
	Given   []cite.Literal `json:"given,omitempty"`   // and the data that it needs: certain atoms that are no options
}

// A Source is how a premise is known.
type Source string

// The sources.
const (
	Fact     Source = "fact"    // or a copy of one
	Certain  Source = "certain" // it follows from facts by rules without "not" or choice
	Assumed  Source = "assumed"
	Supposed Source = "supposed" // by the step that this one is inside
	Earlier  Source = "step"
	AtOnce   Source = "rule" // it is a negation that needs no step of its own
)

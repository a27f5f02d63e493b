package ast

import (
	"iter"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// RuleKind tells what the instances of a [Rule] do.
type RuleKind uint8

// The kinds of rule.
const (
	Plain       RuleKind = iota // Head :- Body. A constraint has no Head.
	Weak                        // :~ Body. [Terms[0]@Terms[1],Terms[2:]...]
	ShowTerm                    // #show Terms[0] : Body.
	External                    // #external Head[0] : Body. [Terms[0]]
	ProjectAtom                 // #project Head[0] : Body.
	Preference                  // #heuristic Head[0] : Body. [Terms[0]@Terms[1],Terms[2]], only in a [Heuristic]
)

// A Rule is any statement that has a body and stands for its ground instances.
type Rule struct {
	source.Span
	Kind  RuleKind
	Head  []Part  // a disjunction of literals and conditionals, or one aggregate
	Terms []*Term // what they are depends on Kind
	Body  []Part  // a conjunction
	Means *Phrase // what the author says it is for, or nil
	// Maximizes marks an element of #maximize, whose weight is negated.
	Maximizes bool
}

// A Part of a head or body is a [*Literal], an [*Aggregate], or an [*Element]
// that is a conditional literal.
type Part interface {
	Where() source.Span
	// Literals yields the literals in the part, conditions included.
	Literals() iter.Seq[*Literal]
}

// Sign is the default negation in front of a literal or an aggregate.
type Sign uint8

// The signs.
const (
	Positive Sign = iota
	Not
	NotNot
)

// String returns the sign as a prefix of what it negates.
func (s Sign) String() string { return [...]string{"", "not ", "not not "}[s] }

// Negate returns the sign after one more "not". Three are the same as one.
func (s Sign) Negate() Sign {
	if s == Not {
		return NotNot
	}
	return Not
}

// A Literal is a signed atom or a signed chain of comparisons. #true is the
// empty chain, and #false its negation.
type Literal struct {
	source.Span
	Sign      Sign
	Atom      *Term      // nil in a comparison
	Terms     []*Term    // the terms compared
	Relations []Relation // Relations[i] stands between Terms[i] and Terms[i+1]
}

// Literals yields l itself.
func (l *Literal) Literals() iter.Seq[*Literal] { return literals(l) }

// Operands returns the atom of l, or the terms that it compares.
func (l *Literal) Operands() []*Term {
	if l.Atom != nil {
		return []*Term{l.Atom}
	}
	return l.Terms
}

// An Element is "Tuple : Literal : Condition". A conditional literal and an
// element in bare braces have no Tuple; one of a body aggregate has no Literal.
type Element struct {
	source.Span
	Tuple     []*Term
	Literal   *Literal
	Condition []*Literal
}

// Literals yields the literal of e, then its condition.
func (e *Element) Literals() iter.Seq[*Literal] { return literals(e) }

// AggregateFunction is what an aggregate computes, spelled as in programs.
type AggregateFunction string

// The aggregate functions.
const (
	Braces  AggregateFunction = "" // { ... } counts literals
	Count   AggregateFunction = "#count"
	Sum     AggregateFunction = "#sum"
	SumPlus AggregateFunction = "#sum+"
	Min     AggregateFunction = "#min"
	Max     AggregateFunction = "#max"
)

// An Aggregate compares a function of a set of tuples with its guards. In a
// head it also chooses among the literals of its elements.
type Aggregate struct {
	source.Span
	Sign     Sign
	Function AggregateFunction
	Elements []*Element
	Guards   []Guard // at most two, in the order of the text
}

// A Guard reads "aggregate Relation Bound", on whichever side it was written.
type Guard struct {
	Relation Relation
	Bound    *Term
}

// Literals yields the literals of all elements of a.
func (a *Aggregate) Literals() iter.Seq[*Literal] { return literals(a) }

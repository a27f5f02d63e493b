// Package basic lowers a ground program to the three kinds of rule that the
// literature on solving assumes: disjunctive, choice and monotone weight rules.
// The answer sets of the two programs match one to one.
//
// Each formula becomes an atom with rules of its own. A guard of an aggregate
// becomes thresholds, each the head of a weight rule: "N = #sum{...}" is "the sum
// reaches N, and does not reach N+1". Nothing is said twice: rules with equal bodies
// share one [Body], and the thresholds of one aggregate share one [Sum].
package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
)

// A Literal is an atom, numbered from 1, or minus an atom for "not atom".
type Literal int32

// Atom 1 is a fact, so it can stand for what is certain.
const (
	True  Literal = 1
	False Literal = -1
)

// Atom returns l without its sign.
func (l Literal) Atom() Literal { return max(l, -l) }

// A Rule derives one atom of Head, or any subset of it if it is a Choice.
type Rule struct {
	Choice bool
	Head   []Literal
	Body   Body
}

// A Body is a number from 0 to [Program.Bodies]. It stands for a conjunction.
type Body int32

// A Sum is weighted literals, with the weight rules that have them for a body.
type Sum struct {
	Literals   []Literal
	Weights    []int64 // positive; other sums may share them
	Thresholds []Threshold
	Origin     ground.Origin
}

// A Threshold is a weight rule: Atom, which has no other rule, holds if the weights
// of the true literals of its sum reach Bound.
type Threshold struct {
	Atom  Literal
	Bound int64
}

// A Program is a basic program.
type Program struct {
	Atoms     int
	Sums      []*Sum
	Outputs   []Output  // with distinct symbols
	Levels    []Level   // by falling priority
	Projected []Literal // what #project names
	// Of gives the literal for each ground atom, or 0 if no statement mentions it.
	Of []Literal
	// HasCircle says that one atom stands for several that copy one another.
	HasCircle bool

	heads  flat.Lists[Literal] // by rule
	bodyOf []Body              // by rule; in a choice, its complement
	bodies flat.Lists[Literal]
	shared map[uint64]Body // by hash; nil if no body is shared
}

// An Output is printed in the answers in which its literal holds.
type Output struct {
	Symbol  symbol.Symbol
	Literal Literal
}

// A Level is the costs of one priority.
type Level struct {
	Priority int32
	Literals []Literal
	Weights  []int64
	Origin   ground.Origin // of one of them
}

// Rules returns the number of rules, without the weight rules.
func (p *Program) Rules() int { return len(p.bodyOf) }

// Rule returns rule i. Its head must not be changed.
func (p *Program) Rule(i int) Rule {
	body := p.bodyOf[i]
	return Rule{Choice: body < 0, Head: p.heads.At(i), Body: max(body, ^body)}
}

// Bodies returns the number of bodies.
func (p *Program) Bodies() int { return p.bodies.Len() }

// BodySize returns the number of literals in all bodies.
func (p *Program) BodySize() int { return p.bodies.Size() }

// Literals returns the literals of a body. They must not be changed.
func (p *Program) Literals(b Body) []Literal { return p.bodies.At(int(b)) }

// What [Program.Definitions] says of an atom that does not have exactly one normal rule.
const (
	NoRule       Body = -1 - iota
	SeveralRules      // or one that is a choice or a disjunction
	FreeChoice        // some choice with an empty body has it
	WeightRule
)

// Definitions returns, for each atom, the body of its only rule or else one of the
// constants above.
func (p *Program) Definitions() []Body {
	definitions := slices.Repeat([]Body{NoRule}, p.Atoms+1)
	for i := range p.Rules() {
		r := p.Rule(i)
		for _, atom := range r.Head {
			switch {
			case definitions[atom] == FreeChoice || r.Choice && len(p.Literals(r.Body)) == 0:
				definitions[atom] = FreeChoice
			case definitions[atom] == NoRule && !r.Choice && len(r.Head) == 1:
				definitions[atom] = r.Body
			default:
				definitions[atom] = SeveralRules
			}
		}
	}
	for _, sum := range p.Sums {
		for _, t := range sum.Thresholds {
			definitions[t.Atom] = WeightRule
		}
	}
	return definitions
}

func (p *Program) newAtom() Literal {
	p.Atoms++
	return Literal(p.Atoms)
}

// addRule stores a rule without the constants in it, unless they make it idle.
func (p *Program) addRule(head []Literal, body ...Literal) {
	if !slices.Contains(head, True) && !slices.Contains(body, False) {
		p.bodyOf = append(p.bodyOf, p.addBody(body, p.addHead(head) > 0))
	}
}

// addChoice is like addRule.
func (p *Program) addChoice(head []Literal, body ...Literal) {
	if slices.ContainsFunc(head, func(l Literal) bool { return l > True }) && !slices.Contains(body, False) {
		p.addHead(head)
		p.bodyOf = append(p.bodyOf, ^p.addBody(body, true))
	}
}

func (p *Program) addHead(head []Literal) (length int) {
	for _, l := range head {
		if l > True {
			p.heads.Push(l)
			length++
		}
	}
	p.heads.End()
	return length
}

// addBody returns the body with these literals. Only a body that needs a variable is
// worth looking up: it has several literals, and its rule has a head.
func (p *Program) addBody(literals []Literal, hasHead bool) Body {
	open := make([]Literal, 0, 16)
	for _, l := range literals {
		if l != True {
			open = append(open, l)
		}
	}
	if hasHead && len(open) > 1 && p.shared != nil {
		slices.Sort(open)
		open = slices.Compact(open)
		key := flat.Hash(open)
		if known, found := p.shared[key]; found && slices.Equal(p.Literals(known), open) {
			return known
		}
		p.shared[key] = Body(p.bodies.Len())
	}
	p.bodies.Add(open...)
	return Body(p.bodies.Len() - 1)
}

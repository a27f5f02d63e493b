// Package basic lowers a ground program to the three kinds of rule that the
// literature on solving assumes: disjunctive, choice and monotone weight rules.
// The answer sets of the two programs match one to one.
package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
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

// A Rule derives one atom of Head, or any subset of it if it is a Choice. Its
// body is a conjunction, unless it has Weights: then the weights of the true
// literals must reach Bound, and Head is one atom that has no other rule.
type Rule struct {
	Choice  bool
	Head    []Literal
	Body    []Literal
	Weights []int64 // positive
	Bound   int64
}

// A Program is a basic program.
type Program struct {
	Atoms     int
	Outputs   []Output  // with distinct symbols
	Levels    []Level   // by falling priority
	Projected []Literal // what #project names
	// Of gives the literal for each ground atom, or 0 if no statement mentions it.
	Of []Literal

	rows     []row
	literals []Literal // the head and then the body of each rule
	sums     []sum
	unit     []int64 // all ones: the weights that counts share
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
}

type row struct {
	head, body, end uint32 // in Program.literals
	sum             int32  // in Program.sums, or a kind of rule below
}

type sum struct {
	weights []int64
	bound   int64
}

const (
	normalRow int32 = -1 - iota
	choiceRow
)

// Rules returns the number of rules.
func (p *Program) Rules() int { return len(p.rows) }

// Rule returns rule i. Its slices must not be changed.
func (p *Program) Rule(i int) Rule {
	row := p.rows[i]
	r := Rule{Choice: row.sum == choiceRow, Head: p.literals[row.head:row.body], Body: p.literals[row.body:row.end]}
	if row.sum >= 0 {
		r.Weights, r.Bound = p.sums[row.sum].weights, p.sums[row.sum].bound
	}
	return r
}

func (p *Program) newAtom() Literal {
	p.Atoms++
	return Literal(p.Atoms)
}

func (p *Program) ones(n int) []int64 {
	for len(p.unit) < n {
		p.unit = append(p.unit, 1)
	}
	return p.unit[:n]
}

// add stores r without the constants in it, unless they make it idle.
func (p *Program) add(r Rule) {
	added := row{head: uint32(len(p.literals)), sum: normalRow}
	literals, idle := p.literals, false
	for _, l := range r.Head {
		if idle = idle || l == True && !r.Choice; l > True {
			literals = append(literals, l)
		}
	}
	added.body = uint32(len(literals))
	for _, l := range r.Body {
		if idle = idle || l == False; l != True {
			literals = append(literals, l)
		}
	}
	if idle || r.Choice && added.head == added.body {
		return
	}
	if r.Choice {
		added.sum = choiceRow
	} else if r.Weights != nil {
		added.sum = int32(len(p.sums))
		weights := p.ones(len(r.Weights))
		if !slices.Equal(weights, r.Weights) {
			weights = slices.Clone(r.Weights)
		}
		p.sums = append(p.sums, sum{weights, r.Bound})
	}
	added.end = uint32(len(literals))
	p.literals, p.rows = literals, append(p.rows, added)
}

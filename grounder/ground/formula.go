package ground

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// FormulaKind tells what a [Formula] makes of its elements.
type FormulaKind uint8

// The kinds of formula.
const (
	// An Aggregate compares a function of a set with its guards. The set has
	// the Tuple of each element whose Literals and Condition all hold. As a
	// head it also chooses freely among the Literals whose Condition holds.
	Aggregate FormulaKind = iota
	// A Conjunction is a conditional literal in a body: each element whose
	// Condition holds needs one of its Literals.
	Conjunction
	// A Disjunction is a head with conditional literals: it derives all
	// Literals of one element whose Condition holds.
	Disjunction
	// A Projection is an atom with _ in it. It holds if the Condition of one
	// element does.
	Projection
)

// A Formula is a compound part of a rule, kept whole as the user wrote it.
type Formula struct {
	Kind     FormulaKind
	Function ast.AggregateFunction
	Guards   []Guard
	Pattern  symbol.Symbol // of a Projection, such as edge(1,_)
	Elements []Element     // the instances of one assignment share this slice
}

// A Guard reads "aggregate Relation Bound".
type Guard struct {
	Relation ast.Relation
	Bound    symbol.Symbol
}

// An Element is one instance of an element of a formula.
type Element struct {
	// Tuple is a tuple, or in braces any term that is unique to the literal.
	Tuple     symbol.Symbol
	Literals  []Literal
	Condition []Literal
}

// Weight returns what a tuple contributes to an aggregate: a number for counts
// and sums, and any term for #min and #max. It is None if the tuple is ignored.
func Weight(symbols *symbol.Table, function ast.AggregateFunction, tuple symbol.Symbol) symbol.Symbol {
	if function == ast.Braces || function == ast.Count {
		return symbols.Number(1)
	}
	_, terms := symbols.Split(tuple)
	if len(terms) == 0 {
		return symbol.None
	}
	n, isNumber := symbols.Int(terms[0])
	if function == ast.Sum && !isNumber || function == ast.SumPlus && (!isNumber || n < 0) {
		return symbol.None
	}
	return terms[0]
}

// NumericBound returns the bound of a guard on a count or sum as a number. Any
// other term is below or above all sums, as it is in the order of terms.
func NumericBound(symbols *symbol.Table, bound symbol.Symbol) int64 {
	const beyondAllSums = 1 << 61 // and a sum can still be added to it in 64 bits
	if n, isNumber := symbols.Int(bound); isNumber {
		return int64(n)
	}
	if bound == symbol.Infimum {
		return -beyondAllSums
	}
	return beyondAllSums
}

// Derivable returns the positive literals in the head of r, also those inside a
// formula: the atoms that r can make true.
func (p *Program) Derivable(r Rule) []Literal {
	head := slices.Clone(r.Head)
	if len(head) == 1 && p.Formula(head[0].Atom()) != nil {
		elements := p.Formula(head[0].Atom()).Elements
		head = make([]Literal, 0, len(elements))
		for _, e := range elements {
			head = append(head, e.Literals...)
		}
	}
	return slices.DeleteFunc(head, func(l Literal) bool { return l.Sign() != ast.Positive })
}

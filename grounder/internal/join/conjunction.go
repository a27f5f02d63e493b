package join

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Conjunction is literals that hold together, with the variables that they
// must give values to. Any other variable in them has its value already.
type Conjunction struct {
	Literals  []*Literal
	Variables []*term.Variable

	plan Plan // made on first use
}

// Kind tells which fields of a [Literal] are in use.
type Kind uint8

// The kinds of literal.
const (
	Atomic     Kind = iota // Terms[0] is in Relation
	Comparison             // a chain of Terms and Comparisons; a positive one has one link
	Interval               // the variable Terms[0] is in Terms[1]..Terms[2]
	Compound               // Formula holds
)

// A Literal is one condition of a conjunction. It also holds its current instance.
type Literal struct {
	Kind         Kind
	Sign         ast.Sign
	Keep         bool // it has a ground literal even when it is certain
	IsConsequent bool // it stands before the colon of a conditional literal in a body
	open         bool // its current instance may be false in an answer set
	Relation     *domain.Relation
	Terms        []*term.Term
	Comparisons  []ast.Relation
	Formula      *Formula
	Wildcards    []*term.Variable // each _ of an atom that may be projected away
	Source       ast.Node         // the atom, interval or aggregate, for messages

	// The current instance:
	Ground ground.Literal // 0 if it is left out of the ground rule
	Symbol symbol.Symbol  // of its atom, unless a positive literal has matched that
}

// A Formula is an aggregate, a conditional literal, a disjunction of those, or an
// atom with _ under not. Its instances are each a [ground.Formula].
type Formula struct {
	Kind     ground.FormulaKind
	Function ast.AggregateFunction
	Guards   []Guard
	Pattern  *term.Term // of a projection
	Elements []*Element
	Outer    []*term.Variable // the variables of its elements that get their values outside

	memo memo
}

// A Guard reads "aggregate Relation Bound".
type Guard struct {
	Relation ast.Relation
	Bound    *term.Term
}

// An Element of a formula has one instance for each instance of its condition.
type Element struct {
	Source    *ast.Element
	Condition *Conjunction
	Tuple     *term.Term // nil if the literal is what counts
	Literal   *Literal   // in a body it is also part of the condition
	// Alternatives are the literal of a conditional literal, once for each pick from
	// its pools. Each has a condition of its own for its intervals and variables.
	Alternatives []*Element
}

// Atom returns the atom of an [Atomic] literal.
func (l *Literal) Atom() *term.Term { return l.Terms[0] }

// IsPositiveAtom reports whether l is joined with the atoms of its relation.
func (l *Literal) IsPositiveAtom() bool { return l.Kind == Atomic && l.Sign == ast.Positive }

// IsEquality reports whether l is a comparison with =.
func (l *Literal) IsEquality() bool {
	return l.Kind == Comparison && l.Sign == ast.Positive && l.Comparisons[0] == ast.Equal
}

// IsRecursive reports whether l reads a relation that is still growing.
func (l *Literal) IsRecursive() (recursive bool) {
	l.EachAtom(func(atom *Literal) { recursive = recursive || !atom.Relation.Complete })
	return recursive
}

// EachAtom visits the atomic literals that l reads: itself, or those in the
// conditions of its formula.
func (l *Literal) EachAtom(visit func(*Literal)) {
	switch l.Kind {
	case Atomic:
		visit(l)
	case Compound:
		l.Formula.eachLiteral(func(inner *Literal) { inner.EachAtom(visit) })
	}
}

// eachLiteral visits the literals in the conditions of f.
func (f *Formula) eachLiteral(visit func(*Literal)) {
	for _, e := range f.Elements {
		for _, l := range e.Condition.Literals {
			visit(l)
		}
		for _, alternative := range e.Alternatives {
			for _, l := range alternative.Condition.Literals {
				visit(l)
			}
		}
	}
}

// EachAtom visits the atomic literals that c reads, at any depth.
func (c *Conjunction) EachAtom(visit func(*Literal)) {
	for _, l := range c.Literals {
		l.EachAtom(visit)
	}
}

// isWrittenOut reports whether c is only atoms, and has no variables of its own.
func (c *Conjunction) isWrittenOut() bool {
	return len(c.Variables) == 0 && !slices.ContainsFunc(c.Literals, func(l *Literal) bool { return l.Kind != Atomic })
}

// IsOpen reports whether the current instance of c may be false.
func (c *Conjunction) IsOpen() bool {
	for _, l := range c.Literals {
		if l.open {
			return true
		}
	}
	return false
}

// Instance adds the ground literals of the current instance of c to out.
func (c *Conjunction) Instance(out []ground.Literal) []ground.Literal {
	for _, l := range c.Literals {
		if l.Ground != 0 {
			out = append(out, l.Ground)
		}
	}
	return out
}

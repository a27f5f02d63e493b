package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A rule is a statement without pools, ready to be instantiated. It is its own
// scratch space: a join writes values into its variables and literals.
type rule struct {
	source *ast.Rule
	origin ground.Origin
	body   *conjunction
	head   []*literal // a disjunction of atoms, or one formula
	terms  []*term    // as in [ast.Rule]
	group  *group     // if set, the body is one half of a pairwise constraint
}

// A conjunction is literals that hold together, with the variables that they
// must give values to. Any other variable in them has its value already.
type conjunction struct {
	literals  []*literal
	variables []*variable
	plan      []step // made on first use, when the sizes of relations are known
}

type variable struct {
	source *ast.Term // where it first occurs; nil if it stands in for a term
	value  symbol.Symbol
	free   bool // while planning: no step gives it a value yet
}

type literalKind uint8

const (
	atomLiteral    literalKind = iota // terms[0] is in relation
	comparison                        // a chain of terms and comparisons; only a negated one has a sign
	interval                          // terms[0] is in terms[1]..terms[2]
	formulaLiteral                    // formula holds
)

type literal struct {
	kind        literalKind
	sign        ast.Sign
	keep        bool // it appears in the ground rule even when it is certain
	relation    *relation
	terms       []*term
	comparisons []ast.Relation
	formula     *formula
	source      ast.Part
	wildcards   []*variable // each _ of an atom that may be projected on the rest

	// The instance that the join stands at:
	open   bool           // it may be false in an answer set
	ground ground.Literal // 0 if it is left out of the ground rule
	symbol symbol.Symbol  // of its atom
}

// isPositiveAtom reports whether l is joined with the rows of its relation.
func (l *literal) isPositiveAtom() bool { return l.kind == atomLiteral && l.sign == ast.Positive }

// walk visits the atom literals of l, at any depth.
func (l *literal) walk(visit func(*literal)) {
	if l.kind == atomLiteral {
		visit(l)
	}
	if l.kind != formulaLiteral {
		return
	}
	for _, e := range l.formula.elements {
		e.condition.walk(visit)
		for _, alternative := range e.alternatives {
			alternative.condition.walk(visit)
		}
	}
}

func (c *conjunction) walk(visit func(*literal)) {
	for _, l := range c.literals {
		l.walk(visit)
	}
}

// isWrittenOut reports whether c is only atoms, and has no variables of its own.
func (c *conjunction) isWrittenOut() bool {
	return len(c.variables) == 0 && !slices.ContainsFunc(c.literals, func(l *literal) bool { return l.kind != atomLiteral })
}

// isOpen reports whether the current instance of c may be false.
func (c *conjunction) isOpen() bool {
	for _, l := range c.literals {
		if l.open {
			return true
		}
	}
	return false
}

// instance adds the current instance of c to out.
func (c *conjunction) instance(out []ground.Literal) []ground.Literal {
	for _, l := range c.literals {
		if l.ground != 0 {
			out = append(out, l.ground)
		}
	}
	return out
}

// A formula is instantiated to a [ground.Formula].
type formula struct {
	kind     ground.FormulaKind
	function ast.AggregateFunction
	guards   []guard
	pattern  *term // of a projection
	elements []*element
	outer    []*variable // those of its elements that get their values outside
	memo     memo
}

type guard struct {
	relation ast.Relation
	bound    *term
}

type element struct {
	source    *ast.Element
	condition *conjunction
	tuple     *term    // nil if the literal is what counts
	literal   *literal // in a body it is also part of the condition
	// The literal of a conditional literal, once for each pick from its pools.
	// Each has a condition of its own for its intervals and variables.
	alternatives []*element
}

// heads returns the ways in which r derives an atom: each is that atom's literal
// with the conditions, besides the body, under which it is derived.
func (r *rule) heads() (heads []derivation) {
	add := func(l *literal, conditions ...*conjunction) {
		if l != nil && l.isPositiveAtom() {
			heads = append(heads, derivation{l, conditions})
		}
	}
	for _, l := range r.head {
		if add(l); l.kind != formulaLiteral {
			continue
		}
		for _, e := range l.formula.elements {
			add(e.literal, e.condition)
			for _, alternative := range e.alternatives {
				add(alternative.literal, e.condition, alternative.condition)
			}
		}
	}
	return heads
}

type derivation struct {
	atom       *literal
	conditions []*conjunction
}

// isDefinite reports whether an instance of r with a certain body is a fact.
func (r *rule) isDefinite() bool {
	return r.source.Kind == ast.Plain && len(r.head) == 1 && r.head[0].isPositiveAtom()
}

// reads visits the atom literals that the instances of r depend on.
func (r *rule) reads(visit func(*literal)) {
	r.body.walk(visit)
	for _, l := range r.head {
		if l.kind == formulaLiteral {
			l.walk(visit)
		}
	}
}

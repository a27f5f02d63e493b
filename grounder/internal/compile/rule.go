package compile

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Rule is a statement without pools, ready to be instantiated. It is its own
// scratch space: a join writes values into its variables and literals.
type Rule struct {
	Source  *ast.Rule
	Origin  ground.Origin
	Account budget.Account
	Body    *join.Conjunction
	Head    []*join.Literal // a disjunction of atoms, or one formula
	Terms   []*term.Term    // as in [ast.Rule]
	Group   *Group          // if set, the body is one half of a pairwise constraint
}

// Where returns the place of the written rule.
func (r *Rule) Where() source.Span { return r.Source.Span }

// IsDefinite reports whether an instance of r with a certain body is a fact.
func (r *Rule) IsDefinite() bool {
	return r.Source.Kind == ast.Plain && len(r.Head) == 1 && r.Head[0].IsPositiveAtom()
}

// A Derivation is one way in which a rule makes atoms true.
type Derivation struct {
	Atom       *join.Literal
	Conditions []*join.Conjunction // that must hold besides the body
}

// Derivations returns one entry for each positive atom in the head of r.
func (r *Rule) Derivations() (derivations []Derivation) {
	r.eachHead(func(l *join.Literal, conditions ...*join.Conjunction) {
		if l.IsPositiveAtom() {
			derivations = append(derivations, Derivation{l, conditions})
		}
	})
	return derivations
}

// eachHead visits the atomic literals in the head of r, each with its conditions.
func (r *Rule) eachHead(visit func(*join.Literal, ...*join.Conjunction)) {
	for _, l := range r.Head {
		if l.Kind != join.Compound {
			visit(l)
			continue
		}
		for _, e := range l.Formula.Elements {
			if e.Literal != nil {
				visit(e.Literal, e.Condition)
			}
			for _, alternative := range e.Alternatives {
				if alternative.Literal != nil {
					visit(alternative.Literal, e.Condition, alternative.Condition)
				}
			}
		}
	}
}

// EachDependency visits the atomic literals that the instances of r depend on: those
// of its body, and of the conditions in its head.
func (r *Rule) EachDependency(visit func(*join.Literal)) {
	r.Body.EachAtom(visit)
	for _, l := range r.Head {
		if l.Kind == join.Compound {
			l.EachAtom(visit)
		}
	}
}

// EachNegatedHead visits the atomic literals under "not" in the head of r.
func (r *Rule) EachNegatedHead(visit func(*join.Literal)) {
	r.eachHead(func(l *join.Literal, _ ...*join.Conjunction) {
		if l.Sign != ast.Positive {
			visit(l)
		}
	})
}

// Forget calls [join.Literal.Forget] on all of r.
func (r *Rule) Forget() {
	for _, l := range r.Body.Literals {
		l.Forget()
	}
	for _, l := range r.Head {
		l.Forget()
	}
}

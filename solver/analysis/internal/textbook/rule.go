// Package textbook builds what a lecture says of a ground program: supports, loops, the
// written-out reduct and its derivation. It states each in the user's own rules, and leaves
// it to package semantics to say what is true in a set. In
//
//	{x}.  a :- x.  a :- b.  b :- a, not c.
//
// the supports of a are the bodies "x" and "b". The atoms a and b depend positively on each
// other, so they are a loop, and its only external support is "x". The reduct by {a, b} is
// "a :- x. a :- b. b :- a.", which derives nothing, so that set is not stable. The reduct by
// {x, a, b} also has "x.", and derives x, a and b in three steps.
//
// It also has the operators that lead to the least model, to Fitting's model and to the
// well-founded one: see [Operator].
//
// All takes about linear time, unlike the definitions in semantics, which the tests hold
// it against.
package textbook

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Atoms returns the user's atoms that pass a test.
func Atoms(p *ground.Program, passes func(ground.Atom) bool) (atoms []ground.Atom) {
	for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
		if p.Formula(a) == nil && passes(a) {
			atoms = append(atoms, a)
		}
	}
	return atoms
}

// AllAtoms returns the user's atoms: all that stand for no formula.
func AllAtoms(p *ground.Program) []ground.Atom {
	return Atoms(p, func(ground.Atom) bool { return true })
}

// Rules returns the rules of p, with its facts as rules that have no body.
func Rules(p *ground.Program) (rules []ground.Rule) {
	for _, a := range Atoms(p, p.IsFact) {
		rules = append(rules, ground.Rule{Origin: p.FactOrigin(a), Head: []ground.Literal{a.Literal(ast.Positive)}})
	}
	return slices.AppendSeq(rules, p.Rules())
}

// WithoutRepeats yields rules with their indexes, but no constraint whose body an earlier one
// has in some order. A constraint on pairs has each instance twice.
func WithoutRepeats(rules []ground.Rule) iter.Seq2[int, ground.Rule] {
	return func(yield func(int, ground.Rule) bool) {
		forbidden := map[string]bool{}
		for i, rule := range rules {
			if len(rule.Head) == 0 {
				body := fmt.Sprint(slices.Sorted(slices.Values(rule.Body)))
				if forbidden[body] {
					continue
				}
				forbidden[body] = true
			}
			if !yield(i, rule) {
				return
			}
		}
	}
}

// InSourceOrder sorts rules as their statements were read.
func InSourceOrder(rules []ground.Rule) {
	slices.SortStableFunc(rules, func(a, b ground.Rule) int { return cmp.Compare(a.Origin, b.Origin) })
}

// ByStatement cuts rules, which are in source order, into the instances of each statement.
func ByStatement(rules []ground.Rule) (statements [][]ground.Rule) {
	start := 0
	for end := 1; end <= len(rules); end++ {
		if end == len(rules) || rules[end].Origin != rules[start].Origin {
			statements = append(statements, rules[start:end])
			start = end
		}
	}
	return statements
}

// IsDefinite reports whether rule has one atom as its head, and only atoms in its body.
func IsDefinite(p *ground.Program, rule ground.Rule) bool {
	isNoAtom := func(l ground.Literal) bool { return l.Sign() != ast.Positive || p.Formula(l.Atom()) != nil }
	return len(rule.Head) == 1 && !isNoAtom(rule.Head[0]) && !slices.ContainsFunc(rule.Body, isNoAtom)
}

// IsFact reports whether rule is one atom and nothing else.
func IsFact(p *ground.Program, rule ground.Rule) bool {
	return len(rule.Body) == 0 && IsDefinite(p, rule)
}

// IsChoice reports whether the head of rule is a choice, or any other aggregate.
func IsChoice(p *ground.Program, rule ground.Rule) bool {
	if len(rule.Head) != 1 {
		return false
	}
	f := p.Formula(rule.Head[0].Atom())
	return f != nil && f.Kind == ground.Aggregate
}

// IsDisjunctive reports whether the head of rule asks for one of several different things.
func IsDisjunctive(p *ground.Program, rule ground.Rule) bool {
	alternatives := Alternatives(p, rule)
	return !IsChoice(p, rule) && slices.ContainsFunc(alternatives, func(e ground.Element) bool {
		return !slices.Equal(e.Literals, alternatives[0].Literals)
	})
}

// Heads returns the atoms that rules can make true.
func Heads(p *ground.Program, rules []ground.Rule) semantics.Set {
	heads := semantics.Set{}
	for _, rule := range rules {
		for _, l := range p.Derivable(rule) {
			heads[l.Atom()] = true
		}
	}
	return heads
}

// Mentioned returns the user's atoms in literals, also those inside formulas.
func Mentioned(p *ground.Program, literals ...ground.Literal) []ground.Atom {
	return cite.AppendAtoms(nil, p, literals, true)
}

// MentionedBy returns the user's atoms in the heads and the bodies of rules.
func MentionedBy(p *ground.Program, rules ...ground.Rule) (atoms []ground.Atom) {
	for _, rule := range rules {
		atoms = cite.AppendAtoms(atoms, p, rule.Head, true)
		atoms = cite.AppendAtoms(atoms, p, rule.Body, true)
	}
	return atoms
}

// Positive returns the user's atoms in literals that stand under no "not".
func Positive(p *ground.Program, literals ...ground.Literal) []ground.Atom {
	return cite.AppendAtoms(nil, p, literals, false)
}

// Alternatives returns the elements of a choice, or the disjuncts of any other head.
func Alternatives(p *ground.Program, rule ground.Rule) (elements []ground.Element) {
	for i, l := range rule.Head {
		if f := p.Formula(l.Atom()); f != nil {
			return f.Elements
		}
		elements = append(elements, ground.Element{Literals: rule.Head[i : i+1]})
	}
	return elements
}

// ElementHolds reports whether the literals of e and its condition are true in set.
func ElementHolds(p *ground.Program, set semantics.Set, e ground.Element) bool {
	return semantics.Holds(p, set, e.Condition...) && semantics.Holds(p, set, e.Literals...)
}

// Signed returns a literal with sign for each of the atoms.
func Signed(sign ast.Sign, atoms ...ground.Atom) []ground.Literal {
	return cite.Each(atoms, func(a ground.Atom) ground.Literal { return a.Literal(sign) })
}

// WithValue returns the literal which says that a holds, or that it does not.
func WithValue(a ground.Atom, holds bool) ground.Literal {
	if holds {
		return a.Literal(ast.Positive)
	}
	return a.Literal(ast.Not)
}

// Exactly returns the assumptions that give each of the atoms its value in holds.
func Exactly(atoms []ground.Atom, holds func(ground.Atom) bool) []ground.Literal {
	return cite.Each(atoms, func(a ground.Atom) ground.Literal { return WithValue(a, holds(a)) })
}

// NewAtom adds an atom to p that no user can name.
func NewAtom(p *ground.Program) ground.Literal {
	name := p.Symbols.Function(p.Symbols.Functor("#new"), p.Symbols.Number(int32(p.Atoms())))
	return p.Intern(name).Literal(ast.Positive)
}

// AddRule adds "head :- body." to p, as a rule that has no place in the text.
func AddRule(p *ground.Program, head ground.Literal, body ...ground.Literal) {
	p.AddRule(ground.Rule{Head: []ground.Literal{head}, Body: body})
}

// Choose adds the rule "{atoms} :- body." to p.
func Choose(p *ground.Program, atoms []ground.Literal, body ...ground.Literal) {
	if len(atoms) == 0 {
		return
	}
	var choice ground.Formula
	for _, l := range slices.Compact(slices.Sorted(slices.Values(atoms))) {
		choice.Elements = append(choice.Elements, ground.Element{Tuple: p.Symbol(l.Atom()), Literals: []ground.Literal{l}})
	}
	AddRule(p, p.AddFormula(choice).Literal(ast.Positive), body...)
}

// AnyOf adds a literal to p that holds if one of the bodies does. Of none, it is false.
func AnyOf(p *ground.Program, bodies ...[]ground.Literal) ground.Literal {
	formula := ground.Formula{Kind: ground.Projection}
	for _, body := range bodies {
		formula.Elements = append(formula.Elements, ground.Element{Condition: body})
	}
	return p.AddFormula(formula).Literal(ast.Positive)
}

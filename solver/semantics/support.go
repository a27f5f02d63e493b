package semantics

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Rules returns the rules of p, with its facts as rules that have no body.
func Rules(p *ground.Program) (rules []ground.Rule) {
	for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
		if p.IsFact(a) {
			rules = append(rules, ground.Rule{Origin: p.FactOrigin(a), Head: []ground.Literal{a.Literal(ast.Positive)}})
		}
	}
	return slices.AppendSeq(rules, p.Rules())
}

// IsDefinite reports whether rule has one atom as its head, and only atoms in its body.
func IsDefinite(p *ground.Program, rule ground.Rule) bool {
	return len(rule.Head) == 1 && !slices.ContainsFunc(slices.Concat(rule.Head, rule.Body), func(l ground.Literal) bool {
		return l.Sign() != ast.Positive || p.Formula(l.Atom()) != nil
	})
}

// IsFact reports whether rule is one atom and nothing else.
func IsFact(p *ground.Program, rule ground.Rule) bool {
	return len(rule.Body) == 0 && IsDefinite(p, rule)
}

// IsChoice reports whether the head of rule is a choice, or any other aggregate.
func IsChoice(p *ground.Program, rule ground.Rule) bool { return choice(p, rule) != nil }

// Mentioned returns the user's atoms in literals, also those inside formulas.
func Mentioned(p *ground.Program, literals ...ground.Literal) []ground.Atom {
	return appendAtoms(nil, p, literals, true)
}

// Positive returns the user's atoms in literals that stand under no "not".
func Positive(p *ground.Program, literals ...ground.Literal) []ground.Atom {
	return appendAtoms(nil, p, literals, false)
}

func appendAtoms(atoms []ground.Atom, p *ground.Program, literals []ground.Literal, negated bool) []ground.Atom {
	for _, l := range literals {
		switch f := p.Formula(l.Atom()); {
		case l.Sign() != ast.Positive && !negated:
		case f == nil:
			atoms = append(atoms, l.Atom())
		default:
			for _, e := range f.Elements {
				atoms = appendAtoms(appendAtoms(atoms, p, e.Literals, negated), p, e.Condition, negated)
			}
		}
	}
	return atoms
}

// A Support is one way in which a rule derives an atom: all of Body hold, and
// none of the Rivals does. A true atom needs a support that holds.
type Support struct {
	Atom   ground.Atom
	Rule   ground.Rule
	Body   []ground.Literal // that of the rule, and the atom's condition in the head
	Rivals []ground.Element // the other disjuncts of the head
	Choice bool             // it allows the atom, and does not demand it
}

// Holds reports whether s supports its atom in set.
func (s Support) Holds(p *ground.Program, set Set) bool {
	r := Reduct{p, set}
	return r.HoldsAll(s.Body, set) && !slices.ContainsFunc(s.Rivals, r.isDisjunct)
}

// Definitions know which rules can derive each atom.
type Definitions struct {
	program *ground.Program
	places  map[ground.Atom][]place
}

// A place is one of the alternatives in the head of a rule.
type place struct {
	rule        *ground.Rule
	alternative int
}

// Define sorts rules of p by the atoms in their heads.
func Define(p *ground.Program, rules []ground.Rule) Definitions {
	d := Definitions{p, map[ground.Atom][]place{}}
	for i, rule := range rules {
		for j, e := range Alternatives(p, rule) {
			for _, a := range Positive(p, e.Literals...) {
				d.places[a] = append(d.places[a], place{&rules[i], j})
			}
		}
	}
	return d
}

// Supports returns the supports of a. That one of them holds if a does is the
// half of the completion that the rules themselves do not state.
func (d Definitions) Supports(a ground.Atom) (supports []Support) {
	for _, at := range d.places[a] {
		rule, elements := *at.rule, Alternatives(d.program, *at.rule)
		s := Support{Atom: a, Rule: rule, Body: slices.Concat(rule.Body, elements[at.alternative].Condition), Choice: IsChoice(d.program, rule)}
		if !s.Choice {
			s.Rivals = slices.DeleteFunc(slices.Clone(elements), func(e ground.Element) bool {
				return slices.Contains(e.Literals, a.Literal(ast.Positive))
			})
		}
		supports = append(supports, s)
	}
	return supports
}

// IsSupported reports whether a support of a holds in set.
func (d Definitions) IsSupported(a ground.Atom, set Set) bool {
	return slices.ContainsFunc(d.Supports(a), func(s Support) bool { return s.Holds(d.program, set) })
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

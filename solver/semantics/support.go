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

// Definitions hold the rules that can derive each atom.
type Definitions struct {
	Program *ground.Program
	Rules   map[ground.Atom][]ground.Rule
}

// Define sorts rules of p by the atoms in their heads.
func Define(p *ground.Program, rules []ground.Rule) Definitions {
	d, last := Definitions{p, map[ground.Atom][]ground.Rule{}}, map[ground.Atom]int{}
	for i, rule := range rules {
		for _, l := range p.Derivable(rule) {
			if a := l.Atom(); last[a] != i+1 {
				d.Rules[a], last[a] = append(d.Rules[a], rule), i+1
			}
		}
	}
	return d
}

// Supports returns the supports of a. That one of them holds if a does is the
// half of the completion that the rules themselves do not state.
func (d Definitions) Supports(a ground.Atom) (supports []Support) {
	for _, rule := range d.Rules[a] {
		elements, isChoice := alternatives(d.Program, rule), choice(d.Program, rule) != nil
		derives := func(e ground.Element) bool { return slices.Contains(e.Literals, a.Literal(ast.Positive)) }
		for _, e := range elements {
			if derives(e) {
				s := Support{Rule: rule, Body: slices.Concat(rule.Body, e.Condition), Choice: isChoice}
				if !isChoice {
					s.Rivals = slices.DeleteFunc(slices.Clone(elements), derives)
				}
				supports = append(supports, s)
			}
		}
	}
	return supports
}

// IsSupported reports whether a support of a holds in set.
func (d Definitions) IsSupported(a ground.Atom, set Set) bool {
	return slices.ContainsFunc(d.Supports(a), func(s Support) bool { return s.Holds(d.Program, set) })
}

// alternatives returns the elements of a choice, or the disjuncts of any other head.
func alternatives(p *ground.Program, rule ground.Rule) (elements []ground.Element) {
	for i, l := range rule.Head {
		if f := p.Formula(l.Atom()); f != nil {
			return f.Elements
		}
		elements = append(elements, ground.Element{Literals: rule.Head[i : i+1]})
	}
	return elements
}

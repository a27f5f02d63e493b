package chain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A constraint is something that each answer set obeys.
type constraint struct {
	kind  Kind          // [Rule], [Support], [Group], [Single], or [Room] for one that nothing obeys
	atoms []ground.Atom // that it mentions, besides the domain; sorted
	rules []int         // the one rule, or those with the atom in their head

	atom     ground.Atom // that needs support
	supports []textbook.Support
	count    *count // that the other kinds come from
}

// A theory is the constraints of a program, and the atoms that need no argument.
type theory struct {
	program     *ground.Program
	rules       []ground.Rule
	domain      semantics.Set
	certain     map[ground.Atom]ground.Rule // with the rule that derives each
	constraints []*constraint
	mentions    [][]*constraint // by atom
}

func newTheory(p *ground.Program, rules []ground.Rule) *theory {
	t := &theory{
		program:  p,
		rules:    rules,
		domain:   textbook.Domain(p, rules),
		certain:  textbook.Derivations(p, rules),
		mentions: make([][]*constraint, p.Atoms()+1),
	}
	rulesFor := make([][]int, p.Atoms()+1)
	for i, rule := range textbook.WithoutRepeats(rules) {
		for _, l := range p.Derivable(rule) {
			rulesFor[l.Atom()] = append(rulesFor[l.Atom()], i)
		}
		t.add(&constraint{kind: Rule, rules: []int{i}}, textbook.Mentioned(p, slices.Concat(rule.Head, rule.Body)...))
	}
	definitions := textbook.Define(p, rules)
	for _, a := range textbook.Atoms(p, func(a ground.Atom) bool { return !t.isCertain(a) }) {
		c := &constraint{kind: Support, rules: slices.Compact(rulesFor[a]), atom: a, supports: definitions.Supports(a)}
		atoms := []ground.Atom{a}
		for _, s := range c.supports {
			atoms = append(atoms, textbook.Mentioned(p, s.Body...)...)
			for _, rival := range s.Rivals {
				atoms = append(atoms, textbook.Mentioned(p, slices.Concat(rival.Literals, rival.Condition)...)...)
			}
		}
		t.add(c, atoms)
	}
	return t
}

func (t *theory) isCertain(a ground.Atom) bool {
	_, isCertain := t.certain[a]
	return isCertain
}

func (t *theory) add(c *constraint, atoms []ground.Atom) {
	slices.Sort(atoms)
	c.atoms = slices.DeleteFunc(slices.Compact(atoms), func(a ground.Atom) bool { return t.domain[a] })
	t.constraints = append(t.constraints, c)
	for _, a := range c.atoms {
		t.mentions[a] = append(t.mentions[a], c)
	}
}

// origin returns the statement of the first rule of c, or 0.
func (t *theory) origin(c *constraint) ground.Origin {
	if len(c.rules) == 0 {
		return 0
	}
	return t.rules[c.rules[0]].Origin
}

// newValuation returns one that knows only the domain.
func (t *theory) newValuation() *valuation {
	atoms := t.program.Atoms() + 1
	v := &valuation{program: t.program, values: make([]truth, atoms), tuples: make([][]tuple, atoms)}
	for a := range t.domain {
		v.values[a] = yes
	}
	return v
}

// isBroken reports whether v is sure to violate c.
func (t *theory) isBroken(c *constraint, v *valuation) bool {
	switch c.kind {
	case Rule:
		rule := t.rules[c.rules[0]]
		return v.all(rule.Body) == yes && v.any(rule.Head) == no
	case Support:
		isTrue := func(e ground.Element) bool { return v.element(e) == yes }
		mayApply := func(s textbook.Support) bool { return v.all(s.Body) != no && !slices.ContainsFunc(s.Rivals, isTrue) }
		return v.values[c.atom] == yes && !slices.ContainsFunc(c.supports, mayApply)
	}
	v.work += int64(len(c.atoms))
	sure := 0
	possible := 0
	for _, a := range c.atoms {
		if v.values[a] == yes {
			sure++
		}
		if v.values[a] != no {
			possible++
		}
	}
	if c.kind == Single {
		return sure > 1
	}
	return possible == 0
}

package chain

import (
	"slices"
	"sync"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A constraint is something that each answer set obeys.
type constraint struct {
	kind  Kind          // [Rule], [Support], [Unfounded], [Group], [Single], or [Room] for one that nothing obeys
	atoms []ground.Atom // that it mentions, besides the domain; sorted
	rules []int         // the one rule, or those with an atom that needs support in their head
	rank  int           // among the constraints of the theory

	atom     ground.Atom   // that needs support
	loop     semantics.Set // the atoms that need support from outside
	supports []textbook.Support
	count    *count // that the other kinds come from
	bound    *bound // of that count, which it makes exact
}

// A theory is the constraints of a program, and the atoms that need no argument.
type theory struct {
	program     *ground.Program
	rules       []ground.Rule
	domain      semantics.Set
	certain     map[ground.Atom]ground.Rule // with the rule that derives each
	constraints []*constraint
	mentions    [][]*constraint // by atom
	supportOf   []*constraint   // by atom; nil if it needs no support
	maxTried    int             // undefined atoms of one constraint whose values are all tried
	// inLoops lists the atoms that need support and depend positively on themselves.
	inLoops func() []ground.Atom
	// options are the atoms that a rule may choose. A clue is certain, but also an option of its cell.
	options func() semantics.Set
}

// newTheory returns the theory of a conflict's rules. The atoms of the domain and the certain ones
// are true, and neither they nor the heads of the rules that are left out need support.
func newTheory(c Conflict, domain semantics.Set, certain map[ground.Atom]ground.Rule) *theory {
	p := c.Program
	rules := c.Rules
	free := textbook.Heads(p, c.LeftOut)
	t := &theory{
		program:   p,
		rules:     rules,
		domain:    domain,
		certain:   certain,
		mentions:  make([][]*constraint, p.Atoms()+1),
		supportOf: make([]*constraint, p.Atoms()+1),
	}
	rulesFor := make([][]int, p.Atoms()+1)
	for i, rule := range textbook.WithoutRepeats(rules) {
		for _, l := range p.Derivable(rule) {
			rulesFor[l.Atom()] = append(rulesFor[l.Atom()], i)
		}
		t.add(&constraint{kind: Rule, rules: []int{i}}, textbook.MentionedBy(p, rule))
	}
	definitions := textbook.Define(p, rules)
	needSupport := textbook.Atoms(p, func(a ground.Atom) bool { return !domain[a] && !free[a] && !t.isCertain(a) })
	for _, a := range needSupport {
		c := &constraint{kind: Support, rules: slices.Compact(rulesFor[a]), atom: a, supports: definitions.Supports(a)}
		atoms := []ground.Atom{a}
		for _, s := range c.supports {
			atoms = append(atoms, textbook.Mentioned(p, s.Body...)...)
			for _, rival := range s.Rivals {
				atoms = append(atoms, textbook.Mentioned(p, slices.Concat(rival.Literals, rival.Condition)...)...)
			}
		}
		t.add(c, atoms)
		t.supportOf[a] = c
	}
	t.inLoops = sync.OnceValue(func() []ground.Atom { return slices.Concat(definitions.Loops(needSupport)...) })
	t.options = sync.OnceValue(func() semantics.Set {
		return textbook.Heads(p, cite.Filter(rules, func(rule ground.Rule) bool { return !textbook.IsDefinite(p, rule) }))
	})
	return t
}

func (t *theory) isCertain(a ground.Atom) bool {
	_, isCertain := t.certain[a]
	return isCertain
}

func (t *theory) add(c *constraint, atoms []ground.Atom) {
	slices.Sort(atoms)
	c.atoms = slices.DeleteFunc(slices.Compact(atoms), func(a ground.Atom) bool { return t.domain[a] })
	c.rank = len(t.constraints)
	t.constraints = append(t.constraints, c)
	for _, a := range c.atoms {
		t.mentions[a] = append(t.mentions[a], c)
	}
}

// origin returns the statement of the first of rules, or 0.
func (t *theory) origin(rules []int) ground.Origin {
	if len(rules) == 0 {
		return 0
	}
	return t.rules[rules[0]].Origin
}

func (t *theory) literal(a ground.Atom, value textbook.Truth) cite.Literal {
	return cite.LiteralOf(t.program, textbook.WithValue(a, value == textbook.True))
}

// newPartial returns the interpretation that knows only the domain.
func (t *theory) newPartial() *textbook.Partial {
	v := textbook.NewPartial(t.program)
	for a := range t.domain {
		v.Values[a] = textbook.True
	}
	return v
}

// isBroken reports whether v is sure to violate c. Three values miss that a sum of even weights
// is never odd, so it also tries both values of the undefined atoms if these are few.
func (t *theory) isBroken(c *constraint, v *textbook.Partial) bool {
	if isFalse := t.isFalse(c, v); isFalse || t.maxTried == 0 {
		return isFalse
	}
	open := slices.DeleteFunc(slices.Clone(c.atoms), func(a ground.Atom) bool { return v.Values[a] != textbook.Undefined })
	if len(open) == 0 || len(open) > t.maxTried {
		return false
	}
	isBrokenBy := func(value textbook.Truth) bool {
		v.Values[open[0]] = value
		isBroken := t.isBroken(c, v)
		v.Values[open[0]] = textbook.Undefined
		return isBroken
	}
	return isBrokenBy(textbook.False) && isBrokenBy(textbook.True)
}

// isFalse evaluates c in three values. Of a loop it asks only whether nothing leads into it.
func (t *theory) isFalse(c *constraint, v *textbook.Partial) bool {
	switch c.kind {
	case Rule:
		return v.Violates(t.rules[c.rules[0]])
	case Support:
		mayApply := func(s textbook.Support) bool { return !isBlocked(s, nil, v) }
		return v.Values[c.atom] == textbook.True && !slices.ContainsFunc(c.supports, mayApply)
	case Unfounded:
		return !mayLeadInto(c.loop, c.supports, v)
	}
	v.Work += int64(len(c.atoms))
	sure := 0
	possible := 0
	for _, a := range c.atoms {
		if v.Values[a] == textbook.True {
			sure++
		}
		if v.Values[a] != textbook.False {
			possible++
		}
	}
	if c.kind == Single {
		return sure > 1
	}
	return possible == 0
}

package textbook

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Certain returns what the definite ones among rules derive from the given atoms.
// Every model of rules that holds the given atoms holds these too.
func Certain(p *ground.Program, rules []ground.Rule, given ...ground.Atom) semantics.Set {
	c := newClosure(definite(p, rules))
	for _, a := range given {
		c.add(a)
	}
	c.run()
	return c.set
}

// Derivations returns, for each atom that the definite ones among rules derive, the
// last rule of a shortest derivation.
func Derivations(p *ground.Program, rules []ground.Rule) map[ground.Atom]ground.Rule {
	c := newClosure(definite(p, rules))
	derivations := map[ground.Atom]ground.Rule{}
	for _, i := range c.run() {
		derivations[c.rules[i].Head[0].Atom()] = c.rules[i]
	}
	return derivations
}

func definite(p *ground.Program, rules []ground.Rule) []ground.Rule {
	return cite.Filter(rules, func(rule ground.Rule) bool { return IsDefinite(p, rule) })
}

// A closure grows to the least model of definite rules, breadth first.
type closure struct {
	rules   []ground.Rule
	set     semantics.Set
	missing []int                 // by rule: the body atoms that are not in the set
	waiting map[ground.Atom][]int // the rules that miss an atom
	ready   []int                 // the rules that miss none, and have not been applied
}

func newClosure(rules []ground.Rule) *closure {
	c := &closure{
		rules:   rules,
		set:     semantics.Set{},
		missing: make([]int, len(rules)),
		waiting: map[ground.Atom][]int{},
	}
	for i, rule := range rules {
		c.missing[i] = len(rule.Body)
		if c.missing[i] == 0 {
			c.ready = append(c.ready, i)
		}
		for _, l := range rule.Body {
			c.waiting[l.Atom()] = append(c.waiting[l.Atom()], i)
		}
	}
	return c
}

func (c *closure) add(a ground.Atom) {
	for _, i := range c.waiting[a] {
		c.missing[i]--
		if c.missing[i] == 0 {
			c.ready = append(c.ready, i)
		}
	}
	c.set[a] = true
	delete(c.waiting, a)
}

// run applies the rules that are ready, and returns the rules that gave a new atom.
func (c *closure) run() (applied []int) {
	for len(c.ready) > 0 {
		rule := c.ready[0]
		c.ready = c.ready[1:]
		if head := c.rules[rule].Head[0].Atom(); !c.set[head] {
			applied = append(applied, rule)
			c.add(head)
		}
	}
	return applied
}

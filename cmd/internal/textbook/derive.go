package textbook

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Step derives an atom by a rule. The reduct of Body, which is that of the rule
// and the conditions in its head, holds in the atoms of earlier steps.
type Step struct {
	Atom ground.Atom
	Rule ground.Rule
	Body []ground.Literal
	head []ground.Literal // in the reduct
}

// A Derivation builds a model of the reduct inside the candidate, from nothing.
type Derivation struct {
	Steps []Step
	Model semantics.Set
	// Least says that every step was forced, so that no model is smaller. With
	// disjunction or recursion through an aggregate, a step may be one of several.
	Least bool
}

// Derive applies the reduct of rules, which the candidate must satisfy, until it
// gives nothing new. The candidate is stable if the model is the least and equal to
// it, and unstable if the model is smaller. The error is that of the context.
func Derive(ctx context.Context, r semantics.Reduct, rules []ground.Rule) (Derivation, error) {
	var steps []Step // one for each atom that a rule of the reduct may derive
	var forced []ground.Rule
	var stepOf []int // by forced rule
	for _, rule := range rules {
		if len(rule.Head) == 0 || !r.Holds(r.Candidate, rule.Body...) {
			continue
		}
		for _, reduced := range instances(r, rule) {
			heads := slices.DeleteFunc(r.Program.Derivable(reduced), func(l ground.Literal) bool { return !r.Candidate[l.Atom()] })
			if heads = slices.Compact(heads); len(heads) == 1 {
				forced, stepOf = append(forced, ground.Rule{Head: heads, Body: trueAtoms(r, reduced.Body)}), append(stepOf, len(steps))
			}
			for _, l := range heads {
				steps = append(steps, Step{l.Atom(), rule, reduced.Body, reduced.Head})
			}
		}
	}
	c := newClosure(forced)
	d := Derivation{Model: c.set, Least: true}
	isDerived := func(l ground.Literal) bool { return r.Holds(c.set, l) }
	for next, idle := 0, 0; ctx.Err() == nil; next, idle = next+1, idle+1 {
		for _, i := range c.run() {
			d.Steps = append(d.Steps, steps[stepOf[i]])
		}
		if idle >= len(steps) {
			break
		}
		if s := steps[next%len(steps)]; !c.set[s.Atom] && r.Holds(c.set, s.Body...) && !slices.ContainsFunc(s.head, isDerived) {
			c.add(s.Atom)
			d.Steps, d.Least, idle = append(d.Steps, s), false, -1
		}
	}
	return d, ctx.Err()
}

// trueAtoms returns the atoms of the candidate that body depends on positively. In
// a subset that has them all, the reduct of body is as true as in the candidate.
func trueAtoms(r semantics.Reduct, body []ground.Literal) (atoms []ground.Literal) {
	for _, a := range Positive(r.Program, body...) {
		if r.Candidate[a] {
			atoms = append(atoms, a.Literal(ast.Positive))
		}
	}
	return atoms
}

// Certain returns what the definite ones among rules derive from the given atoms.
// Every model of rules that holds the given atoms holds these too.
func Certain(p *ground.Program, rules []ground.Rule, given ...ground.Atom) semantics.Set {
	c := newClosure(slices.DeleteFunc(slices.Clone(rules), func(rule ground.Rule) bool { return !IsDefinite(p, rule) }))
	for _, a := range given {
		c.add(a)
	}
	c.run()
	return c.set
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
	c := &closure{rules: rules, set: semantics.Set{}, missing: make([]int, len(rules)), waiting: map[ground.Atom][]int{}}
	for i, rule := range rules {
		if c.missing[i] = len(rule.Body); c.missing[i] == 0 {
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
		if c.missing[i]--; c.missing[i] == 0 {
			c.ready = append(c.ready, i)
		}
	}
	c.set[a] = true
	delete(c.waiting, a)
}

// run applies the rules that are ready, and returns those that gave a new atom.
func (c *closure) run() (applied []int) {
	for ; len(c.ready) > 0; c.ready = c.ready[1:] {
		if head := c.rules[c.ready[0]].Head[0].Atom(); !c.set[head] {
			applied = append(applied, c.ready[0])
			c.add(head)
		}
	}
	return applied
}

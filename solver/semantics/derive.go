package semantics

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Blocker returns the literal for which the reduct drops a rule with this body: a
// negative literal or a formula that the candidate makes false. It is 0 if none is.
func (r Reduct) Blocker(body []ground.Literal) ground.Literal {
	for _, l := range body {
		if (l.Sign() != ast.Positive || r.Program.Formula(l.Atom()) != nil) && !r.Holds(l, r.Candidate) {
			return l
		}
	}
	return 0
}

// Of writes out the reduct of rule. It has no "not" outside formulas, and a choice
// becomes one rule for each atom that the candidate chose. A disjunction whose
// disjuncts have several atoms adds a formula to the program.
func (r Reduct) Of(rule ground.Rule) []ground.Rule {
	reduct := r.instances(rule)
	for i := range reduct {
		reduct[i].Body = withoutNot(reduct[i].Body)
	}
	return reduct
}

// instances returns the reduct of rule with the negative literals, all true, left in.
func (r Reduct) instances(rule ground.Rule) (reduct []ground.Rule) {
	if r.Blocker(rule.Body) != 0 {
		return nil
	}
	isChoice, isPooled := IsChoice(r.Program, rule), false
	reduced := ground.Rule{Origin: rule.Origin, Body: slices.Clip(rule.Body)}
	var disjuncts []ground.Element
	for _, e := range Alternatives(r.Program, rule) {
		atoms := withoutNot(e.Literals)
		switch {
		case !r.isDisjunct(e) && (isChoice || len(e.Condition) > 0 || len(atoms) == 0):
		case isChoice && len(atoms) > 0:
			reduct = append(reduct, ground.Rule{Origin: rule.Origin, Head: atoms, Body: slices.Concat(reduced.Body, e.Condition)})
		case isChoice:
		case len(atoms) == 0:
			return nil // the head holds in every subset
		default: // a disjunct also holds where its condition fails
			reduced.Head, reduced.Body = append(reduced.Head, atoms...), append(reduced.Body, e.Condition...)
			disjuncts, isPooled = append(disjuncts, ground.Element{Literals: atoms}), isPooled || len(atoms) > 1
		}
	}
	if isChoice {
		return reduct
	}
	if isPooled {
		reduced.Head = []ground.Literal{r.Program.AddFormula(ground.Formula{Kind: ground.Disjunction, Elements: disjuncts}).Literal(ast.Positive)}
	}
	return []ground.Rule{reduced}
}

func withoutNot(literals []ground.Literal) []ground.Literal {
	return slices.DeleteFunc(slices.Clone(literals), func(l ground.Literal) bool { return l.Sign() != ast.Positive })
}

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
	Model Set
	// Least says that every step was forced, so that no model is smaller. With
	// disjunction or recursion through an aggregate, a step may be one of several.
	Least bool
}

// Derive applies the reduct of rules, which the candidate must satisfy, until it
// gives nothing new. The candidate is stable if the model is the least and equal to
// it, and unstable if the model is smaller. The error is that of the context.
func (r Reduct) Derive(ctx context.Context, rules []ground.Rule) (Derivation, error) {
	var steps []Step // one for each atom that a rule of the reduct may derive
	var forced []ground.Rule
	var stepOf []int // by forced rule
	for _, rule := range rules {
		if len(rule.Head) == 0 || !r.HoldsAll(rule.Body, r.Candidate) {
			continue
		}
		for _, reduced := range r.instances(rule) {
			heads := slices.DeleteFunc(r.Program.Derivable(reduced), func(l ground.Literal) bool { return !r.Candidate[l.Atom()] })
			if heads = slices.Compact(heads); len(heads) == 1 {
				forced, stepOf = append(forced, ground.Rule{Head: heads, Body: r.trueAtoms(reduced.Body)}), append(stepOf, len(steps))
			}
			for _, l := range heads {
				steps = append(steps, Step{l.Atom(), rule, reduced.Body, reduced.Head})
			}
		}
	}
	c := newClosure(forced)
	d := Derivation{Model: c.set, Least: true}
	for next, idle := 0, 0; ctx.Err() == nil; next, idle = next+1, idle+1 {
		for _, i := range c.run() {
			d.Steps = append(d.Steps, steps[stepOf[i]])
		}
		if idle >= len(steps) {
			break
		}
		if s := steps[next%len(steps)]; !c.set[s.Atom] && r.HoldsAll(s.Body, c.set) && !r.holdsAny(s.head, c.set) {
			c.add(s.Atom)
			d.Steps, d.Least, idle = append(d.Steps, s), false, -1
		}
	}
	return d, ctx.Err()
}

// trueAtoms returns the atoms of the candidate that body depends on positively. In
// a subset that has them all, the reduct of body is as true as in the candidate.
func (r Reduct) trueAtoms(body []ground.Literal) (atoms []ground.Literal) {
	for _, a := range Positive(r.Program, body...) {
		if r.Candidate[a] {
			atoms = append(atoms, a.Literal(ast.Positive))
		}
	}
	return atoms
}

// Certain returns what the definite ones among rules derive from the given atoms.
// Every model of rules that holds the given atoms holds these too.
func Certain(p *ground.Program, rules []ground.Rule, given ...ground.Atom) Set {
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
	set     Set
	missing []int                 // by rule: the body atoms that are not in the set
	waiting map[ground.Atom][]int // the rules that miss an atom
	ready   []int                 // the rules that miss none, and have not been applied
}

func newClosure(rules []ground.Rule) *closure {
	c := &closure{rules: rules, set: Set{}, missing: make([]int, len(rules)), waiting: map[ground.Atom][]int{}}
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

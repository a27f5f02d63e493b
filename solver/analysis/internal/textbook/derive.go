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
	// Forced says that every step was, so that no model inside the candidate is smaller.
	// With disjunction or recursion through an aggregate, a step may be one of several.
	Forced bool
}

// Derive applies the reduct of rules, which the candidate must satisfy, until it gives
// nothing new. The candidate is stable if the steps are forced and give all of it, and
// unstable if they give less. The error is the context's.
func Derive(ctx context.Context, r semantics.Reduct, rules []ground.Rule) (Derivation, error) {
	all, forced := possibleSteps(r, rules)
	definite := make([]ground.Rule, len(forced))
	for i, s := range forced {
		definite[i] = ground.Rule{Head: Signed(ast.Positive, s.Atom), Body: trueAtoms(r, s.Body)}
	}
	c := newClosure(definite)
	d := Derivation{Model: c.set, Forced: true}
	isDerived := func(l ground.Literal) bool { return r.Holds(c.set, l) }
	idle := 0 // steps looked at since one was taken
	for next := 0; ctx.Err() == nil; next++ {
		for _, i := range c.run() {
			d.Steps = append(d.Steps, forced[i])
		}
		if idle == len(all) {
			break
		}
		// The forced steps are exhausted, so any other rule that is violated gets its way.
		s := all[next%len(all)]
		idle++
		if !c.set[s.Atom] && r.Holds(c.set, s.Body...) && !slices.ContainsFunc(s.head, isDerived) {
			c.add(s.Atom)
			d.Steps = append(d.Steps, s)
			d.Forced = false
			idle = 0
		}
	}
	return d, ctx.Err()
}

// possibleSteps returns a step for each atom of the candidate that a rule of the reduct
// may derive. The forced ones are those whose rule has no other such atom.
func possibleSteps(r semantics.Reduct, rules []ground.Rule) (all, forced []Step) {
	isOutside := func(l ground.Literal) bool { return !r.Candidate[l.Atom()] }
	for _, rule := range rules {
		if len(rule.Head) == 0 || !r.Holds(r.Candidate, rule.Body...) {
			continue
		}
		for _, reduced := range instances(r, rule) {
			heads := slices.Compact(slices.DeleteFunc(r.Program.Derivable(reduced), isOutside))
			for _, l := range heads {
				all = append(all, Step{l.Atom(), rule, reduced.Body, reduced.Head})
			}
			if len(heads) == 1 {
				forced = append(forced, all[len(all)-1])
			}
		}
	}
	return all, forced
}

// trueAtoms returns the atoms of the candidate that body depends on positively. In
// a subset that has them all, the reduct of body is as true as in the candidate.
func trueAtoms(r semantics.Reduct, body []ground.Literal) []ground.Literal {
	atoms := slices.DeleteFunc(Positive(r.Program, body...), func(a ground.Atom) bool { return !r.Candidate[a] })
	return Signed(ast.Positive, atoms...)
}

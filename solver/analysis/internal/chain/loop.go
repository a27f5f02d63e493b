package chain

import (
	"maps"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// isBlocked reports whether the body of s is false, or another disjunct is true that has no
// atom of set.
func isBlocked(s textbook.Support, set semantics.Set, v *textbook.Partial) bool {
	return v.Value(s.Body...) == textbook.False || slices.ContainsFunc(s.Rivals, func(e ground.Element) bool {
		return v.Element(e) == textbook.True && !v.FailsWithout(set, e.Literals...)
	})
}

// mayLeadInto reports whether one of the supports may derive an atom of set from outside.
// A set into which none of its supports may lead is unfounded: all its atoms are false.
func mayLeadInto(set semantics.Set, supports []textbook.Support, v *textbook.Partial) bool {
	return slices.ContainsFunc(supports, func(s textbook.Support) bool {
		return !v.FailsWithout(set, s.Body...) && !isBlocked(s, set, v)
	})
}

// runWithLoops is like run, but goes on from the unfounded sets when no other step is left.
func (p *prover) runWithLoops(goal ground.Atom) *deduction {
	for {
		last := p.run(goal, math.Inf(1))
		if last != nil || p.isSpent() || p.stepsFor != nil || len(p.theory.inLoops()) == 0 || !p.proposeUnfounded() {
			return last
		}
	}
}

// proposeUnfounded proposes the contradiction that a true atom is unfounded, or else that the
// unfounded atoms in loops are false. It reports whether there are any.
func (p *prover) proposeUnfounded() bool {
	unfounded := p.unfounded()
	for _, d := range p.taken {
		if unfounded[d.atom] {
			c := p.loopBehind(d.atom, unfounded)
			p.propose(c, 0, textbook.Undefined, append(p.reason(c, p.Partial, d.atom), d))
			return true
		}
	}
	isProposed := semantics.Set{}
	for _, first := range p.theory.inLoops() {
		if !unfounded[first] || isProposed[first] || p.isSpent() {
			continue
		}
		c := p.loopBehind(first, unfounded)
		premises := p.reason(c, p.Partial)
		for _, a := range slices.Sorted(maps.Keys(c.loop)) {
			p.propose(c, a, textbook.False, premises)
			isProposed[a] = true
		}
	}
	return len(isProposed) > 0
}

// unfounded returns an unfounded set of atoms that are not yet false. Of normal rules it is the
// greatest. It starts from all atoms, and takes out each one that may be derived without the rest.
func (p *prover) unfounded() semantics.Set {
	set := semantics.Set{}
	var pending []*constraint
	for a, c := range p.theory.supportOf {
		if c != nil && p.Values[a] != textbook.False {
			set[c.atom] = true
			pending = append(pending, c)
		}
	}
	for i := 0; i < len(pending); i++ {
		c := pending[i]
		switch {
		case p.Work > p.budget:
			return nil
		case !set[c.atom] || !mayLeadInto(set, c.supports, p.Partial):
			continue
		}
		delete(set, c.atom)
		p.Work += int64(len(p.theory.mentions[c.atom]))
		for _, dependent := range p.theory.mentions[c.atom] {
			if set[dependent.atom] {
				pending = append(pending, dependent)
			}
		}
	}
	return set
}

// loopBehind returns the constraint of the part of an unfounded set that first waits for.
func (p *prover) loopBehind(first ground.Atom, unfounded semantics.Set) *constraint {
	c := &constraint{kind: Unfounded, atom: first, loop: semantics.Set{first: true}}
	for members := []ground.Atom{first}; len(members) > 0; members = members[1:] {
		own := p.theory.supportOf[members[0]]
		c.atoms = append(c.atoms, own.atoms...)
		c.rules = append(c.rules, own.rules...)
		c.supports = append(c.supports, own.supports...)
		for _, s := range own.supports {
			for _, a := range p.awaited(s, unfounded) {
				if !c.loop[a] {
					c.loop[a] = true
					members = append(members, a)
				}
			}
		}
	}
	c.atoms = slices.Compact(slices.Sorted(slices.Values(c.atoms)))
	c.rules = slices.Compact(slices.Sorted(slices.Values(c.rules)))
	return c
}

// awaited returns atoms of an unfounded set without which s fails, or none if it is blocked.
func (p *prover) awaited(s textbook.Support, unfounded semantics.Set) []ground.Atom {
	if isBlocked(s, unfounded, p.Partial) {
		return nil
	}
	for _, l := range s.Body {
		if l.Sign() == ast.Positive && unfounded[l.Atom()] {
			return []ground.Atom{l.Atom()}
		}
	}
	return slices.DeleteFunc(textbook.Positive(p.theory.program, s.Body...), func(a ground.Atom) bool { return !unfounded[a] })
}

func (t *theory) loopAtoms(c *constraint) []string {
	return cite.Atoms(t.program, slices.Collect(maps.Keys(c.loop)))
}

// waysIn returns the numbers, from 1, of the rules that have an external support of a loop.
// It returns none if an aggregate or a condition makes a rule both a way in and part of the loop.
func (t *theory) waysIn(c *constraint) (numbers []int) {
	atoms := slices.Collect(maps.Keys(c.loop))
	isMixed := func(s textbook.Support) bool {
		return slices.ContainsFunc(textbook.Positive(t.program, s.Body...), func(a ground.Atom) bool { return c.loop[a] })
	}
	for _, rule := range c.rules {
		external := textbook.Define(t.program, t.rules[rule:rule+1]).ExternalSupports(atoms)
		if slices.ContainsFunc(external, isMixed) {
			return nil
		}
		if len(external) > 0 {
			numbers = append(numbers, rule+1)
		}
	}
	return numbers
}

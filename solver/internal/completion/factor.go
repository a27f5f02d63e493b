package completion

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
)

// All rules for an atom often share some literals, as those for reach(5) share white(5) in
//
//	reach(C) :- reach(N), next(N,C), white(C).
//
// The atom implies these common literals. So each rule supports it if the rest of its body
// holds, and if that is one literal, the body needs no variable.

// findCommon returns, for each atom that has several rules, the literals that all their
// bodies have. An atom of a choice or a disjunction has none.
func findCommon(p *basic.Program, definitions []basic.Body) *flat.Lists[basic.Literal] {
	rulesOf := flat.NewTable(len(definitions), func(add func(basic.Literal, int32)) {
		for i := range p.Rules() {
			for _, atom := range p.Rule(i).Head {
				if definitions[atom] == basic.SeveralRules {
					add(atom, int32(i))
				}
			}
		}
	})
	common := &flat.Lists[basic.Literal]{}
	common.Reserve(len(definitions), 0)
	var shared []basic.Literal
	for atom := range basic.Literal(len(definitions)) {
		shared = shared[:0]
		for i, number := range rulesOf.Of(atom) {
			r := p.Rule(int(number))
			body := p.Literals(r.Body)
			if r.Choice || len(r.Head) > 1 || len(body) > maxFactored {
				body = nil
			}
			if i == 0 {
				shared = append(shared, body...)
			}
			shared = slices.DeleteFunc(shared, func(l basic.Literal) bool { return !slices.Contains(body, l) })
			if len(shared) == 0 {
				break
			}
		}
		common.Add(shared...)
	}
	return common
}

// maxFactored is the longest body that is searched for common literals.
const maxFactored = 16

// manyUses is from how many rules on one body its variable makes the clauses smaller.
const manyUses = 8

// rest returns the one literal that the body of r has besides the common ones of its head.
// It is True if there is none, and 0 if the body needs a literal of its own.
func (c *Completion) rest(r basic.Rule) basic.Literal {
	if c.common == nil || c.uses[r.Body] >= manyUses || len(c.common.At(int(r.Head[0]))) == 0 {
		return 0
	}
	rest := basic.True
	for _, l := range c.program.Literals(r.Body) {
		switch {
		case slices.Contains(c.common.At(int(r.Head[0])), l):
		case rest == basic.True:
			rest = l
		default:
			return 0
		}
	}
	return rest
}

// addCommon makes each atom imply its common literals.
func (c *Completion) addCommon() {
	for atom := 0; c.common != nil && atom < c.common.Len(); atom++ {
		for _, l := range c.common.At(atom) {
			c.Problem.Add(c.atoms[atom].Not(), c.Lit(l))
		}
	}
}

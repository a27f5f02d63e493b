// Package completion states a basic program in classical logic. The models of
// Clark's completion are the supported models. Those of them that satisfy every
// loop formula are the stable ones, and [Loops] finds the violated formulas.
package completion

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Completion is a problem each of whose variables is determined by the atoms,
// so that its models match the supported models one to one.
type Completion struct {
	Problem *logic.Problem
	program *basic.Program
	atoms   []logic.Lit // by atom
	bodies  []logic.Lit // by rule, for those with a head
}

// Lit returns what stands for l in the problem.
func (c *Completion) Lit(l basic.Literal) logic.Lit {
	if l < 0 {
		return c.atoms[-l].Not()
	}
	return c.atoms[l]
}

// Terms pairs literals with their weights.
func (c *Completion) Terms(literals []basic.Literal, weights []int64) []logic.Term {
	terms := make([]logic.Term, len(literals))
	for i, l := range literals {
		terms[i] = logic.Term{Lit: c.Lit(l), Weight: weights[i]}
	}
	return terms
}

// What is known of the rules for an atom, if not the number of its only rule.
const (
	noRule int32 = -1 - iota
	severalRules
	freeChoice
)

// Complete returns the completion of program.
func Complete(program *basic.Program) *Completion {
	c := &Completion{Problem: logic.NewProblem(program.Rules() + program.Atoms), program: program, bodies: make([]logic.Lit, program.Rules())}
	definitions := c.definitions()
	c.nameAtoms(definitions)
	supports := map[basic.Literal][]logic.Lit{}
	var clause []logic.Lit
	for i := range program.Rules() {
		r := program.Rule(i)
		clause = clause[:0]
		for _, l := range r.Body {
			clause = append(clause, c.Lit(l))
		}
		switch {
		case len(r.Head) == 0:
			for i, l := range clause {
				clause[i] = l.Not()
			}
			c.Problem.Add(clause...)
		case definitions[r.Head[0]] == int32(i): // the atom is its body
			if c.bodies[i] = c.Lit(r.Head[0]); r.Weights != nil {
				c.Problem.Sums = append(c.Problem.Sums, logic.Sum{Holds: c.bodies[i], Terms: c.Terms(r.Body, r.Weights), Bound: r.Bound})
			} else if len(clause) != 1 || clause[0] != c.bodies[i] {
				c.Problem.Define(c.bodies[i], clause)
			}
		default:
			c.bodies[i] = c.Problem.And(clause...)
			support := c.derive(r, c.bodies[i])
			for _, atom := range r.Head {
				if definitions[atom] != freeChoice {
					supports[atom] = append(supports[atom], support)
				}
			}
		}
	}
	for atom := range basic.Literal(len(definitions)) {
		if definitions[atom] == severalRules {
			c.Problem.Add(append(supports[atom], c.Lit(-atom))...)
		}
	}
	c.Problem.Tidy()
	return c
}

func (c *Completion) definitions() []int32 {
	definitions := make([]int32, c.program.Atoms+1)
	for atom := range definitions {
		definitions[atom] = noRule
	}
	for i := range c.program.Rules() {
		r := c.program.Rule(i)
		for _, atom := range r.Head {
			switch {
			case definitions[atom] == freeChoice || r.Choice && len(r.Body) == 0:
				definitions[atom] = freeChoice
			case definitions[atom] == noRule && !r.Choice && len(r.Head) == 1:
				definitions[atom] = int32(i)
			default:
				definitions[atom] = severalRules
			}
		}
	}
	return definitions
}

// nameAtoms gives each atom a literal. An atom whose only rule has one literal
// for a body is that literal, and needs no variable.
func (c *Completion) nameAtoms(definitions []int32) {
	const unnamed, visiting = ^logic.Lit(0), ^logic.Lit(1)
	c.atoms = make([]logic.Lit, len(definitions))
	alias := func(atom basic.Literal) basic.Literal {
		if i := definitions[atom]; i >= 0 {
			if r := c.program.Rule(int(i)); len(r.Body) == 1 && r.Weights == nil {
				return r.Body[0]
			}
		}
		return 0
	}
	for atom := basic.True + 1; int(atom) < len(definitions); atom++ {
		if c.atoms[atom] = unnamed; definitions[atom] == noRule {
			c.atoms[atom] = logic.False
		} else if alias(atom) == 0 {
			c.atoms[atom] = c.Problem.NewLit()
		}
	}
	var chain []basic.Literal
	for start := range basic.Literal(len(definitions)) {
		end := start
		for chain = chain[:0]; c.atoms[end] == unnamed; end = alias(end).Atom() {
			c.atoms[end], chain = visiting, append(chain, end)
		}
		if c.atoms[end] == visiting { // a cycle of aliases needs one variable
			c.atoms[end] = c.Problem.NewLit()
		}
		for i := len(chain) - 1; i >= 0; i-- {
			if chain[i] != end {
				c.atoms[chain[i]] = c.Lit(alias(chain[i]))
			}
		}
	}
}

// derive makes the body imply the head. It returns the literal under which the
// rule supports a true atom of its head: in a disjunction, the only true one.
func (c *Completion) derive(r basic.Rule, body logic.Lit) (support logic.Lit) {
	if r.Choice {
		return body
	}
	clause := []logic.Lit{body.Not()}
	for _, atom := range r.Head {
		clause = append(clause, c.Lit(atom))
	}
	if c.Problem.Add(clause...); len(r.Head) == 1 {
		return body
	}
	several := logic.Sum{Holds: c.Problem.NewLit(), Bound: 2}
	for _, l := range clause[1:] {
		several.Terms = append(several.Terms, logic.Term{Lit: l, Weight: 1})
	}
	c.Problem.Sums = append(c.Problem.Sums, several)
	return c.Problem.And(body, several.Holds.Not())
}

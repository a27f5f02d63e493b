// Package completion states a basic program in classical logic, after Clark: the
// body of a rule implies its head, and a true atom needs a rule whose body is true.
// The models of that are the supported models. In a program without positive loops
// they are the stable ones; for the others, [Completion.Loops] gives what package
// loops needs to tell them apart.
//
// Each body is one literal. An atom that has only one rule is that literal too, so
//
//	a :- b, not c.   d :- a.
//
// needs one variable beside b and c, and the three clauses that define it.
package completion

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Completion is a problem each of whose variables is determined by the atoms,
// so that its models match the supported models one to one.
type Completion struct {
	Problem *logic.Problem
	// Guesses are the atoms of choices and disjunctions, and then those under "not" in the
	// body of a rule. Once they have values, the others follow.
	Guesses []logic.Lit

	program *basic.Program
	atoms   []logic.Lit                // by atom
	bodies  []logic.Lit                // by body; unnamed if no rule needs a literal for it
	uses    []int32                    // by body: the rules with a head that have it
	common  *flat.Lists[basic.Literal] // by atom; nil without factoring
}

const unnamed = ^logic.Lit(0)

// Lit returns what stands for l in the problem.
func (c *Completion) Lit(l basic.Literal) logic.Lit {
	if l < 0 {
		return c.atoms[-l].Not()
	}
	return c.atoms[l]
}

func (c *Completion) appendLits(out []logic.Lit, literals []basic.Literal) []logic.Lit {
	for _, l := range literals {
		out = append(out, c.Lit(l))
	}
	return out
}

func (c *Completion) appendTerms(out []logic.Term, literals []basic.Literal, weights []int64) []logic.Term {
	for i, l := range literals {
		out = append(out, logic.Term{Lit: c.Lit(l), Weight: weights[i]})
	}
	return out
}

// Complete returns the completion of program, with its costs.
func Complete(b *budget.Budget, program *basic.Program, t tuning.Tuning) (*Completion, error) {
	c := &Completion{Problem: &logic.Problem{}, program: program}
	c.countUses()
	definitions := program.Definitions()
	c.nameAtoms(definitions)
	if t.Uses(tuning.Factoring) {
		c.common = findCommon(program, definitions)
	}
	c.reserve()
	var disjunctions map[int][]logic.Lit
	for _, stage := range []func(){
		c.defineBodies,
		func() { disjunctions = c.addRules(definitions) },
		func() { c.addSupports(definitions, disjunctions) },
		c.addCommon,
		c.addSums,
		c.addNegatedGuesses,
	} {
		stage()
		if err := b.Spend(program.Rules()); err != nil {
			return nil, err
		}
	}
	for _, level := range program.Levels {
		cost := logic.Sum{Terms: c.appendTerms(nil, level.Literals, level.Weights), Origin: int32(level.Origin)}
		cost.Normalize()
		c.Problem.Costs = append(c.Problem.Costs, cost)
	}
	return c, nil
}

func (c *Completion) countUses() {
	c.uses = make([]int32, c.program.Bodies())
	for i := range c.program.Rules() {
		if r := c.program.Rule(i); len(r.Head) > 0 {
			c.uses[r.Body]++
		}
	}
}

// reserve makes about enough room, since growing the tables takes longer than filling them.
func (c *Completion) reserve() {
	p := c.program
	terms := 0 // most sums become a clause, a group or both
	for _, sum := range p.Sums {
		terms += len(sum.Literals)
	}
	clauses := p.Rules() + p.Atoms + p.BodySize()
	c.Problem.Clauses.Reserve(clauses, 3*clauses+terms)
	c.Problem.Groups.Reserve(len(p.Sums), terms)
	c.Guesses = make([]logic.Lit, 0, p.Atoms)
}

// nameAtoms gives each atom a literal, with the variables in the order of the atoms.
func (c *Completion) nameAtoms(definitions []basic.Body) {
	c.atoms = slices.Repeat([]logic.Lit{unnamed}, len(definitions))
	c.bodies = slices.Repeat([]logic.Lit{unnamed}, c.program.Bodies())
	c.atoms[0] = logic.True // for an atom that no statement mentions
	for atom := basic.True; int(atom) < len(definitions); atom++ {
		switch body := definitions[atom]; {
		case body == basic.NoRule:
			c.atoms[atom] = logic.False
		case body < 0:
			c.atoms[atom] = c.Problem.NewLit()
		case len(c.program.Literals(body)) != 1:
			c.atoms[atom] = c.nameBody(body)
		}
	}
	c.nameAliases(func(atom basic.Literal) basic.Literal { return c.program.Literals(definitions[atom])[0] })
}

// nameAliases names the atoms whose only rule has one literal for a body.
func (c *Completion) nameAliases(alias func(basic.Literal) basic.Literal) {
	const visiting = unnamed - 1
	var chain []basic.Literal
	for start := range basic.Literal(len(c.atoms)) {
		chain = chain[:0]
		end := start
		for c.atoms[end] == unnamed {
			c.atoms[end] = visiting
			chain = append(chain, end)
			end = alias(end).Atom()
		}
		isCycle := c.atoms[end] == visiting
		if isCycle { // such as "a :- not b. b :- not a.", which needs one variable
			c.atoms[end] = c.Problem.NewLit()
		}
		for _, atom := range slices.Backward(chain) {
			if atom != end {
				c.atoms[atom] = c.Lit(alias(atom))
			}
		}
		if isCycle && c.Lit(alias(end)) != c.atoms[end] { // it has an odd number of negations
			c.Problem.Add()
		}
	}
}

func (c *Completion) nameBody(body basic.Body) logic.Lit {
	if c.bodies[body] != unnamed {
		return c.bodies[body]
	}
	switch literals := c.program.Literals(body); len(literals) {
	case 0:
		c.bodies[body] = logic.True
	case 1:
		c.bodies[body] = c.Lit(literals[0])
	default:
		c.bodies[body] = c.Problem.NewLit()
	}
	return c.bodies[body]
}

// support returns a literal that is true if the body of r is. If its head is true, the reverse holds too.
func (c *Completion) support(r basic.Rule) logic.Lit {
	if rest := c.rest(r); rest != 0 {
		return c.Lit(rest)
	}
	return c.bodies[r.Body]
}

func (c *Completion) defineBodies() {
	for i := range c.program.Rules() {
		if r := c.program.Rule(i); len(r.Head) > 0 && c.rest(r) == 0 {
			c.nameBody(r.Body)
		}
	}
	var conjunction []logic.Lit
	for body, lit := range c.bodies {
		if literals := c.program.Literals(basic.Body(body)); lit != unnamed && len(literals) > 1 {
			conjunction = c.appendLits(conjunction[:0], literals)
			c.Problem.Define(lit, conjunction)
		}
	}
}

// addRules makes each body imply its head. For each disjunctive rule, it returns the
// literal under which it supports each of its atoms.
func (c *Completion) addRules(definitions []basic.Body) (disjunctions map[int][]logic.Lit) {
	disjunctions = map[int][]logic.Lit{}
	var clause []logic.Lit
	for i := range c.program.Rules() {
		r := c.program.Rule(i)
		if r.Choice || len(r.Head) > 1 {
			c.Guesses = c.appendLits(c.Guesses, r.Head)
		}
		clause = clause[:0]
		switch {
		case len(r.Head) == 0 || c.rest(r) != 0:
			for _, l := range c.program.Literals(r.Body) {
				clause = append(clause, c.Lit(-l))
			}
			clause = c.appendLits(clause, r.Head)
			c.Problem.Add(clause...)
		case !r.Choice && definitions[r.Head[0]] < 0:
			clause = c.appendLits(append(clause, c.bodies[r.Body].Not()), r.Head)
			c.Problem.Add(clause...)
			if len(r.Head) > 1 {
				disjunctions[i] = c.soleSupports(c.bodies[r.Body], clause[1:])
			}
		}
	}
	return disjunctions
}

// soleSupports returns, for each head of a disjunction, a literal for "the body holds and
// no other head does". The heads before it and after it each take one literal, which
// builds on that of its neighbour.
func (c *Completion) soleSupports(body logic.Lit, heads []logic.Lit) []logic.Lit {
	noneAfter := make([]logic.Lit, len(heads))
	noneAfter[len(heads)-1] = logic.True
	for i := len(heads) - 1; i > 0; i-- {
		noneAfter[i-1] = c.Problem.And(noneAfter[i], heads[i].Not())
	}
	supports := []logic.Lit{c.Problem.And(body, noneAfter[0])}
	noneBefore := body
	for i := 1; i < len(heads); i++ {
		noneBefore = c.Problem.And(noneBefore, heads[i-1].Not())
		supports = append(supports, c.Problem.And(noneBefore, noneAfter[i]))
	}
	return supports
}

// addSupports says that a true atom needs one of its rules.
func (c *Completion) addSupports(definitions []basic.Body, disjunctions map[int][]logic.Lit) {
	supports := flat.NewTable(len(definitions), func(add func(basic.Literal, logic.Lit)) {
		for i := range c.program.Rules() {
			r := c.program.Rule(i)
			for j, atom := range r.Head {
				switch {
				case definitions[atom] != basic.SeveralRules:
				case r.Choice || len(r.Head) == 1:
					add(atom, c.support(r))
				default:
					add(atom, disjunctions[i][j])
				}
			}
		}
	})
	var clause []logic.Lit
	for atom := range basic.Literal(len(definitions)) {
		if definitions[atom] == basic.SeveralRules {
			clause = append(clause[:0], supports.Of(atom)...)
			clause = append(clause, c.Lit(-atom))
			c.Problem.Add(clause...)
		}
	}
}

// derivingBodies yields each body of a rule that has a head.
func (c *Completion) derivingBodies(yield func([]basic.Literal) bool) {
	for body, uses := range c.uses {
		if uses > 0 && !yield(c.program.Literals(basic.Body(body))) {
			return
		}
	}
}

func (c *Completion) addNegatedGuesses() {
	negated := make([]bool, len(c.atoms))
	for body := range c.derivingBodies {
		for _, l := range body {
			if l < 0 && !negated[-l] {
				negated[-l] = true
				c.Guesses = append(c.Guesses, c.Lit(-l))
			}
		}
	}
}

// addSums adds the weight rules. Most of their heads a constraint requires or
// forbids, and saying so at once turns many of them into clauses and groups.
func (c *Completion) addSums() {
	units := logic.NewModel(c.Problem.Vars)
	for clause := range c.Problem.Clauses.All() {
		if len(clause) == 1 {
			units[clause[0]] = true
		}
	}
	var terms []logic.Term
	var bounds []logic.Bound
	for _, sum := range c.program.Sums {
		terms = c.appendTerms(terms[:0], sum.Literals, sum.Weights)
		bounds = bounds[:0]
		for _, t := range sum.Thresholds {
			holds := c.Lit(t.Atom)
			if units.IsTrue(holds) {
				holds = logic.True
			} else if units.IsFalse(holds) {
				holds = logic.False
			}
			bounds = append(bounds, logic.Bound{Value: t.Bound, Holds: holds})
		}
		c.Problem.AddSum(logic.BoundedSum{
			Sum:    logic.Sum{Terms: terms, Origin: int32(sum.Origin)},
			Bounds: bounds,
		})
	}
}

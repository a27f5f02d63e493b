package loops

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// Satisfy returns a model of a problem, or nil if it has none.
type Satisfy func(*budget.Budget, *logic.Problem) (logic.Model, error)

// A headCycle is a component with a head cycle, and what is known of it.
type headCycle struct {
	component
	rules    []ruleID
	literals []logic.Lit // on which its stability depends
	minimal  []bool      // their values when it was last found stable
}

func (l *Loops) newHeadCycle(c component) headCycle {
	return headCycle{component: c, rules: l.rulesFor(c.atoms()), literals: l.literalsOf(c)}
}

func (h *headCycle) isKnownMinimal(model logic.Model) bool {
	return slices.EqualFunc(h.literals, h.minimal, func(l logic.Lit, value bool) bool { return model[l] == value })
}

// NotMinimal returns a formula for each head cycle in which the reduct has a smaller
// model than the given one, which has no unfounded loop.
func (c *Checker) NotMinimal(b *budget.Budget, model logic.Model) (formulas []Formula, err error) {
	c.model = model
	for i := range c.cycles {
		cycle := &c.cycles[i]
		c.work += len(cycle.literals)
		if cycle.isKnownMinimal(model) {
			continue
		}
		dropped, err := c.droppable(b, cycle)
		if err != nil {
			return nil, err
		}
		if len(dropped) > 0 {
			formula, _ := c.formula(dropped)
			formulas = append(formulas, formula)
			continue
		}
		cycle.minimal = cycle.minimal[:0]
		for _, l := range cycle.literals {
			cycle.minimal = append(cycle.minimal, model[l])
		}
	}
	return formulas, b.Spend(c.Steps())
}

// droppable returns the atoms that some smaller model of the reduct leaves out.
func (c *Checker) droppable(b *budget.Budget, cycle *headCycle) ([]Atom, error) {
	// What follows without a choice between true heads is in every smaller model too.
	for a := cycle.first; a < cycle.end; a++ {
		c.doubt(a)
	}
	candidates := c.unfounded(func(r ruleID) bool { return c.isBlocked(r) || c.hasSeveralTrueHeads(r) })
	if len(candidates) == 0 {
		return nil, nil
	}
	problem := &logic.Problem{}
	kept := slices.Repeat([]logic.Lit{logic.True}, int(cycle.end-cycle.first))
	for i, lit := range c.lits[cycle.first:cycle.end] {
		if c.model.IsFalse(lit) {
			kept[i] = logic.False
		}
	}
	keeps := func(a Atom) logic.Lit { return kept[a-cycle.first] }
	var dropsSome []logic.Lit
	for _, a := range candidates {
		kept[a-cycle.first] = problem.NewLit()
		dropsSome = append(dropsSome, keeps(a).Not())
	}
	problem.Add(dropsSome...)
	for _, r := range cycle.rules {
		if !c.isBlocked(r) {
			c.addReduct(problem, r, keeps)
		}
	}
	smaller, err := c.satisfy(b, problem)
	if smaller == nil {
		return nil, err
	}
	return slices.DeleteFunc(candidates, func(a Atom) bool { return smaller[keeps(a)] }), nil
}

func (c *Checker) hasSeveralTrueHeads(r ruleID) bool {
	count := 0
	for _, head := range c.heads.At(int(r)) {
		if c.model.IsTrue(c.lits[head]) {
			count++
		}
	}
	return count > 1 && !c.rules[r].choice
}

// addReduct says that the kept atoms satisfy r.
func (c *Checker) addReduct(problem *logic.Problem, r ruleID, keeps func(Atom) logic.Lit) {
	c.work += visitsPerStep / 2
	clause := make([]logic.Lit, 0, 16)
	if c.needsAllInside(r) {
		for _, need := range c.inside.At(int(r)) {
			clause = append(clause, keeps(need.Atom).Not())
		}
	} else {
		sum := logic.Sum{Offset: c.model.Weigh(c.outside.At(int(r)))}
		for _, need := range c.inside.At(int(r)) {
			sum.Terms = append(sum.Terms, logic.Term{Lit: keeps(need.Atom), Weight: need.Weight})
		}
		body := problem.NewLit()
		problem.AddSum(logic.BoundedSum{Sum: sum, Bounds: []logic.Bound{{Value: c.rules[r].bound, Holds: body}}})
		clause = append(clause, body.Not())
	}
	for _, head := range c.heads.At(int(r)) {
		if !c.rules[r].choice {
			clause = append(clause, keeps(head))
		} else if keeps(head) != logic.False {
			problem.Add(append(clause, keeps(head))...)
		}
	}
	if !c.rules[r].choice {
		problem.Add(clause...)
	}
}

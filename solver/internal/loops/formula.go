package loops

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Formula says that if one of Atoms is true, so is one of Supports: a loop needs a
// reason from outside itself. The idea is Lin and Zhao's.
type Formula struct {
	Atoms, Supports []logic.Lit
	Component       int // that the loop is in
}

// A Checker finds the formulas that a supported model violates. It serves one goroutine.
type Checker struct {
	finder
	satisfy Satisfy
	cycles  []headCycle
	inSet   []bool // by atom: scratch space
}

// NewChecker returns a checker that asks satisfy about head cycles.
func NewChecker(l *Loops, satisfy Satisfy) *Checker {
	c := &Checker{finder: newFinder(l), satisfy: satisfy, inSet: make([]bool, len(l.lits))}
	for _, component := range l.components {
		if component.headCycle {
			c.cycles = append(c.cycles, l.newHeadCycle(component))
		}
	}
	return c
}

// Violated returns formulas for all components in which a supported model is not
// stable. There are none exactly if it is an answer set.
func (c *Checker) Violated(b *budget.Budget, model logic.Model) ([]Formula, error) {
	if formulas := c.Unfounded(model); len(formulas) > 0 {
		return formulas, b.Spend(c.Steps())
	}
	return c.NotMinimal(b, model)
}

// Unfounded returns formulas for the loops that are unfounded in a partial model.
func (c *Checker) Unfounded(model logic.Model) (formulas []Formula) {
	c.model = model
	for a := range Atom(len(c.lits)) {
		c.doubt(a)
	}
	for unfounded := c.unfounded(c.isBlocked); len(unfounded) > 0; {
		component := c.components[c.componentOf(unfounded[0])]
		count, _ := slices.BinarySearch(unfounded, component.end)
		formulas = c.appendFormulas(formulas, component, unfounded[:count])
		unfounded = unfounded[count:]
	}
	return formulas
}

// visitsPerStep makes a step here take about as long as one of gini.
const visitsPerStep = 24

// Steps returns the steps taken since the last call.
func (c *Checker) Steps() int {
	steps := c.work / visitsPerStep
	c.work = 0
	return steps
}

// appendFormulas adds the formulas for the unfounded atoms of one component.
func (c *Checker) appendFormulas(formulas []Formula, component component, unfounded []Atom) []Formula {
	for _, loop := range c.split(unfounded) {
		if formula, violated := c.formula(loop); violated {
			formulas = append(formulas, formula)
		}
	}
	// With the false atoms too, the formula says that something must lead out of what is
	// founded. Where gini is free to choose the atoms, it would otherwise move a small
	// loop about for a long time.
	beyond := slices.Clone(unfounded)
	for a := component.first; a < component.end; a++ {
		if c.model.IsFalse(c.lits[a]) {
			beyond = append(beyond, a)
		}
	}
	if len(beyond) > len(unfounded) {
		if formula, violated := c.formula(beyond); violated {
			formula.Atoms = formula.Atoms[:len(unfounded)]
			formulas = append(formulas, formula)
		}
	}
	return formulas
}

// split returns the loops among the sorted, unfounded atoms. Several small formulas
// prune far more than one for the whole set.
func (c *Checker) split(unfounded []Atom) [][]Atom {
	var edges []graph.Edge
	link := func(a Atom, edge func(node int32) graph.Edge) {
		if place, found := slices.BinarySearch(unfounded, a); found {
			edges = append(edges, edge(int32(place)))
		}
	}
	rules := slices.DeleteFunc(c.rulesFor(unfounded), c.isBlocked)
	for i, r := range rules {
		rule := int32(len(unfounded) + i)
		for _, head := range c.heads.At(int(r)) {
			link(head, func(atom int32) graph.Edge { return graph.Edge{From: atom, To: rule} })
		}
		for _, need := range c.inside.At(int(r)) {
			link(need.Atom, func(atom int32) graph.Edge { return graph.Edge{From: rule, To: atom} })
		}
	}
	c.work += visitsPerStep * len(edges)
	numbers, count := graph.Components(len(unfounded)+len(rules), edges)
	loops := make([][]Atom, count)
	for i, a := range unfounded {
		loops[numbers[i]] = append(loops[numbers[i]], a)
	}
	return slices.DeleteFunc(loops, func(loop []Atom) bool { return loop == nil })
}

// formula returns the formula for a set of atoms, if they are unfounded.
func (c *Checker) formula(set []Atom) (formula Formula, violated bool) {
	for _, a := range set {
		c.inSet[a] = true
		formula.Atoms = append(formula.Atoms, c.lits[a])
	}
	formula.Component = c.componentOf(set[0])
	violated = true
	for _, r := range c.rulesFor(set) {
		c.work += visitsPerStep / 2
		formula.Supports, violated = c.appendSupport(formula.Supports, r)
		if !violated {
			break
		}
	}
	for _, a := range set {
		c.inSet[a] = false
	}
	return formula, violated
}

// appendSupport adds false literals of which one must hold for r to support the set
// from outside. It reports false if r may do so already.
func (c *Checker) appendSupport(supports []logic.Lit, r ruleID) ([]logic.Lit, bool) {
	terms := append(make([]logic.Term, 0, 8), c.outside.At(int(r))...)
	for _, need := range c.inside.At(int(r)) {
		if !c.inSet[need.Atom] {
			terms = append(terms, logic.Term{Lit: c.lits[need.Atom], Weight: need.Weight})
		}
	}
	rule := c.rules[r]
	reachable := logic.Total(terms)
	if reachable < rule.bound { // it needs the set itself
		return supports, true
	}
	if c.model.IsFalse(rule.body) {
		return append(supports, rule.body), true
	}
	if heads := c.heads.At(int(r)); len(heads) == 1 && c.model.IsFalse(c.lits[heads[0]]) {
		return append(supports, c.lits[heads[0]]), true
	}
	if other, found := c.trueHeadOutsideSet(r); found {
		return append(supports, other.Not()), true
	}
	for _, t := range terms {
		if c.model.IsFalse(t.Lit) {
			supports = append(supports, t.Lit)
			reachable -= t.Weight
		}
	}
	return supports, reachable < rule.bound
}

func (c *Checker) trueHeadOutsideSet(r ruleID) (logic.Lit, bool) {
	if c.rules[r].choice {
		return logic.False, false
	}
	for _, other := range c.otherHeads.At(int(r)) {
		if c.model.IsTrue(other) {
			return other, true
		}
	}
	for _, head := range c.heads.At(int(r)) {
		if !c.inSet[head] && c.model.IsTrue(c.lits[head]) {
			return c.lits[head], true
		}
	}
	return logic.False, false
}

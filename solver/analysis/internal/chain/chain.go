// Package chain argues as a person solves a puzzle: in short steps, each of which follows
// from one rule and what is known so far.
//
// Every step is a small conflict. An atom must have a value if the other value would break a
// constraint, however the unknown atoms turn out. The constraints are
//
//   - each ground rule, which an answer set must satisfy;
//   - for each atom, that it is true only if a rule for it applies;
//   - for each set of atoms, that one is true only if a rule applies that needs none of them;
//   - what counting shows: if k choices each need an atom, and all their atoms lie in k groups
//     that allow one each, then every choice and every group has exactly one. If lower bounds add up
//     to more than the upper bounds on the same atoms, there is no answer set.
//
// Where no such step is left, a value is supposed, and dropped if a few steps refute it.
//
// A step costs one more than its premises together, and the cheapest is taken first, as in
// Knuth's generalisation of Dijkstra's algorithm. So each atom gets its easiest reason. The
// chain is the steps that the goal needs. For
//
//	1 { a; b; c } 1.  :- a, x.  :- b, x.  x.
//
// and the goal c, that is one step by the first rule, with two premises: not a and not b, each
// of which follows at once from the fact x.
//
// [Find] does that for a whole program, and gives up if a supposition needs a loop or another
// supposition. [Argue] takes the same steps among the few rules of a conflict, where it can
// afford both. Each gives up at its budget.
package chain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Conflict is rules that are known to have no answer set with the assumptions.
type Conflict struct {
	Program     *ground.Program // ground for teaching
	Rules       []ground.Rule
	LeftOut     []ground.Rule // the others of Program, whose heads need no support
	Assumptions []ground.Literal
}

const (
	// maxSteps is the longest chain that is of use: a few steps for each cell of a Sudoku.
	maxSteps = 300
	// refutingShare of the budget is for the second try, which gains only if it ends early.
	refutingShare = 8
	// A direct chain reads better than a refutation, and is taken unless it is over detour times
	// as long, and more than shortChain.
	detour     = 3
	shortChain = 12
)

// Find returns a chain which shows that c has no answer set. budget bounds the literals that are
// looked at. If it finds none for one assumption, it may return the easiest thing that it could
// show of the same predicate. The error is the context's.
func Find(ctx context.Context, c Conflict, budget int64) (found *Chain, easiest *cite.Literal, err error) {
	t := newTheory(c, textbook.Domain(c.Program, c.Rules), textbook.Derivations(c.Program, c.Rules))
	if len(c.Assumptions) == 1 {
		goal := c.Assumptions[0].Not()
		p := newProver(ctx, t, cheapestFirst, budget)
		found = t.write(p.shorten(goal, p.prove(goal, nil)))
		easiest = p.easiest(goal.Atom())
		budget /= refutingShare
	}
	if found == nil || found.Length > shortChain || found.supposes() {
		refutation := t.write(newProver(ctx, t, cheapestFirst, budget).prove(0, c.Assumptions))
		if refutation != nil && refutation.isBetterThan(found) {
			found = refutation
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case found == nil:
		return nil, easiest, nil
	}
	return found, nil, nil
}

// shorten tries to do without each step that leads to last, as far as the budget goes. The cost of a
// deduction does not see that another step has to be taken anyway, and would serve as well.
func (p *prover) shorten(goal ground.Literal, last *deduction) *deduction {
	if last == nil {
		return nil
	}
	steps := neededBy(last)
	if slices.ContainsFunc(steps, func(d *deduction) bool { return d.inner }) {
		return last
	}
	for _, spared := range slices.Backward(steps[:len(steps)-1]) {
		left := cite.SetBy(neededBy(last), func(d *deduction) ground.Atom { return d.atom })
		if !left[spared.atom] || p.isSpent() {
			continue
		}
		delete(left, spared.atom)
		again := newProver(p.ctx, p.theory, cheapestFirst, p.budget-p.Work)
		again.stepsFor = left
		if shorter := again.prove(goal, nil); shorter != nil && len(neededBy(shorter)) <= len(left) {
			last = shorter
		}
		p.Work += again.Work + again.counter.context.Work
	}
	return last
}

// isBetterThan compares a refutation with a direct chain, or nil. One that supposes is no more direct.
func (c *Chain) isBetterThan(direct *Chain) bool {
	if direct != nil && direct.supposes() {
		return c.Length < direct.Length
	}
	return direct == nil || detour*c.Length < direct.Length
}

func (c *Chain) supposes() bool {
	return slices.ContainsFunc(c.Steps, func(s Step) bool { return s.Kind == Suppose })
}

// easiest returns what p has shown of another atom of the predicate of goal, or nil. Of several it
// prefers that an atom is true, then one that took a step, then a rival of goal in one choice. Ties go to the cheapest.
func (p *prover) easiest(goal ground.Atom) *cite.Literal {
	program := p.theory.program
	shown := cite.Filter(p.taken, func(d *deduction) bool {
		return d.source == "" && d.atom != goal && program.Signature(d.atom) == program.Signature(goal)
	})
	for _, isPreferred := range [...]func(*deduction) bool{
		func(d *deduction) bool { return d.value == textbook.True },
		func(d *deduction) bool { return !d.isAtOnce() },
		func(d *deduction) bool {
			return slices.ContainsFunc(p.theory.mentions[d.atom], func(c *constraint) bool { return len(c.atoms) > 2 && slices.Contains(c.atoms, goal) })
		},
	} {
		if i := slices.IndexFunc(shown, isPreferred); i >= 0 {
			l := p.theory.literal(shown[i].atom, shown[i].value)
			return &l
		}
	}
	return nil
}

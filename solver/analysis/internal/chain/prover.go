package chain

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// backgroundCost is low, since a reader takes in the data of the problem at a glance.
const backgroundCost = 0.125

// A deduction is a value for an atom, or a contradiction, with its reason.
type deduction struct {
	atom  ground.Atom // 0 for a contradiction
	value textbook.Truth

	source     Source      // empty if it is derived
	constraint *constraint // that the opposite would break
	premises   []*deduction
	// refutation stands in for a constraint: it is the contradiction that the opposite leads to.
	refutation *deduction

	cost     float64 // the size of its derivation, as a tree
	origin   ground.Origin
	sequence int  // in which it was proposed; later, in which it was taken
	inner    bool // it rests on a supposition
	// isBackground says that it is certain and no option, such as an edge of the graph to colour.
	isBackground bool
}

// A prover derives values for atoms, in the order of its agenda.
type prover struct {
	*textbook.Partial
	ctx    context.Context
	theory *theory
	budget int64

	known     []*deduction // by atom
	taken     []*deduction
	agenda    *agenda
	sequence  int
	supposing bool
	counter   *counter
	// learnt are the constraints that counting has given, by atom.
	learnt map[ground.Atom][]*constraint
	// stepsFor, if it is set, has the only atoms that may get a step, and that by no loop or supposition.
	stepsFor semantics.Set
}

func newProver(ctx context.Context, t *theory, order func(a, b *deduction) int, budget int64) *prover {
	return &prover{
		Partial: t.newPartial(),
		ctx:     ctx,
		theory:  t,
		budget:  budget,
		known:   make([]*deduction, t.program.Atoms()+1),
		agenda:  newAgenda(order),
		learnt:  map[ground.Atom][]*constraint{},
	}
}

func (p *prover) isSpent() bool { return p.Work > p.budget || p.ctx.Err() != nil }

func valueOf(l ground.Literal) textbook.Truth {
	if l.Sign() == ast.Not {
		return textbook.False
	}
	return textbook.True
}

// assume takes in the certain atoms and the assumptions, and reports whether they agree.
func (p *prover) assume(assumptions []ground.Literal) bool {
	for a := range ground.Atom(len(p.known)) {
		if p.theory.isCertain(a) && !p.theory.domain[a] {
			d := &deduction{atom: a, value: textbook.True, source: Certain, cost: 1}
			if !p.theory.options()[a] {
				d.isBackground = true
				d.cost = backgroundCost
			}
			p.take(d)
		}
	}
	for _, l := range assumptions {
		switch p.Values[l.Atom()] {
		case textbook.Undefined:
			p.take(&deduction{atom: l.Atom(), value: valueOf(l), source: Assumed})
		case -valueOf(l):
			return false
		}
	}
	return true
}

// prove returns the deduction of goal or, if goal is 0, a contradiction. It returns nil if it
// finds none, and if no step is needed.
func (p *prover) prove(goal ground.Literal, assumptions []ground.Literal) *deduction {
	if !p.assume(assumptions) || p.Values[goal.Atom()] != textbook.Undefined {
		return nil
	}
	p.examineAll()
	p.counter = newCounter(p)
	p.counter.learn()
	for !p.isSpent() {
		last := p.runWithLoops(goal.Atom())
		switch {
		case last == nil:
		case last.atom == goal.Atom() && (goal == 0 || last.value == valueOf(goal)):
			return last
		default: // there is no answer set at all, which is not the question
			return nil
		}
		if isNew := p.counter.learn(); isNew {
			continue
		}
		if p.stepsFor != nil || !p.suppose() {
			break
		}
	}
	return nil
}

// run takes deductions up to a cost. It returns the first that is a contradiction or decides goal.
func (p *prover) run(goal ground.Atom, maxCost float64) *deduction {
	for p.agenda.Len() > 0 && !p.isSpent() {
		d := heap.Pop(p.agenda).(*deduction)
		switch {
		case d.cost > maxCost:
			return nil
		case d.atom == 0:
			d.sequence = math.MaxInt
			return d
		case p.Values[d.atom] != textbook.Undefined, p.stepsFor != nil && !p.stepsFor[d.atom] && !d.isAtOnce():
			continue
		}
		p.take(d)
		if d.atom == goal {
			return d
		}
		p.examineMentions(d.atom)
	}
	return nil
}

func (p *prover) take(d *deduction) {
	p.sequence++
	d.sequence = p.sequence
	p.Values[d.atom] = d.value
	p.known[d.atom] = d
	p.taken = append(p.taken, d)
}

// retract forgets all but the first n deductions that were taken.
func (p *prover) retract(n int) {
	for _, d := range p.taken[n:] {
		p.Values[d.atom] = textbook.Undefined
		p.known[d.atom] = nil
	}
	p.taken = p.taken[:n]
}

func (p *prover) learn(c *constraint) {
	for _, a := range c.atoms {
		p.learnt[a] = append(p.learnt[a], c)
	}
	p.examine(c)
}

func (p *prover) examineAll() {
	for _, c := range p.theory.constraints {
		p.examine(c)
	}
}

func (p *prover) examineMentions(a ground.Atom) {
	for _, c := range p.theory.mentions[a] {
		p.examine(c)
	}
	for _, c := range p.learnt[a] {
		p.examine(c)
	}
}

// examine proposes all that c forces.
func (p *prover) examine(c *constraint) {
	if p.isSpent() {
		return
	}
	if p.theory.isBroken(c, p.Partial) {
		p.propose(c, 0, textbook.Undefined, p.reason(c, p.Partial))
		return
	}
	for _, a := range c.atoms {
		if p.Values[a] != textbook.Undefined || p.Work > p.budget {
			continue
		}
		for _, value := range [...]textbook.Truth{textbook.True, textbook.False} {
			p.Values[a] = -value
			if p.theory.isBroken(c, p.Partial) {
				p.propose(c, a, value, p.reason(c, p.Partial, a))
			}
		}
		p.Values[a] = textbook.Undefined
	}
}

// propose puts a deduction on the agenda. The premises break c, with the opposite value for a.
func (p *prover) propose(c *constraint, a ground.Atom, value textbook.Truth, premises []*deduction) {
	d := &deduction{atom: a, value: value, constraint: c, premises: premises, origin: p.theory.origin(c.rules), inner: p.supposing}
	d.cost = 1 + p.costOf(d.premises)
	if c.count != nil {
		d.cost += countingCost
	}
	p.schedule(d)
}

func (p *prover) schedule(d *deduction) {
	p.sequence++
	d.sequence = p.sequence
	p.agenda.add(d)
}

// costOf counts, under a supposition, only what rests on it: the rest is known already.
func (p *prover) costOf(premises []*deduction) (cost float64) {
	for _, premise := range premises {
		if premise.inner == p.supposing {
			cost += premise.cost
		}
	}
	return cost
}

// reason returns known values under which c stays broken in v, with none to spare. The dearest
// are the first to go. The tried atoms are not among them.
func (p *prover) reason(c *constraint, v *textbook.Partial, tried ...ground.Atom) (needed []*deduction) {
	var premises []*deduction
	for _, a := range c.atoms {
		if d := p.known[a]; d != nil && v.Values[a] != textbook.Undefined && !slices.Contains(tried, a) {
			premises = append(premises, d)
		}
	}
	slices.SortFunc(premises, func(a, b *deduction) int { return cmp.Or(cmp.Compare(b.cost, a.cost), b.sequence-a.sequence) })
	for _, d := range premises {
		v.Values[d.atom] = textbook.Undefined
		if v.Work > p.budget || !p.theory.isBroken(c, v) {
			v.Values[d.atom] = d.value
			needed = append(needed, d)
		}
	}
	for _, d := range premises {
		v.Values[d.atom] = d.value
	}
	return needed
}

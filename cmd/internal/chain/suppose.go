package chain

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
)

// A refutation may cost from leastSupposed to mostSupposed. The first is a clash after two or
// three steps, and the last is about what a reader can keep in mind.
const (
	leastSupposed = 4
	mostSupposed  = 128
)

// suppose tries each value of each unknown atom, and proposes the opposite of those that are the
// quickest to refute. It reports whether there are any.
func (p *prover) suppose() bool {
	for limit := float64(leastSupposed); limit <= mostSupposed && p.agenda.Len() == 0; limit *= 2 {
		for a := range ground.Atom(len(p.known)) {
			if p.values[a] != unknown || len(p.theory.mentions[a]) == 0 || p.isSpent() {
				continue
			}
			for _, value := range [...]truth{yes, no} {
				if refutation := p.refute(a, value, limit); refutation != nil {
					d := &deduction{atom: a, value: -value, refutation: refutation, premises: outerPremises(refutation)}
					d.cost = refutation.cost + p.costOf(d.premises)
					p.schedule(d)
				}
			}
		}
	}
	return p.agenda.Len() > 0
}

// refute returns the contradiction that a value leads to within a cost, or nil. It leaves p as it was.
func (p *prover) refute(a ground.Atom, value truth, maxCost float64) *deduction {
	outer := p.agenda
	mark := len(p.taken)
	p.agenda = newAgenda()
	p.supposing = true
	p.take(&deduction{atom: a, value: value, source: Supposed, inner: true})
	p.examineMentions(a)
	refutation := p.run(0, maxCost)
	for _, d := range p.taken[mark:] {
		p.values[d.atom] = unknown
		p.known[d.atom] = nil
	}
	p.taken = p.taken[:mark]
	p.supposing = false
	p.agenda = outer
	return refutation
}

// outerPremises returns what a refutation takes from outside its supposition, each once.
func outerPremises(refutation *deduction) (premises []*deduction) {
	seen := map[*deduction]bool{}
	var visit func(d *deduction)
	visit = func(d *deduction) {
		if seen[d] {
			return
		}
		seen[d] = true
		if !d.inner {
			premises = append(premises, d)
			return
		}
		for _, premise := range d.premises {
			visit(premise)
		}
	}
	visit(refutation)
	return premises
}

package compare

import (
	"context"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// describe returns what is known before any search.
func (p *pair) describe() *Comparison {
	return &Comparison{
		Instance:    p.instance.path,
		Verdict:     Undecided,
		Predicates:  append([]string{}, names(p.compared)...),
		Ignored:     names(p.ignored),
		Missing:     names(p.missing),
		Inputs:      p.openPredicates(),
		Directions:  []*Direction{},
		emptyInputs: p.emptyInputs(),
		isBlank:     len(p.compared) > 0 && len(p.encodings[0].visible) == 0 && len(p.encodings[0].facts) == 0,
	}
}

// report returns what the search has found, with the reason for each witness. It does so
// also with an error.
func (p *pair) report(ctx context.Context) (*Comparison, error) {
	c := p.describe()
	c.Verdict = p.verdict()
	if !p.isDecided() {
		c.limit = p.limit
	}
	if p.inclusions == nil || p.isVerdictOnly {
		return c, ctx.Err()
	}
	a := p.encodings[0].optimum
	b := p.encodings[1].optimum
	if a.cost != nil || b.cost != nil {
		c.Costs = [][]int64{a.cost, b.cost}
	}
	c.CostsDiffer = !a.equals(b)
	if c.CostsDiffer { // as they are printed, they might look alike
		c.Costs = [][]int64{a.levels, b.levels}
	}
	for _, in := range p.inclusions {
		c.Directions = append(c.Directions, &Direction{
			From:   in.from.path,
			To:     in.to.path,
			Proof:  in.proof,
			Listed: in.listed,
		})
	}
	for i, in := range p.inclusions {
		if in.counterexample == nil {
			continue
		}
		witness, err := p.witness(ctx, in)
		witness.Grid = p.draw(in.from, witness)
		c.Directions[i].Witness = witness
		if err != nil && !workspace.IsInterrupt(err) {
			return c, err
		}
	}
	return c, ctx.Err()
}

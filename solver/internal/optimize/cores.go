package optimize

import (
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// A relaxation is the state of the core-guided algorithm OLL, after Andres, Kaufmann,
// Matheis and Schaub. Every model costs at least the lower bound plus the weights of its
// true penalties. All penalties are assumed false. A core of them proves that one is true,
// which raises the bound, and a count of the core takes over the charge for any further one.
type relaxation struct {
	encoder   *encode.Encoder
	counts    *search.Counts
	lower     int64
	penalties []*penalty
	byLit     map[logic.Lit]*penalty
	delayed   []count // disjoint cores are cheaper to find first
}

type penalty struct {
	logic.Term
	count count // that it stands for, if it has a totalizer
}

// A count says that at least so many literals of a core are true.
type count struct {
	totalizer *encode.Totalizer
	atLeast   int
	weight    int64
}

func newRelaxation(encoder *encode.Encoder, cost logic.Sum, counts *search.Counts) *relaxation {
	ladders, least := encoder.Ladders(cost)
	r := &relaxation{encoder: encoder, counts: counts, lower: least, byLit: map[logic.Lit]*penalty{}}
	for _, rung := range slices.Concat(ladders...) {
		r.charge(penalty{Term: rung})
	}
	return r
}

// searchByCores raises the lower bound until the best model meets it. Heavy penalties are
// assumed first, which gives good models early and cores that raise the bound by much.
func (p *prover) searchByCores(b *budget.Budget, g *goal) error {
	r := newRelaxation(p.encoder, g.cost, g.task.Counts)
	p.relaxations[g.level] = r
	for stratum := r.stratumBelow(math.MaxInt64); ; {
		g.lower = r.lower
		if g.lower >= g.upper {
			return nil
		}
		r.harden(g.upper)
		model, core, err := p.learner.Solve(b, r.assumptions(stratum)...)
		if err == nil && model == nil {
			core, err = p.trim(b, core)
		}
		switch {
		case err != nil:
			return err
		case model == nil:
			r.relax(core)
		default:
			g.offer(model)
			if !r.countCores() {
				stratum = r.stratumBelow(stratum)
			}
		}
	}
}

// trim solves under a core again while that makes it smaller.
func (p *prover) trim(b *budget.Budget, core []logic.Lit) ([]logic.Lit, error) {
	for len(core) > 2 {
		_, smaller, err := p.learner.Solve(b, core...)
		if err != nil || len(smaller) == len(core) {
			return core, err
		}
		core = smaller
	}
	return core, nil
}

// charge adds a penalty, or its weight to the one with the same literal.
func (r *relaxation) charge(p penalty) {
	if known := r.byLit[p.Lit]; known != nil {
		known.Weight += p.Weight
	} else if p.Lit != logic.False {
		r.byLit[p.Lit] = &p
		r.penalties = append(r.penalties, &p)
	}
}

// assumptions says that no penalty of at least so much weight is paid.
func (r *relaxation) assumptions(stratum int64) (assumptions []logic.Lit) {
	for _, p := range r.penalties {
		if p.Weight >= stratum {
			assumptions = append(assumptions, p.Lit.Not())
		}
	}
	return assumptions
}

// stratumBelow returns the least weight to assume next.
func (r *relaxation) stratumBelow(stratum int64) int64 {
	var heaviest int64
	for _, p := range r.penalties {
		if p.Weight < stratum {
			heaviest = max(heaviest, p.Weight)
		}
	}
	return heaviest/2 + 1
}

// harden forbids the penalties that no model as good as upper can afford, and drops
// these and those that have no weight left.
func (r *relaxation) harden(upper int64) {
	kept := r.penalties[:0]
	for _, p := range r.penalties {
		isAffordable := r.lower+p.Weight <= upper
		if !isAffordable {
			r.encoder.Add(p.Lit.Not())
		}
		if isAffordable && p.Weight > 0 {
			kept = append(kept, p)
		} else {
			delete(r.byLit, p.Lit)
		}
	}
	r.penalties = kept
}

// hold forbids what it can of the models above the optimum, and reports whether that is all.
func (r *relaxation) hold(optimum int64) bool {
	r.countCores()
	r.harden(optimum)
	return r.lower == optimum
}

// relax takes the weight of its lightest penalty out of a core of assumptions.
func (r *relaxation) relax(core []logic.Lit) {
	r.counts.Cores.Add(1)
	weight := int64(math.MaxInt64)
	literals := make([]logic.Lit, len(core))
	for i, assumption := range core {
		literals[i] = assumption.Not()
		weight = min(weight, r.byLit[literals[i]].Weight)
	}
	r.lower += weight
	r.encoder.Add(literals...)
	for _, l := range literals {
		p := r.byLit[l]
		p.Weight -= weight
		if p.count.totalizer != nil {
			r.delayed = append(r.delayed, count{p.count.totalizer, p.count.atLeast + 1, weight})
		}
	}
	r.delayed = append(r.delayed, count{r.encoder.NewTotalizer(literals), 2, weight})
}

// countCores charges for the delayed counts, and reports whether there were any.
func (r *relaxation) countCores() bool {
	delayed := r.delayed
	r.delayed = nil
	for _, c := range delayed {
		r.charge(penalty{logic.Term{Lit: c.totalizer.AtLeast(c.atLeast), Weight: c.weight}, c})
	}
	return len(delayed) > 0
}

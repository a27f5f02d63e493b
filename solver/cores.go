package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A relaxation is the state of the core-guided algorithm OLL (Andres, Kaufmann,
// Matheis and Schaub, 2012). Every model costs the lower bound, plus the weights
// of its true penalties. All penalties are assumed false; a core of them proves
// that one is true, which raises the bound, and a count of the core takes over
// the charge for any further one.
type relaxation struct {
	*optimization
	lower     int64
	penalties []*penalty
	byLit     map[logic.Lit]*penalty
	delayed   []func() // cores to count: disjoint ones are cheaper to find first
}

type penalty struct {
	logic.Term
	// For a count: Lit says that at least so many literals of a core are true.
	totalizer *encode.Totalizer
	count     int
}

// guideByCores raises the lower bound until the best model meets it. Heavy
// penalties are assumed first, which gives good models early and cores that raise
// the bound by much.
func (o *optimization) guideByCores(ctx context.Context, level int) error {
	r := &relaxation{optimization: o, lower: o.objectives[level].offset, byLit: map[logic.Lit]*penalty{}}
	for _, t := range o.objectives[level].terms {
		r.charge(penalty{Term: t})
	}
	for stratum := r.stratumBelow(1 << 62); r.lower < o.best.Cost[level]; {
		r.harden(o.best.Cost[level])
		var assumptions []logic.Lit
		for _, p := range r.penalties {
			if p.Weight >= stratum {
				assumptions = append(assumptions, p.Lit.Not())
			}
		}
		values, core, err := r.solve(ctx, assumptions...)
		if err == nil && values == nil {
			core, err = r.shrink(ctx, core)
			r.relax(core)
		} else if err == nil {
			if err = r.offer(values); !r.countCores() {
				stratum = r.stratumBelow(stratum)
			}
		}
		if err != nil {
			return err
		}
	}
	r.countCores()
	r.harden(r.lower)
	return nil
}

func (r *relaxation) charge(p penalty) {
	if known := r.byLit[p.Lit]; known != nil {
		known.Weight += p.Weight
	} else if p.Lit != logic.False {
		r.byLit[p.Lit], r.penalties = &p, append(r.penalties, &p)
	}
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

// harden forbids the penalties that no model as good as upper can afford.
func (r *relaxation) harden(upper int64) {
	r.penalties = slices.DeleteFunc(r.penalties, func(p *penalty) bool {
		if r.lower+p.Weight > upper {
			r.encoder.Add(p.Lit.Not())
		} else if p.Weight > 0 {
			return false
		}
		delete(r.byLit, p.Lit)
		return true
	})
}

// shrink solves under a core again while that makes it smaller.
func (r *relaxation) shrink(ctx context.Context, core []logic.Lit) ([]logic.Lit, error) {
	for len(core) > 2 {
		_, smaller, err := r.solve(ctx, core...)
		if err != nil || len(smaller) == len(core) {
			return core, err
		}
		core = smaller
	}
	return core, nil
}

func (r *relaxation) relax(core []logic.Lit) {
	r.stats.Cores++
	weight := int64(1 << 62)
	literals := make([]logic.Lit, len(core))
	for i, assumption := range core {
		literals[i] = assumption.Not()
		weight = min(weight, r.byLit[literals[i]].Weight)
	}
	r.lower += weight
	r.encoder.Add(literals...)
	count := func(totalizer *encode.Totalizer, k int) {
		r.delayed = append(r.delayed, func() { r.charge(penalty{logic.Term{Lit: totalizer.AtLeast(k), Weight: weight}, totalizer, k}) })
	}
	for _, l := range literals {
		p := r.byLit[l]
		if p.Weight -= weight; p.totalizer != nil {
			count(p.totalizer, p.count+1)
		}
	}
	count(r.encoder.NewTotalizer(literals), 2)
}

// countCores charges for the delayed cores, and reports whether there were any.
func (r *relaxation) countCores() bool {
	delayed := r.delayed
	r.delayed = nil
	for _, count := range delayed {
		count()
	}
	return len(delayed) > 0
}

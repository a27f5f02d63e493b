package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// An objective is the cost at one priority: the offset plus the true terms.
type objective struct {
	terms  []logic.Term // normalized
	offset int64
}

func newObjective(terms []logic.Term, offset int64) objective {
	terms, more := logic.Normalize(terms)
	return objective{terms, offset + more}
}

func (o objective) cost(model logic.Model) int64 { return o.offset + model.Weigh(o.terms) }

// reaches returns the sum that makes holds say "the cost is at least so much".
func (o objective) reaches(holds logic.Lit, cost int64) logic.Sum {
	return logic.Sum{Holds: holds, Terms: slices.Clone(o.terms), Bound: max(-1<<61, min(cost, 1<<61)) - o.offset}
}

// requireAtMost excludes the models whose cost is lexicographically above bound.
func requireAtMost(problem *logic.Problem, objectives []objective, bound []int64) {
	var lowerBefore []logic.Lit
	for i := range min(len(objectives), len(bound)) {
		above, reaches := problem.NewLit(), problem.NewLit()
		problem.AddSum(objectives[i].reaches(above, min(bound[i], 1<<61)+1))
		problem.AddSum(objectives[i].reaches(reaches, bound[i]))
		problem.Add(append(lowerBefore, above.Not())...)
		lowerBefore = append(lowerBefore, reaches.Not())
	}
}

// An optimization keeps the best model of a search, and reports each better one.
type optimization struct {
	*search
	best   *Model
	report func(*Model) error
}

// optimize settles one priority after the other. It returns an optimal model, if
// there is any model, and leaves s with only the optimal ones.
func (s *search) optimize(ctx context.Context, report func(*Model) error) (*Model, error) {
	o := &optimization{search: s, report: report}
	// Any answer comes first, so that an interrupted run has one to show.
	err := s.walk(ctx, nil, func(m *Model) error {
		o.best = m
		return errEnough
	})
	if o.best == nil || !errors.Is(err, errEnough) {
		return nil, err
	}
	o.best.Last = o.best.Last && s.options.Costs == Optimum
	if err := report(o.best); err != nil || o.best.Last {
		return o.best, err
	}
	s.walked = s.walked.Extend()
	for level, objective := range s.objectives {
		if err := o.settle(ctx, level); err != nil {
			return nil, err
		}
		s.walked.AddSum(objective.reaches(logic.False, o.best.Cost[level]+1))
	}
	return o.best, nil
}

// settle finds the least cost at level, and tells gini to keep to it.
func (o *optimization) settle(ctx context.Context, level int) error {
	objective, strategy := o.objectives[level], o.options.Strategy
	proved := false
	if tradeOffs := objective.tradeOffs(o.problem.Problem); len(tradeOffs) > 0 && strategy != CoreGuided {
		var err error
		if proved, err = o.branchAndBound(ctx, level, tradeOffs); err != nil || proved && o.encoder == nil {
			return err
		}
		strategy = ModelImproving // the cores of a knapsack are large, and prove little
	}
	if err := o.load(ctx); err != nil {
		return err
	}
	if strategy != ModelImproving {
		return o.guideByCores(ctx, level)
	}
	// Ask for a model that is cheaper at this level, until there is none.
	costs := func(more int64) logic.Lit {
		return o.encoder.Reaches(objective.terms, o.best.Cost[level]-objective.offset+more)
	}
	for !proved {
		values, _, err := o.solve(ctx, costs(0).Not())
		if proved = values == nil; !proved {
			err = o.offer(values)
		}
		if err != nil {
			return err
		}
	}
	o.encoder.Add(costs(1).Not())
	return nil
}

// offer reports a model if it is the best so far.
func (o *optimization) offer(values logic.Model) error {
	m := o.newModel(values)
	if slices.Compare(m.Cost, o.best.Cost) >= 0 {
		return nil
	}
	o.best = m
	return o.report(m)
}

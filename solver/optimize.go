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
	// A greedy answer comes first, so that an interrupted run has one to show.
	cheap := []logic.Lit{logic.True}
	for _, objective := range s.objectives {
		for _, t := range objective.terms {
			cheap = append(cheap, t.Lit.Not())
		}
	}
	err := s.walk(ctx, cheap, func(m *Model) error {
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

// firstTurn is how many steps a strategy gets before the other has a turn.
const firstTurn = 3_000_000

// settle finds the least cost at level, and tells gini to keep to it.
func (o *optimization) settle(ctx context.Context, level int) error {
	turns := []Strategy{CoreGuided, ModelImproving}
	if tradeOffs := o.objectives[level].tradeOffs(o.problem.Problem); len(tradeOffs) > 0 && o.options.Strategy != CoreGuided {
		if proved, err := o.branchAndBound(ctx, level, tradeOffs); err != nil || proved {
			o.keepTo(level)
			return err
		}
		slices.Reverse(turns) // the cores of a knapsack are large, and prove little
	}
	if o.options.Strategy != Automatic {
		return o.follow(ctx, o.options.Strategy, level)
	}
	// Each strategy is hopeless on some problems that the other finds easy.
	steps := int64(firstTurn)
	if o.options.tuning.impatient {
		steps = 100
	}
	for turn := 0; ; turn++ {
		limited, cancel := WithBudget(ctx, steps)
		err := o.follow(limited, turns[turn%2], level)
		if cancel(); !errors.Is(err, context.Canceled) || ctx.Err() != nil {
			return err
		}
		if turn%2 == 0 { // the second choice gets half as long, and each round is four times the last
			steps /= 2
		} else {
			steps = min(8*steps, 1<<58)
		}
		// On a busy machine gini may be stopped a little late. What it has learnt is
		// dropped, so that the later answers do not depend on that.
		o.encoder = nil
		clear(o.rounds)
	}
}

func (o *optimization) follow(ctx context.Context, strategy Strategy, level int) error {
	if err := o.load(ctx); err != nil {
		return err
	}
	if strategy == CoreGuided {
		return o.guideByCores(ctx, level)
	}
	return o.improve(ctx, level)
}

// reachesBest returns a literal that is true if level costs so much more than the best.
func (o *optimization) reachesBest(level int, more int64) logic.Lit {
	return o.encoder.Reaches(o.objectives[level].terms, o.best.Cost[level]-o.objectives[level].offset+more)
}

// keepTo excludes the models that cost more at level. A gini that is loaded later
// gets that with the problem.
func (o *optimization) keepTo(level int) {
	if o.encoder != nil {
		o.encoder.Add(o.reachesBest(level, 1).Not())
	}
}

// improve asks for a model that is cheaper at level, until there is none. While
// that goes well it asks for more each time, or a poor start would take long to mend.
func (o *optimization) improve(ctx context.Context, level int) error {
	for gain := int64(1); ; {
		values, _, err := o.solve(ctx, o.reachesBest(level, 1-gain).Not())
		switch {
		case values != nil:
			err = o.offer(values)
			gain = min(2*gain, 1+(o.best.Cost[level]-o.objectives[level].offset)/4)
		case err == nil && gain == 1:
			o.keepTo(level)
			return nil
		default:
			gain = 1 + gain/8
		}
		if err != nil {
			return err
		}
	}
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

// Package optimize finds the stable models of least cost.
//
// Any model comes first, so that an interrupted run has one to show. Then one priority
// is settled after the other, the highest first. Three strategies race for each, since
// each is hopeless on some problems that another finds easy:
//
//   - Cores raise a lower bound until a model meets it.
//   - Improving asks gini for a cheaper model until there is none.
//   - Branch and bound does the same with our own search.
//
// After each round of the race, all hear of the best model so far. The first two each
// have a gini of their own, which keeps what it has learnt to the end.
package optimize

import (
	"errors"
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// Strategies says which of the strategies that use gini take part. At least one must.
type Strategies struct{ Cores, Improving bool }

// A goal is what one strategy knows of the priority at hand. Only the strategy uses it
// during a round, and only the optimiser between rounds.
type goal struct {
	task          search.Task // with the higher priorities held to their least costs
	level         int
	cost          logic.Sum
	tradeOffs     []tradeOff
	heldTradeOffs []logic.BoundedSum // of the higher priorities

	lower int64       // no model costs less
	upper int64       // some model costs this
	found logic.Model // one that does, if the strategy has found it in this round
}

// offer keeps a model if it is the cheapest so far.
func (g *goal) offer(model logic.Model) {
	if value := g.cost.Value(model); value < g.upper {
		g.upper = value
		g.found = model
	}
}

// A strategy returns nil once no model costs less than g.upper.
type strategy func(b *budget.Budget, g *goal) error

// An Optimum is the least cost of a task.
type Optimum struct {
	task    search.Task // held to the least costs that are known
	best    logic.Model
	provers []*prover
	// heldTradeOffs hold in all models with the least costs that are known.
	heldTradeOffs []logic.BoundedSum
	// winner is the prover that settled a priority last, or else the first.
	winner *prover
}

var errSettled = errors.New("the bounds have met")

// Minimize reports ever cheaper models. It returns nil if there is no model.
func Minimize(b *budget.Budget, task search.Task, strategies Strategies, report search.Report) (*Optimum, error) {
	o := &Optimum{task: task}
	o.task.Problem = task.Problem.Fork()
	if strategies.Cores {
		o.provers = append(o.provers, newProver(task, (*prover).searchByCores))
	}
	if strategies.Improving {
		improving := newProver(task, (*prover).improve)
		improving.isSpare = strategies.Cores
		o.provers = append(o.provers, improving)
	}
	o.winner = o.provers[0]
	isOnly, err := o.findFirst(b, report)
	if err != nil || o.best == nil {
		return nil, err
	}
	for level, cost := range task.Problem.Costs {
		if err := b.Spend(len(cost.Terms) + len(task.Problem.Sums)); err != nil {
			return nil, err
		}
		tradeOffs := findTradeOffs(task, cost)
		if !isOnly {
			if err := o.settle(b, level, tradeOffs, report); err != nil {
				return nil, err
			}
		}
		o.hold(cost, tradeOffs)
	}
	return o, nil
}

// findFirst reports a greedy model, and whether there is no other.
func (o *Optimum) findFirst(b *budget.Budget, report search.Report) (isOnly bool, err error) {
	var plan search.Plan
	for _, cost := range o.task.Problem.Costs {
		plan.Preferred = append(plan.Preferred, savings(cost, math.MaxInt)...)
	}
	o.best, isOnly, err = search.First(b, o.task, o.winner.learner, plan)
	if o.best == nil {
		return false, err
	}
	return isOnly, report(o.best, isOnly)
}

// savings returns the literals that keep a sum low: the lightest option of each part that
// has at most so many.
func savings(s logic.Sum, options int) (literals []logic.Lit) {
	parts, _ := s.Integers()
	for _, part := range parts {
		if len(part) <= options {
			literals = append(literals, part[0].Lit)
		}
	}
	return literals
}

// settle finds the least cost at level.
func (o *Optimum) settle(b *budget.Budget, level int, tradeOffs []tradeOff, report search.Report) error {
	cost := o.task.Problem.Costs[level]
	_, least := cost.Integers()
	if cost.Value(o.best) == least {
		return nil
	}
	var goals []*goal
	var runners []budget.Runner
	enter := func(s strategy) {
		g := &goal{task: o.task, tradeOffs: tradeOffs, heldTradeOffs: o.heldTradeOffs, level: level, cost: cost, lower: least, upper: cost.Value(o.best)}
		goals = append(goals, g)
		runners = append(runners, func(b *budget.Budget) error { return s(b, g) })
	}
	for _, p := range o.provers {
		enter(p.run)
	}
	if o.task.Tuning.Uses(tuning.Backtracking) {
		enter(branchAndBound)
	}
	winner, err := budget.Race(b, func() error { return o.exchange(cost, goals, report) }, runners...)
	if errors.Is(err, errSettled) {
		winner = slices.IndexFunc(goals, func(g *goal) bool { return g.lower >= g.upper })
		err = nil
	}
	if 0 <= winner && winner < len(o.provers) {
		o.winner = o.provers[winner]
	}
	if err == nil {
		o.credit(winner)
	}
	return err
}

// credit counts a result of a strategy. Those of the provers come first.
func (o *Optimum) credit(strategy int) {
	if strategy < len(o.provers) {
		o.task.Counts.ByGini.Add(1)
	} else {
		o.task.Counts.ByBacktracker.Add(1)
	}
}

// exchange reports the better models of a round, and tells all strategies their cost.
func (o *Optimum) exchange(cost logic.Sum, goals []*goal, report search.Report) error {
	for i, g := range goals {
		if g.found != nil && g.upper < cost.Value(o.best) {
			o.credit(i)
			o.best = g.found
			if err := report(o.best, false); err != nil {
				return err
			}
		}
		g.found = nil
	}
	upper := cost.Value(o.best)
	var err error
	for _, g := range goals {
		g.upper = upper
		if g.lower >= upper {
			err = errSettled
		}
	}
	return err
}

// hold excludes the models in which cost is above that of the best.
func (o *Optimum) hold(cost logic.Sum, tradeOffs []tradeOff) {
	value := cost.Value(o.best)
	if len(cost.Terms) > 0 {
		o.task.Problem.Sums = append(o.task.Problem.Sums, cost.AtMost(value))
	}
	for _, t := range tradeOffs {
		if len(t.sum.Terms) > 0 {
			o.heldTradeOffs = append(o.heldTradeOffs, t.sum.AtMost(t.atCost(value)))
		}
	}
	for _, p := range o.provers {
		p.optima = append(p.optima, value)
	}
}

// Task returns a task whose models are the optimal ones, and a learner for it.
func (o *Optimum) Task(b *budget.Budget) (search.Task, *search.Learner, error) {
	return o.task, o.winner.learner, o.winner.prepare(b)
}

package search

import (
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

const (
	// leastPatience is the steps that the backtracker has to itself on a small problem:
	// a few milliseconds. A larger one gets more, since gini takes longer to load it.
	leastPatience   = 20_000
	literalsPerStep = 2
	stepsPerVar     = 2
	// patienceRange is how far the patience may grow or shrink with the races won and lost.
	patienceRange = 32
	// fewClauses are loaded in about a millisecond, so gini may have the problem to itself.
	fewClauses = 3000
	// manyClauses take more memory than an easy problem should.
	manyClauses = 400_000
	// maxBlocked is the most models that are blocked.
	maxBlocked = 10
	// maxWalkedFirst is the most variables at which a model of gini waits until the backtracker
	// has walked to it. That tells whether it is the last.
	maxWalkedFirst = 1000
)

type enumeration struct {
	task        Task
	backtracker *Backtracker
	team        *Team
	// patience is the steps after which the backtracker gets company in a later subtree.
	patience, usualPatience int64
}

// Enumerate reports each stable model of task once. learner must have the same stable
// models. It keeps what it learns, and may lose the models after which report has gone on.
func Enumerate(b *budget.Budget, task Task, learner *Learner, plan Plan, report Report) error {
	if err := b.Spend(0); err != nil {
		return err
	}
	e := newEnumeration(task, learner, plan)
	t := e.backtracker
	if t == nil {
		return nil
	}
	mayBlock := plan.Distinct == nil && plan.Assumptions == nil && task.Tuning.Uses(tuning.Blocking)
	for lead := e.firstLead(plan); ; lead = 0 {
		start := b.Spent()
		result, err := e.searchSubtree(b, lead, report)
		if err != nil || result == exhausted {
			return err
		}
		if isHard := b.Spent()-start > e.usualPatience; !isHard || !mayBlock || len(t.blocked) == maxBlocked {
			break
		}
		// A model that was hard to find is often the only one. gini proves that far sooner
		// for the whole problem than subtree by subtree.
		e.team.block(t.block())
	}
	if !t.leave(found) {
		return nil
	}
	return e.run(b, report)
}

func newEnumeration(task Task, learner *Learner, plan Plan) *enumeration {
	e := &enumeration{task: task, backtracker: NewBacktracker(task, plan), team: NewTeam(task, learner)}
	if task.Tuning.Uses(tuning.Backtracking) {
		e.usualPatience = task.Tuning.Patience(leastPatience + task.Problem.Size()/literalsPerStep + stepsPerVar*task.Problem.Vars)
	}
	e.patience = e.usualPatience
	return e
}

// firstLead returns the backtracker's lead in the whole problem. It has none where gini's
// clauses are cheap to write, unless the plan suggests a model to build.
func (e *enumeration) firstLead(plan Plan) int64 {
	switch clauses := encode.Estimate(e.task.Problem); {
	case plan.Preferred != nil || clauses > min(fewClauses+e.task.Problem.Size(), manyClauses):
		return e.patience
	case clauses > fewClauses:
		return 0
	}
	return -e.usualPatience
}

// run goes through the subtrees that are left. The backtracker leads, as most are easy.
func (e *enumeration) run(b *budget.Budget, report Report) error {
	for {
		result, err := e.searchSubtree(b, e.patience, report)
		if err != nil || !e.backtracker.leave(result) {
			return err
		}
	}
}

// First returns a stable model or nil, and whether it is known to be the only one.
func First(b *budget.Budget, task Task, learner *Learner, plan Plan) (first logic.Model, isOnly bool, err error) {
	err = Enumerate(b, task, learner, plan, func(model logic.Model, last bool) error {
		first = slices.Clone(model)
		isOnly = last
		return errFound
	})
	if errors.Is(err, errFound) {
		err = nil
	}
	return first, isOnly, err
}

var errFound = errors.New("a model is found")

// Witness returns a stable model in which l holds, or nil. It is for many questions about
// one task. Most are easy, so the learner, which is loaded already, has the first try.
func Witness(b *budget.Budget, task Task, learner *Learner, l logic.Lit) (logic.Model, error) {
	model, _, err := learner.Solve(b.Limit(task.Tuning.Patience(leastPatience+task.Problem.Size())), l)
	if b.IsPartSpent(err) {
		model, _, err = First(b, task, learner, Plan{Assumptions: []logic.Lit{l}})
	}
	return model, err
}

// searchSubtree reports a model of the subtree at hand, if it has one. The backtracker
// starts so many steps before gini, or after it if lead is negative.
func (e *enumeration) searchSubtree(b *budget.Budget, lead int64, report Report) (outcome, error) {
	t := e.backtracker
	result, err := t.search(b, lead)
	var learnt *answer
	if result == undecided && err == nil {
		result, learnt, err = e.race(b, lead)
	}
	if err != nil {
		return undecided, err
	}
	if learnt != nil {
		e.task.Counts.ByGini.Add(1)
		return e.adopt(b, learnt.model, report)
	}
	e.task.Counts.ByBacktracker.Add(1)
	if result == found {
		err = report(t.Model(), t.isLast())
	}
	return result, err
}

// adopt reports a model of gini, if there is one, and takes the backtracker there.
func (e *enumeration) adopt(b *budget.Budget, model logic.Model, report Report) (outcome, error) {
	t := e.backtracker
	if model == nil {
		return exhausted, nil
	}
	if e.task.Problem.Vars > maxWalkedFirst {
		if err := report(model, false); err != nil {
			return found, err
		}
		return found, t.walkTo(b, model)
	}
	if err := t.walkTo(b, model); err != nil {
		return found, err
	}
	return found, report(t.Model(), t.isLast())
}

// race decides the subtree. It returns the backtracker's outcome, or else gini's answer.
func (e *enumeration) race(b *budget.Budget, lead int64) (result outcome, learnt *answer, err error) {
	var rivals []budget.Runner
	if e.task.Tuning.Uses(tuning.Backtracking) {
		rivals = append(rivals, func(b *budget.Budget) (err error) {
			b.Wait(max(0, -lead, e.usualPatience-e.patience)) // a learner that keeps winning need not wait for it
			result, err = e.backtracker.search(b, twinPatience)
			if result != undecided || err != nil {
				return err
			}
			b.Pace(e.team.rivalPace())
			result, err = e.backtracker.search(b, forever)
			return err
		})
	}
	learnt, err = e.team.race(b, e.backtracker.subtree(), rivals...)
	switch {
	case learnt == nil:
		e.patience = min(e.patience*2, e.usualPatience*patienceRange)
	case lead > 0:
		e.patience = max(e.patience/4, e.usualPatience/patienceRange)
	}
	return result, learnt, err
}

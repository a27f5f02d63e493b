package search

import (
	"errors"
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Team is a learner and, once a question is hard, its twin. That is a second gini, which
// preprocesses at once, is numbered the other way round, and gets no restarts from us. How
// long gini takes is largely luck, so two chances are better than one.
type Team struct {
	task     Task
	hasTwin  bool
	learners [2]*Learner // the twin is nil until it is needed

	blocking [][]logic.Lit // clauses against the models found so far
	blocked  [2]int        // how many of them each learner has
}

const (
	// twinPatience is the steps after which a twin joins in.
	twinPatience = 300_000
	// twinSteps are what it gets for one question. A longer search is likely a refutation,
	// where luck counts for little and what the twin has learnt only takes memory.
	twinSteps = 2_500_000
	// minTwinned is the fewest variables at which a twin does better than the backtracker.
	minTwinned = 2000
	// maxTwinned is the most clauses at which a second gini is worth its memory.
	maxTwinned = 120_000
	// The paces of the second core leave some slack, so that the first learner seldom waits.
	secondPace, paceBesideTwin = 50, 15
)

// NewTeam returns a team around a learner that has the stable models of task.
func NewTeam(task Task, learner *Learner) *Team {
	// With loops, preprocessing changes too little to set a twin apart.
	hasTwin := task.Tuning.Uses(tuning.Twins) && task.Loops.Components() == 0 &&
		int64(task.Problem.Vars) >= task.Tuning.Patience(minTwinned) && encode.Estimate(task.Problem) <= maxTwinned
	return &Team{task: task, hasTwin: hasTwin, learners: [2]*Learner{learner}}
}

// rivalPace returns the pace of the backtracker in a long race. It seldom wins one on a
// large problem.
func (t *Team) rivalPace() int64 {
	switch {
	case t.hasTwin:
		return paceBesideTwin
	case t.task.Problem.Vars >= minTwinned:
		return secondPace
	}
	return 100
}

// An answer is a stable model or, if that is nil, a core.
type answer struct {
	model logic.Model
	core  []logic.Lit
}

// Solve is like [Learner.Solve].
func (t *Team) Solve(b *budget.Budget, assumptions ...logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	var a *answer
	if t.hasTwin {
		a, err = t.race(b, assumptions)
	} else {
		a, err = t.ask(b, 0, assumptions)
	}
	if err != nil {
		return nil, nil, err
	}
	t.task.Counts.ByGini.Add(1)
	return a.model, a.core, nil
}

// race asks the learners beside some rivals. The answer is nil unless a learner wins.
func (t *Team) race(b *budget.Budget, assumptions []logic.Lit, rivals ...budget.Runner) (*answer, error) {
	var answers [2]*answer
	runners := []budget.Runner{func(b *budget.Budget) (err error) {
		answers[0], err = t.ask(b, 0, assumptions)
		return err
	}}
	if t.hasTwin {
		runners = append(runners, func(b *budget.Budget) (err error) {
			answers[1], err = t.askTwin(b, assumptions)
			return err
		})
	}
	winner, err := budget.Race(b, nil, append(runners, rivals...)...)
	if winner < 0 || winner >= len(runners) {
		return nil, err
	}
	return answers[winner], err
}

func (t *Team) askTwin(b *budget.Budget, assumptions []logic.Lit) (*answer, error) {
	if t.learners[1] == nil {
		b.Wait(t.task.Tuning.Patience(twinPatience))
		if err := b.Spend(0); err != nil { // the race may have ended while it waited
			return nil, err
		}
		t.learners[1] = &Learner{task: t.task, style: sat.Style{Order: sat.Backward, Steady: true}}
	}
	b.Pace(secondPace)
	a, err := t.ask(b.Limit(twinSteps), 1, assumptions)
	// A sum that is too large for the twin may have reached the first learner in a smaller form.
	if b.IsPartSpent(err) || errors.As(err, &logic.TooLarge{}) {
		t.learners[1] = nil
		t.blocked[1] = 0
		b.Wait(math.MaxInt64 / 2)
	}
	return a, err
}

// ask asks one learner.
func (t *Team) ask(b *budget.Budget, learner int, assumptions []logic.Lit) (*answer, error) {
	l := t.learners[learner]
	encoder, err := l.Encoder(b)
	if err != nil {
		return nil, err
	}
	for _, clause := range t.blocking[t.blocked[learner]:] {
		encoder.Add(clause...)
	}
	t.blocked[learner] = len(t.blocking)
	model, core, err := l.Solve(b, assumptions...)
	if err != nil {
		return nil, err
	}
	return &answer{model, core}, nil
}

// block excludes the models that have all the literals.
func (t *Team) block(literals []logic.Lit) {
	clause := make([]logic.Lit, len(literals))
	for i, l := range literals {
		clause[i] = l.Not()
	}
	t.blocking = append(t.blocking, clause)
}

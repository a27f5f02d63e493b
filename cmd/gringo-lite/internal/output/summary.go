package output

import (
	"time"

	"github.com/gringo-lite/gringo-lite/solver"
)

// This file works out what both formats say about a run.

func (r *Report) hasCost() bool { return r.last != nil && r.last.Cost != nil }

func (r *Report) isOptimum() bool { return r.Verdict() == solver.Optimal }

// hasBest reports whether the cost of the last model is the best one found.
func (r *Report) hasBest() bool { return r.hasCost() && r.options.Costs != solver.EveryCost }

// Results are clingo's words for the verdicts.
var Results = map[solver.Verdict]string{
	solver.Optimal:       "OPTIMUM FOUND",
	solver.Satisfiable:   "SATISFIABLE",
	solver.Unsatisfiable: "UNSATISFIABLE",
	solver.Unknown:       "UNKNOWN",
}

func (r *Report) result() string { return Results[r.Verdict()] }

// isEstimate reports whether the last model is one of consequences.
func (r *Report) isEstimate() bool {
	if r.last == nil || r.options.Consequences == solver.AnswerSets {
		return false
	}
	return !r.hasBest() || r.last.Optimal // the models on the way to the optimum are answers
}

// An estimate bounds the number of consequences. Its fields are named as in clingo's JSON.
type estimate struct {
	True int // how many are sure
	Open int // how many more there may be
}

// estimate returns how many consequences are sure, and how many open. Brave ones grow from model to model,
// so all that the last shows are sure. Cautious ones shrink, so it shows the open ones too.
func (r *Report) estimate() estimate {
	shown := len(r.last.Shown())
	switch {
	case r.Exhausted:
		return estimate{True: shown}
	case r.isCautious():
		return estimate{True: shown - r.last.Undecided, Open: r.last.Undecided}
	}
	return estimate{True: shown, Open: r.last.Undecided}
}

func (r *Report) isCautious() bool { return r.options.Consequences == solver.Cautious }

// times holds the durations of a call, or their sums. Their fields are named as in clingo's JSON.
type times struct {
	Total seconds
	Solve seconds // since grounding ended
	Model seconds // from then to the first model
	Unsat seconds // from the last model to the proof that none is left
	CPU   seconds
}

type seconds float64

func since(start time.Time) seconds { return seconds(time.Since(start).Seconds()) }

// bookTimes records the durations of the call that has just ended.
func (r *Report) bookTimes() {
	before := r.spent
	r.spent = r.times()
	call := times{
		Total: r.spent.Total - before.Total,
		Solve: since(r.solving) + seconds(r.Searched.Seconds()),
		CPU:   r.spent.CPU - before.CPU,
	}
	lastEvent := r.solving
	if r.Found > 0 {
		call.Model = seconds(r.firstModel.Sub(r.solving).Seconds())
		lastEvent = r.lastModel
	}
	if r.Exhausted {
		call.Unsat = since(lastEvent)
	}
	r.latest = call
	r.spent.Solve += call.Solve
	r.spent.Model += call.Model
	r.spent.Unsat += call.Unsat
}

// times returns the durations of the run so far.
func (r *Report) times() times {
	t := r.spent
	t.Total = since(r.started)
	t.CPU = cpuTime(t.Total)
	return t
}

// A tally is what sets the summary of a call apart from that of the run.
type tally struct {
	models int
	calls  int // 0 in that of a call
	times  times
}

func (r *Report) callTally() tally { return tally{models: r.Found, times: r.latest} }

func (r *Report) runTally() tally { return tally{models: r.total, calls: r.calls, times: r.times()} }

// A statistic is one line of --stats.
type statistic struct {
	name  string
	value int
}

func (r *Report) statistics() []statistic {
	s := r.Stats()
	return []statistic{
		{"Rules", s.Rules},
		{"Atoms", s.Atoms},
		{"Loops", s.Loops},
		{"Head cycles", s.HeadCycles},
		{"Pigeonholes", s.Pigeonholes},
		{"Variables", s.Variables},
		{"Clauses", s.Clauses},
		{"Sums", s.Sums},
		{"By gini", s.ByGini},
		{"By backtrack", s.ByBacktracker},
		{"Searches", s.Searches},
		{"Loop lemmas", s.LoopFormulas},
		{"Cores", s.Cores},
	}
}

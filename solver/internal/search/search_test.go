package search

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/completion"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

var tunings = []tuning.Tuning{
	{},
	{Eager: true},
	{Eager: true, Adders: true, Off: []tuning.Technique{tuning.Backtracking}},
	{Eager: true, Off: []tuning.Technique{tuning.SourcePointers, tuning.Restarts}},
}

const testVars = 12

func randomTask(d solvertest.Dice) Task {
	p := &logic.Problem{Vars: testVars}
	for range 20 + d.IntN(35) {
		p.Add(d.Literals(testVars, 3)...)
	}
	s := d.Sum(d.Literals(testVars, 8), 9)
	p.AddSum(s.AtMost(logic.Total(s.Terms) * 2 / 3))
	p.Costs = []logic.Sum{d.Sum(d.Literals(testVars, testVars), 9)}
	return Task{Problem: p, Loops: &loops.Loops{}, Guesses: d.Literals(testVars, 6), Limit: 1 << 30, Counts: &Counts{}}
}

func project(m logic.Model, plan Plan) (key int) {
	literals := plan.Distinct
	if literals == nil {
		literals = logic.Identity(testVars)
	}
	for i, l := range literals {
		if m.IsTrue(l) {
			key |= 1 << i
		}
	}
	return key
}

// eachPlan gives list a report, and checks that it gets each projection once.
func eachPlan(t *testing.T, seeds int, list func(Task, Plan, Report) error) {
	for seed := range seeds {
		d := solvertest.NewDice(seed)
		task := randomTask(d)
		models := solvertest.BruteForce(task.Problem)
		for _, plan := range []Plan{{}, {Distinct: d.Literals(testVars, 1+d.IntN(7)), Preferred: d.Literals(testVars, 4)}} {
			var got, want []int
			for _, m := range models {
				want = append(want, project(m, plan))
			}
			slices.Sort(want)
			want = slices.Compact(want)
			err := list(task, plan, func(m logic.Model, last bool) error {
				got = append(got, project(m, plan))
				if !solvertest.Holds(task.Problem, m) || last && len(got) < len(want) {
					t.Errorf("seed %d: %v is no model, or is wrongly the last", seed, m)
				}
				return nil
			})
			slices.Sort(got)
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("seed %d, %+v: got %v, %v, want %v", seed, plan, got, err, want)
			}
		}
	}
}

func TestEnumerateListsEachProjectionOnce(t *testing.T) {
	for _, tuned := range tunings[:3] {
		var byGini, byBacktracker int64
		eachPlan(t, 80, func(task Task, plan Plan, report Report) error {
			task.Tuning = tuned
			task.Counts = &Counts{}
			err := Enumerate(unlimited(), task, NewLearner(task), plan, report)
			byGini += task.Counts.ByGini.Load()
			byBacktracker += task.Counts.ByBacktracker.Load()
			return err
		})
		if byGini == 0 || (byBacktracker > 0) != tuned.Uses(tuning.Backtracking) {
			t.Errorf("%+v: %d results are gini's, and %d the backtracker's", tuned, byGini, byBacktracker)
		}
	}
}

// The backtracker is stopped every few steps, and restarts and looks ahead far more often
// than it would by itself.
func TestRestartsAndLookaheadLoseNoModel(t *testing.T) {
	d := solvertest.NewDice(0)
	restarts := 0
	eachPlan(t, 200, func(task Task, plan Plan, report Report) error {
		task.Tuning.Eager = true
		b := NewBacktracker(task, plan)
		for more := b != nil; more; {
			result, err := b.search(unlimited().Limit(1+d.Int64N(8)), forever)
			if errors.Is(err, budget.ErrSpent) {
				if d.IntN(6) == 0 {
					restarts++
					b.restart()
					b.lookahead.steps = d.IntN(12)
				}
				continue
			}
			if result == found {
				_ = report(b.Model(), b.isLast())
			}
			more = b.leave(result)
		}
		return nil
	})
	if restarts < 100 {
		t.Errorf("only %d restarts", restarts)
	}
}

func TestImprovingEndsAtTheLeastCost(t *testing.T) {
	for seed := range 150 {
		task := randomTask(solvertest.NewDice(seed))
		task.Tuning.Eager = true
		cost := task.Problem.Costs[0]
		got, want := int64(1000), int64(1000)
		for _, m := range solvertest.BruteForce(task.Problem) {
			want = min(want, cost.Value(m))
		}
		for b, ceilings := NewBounded(task, Plan{}, task.Problem.Costs); b != nil; {
			m, more, _ := b.Improve(unlimited().Limit(3))
			if !more {
				break
			}
			if m != nil {
				got = cost.Value(m)
				ceilings[0].Lower(got - 1)
			}
		}
		if got != want {
			t.Fatalf("seed %d: got %d, want %d", seed, got, want)
		}
	}
}

func TestRunsFollowTheSequenceOfLuby(t *testing.T) {
	r := newRuns(tuning.Tuning{})
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		r.next()
		if r.cutoff != want*shortestRun {
			t.Fatalf("run %d ends after %d failures", i, r.cutoff)
		}
	}
}

func taskOf(t *testing.T, text string, tuned tuning.Tuning) Task {
	t.Helper()
	lowered, err := basic.Lower(unlimited(), solvertest.Ground(t, text), 1<<30, tuned)
	if err != nil {
		t.Fatal(err)
	}
	completed, err := completion.Complete(unlimited(), lowered, tuned)
	if err != nil {
		t.Fatal(err)
	}
	cyclic, err := completed.Loops(logic.Identity(completed.Problem.Vars), 1<<30)
	if err != nil {
		t.Fatal(err)
	}
	return Task{completed.Problem, cyclic, completed.Guesses, 1 << 30, tuned, &Counts{}}
}

const (
	queens = "{q(R,1..8)} = 1 :- R = 1..8. :- q(R,C), q(S,D), R < S, (C-D)*(|C-D|-(S-R)) = 0."
	trees  = "{in(X,Y) : X = 1..5, X != Y} = 1 :- Y = 2..5. r(1). r(Y) :- r(X), in(X,Y). :- X = 1..5, not r(X)."
	// The sets of x with which the count reaches 4 whatever y is, by saturation.
	forAll = "{x(1..5)}. y(I); n(I) :- I = 1..2. ok :- #count{I,x : x(I); I,y : y(I); 1,n : n(1)} >= 4. y(1..2) :- ok. n(1..2) :- ok. :- not ok."
)

func TestKnownCounts(t *testing.T) {
	for text, want := range map[string]int{queens: 92, trees: 125, forAll: 16} {
		for _, tuned := range tunings {
			task := taskOf(t, text, tuned)
			seen := map[string]bool{}
			count := 0
			err := Enumerate(unlimited(), task, NewLearner(task), Plan{}, func(m logic.Model, _ bool) error {
				seen[fmt.Sprint(m)] = true
				count++
				return nil
			})
			if err != nil || count != want || len(seen) != want {
				t.Errorf("%+v: %d models, %d distinct, %v, want %d for %s", tuned, count, len(seen), err, want, text)
			}
		}
	}
}

func TestALearnerGoesOnAfterItsBudgetEnds(t *testing.T) {
	for _, text := range []string{queens, trees, forAll} {
		task := taskOf(t, text, tunings[2])
		d := solvertest.NewDice(0)
		learner := NewLearner(task)
		for range 60 {
			assumptions := d.Literals(task.Problem.Vars, d.IntN(4))
			_, _, _ = learner.Solve(unlimited().Limit(1+d.Int64N(600)), d.Literals(task.Problem.Vars, 2)...)
			model, core, err := learner.Solve(unlimited(), assumptions...)
			if model == nil {
				assumptions = core
			}
			assumed := task
			assumed.Tuning = tuning.Tuning{}
			assumed.Problem = task.Problem.Fork()
			for _, l := range assumptions {
				assumed.Problem.Add(l)
			}
			want, _, _ := First(unlimited(), assumed, NewLearner(assumed), Plan{})
			if err != nil || (model == nil) != (want == nil) || model != nil && !solvertest.Holds(assumed.Problem, model) {
				t.Fatalf("under %v: got %v, %v for %s", assumptions, model, err, text)
			}
		}
	}
}

func TestTheBacktrackerWinsWhereLearningIsSlow(t *testing.T) {
	const oddSum = "{p(1..22)}. :- #sum{2*(X*X*X+X),X : p(X)} != 60001."
	task := taskOf(t, oddSum, tuning.Tuning{Eager: true})
	if model, _, err := First(unlimited().Limit(2_000_000), task, NewLearner(task), Plan{}); model != nil || err != nil {
		t.Errorf("got %v, %v", model, err)
	}
}

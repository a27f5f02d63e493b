package optimize

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

const testVars = 10

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

func newTask(p *logic.Problem, t tuning.Tuning) search.Task {
	return search.Task{Problem: p, Loops: &loops.Loops{}, Limit: 1 << 30, Tuning: t, Counts: &search.Counts{}}
}

// randomProblem has clauses that make penalties true, and often a knapsack.
func randomProblem(d solvertest.Dice) *logic.Problem {
	p := &logic.Problem{Vars: testVars}
	heaviest := []int64{1, 4, 30, 1 << 31}[d.IntN(4)]
	cost := d.Sum(d.Literals(testVars, testVars), heaviest)
	for range d.IntN(16) {
		var clause []logic.Lit
		for _, i := range d.Perm(testVars)[:2+d.IntN(3)] {
			clause = append(clause, cost.Terms[i].Lit)
		}
		p.Add(clause...)
	}
	for range d.IntN(4) {
		p.Add(d.Literals(testVars, 3)...)
	}
	if d.IntN(2) == 0 {
		load := d.Sum(logic.Literals(logic.Negations(cost.Terms)), min(heaviest, 30))
		p.AddSum(load.AtMost(logic.Total(load.Terms) / (2 + d.Int64N(3))))
	}
	p.Costs = []logic.Sum{cost, d.Sum(d.Literals(testVars, d.IntN(testVars)), 3)}
	return p
}

func costsOf(p *logic.Problem, m logic.Model) (costs []int64) {
	for _, cost := range p.Costs {
		costs = append(costs, cost.Value(m))
	}
	return costs
}

func cheapest(p *logic.Problem, models []logic.Model) (optimum []int64, count int) {
	for _, m := range models {
		switch costs := costsOf(p, m); {
		case optimum == nil || slices.Compare(costs, optimum) < 0:
			optimum, count = costs, 1
		case slices.Equal(costs, optimum):
			count++
		}
	}
	return optimum, count
}

func countModels(t *testing.T, task search.Task, learner *search.Learner) (count int) {
	t.Helper()
	err := search.Enumerate(unlimited(), task, learner, search.Plan{}, func(logic.Model, bool) error {
		count++
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return count
}

var giniAlone = tuning.Tuning{Off: []tuning.Technique{tuning.Backtracking}}

func TestEachStrategyFindsTheOptimalModels(t *testing.T) {
	tunings := []tuning.Tuning{
		{},
		{Eager: true},
		giniAlone,
	}
	for seed := range 80 {
		p := randomProblem(solvertest.NewDice(seed))
		want, wantCount := cheapest(p, solvertest.BruteForce(p))
		for _, tuned := range tunings {
			for _, strategies := range []Strategies{{true, false}, {false, true}, {true, true}} {
				var last []int64
				optimum, err := Minimize(unlimited(), newTask(p, tuned), strategies, func(m logic.Model, _ bool) error {
					if !solvertest.Holds(p, m) || last != nil && slices.Compare(costsOf(p, m), last) >= 0 {
						t.Errorf("seed %d: %v is no better model", seed, m)
					}
					last = costsOf(p, m)
					return nil
				})
				if err != nil || !slices.Equal(last, want) {
					t.Fatalf("seed %d, %+v, %+v: got %v, %v, want %v", seed, tuned, strategies, last, err, want)
				}
				if optimum == nil {
					continue
				}
				task, learner, err := optimum.Task(unlimited())
				if count := countModels(t, task, learner); err != nil || count != wantCount {
					t.Fatalf("seed %d, %+v, %+v: %d optimal models, %v, want %d", seed, tuned, strategies, count, err, wantCount)
				}
			}
		}
	}
}

func newGoal(task search.Task, start logic.Model) *goal {
	cost := task.Problem.Costs[0]
	return &goal{task: task, cost: cost, lower: cost.Offset, upper: cost.Value(start)}
}

// A prover that loses a race is stopped anywhere, and must then hold what another has found.
func TestAStoppedProverHoldsTheOptimum(t *testing.T) {
	stopped := 0
	for seed := range 300 {
		d := solvertest.NewDice(seed)
		p := randomProblem(d)
		p.Costs = p.Costs[:1]
		models := solvertest.BruteForce(p)
		if len(models) == 0 {
			continue
		}
		optimum, want := cheapest(p, models)
		task := newTask(p, giniAlone)
		task.Tuning.Eager = d.IntN(2) == 0
		loser := newProver(task, (*prover).searchByCores)
		if seed%4 == 0 {
			loser.strategy = (*prover).improve
		}
		g := newGoal(task, models[d.IntN(len(models))])
		if errors.Is(loser.run(unlimited().Limit(1+d.Int64N(1500)), g), budget.ErrSpent) {
			stopped++
		}
		if g.lower > optimum[0] {
			t.Fatalf("seed %d: the lower bound %d is above %d", seed, g.lower, optimum[0])
		}
		loser.optima = optimum
		if err := loser.prepare(unlimited()); err != nil {
			t.Fatal(err)
		}
		if got := countModels(t, task, loser.learner); got != want {
			t.Fatalf("seed %d: %d models are left, want %d", seed, got, want)
		}
	}
	if stopped < 50 {
		t.Errorf("only %d provers were stopped", stopped)
	}
}

func TestBranchAndBoundAloneFindsTheOptimum(t *testing.T) {
	tradeOffs := 0
	for seed := range 300 {
		p := randomProblem(solvertest.NewDice(seed))
		models := solvertest.BruteForce(p)
		if len(models) == 0 {
			continue
		}
		optimum, _ := cheapest(p, models)
		o := &Optimum{task: newTask(p.Fork(), tuning.Tuning{Eager: seed%2 == 0})}
		for _, found := range findTradeOffs(o.task, p.Costs[0]) {
			tradeOffs++
			if slices.ContainsFunc(models, func(m logic.Model) bool { return found.sum.Value(m) > found.atCost(p.Costs[0].Value(m)) }) {
				t.Fatalf("seed %d: %v cuts off a model", seed, found)
			}
		}
		for level, cost := range p.Costs {
			found := findTradeOffs(o.task, cost)
			g := &goal{task: o.task, tradeOffs: found, heldTradeOffs: o.heldTradeOffs, level: level, cost: cost, upper: cost.Offset + logic.Total(cost.Terms) + 1}
			if err := branchAndBound(unlimited(), g); err != nil || g.upper != optimum[level] {
				t.Fatalf("seed %d, level %d: got %d, %v, want %v", seed, level, g.upper, err, optimum)
			}
			o.best = g.found
			o.hold(cost, found)
		}
	}
	if tradeOffs < 50 {
		t.Errorf("only %d trade-offs", tradeOffs)
	}
}

// triangles must each be covered by two of their corners. Each is easy, but branch and
// bound tries all their combinations.
func triangles(count int) *logic.Problem {
	p := &logic.Problem{Costs: make([]logic.Sum, 1)}
	for range count {
		corners := []logic.Lit{p.NewLit(), p.NewLit(), p.NewLit()}
		for i, corner := range corners {
			p.Add(corner, corners[(i+1)%3])
			p.Costs[0].Terms = append(p.Costs[0].Terms, logic.Term{Lit: corner, Weight: 1})
		}
	}
	return p
}

func TestBranchAndBoundGivesUpWhereCoresWin(t *testing.T) {
	task := newTask(triangles(40), tuning.Tuning{})
	g := &goal{task: task, cost: task.Problem.Costs[0], upper: 120}
	if err := branchAndBound(unlimited().Limit(20_000), g); !errors.Is(err, budget.ErrSpent) {
		t.Errorf("branch and bound ended with %v", err)
	}
	optimum, err := Minimize(unlimited().Limit(1_000_000), task, Strategies{Cores: true}, func(logic.Model, bool) error { return nil })
	if err != nil || g.cost.Value(optimum.best) != 80 {
		t.Errorf("got %v, %v", optimum, err)
	}
}

func relaxationOf(t *testing.T, task search.Task) *relaxation {
	t.Helper()
	encoder, err := search.NewLearner(task).Encoder(unlimited())
	if err != nil {
		t.Fatal(err)
	}
	return newRelaxation(encoder, task.Problem.Costs[0], task.Counts)
}

func TestTheWeightsOfOneCountAddUp(t *testing.T) {
	p := &logic.Problem{Vars: 3, Costs: []logic.Sum{{Terms: []logic.Term{{Lit: 2, Weight: 5}, {Lit: 4, Weight: 5}, {Lit: 6, Weight: 5}}}}}
	r := relaxationOf(t, newTask(p, tuning.Tuning{}))
	r.relax([]logic.Lit{3, 5, 7})
	r.countCores()
	r.harden(100)
	two := r.penalties[0]
	for _, weight := range []int64{2, 3} {
		other := r.encoder.NewLit()
		r.charge(penalty{Term: logic.Term{Lit: other, Weight: weight}})
		r.relax([]logic.Lit{two.Lit.Not(), other.Not()})
	}
	r.countCores()
	three := r.byLit[two.count.totalizer.AtLeast(3)]
	if r.lower != 10 || two.Weight != 0 || three.Weight != 5 {
		t.Errorf("the bound is %d, and the counts weigh %d and %d", r.lower, two.Weight, three.Weight)
	}
}

func TestCancellationIsSeenBetweenEasyPriorities(t *testing.T) {
	p := &logic.Problem{}
	for range 10 {
		a, b := p.NewLit(), p.NewLit()
		p.Add(a, b)
		p.Costs = append(p.Costs, logic.Sum{Terms: []logic.Term{{Lit: a, Weight: 1}, {Lit: b, Weight: 1}}})
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	_, err := Minimize(budget.New(ctx, nil), newTask(p, tuning.Tuning{}), Strategies{true, true}, func(logic.Model, bool) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

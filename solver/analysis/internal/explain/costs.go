package explain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Costs say what makes up the optimum, and what another answer set costs. A cost has one entry
// for each of Priorities, as a plain run prints it: that of a #maximize is its value, negated.
type Costs struct {
	Priorities []Priority `json:"priorities"` // the highest first
	Optimum    []int64    `json:"optimum"`
	// Proved is false if Budget ran out. Optimum is then only the least cost that was found.
	Proved    bool      `json:"proved"`
	Budget    int64     `json:"budget"`
	Penalties []Penalty `json:"penalties"` // that an answer set with that cost pays

	// Given is the cost of the set of the request, if that is stable.
	Given []int64 `json:"given,omitempty"`
	// Alternative is the least cost of an answer set in which the atom of the question has the other value.
	Alternative       []int64 `json:"alternative,omitempty"`
	AlternativeProved bool    `json:"alternativeProved,omitempty"`
	// Come and Go lead from the answer set of the question to the alternative. With a set and no
	// question, they lead from the optimum to that set.
	Come []Penalty `json:"come,omitempty"`
	Go   []Penalty `json:"go,omitempty"`
}

// A Priority is one entry of a cost.
type Priority struct {
	Level int32 `json:"level"`
	// Maximizes says that all its statements are #maximize.
	Maximizes bool `json:"maximizes,omitempty"`
}

// A Penalty is a tuple that an answer set is charged for, at the first instance that charges it.
type Penalty struct {
	cite.Rule
	Statement cite.Rule      `json:"-"`
	Body      []cite.Literal `json:"body"`
	Weight    int64          `json:"weight"`
	Priority  int32          `json:"priority"`
	Maximizes bool           `json:"maximizes,omitempty"` // its statement is a #maximize
	Instances int            `json:"instances"`           // that have this tuple and hold; it counts once

	tuple symbol.Symbol
}

// optimal returns an answer set of a program that has one. With costs it is the best that
// the budget allows, and result gets them.
func (e *explainer) optimal(ctx context.Context, result *Result) (semantics.Set, error) {
	set, _, err := e.solve(ctx)
	if err != nil || len(e.program.Costs) == 0 {
		return set, err
	}
	priorities, err := e.priorities(ctx)
	if err != nil || priorities == nil {
		return set, err
	}
	best, isBest, err := e.best(ctx)
	if err != nil {
		return nil, err
	}
	costs := &Costs{Priorities: priorities, Proved: isBest, Budget: e.budget}
	if best != nil && costs.compare(e, best, set) <= 0 {
		set = best
	}
	costs.replaceOptimum(e, set)
	result.Costs = costs
	return set, nil
}

// priorities are those of a plain run. The grounding for teaching also has instances that never hold.
func (e *explainer) priorities(ctx context.Context) ([]Priority, error) {
	plain, err := e.workspace.Quiet().Ground(ctx, grounder.Options{})
	if err != nil {
		return nil, err
	}
	return PrioritiesOf(plain), nil
}

// PrioritiesOf returns one priority for each entry of a cost, the highest first.
func PrioritiesOf(program *ground.Program) (priorities []Priority) {
	minimizes := map[int32]bool{}
	for _, c := range program.Costs {
		_, level := program.Charge(c)
		minimizes[level] = minimizes[level] || !program.Source(c.Origin).Maximizes
	}
	for _, level := range slices.Backward(slices.Sorted(maps.Keys(minimizes))) {
		priorities = append(priorities, Priority{level, !minimizes[level]})
	}
	return priorities
}

// best returns the cheapest answer set with the assumptions that the budget finds, or nil.
// isBest says that there is no cheaper one, or none at all.
func (e *explainer) best(ctx context.Context, assumptions ...ground.Literal) (set semantics.Set, isBest bool, err error) {
	err = workspace.WithinBudget(ctx, e.budget, func(ctx context.Context) error {
		s, err := e.workspace.Solver(ctx, e.program, solver.Options{Assumptions: assumptions})
		if err != nil {
			return err
		}
		for model, err := range s.Models(ctx) {
			if err != nil {
				return err
			}
			set = e.setOf(model)
			if !s.Optimizes() {
				break
			}
		}
		return nil
	})
	if errors.Is(err, workspace.ErrBudget) {
		return set, false, nil
	}
	return set, true, err
}

// priceGiven holds a stable set against the optimum, if there are costs.
func (e *explainer) priceGiven(ctx context.Context, given semantics.Set, result *Result) error {
	if len(e.program.Costs) == 0 {
		return nil
	}
	best, err := e.optimal(ctx, result)
	costs := result.Costs
	if costs == nil {
		return err
	}
	if costs.compare(e, given, best) <= 0 {
		best = given
		costs.replaceOptimum(e, best)
	}
	costs.Given = costs.of(e.penalties(given))
	costs.setChanges(e, best, given)
	return nil
}

// penalties returns what set is charged for, by priority and then in the order of the text.
func (e *explainer) penalties(set semantics.Set) []Penalty {
	p := e.program
	costs := slices.SortedStableFunc(slices.Values(p.Costs), func(a, b ground.Cost) int { return cmp.Compare(a.Origin, b.Origin) })
	penalties := []Penalty{}
	places := map[symbol.Symbol]int{}
	for _, c := range costs {
		weight, priority := p.Charge(c)
		if weight == 0 || !semantics.Holds(p, set, c.Body...) {
			continue
		}
		if _, isCharged := places[c.Tuple]; !isCharged {
			places[c.Tuple] = len(penalties)
			penalties = append(penalties, Penalty{
				Rule:      cite.Cost(p, c),
				Statement: cite.Statement(p, c.Origin),
				Body:      e.literals(c.Body),
				Weight:    int64(weight),
				Priority:  priority,
				Maximizes: p.Source(c.Origin).Maximizes,
				tuple:     c.Tuple,
			})
		}
		penalties[places[c.Tuple]].Instances++
	}
	slices.SortStableFunc(penalties, func(a, b Penalty) int { return cmp.Compare(b.Priority, a.Priority) })
	return penalties
}

// of returns the cost that penalties add up to.
func (c *Costs) of(penalties []Penalty) []int64 {
	return cite.Each(c.Priorities, func(priority Priority) int64 { return total(penalties, priority.Level) })
}

func total(penalties []Penalty, priority int32) (sum int64) {
	for _, penalty := range penalties {
		if penalty.Priority == priority {
			sum += penalty.Weight
		}
	}
	return sum
}

// The methods below take nil for a program without costs, whose answer sets are all equally good.

func (c *Costs) compare(e *explainer, a, b semantics.Set) int {
	if c == nil {
		return 0
	}
	return slices.Compare(c.of(e.penalties(a)), c.of(e.penalties(b)))
}

// replaceOptimum makes set the best that is known, and reports whether the one before was proved to be.
func (c *Costs) replaceOptimum(e *explainer, set semantics.Set) (wasProved bool) {
	if c == nil {
		return true
	}
	c.Penalties = e.penalties(set)
	c.Optimum = c.of(c.Penalties)
	return c.Proved
}

func (c *Costs) addAlternative(e *explainer, set, other semantics.Set, isBest bool) {
	if c == nil {
		return
	}
	c.Alternative = c.of(e.penalties(other))
	c.AlternativeProved = isBest
	if slices.Compare(c.Alternative, c.Optimum) < 0 {
		c.replaceOptimum(e, other)
	}
	c.setChanges(e, set, other)
}

func (c *Costs) setChanges(e *explainer, from, to semantics.Set) {
	without := func(penalties, others []Penalty) []Penalty {
		tuples := cite.SetBy(others, func(p Penalty) symbol.Symbol { return p.tuple })
		return cite.Filter(penalties, func(p Penalty) bool { return !tuples[p.tuple] })
	}
	before := e.penalties(from)
	after := e.penalties(to)
	c.Come = without(after, before)
	c.Go = without(before, after)
}

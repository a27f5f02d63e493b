// Package encode turns groups and sums into clauses.
//
// A sum is a sum of small integers, of which a single term is the smallest. Each is
// first written as a [Ladder]. A circuit then adds the ladders up, and gives a literal
// for any bound on the result, so all bounds on one sum share it:
//
//   - a totalizer, if the sum merely counts;
//   - a decision diagram for other weights;
//   - binary adders, if either would be too large. They are small, but propagate poorly.
//
// A new encoding is one more implementation of circuit, which [Encoder.choose] picks.
package encode

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// An Encoder writes a problem, and further bounds on sums, to a sink.
type Encoder struct {
	sink     logic.ClauseSink
	problem  *logic.Problem
	tuning   tuning.Tuning
	ladders  map[uint64]knownLadder
	assigned map[logic.Lit]assignedSum // by the first rung of its first ladder; the longest

	written   int     // how many of the problem's clauses, groups and sums
	bySize    []int32 // the sums, in the order of writing
	clauses   int     // written and not yet spent
	allowance int64   // the clauses left for circuits that are far larger than their sums
	limit     int64   // the clauses left for all circuits
}

const (
	// allowance keeps gini's memory for large circuits to some tens of megabytes.
	allowance = 600_000
	// smallCircuit is how many clauses for each rung are never too many.
	smallCircuit = 60
)

// New returns an encoder for a sink that has the variables of problem. A sum that would
// take all circuits past limit clauses gives the error [logic.TooLarge].
func New(sink logic.ClauseSink, problem *logic.Problem, limit int64, t tuning.Tuning) *Encoder {
	e := &Encoder{sink: sink, problem: problem, tuning: t, ladders: map[uint64]knownLadder{}, assigned: map[logic.Lit]assignedSum{}, allowance: allowance, limit: limit}
	for i := range problem.Sums {
		e.bySize = append(e.bySize, int32(i))
	}
	// Short sums go first, so that many get a good circuit before the allowance runs out.
	slices.SortStableFunc(e.bySize, func(a, b int32) int { return cmp.Compare(len(problem.Sums[a].Terms), len(problem.Sums[b].Terms)) })
	return e
}

// Estimate returns about how many clauses problem becomes.
func Estimate(problem *logic.Problem) int {
	const perTerm = 10 // of a count with a low bound
	clauses := problem.Clauses.Len()
	for group := range problem.Groups.All() {
		clauses += len(group) * min(len(group)-1, maxPairwise) / 2
	}
	for _, sum := range problem.Sums {
		clauses += perTerm * int(min(logic.Total(sum.Terms), allowance))
	}
	return clauses
}

// NewLit returns a new variable of the sink.
func (e *Encoder) NewLit() logic.Lit { return e.sink.NewLit() }

// Add writes a clause.
func (e *Encoder) Add(clause ...logic.Lit) {
	e.clauses++
	e.sink.Add(clause...)
}

// clausesPerStep makes a step here take about as long as one of gini.
const clausesPerStep = 4

// Write writes the problem. If the budget ends first, the next call goes on.
func (e *Encoder) Write(b *budget.Budget) error {
	p := e.problem
	for clauses, groups := p.Clauses.Len(), p.Groups.Len(); e.written < clauses+groups+len(p.Sums); {
		switch i := e.written; {
		case i < clauses:
			e.Add(p.Clauses.At(i)...)
		case i < clauses+groups:
			e.atMostOne(p.Groups.At(i - clauses))
		default:
			if err := e.addSum(p.Sums[e.bySize[i-clauses-groups]]); err != nil {
				return err
			}
		}
		e.written++
		if e.clauses >= 256*clausesPerStep { // in batches, so that spending costs next to nothing
			steps := e.clauses / clausesPerStep
			e.clauses = 0
			if err := b.Spend(steps); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *Encoder) addSum(s logic.BoundedSum) error {
	sum := e.NewSum(s.Sum)
	bounds := s.Bounds
	if sum.prefersNegation(bounds) {
		sum, bounds = sum.negate(bounds)
	} else if ladders := sum.ladders; len(bounds) > 2 && e.tuning.Uses(tuning.NestedSums) {
		if err := e.nest(sum); err != nil {
			return err
		}
		e.noteAssigned(sum, ladders, bounds)
	}
	sum.exact = slices.ContainsFunc(bounds, func(b logic.Bound) bool { return b.Holds != logic.False })
	if err := sum.prepare(bounds[0].Value, bounds[len(bounds)-1].Value, len(bounds)); err != nil {
		return err
	}
	for i, b := range bounds {
		reaches := sum.literal(b.Value)
		e.Add(reaches.Not(), b.Holds)
		if sum.exact {
			e.Add(reaches, b.Holds.Not())
		}
		if i > 0 {
			e.Add(b.Holds.Not(), bounds[i-1].Holds)
		}
	}
	return nil
}

// A circuit serves all bounds on one sum of ladders.
type circuit interface {
	// reaches returns a literal that is true if the sum reaches a bound from 1 to its
	// total. In an exact circuit it is also false if the sum does not.
	reaches(bound int64) logic.Lit
	// size estimates the clauses that so many more bounds, from low to high, would add.
	size(low, high int64, bounds int) int64
}

// choose returns the circuit for more bounds on sum: the one that it has, if that will do.
func (e *Encoder) choose(sum *Sum, low, high int64, bounds int) circuit {
	c := sum.circuit
	if c == nil && isCount(sum.ladders) {
		c = newCounter(e, sum.ladders, sum.exact)
	} else if c == nil {
		c = newDiagram(e, sum.ladders, sum.exact)
	}
	if _, isBinary := c.(*adder); isBinary {
		return c
	}
	size := c.size(low, high, bounds)
	switch {
	case e.tuning.Adders:
	case size <= smallCircuit*int64(rungs(sum.ladders)+bounds):
		return c
	case size <= e.allowance:
		e.allowance -= size
		return c
	}
	return &adder{sink: e, ladders: sum.ladders}
}

package optimize

import (
	"errors"
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A prover is a strategy with its own gini, which serves it for all priorities.
type prover struct {
	learner  *search.Learner
	encoder  *encode.Encoder // nil until the problem is loaded
	costs    []logic.Sum
	strategy func(*prover, *budget.Budget, *goal) error
	isSpare  bool // another prover is in the race

	sums        map[int]*encode.Sum // by level
	relaxations map[int]*relaxation // by level
	optima      []int64             // of the levels that are settled
	held        int                 // how many of these gini has been told
}

func newProver(task search.Task, strategy func(*prover, *budget.Budget, *goal) error) *prover {
	return &prover{
		learner:     search.NewLearner(task),
		costs:       task.Problem.Costs,
		strategy:    strategy,
		sums:        map[int]*encode.Sum{},
		relaxations: map[int]*relaxation{},
	}
}

const (
	// headStart is the steps that branch and bound has to itself. It ends many small problems
	// sooner than gini could load them.
	headStart = 16_000
	// stepsPerCostTerm is about what it takes to add up one term of a cost in binary. A spare
	// prover waits that long, so that an easy problem does not pay for its memory.
	stepsPerCostTerm = 100
	// On a problem of more than smallSize literals it also waits so many steps for each further one.
	smallSize, stepsPerLiteral = 300_000, 16
)

func (p *prover) run(b *budget.Budget, g *goal) error {
	if g.task.Tuning.Uses(tuning.Backtracking) {
		b.Wait(g.task.Tuning.Patience(headStart))
	}
	if p.isSpare {
		b.Wait(g.task.Tuning.Patience(stepsPerCostTerm*len(g.cost.Terms) + stepsPerLiteral*max(0, g.task.Problem.Size()-smallSize)))
	}
	err := p.prepare(b)
	if err == nil {
		err = p.strategy(p, b, g)
	}
	if p.isSpare && errors.As(err, &logic.TooLarge{}) {
		b.Wait(math.MaxInt64 / 2) // the others may do without so large a circuit
	}
	return err
}

// prepare loads the problem, and holds the settled priorities to their least costs.
func (p *prover) prepare(b *budget.Budget) (err error) {
	if err := b.Spend(0); err != nil { // the race may have ended while it waited
		return err
	}
	p.encoder, err = p.learner.Encoder(b)
	if err != nil {
		return err
	}
	for _, cost := range p.costs {
		for _, t := range cost.Terms {
			p.learner.Freeze(t.Lit)
		}
	}
	for ; p.held < len(p.optima); p.held++ {
		optimum := p.optima[p.held]
		if r := p.relaxations[p.held]; r != nil && r.hold(optimum) {
			continue
		}
		exceeds, err := p.reaches(p.held, optimum+1)
		if err != nil {
			return err
		}
		p.encoder.Add(exceeds.Not())
	}
	return nil
}

// reaches returns a literal that is true if the cost at level is at least value.
func (p *prover) reaches(level int, value int64) (logic.Lit, error) {
	if p.sums[level] == nil {
		p.sums[level] = p.encoder.NewSum(p.costs[level])
	}
	return p.sums[level].Reaches(value)
}

// improve asks for a cheaper model until there is none. While that goes well it asks
// for a greater gain each time, or a poor start would take long to mend.
func (p *prover) improve(b *budget.Budget, g *goal) error {
	for gain := int64(1); g.lower < g.upper; {
		wanted := max(g.lower, g.upper-gain)
		exceeds, err := p.reaches(g.level, wanted+1)
		if err != nil {
			return err
		}
		model, _, err := p.learner.Solve(b, exceeds.Not())
		switch {
		case err != nil:
			return err
		case model != nil:
			g.offer(model)
			gain = min(2*gain, 1+(g.upper-g.lower)/4)
		default:
			g.lower = wanted + 1
			gain = 1 + gain/8
		}
	}
	return nil
}

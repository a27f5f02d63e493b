// Package sat is an incremental SAT solver: gini, with a preprocessor before it.
//
// Clauses go to gini as they are, since most problems are easy. Once the searches have
// taken about as long as preprocessing would, package eliminate shrinks all clauses,
// and a new gini starts on the result. A caller need not know. An eliminated variable
// has a value in each model, and gets its clauses back if it is used again.
package sat

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/eliminate"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Solver serves one goroutine.
type Solver struct {
	// Watch, if set, is shown the partial assignment after each slice of a search. It may
	// read frozen variables, and add clauses. It returns the steps that it has taken.
	Watch func(isTrue func(logic.Lit) bool) (steps int)

	style   Style
	tuning  tuning.Tuning
	problem logic.Problem // all clauses; after preprocessing, those that are not yet loaded
	loaded  int           // how many of them the engine has
	engine  *engine       // nil until it is needed
	refuted bool

	frozen       []bool // by variable
	searched     int64  // the hard steps of all searches so far
	preprocessed bool
	eliminated   *eliminate.Record
}

// A Style sets two solvers of the same clauses apart, so that a race has two chances.
type Style struct {
	Order Order
	// Patience is how many times as long as preprocessing would take it searches before that.
	Patience int
	// Steady leaves the restarts to gini.
	Steady bool
}

// An Order is that in which gini decides the variables that no conflict has involved.
type Order uint8

// The orders.
const (
	Backward Order = iota
	Forward
)

// New returns a solver with so many variables and no clauses.
func New(vars int, style Style, t tuning.Tuning) *Solver {
	return &Solver{
		style:        style,
		tuning:       t,
		problem:      logic.Problem{Vars: vars},
		frozen:       make([]bool, vars+1),
		preprocessed: !t.Uses(tuning.Preprocessing),
		eliminated:   &eliminate.Record{},
	}
}

// Reserve makes room for about so many clauses, since growing takes longer than filling.
func (s *Solver) Reserve(clauses int) {
	const literalsPerClause = 3
	s.problem.Clauses.Reserve(clauses, literalsPerClause*clauses)
}

// NewLit returns the positive literal of a new variable. If a search has begun, more
// clauses are likely to use it, and so it is frozen.
func (s *Solver) NewLit() logic.Lit {
	s.frozen = append(s.frozen, s.engine != nil)
	return s.problem.NewLit()
}

// Freeze keeps the variable of l from being eliminated. That only saves restoring it.
func (s *Solver) Freeze(l logic.Lit) {
	s.frozen[l.Var()] = true
	s.restore(l)
}

func (s *Solver) restore(l logic.Lit) {
	if s.eliminated.Has(l.Var()) {
		s.eliminated.Restore(l.Var(), s.problem.Add)
	}
}

// Add adds a clause, which may hold constants.
func (s *Solver) Add(clause ...logic.Lit) {
	for _, l := range clause {
		s.restore(l)
	}
	s.problem.Add(clause...)
}

const (
	// Preprocessing is worth it after so many steps for each literal, and so many in all.
	stepsPerLiteral = 2
	leastSteps      = 100_000
	// maxPreprocessed is the most literals that are preprocessed: that takes 30 bytes for each.
	maxPreprocessed = 8_000_000
)

// Solve looks for a model in which the assumptions hold. If there is none, it returns
// assumptions that cannot all hold. The error is that of the budget.
func (s *Solver) Solve(b *budget.Budget, assumptions ...logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	if err := b.Spend(stepsPerCall + len(assumptions)); err != nil || s.refuted {
		return nil, nil, err
	}
	if slices.Contains(assumptions, logic.False) {
		return nil, []logic.Lit{logic.False}, nil
	}
	for _, l := range assumptions {
		s.Freeze(l)
	}
	if size := s.problem.Clauses.Size(); !s.preprocessed && size <= maxPreprocessed {
		if left := int64(s.style.Patience)*s.tuning.Patience(leastSteps+stepsPerLiteral*size) - s.searched; left > 0 {
			model, core, err = s.search(b, left, assumptions)
			if !b.IsPartSpent(err) {
				return model, core, err
			}
		}
		if err := s.preprocess(b); err != nil {
			return nil, nil, err
		}
	}
	return s.search(b, 1<<62, assumptions)
}

func (s *Solver) preprocess(b *budget.Budget) (err error) {
	s.engine = nil
	s.loaded = 0
	s.preprocessed = true
	s.problem.Clauses, s.eliminated, err = eliminate.Run(b, &s.problem.Clauses, s.frozen)
	return err
}

// stepsPerCall is what a search costs besides its propagations and its model.
const stepsPerCall = 100

// search gives gini so many hard steps.
func (s *Solver) search(b *budget.Budget, steps int64, assumptions []logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	if err := s.load(b); err != nil {
		return nil, nil, err
	}
	// To assign each variable once or twice is no sign of a hard problem, however often it is done.
	easy := s.tuning.Patience(2 * s.problem.Vars)
	limit := b.Limit(easy + steps)
	result, err := s.run(limit, assumptions)
	s.searched += max(1, limit.Spent()-easy)
	if err != nil {
		return nil, nil, err
	}
	// A result is worth more than hearing that the budget is spent, which the next call gets.
	if result == unsatisfiable {
		core = s.engine.core(assumptions)
		s.refuted = len(core) == 0
		_ = b.Spend(s.problem.Vars / 32)
		return nil, core, nil
	}
	model = s.engine.model(s.problem.Vars)
	s.eliminated.Extend(model)
	_ = b.Spend(s.problem.Vars + (s.engine.size+s.eliminated.Size())/16) // gini checks each clause once more
	return model, nil, nil
}

// load gives the engine the variables and clauses that it does not have.
func (s *Solver) load(b *budget.Budget) error {
	clauses := &s.problem.Clauses
	if s.engine == nil {
		s.engine = newEngine(s.problem.Vars, s.style.Order, s.eliminated, clauses)
	}
	for s.loaded < clauses.Len() {
		const batch = 1024 // clauses, each of which takes about a step
		end := min(s.loaded+batch, clauses.Len())
		steps := end - s.loaded
		for ; s.loaded < end; s.loaded++ {
			s.engine.add(clauses.At(s.loaded))
		}
		if err := b.Spend(steps); err != nil {
			return err
		}
	}
	if s.preprocessed {
		s.problem = logic.Problem{Vars: s.problem.Vars}
		s.loaded = 0
	}
	return nil
}

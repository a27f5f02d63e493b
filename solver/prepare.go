package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/completion"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
	"github.com/gringo-lite/gringo-lite/solver/internal/simplify"
)

// New prepares program. Its error is that of the context, or [source.Diagnostics] if
// a rule passes [Options.Limit].
func New(ctx context.Context, program *ground.Program, options Options) (*Solver, error) {
	if options.Costs == Optimum && options.Consequences != AnswerSets {
		options.Costs = AllOptimal
	}
	s := &Solver{program: program, options: options}
	// Preparing is no search, so it is not charged to WithBudget.
	if err := s.prepare(budget.New(ctx, nil)); err != nil {
		return nil, options.located(program, err)
	}
	return s, nil
}

func (s *Solver) prepare(b *budget.Budget) error {
	options := s.options
	lower := basic.Lower
	if options.Supported {
		lower = basic.LowerSupported
	}
	lowered, err := lower(b, s.program, options.termLimit(), options.tuning)
	if err != nil {
		return err
	}
	if options.Costs == IgnoreCosts {
		lowered.Levels = nil
	}
	s.describeRules(lowered)
	s.unread = s.splitUnread(lowered)
	completed, err := completion.Complete(b, lowered, options.tuning)
	if err != nil {
		return err
	}
	requireAtMost(completed.Problem, options.Bound)
	s.atoms = make([]logic.Lit, len(lowered.Of))
	for atom, l := range lowered.Of {
		s.atoms[atom] = completed.Lit(l)
	}
	for _, l := range s.appendLiterals(nil, options.Assumptions) {
		completed.Problem.Add(l)
	}
	simplified, err := simplify.Simplify(b, completed.Problem, options.tuning)
	if err != nil {
		return err
	}
	s.task = search.Task{
		Problem: simplified.Problem,
		Loops:   &loops.Loops{},
		Limit:   options.clauseLimit(),
		Tuning:  options.tuning,
		Counts:  &search.Counts{},
	}
	if !simplified.Refuted && !options.Supported {
		s.task.Loops, err = completed.Loops(simplified.Renaming, options.termLimit())
		if err != nil {
			return err
		}
	}
	for _, guess := range completed.Guesses {
		s.task.Guesses = append(s.task.Guesses, simplified.Renaming.Of(guess))
	}
	s.nameAtoms(lowered, completed, simplified.Renaming)
	s.describeProblem(simplified)
	return b.Spend(0)
}

// nameAtoms renames the literals of the atoms, and notes those of what is shown and projected.
func (s *Solver) nameAtoms(lowered *basic.Program, completed *completion.Completion, renaming logic.Renaming) {
	lit := func(l basic.Literal) logic.Lit { return renaming.Of(completed.Lit(l)) }
	if s.unread != nil {
		lit = s.unread.name(lowered.Atoms, s.task.Problem.Vars, lit)
	}
	for atom, l := range lowered.Of {
		s.atoms[atom] = lit(l)
	}
	asked := map[logic.Lit]bool{logic.True: true}
	for _, l := range lowered.Projected {
		asked[completed.Lit(l)] = true
		s.projected = append(s.projected, lit(l))
	}
	s.outputs = make([]output, 0, len(lowered.Outputs))
	for _, o := range lowered.Outputs {
		if l := lit(o.Literal); l != logic.False {
			s.outputs = append(s.outputs, output{o.Symbol, l, s.projected == nil || asked[completed.Lit(o.Literal)]})
		}
	}
}

// requireAtMost excludes the models whose costs are lexicographically above bound.
func requireAtMost(problem *logic.Problem, bound []int64) {
	const beyondAllCosts = 1 << 61
	var lowerBefore []logic.Lit
	for i, cost := range problem.Costs[:min(len(problem.Costs), len(bound))] {
		value := max(-beyondAllCosts, min(bound[i], beyondAllCosts))
		reaches := problem.NewLit()
		exceeds := problem.NewLit()
		cost.Terms = slices.Clone(cost.Terms)
		problem.AddSum(logic.BoundedSum{Sum: cost, Bounds: []logic.Bound{{Value: value, Holds: reaches}, {Value: value + 1, Holds: exceeds}}})
		problem.Add(append(lowerBefore, exceeds.Not())...)
		lowerBefore = append(lowerBefore, reaches.Not())
	}
}

package expect

import (
	"context"
	"errors"
	"sync"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A search asks one ground program for answers. Each question has a budget of its own, and
// [workspace.ErrBudget] is its error once that is spent.
type search struct {
	workspace *workspace.Workspace
	program   *ground.Program
	matcher   *pattern.Matcher
	budget    int64
	added     map[symbol.Symbol]bool // the atoms of goals, which are not the user's

	// Each is sought once.
	first, optimum func() (*solver.Model, error)
	isExplained    bool // a test has the reason why there is no answer
}

func newSearch(ctx context.Context, w *workspace.Workspace, budget int64) (s *search, err error) {
	s = &search{budget: budget, added: map[symbol.Symbol]bool{}}
	if s.workspace, err = w.AtLastCall(ctx); err != nil {
		return nil, err
	}
	if s.program, err = s.workspace.Ground(ctx, grounder.Options{}); err != nil {
		return nil, err
	}
	s.first = sync.OnceValues(func() (*solver.Model, error) { return s.anyCost(ctx) })
	s.optimum = sync.OnceValues(func() (*solver.Model, error) { return s.optimize(ctx) })
	s.matcher, err = pattern.New(ctx, w, s.program.Symbols)
	return s, err
}

func (s *search) hasCosts() bool { return len(s.program.Costs) > 0 }

// each visits answers for as long as visit wants more.
func (s *search) each(ctx context.Context, options solver.Options, visit func(*solver.Model) bool) error {
	return workspace.WithinBudget(ctx, s.budget, func(ctx context.Context) error {
		prepared, err := s.workspace.Solver(ctx, s.program, options)
		if err != nil {
			return err
		}
		for model, err := range prepared.Models(ctx) {
			if err != nil || !visit(model) {
				return err
			}
		}
		return nil
	})
}

func (s *search) one(ctx context.Context, options solver.Options) (found *solver.Model, err error) {
	err = s.each(ctx, options, func(model *solver.Model) bool {
		found = model
		return false
	})
	return found, err
}

// anyCost returns an answer that meets the goals, or nil.
func (s *search) anyCost(ctx context.Context, goals ...ground.Literal) (*solver.Model, error) {
	return s.one(ctx, solver.Options{Assumptions: goals, Costs: solver.IgnoreCosts})
}

// optimize returns the best answer, and with an error the best that was found.
func (s *search) optimize(ctx context.Context) (best *solver.Model, err error) {
	err = s.each(ctx, solver.Options{}, func(model *solver.Model) bool {
		best = model
		return s.hasCosts()
	})
	return best, err
}

// optimal returns an optimal answer that meets a goal, or nil. There must be some answer.
// If none of any cost meets it, as when a constraint is tested, the optimum is not needed.
func (s *search) optimal(ctx context.Context, goal ground.Literal) (*solver.Model, error) {
	model, err := s.anyCost(ctx, goal)
	if !s.hasCosts() || model == nil && !errors.Is(err, workspace.ErrBudget) {
		return model, err
	}
	best, err := s.optimum()
	if err != nil {
		return nil, err
	}
	return s.one(ctx, solver.Options{Assumptions: []ground.Literal{goal}, Bound: best.Cost})
}

// matches returns the atoms of the program that a written one stands for.
func (s *search) matches(written *ast.Term) []ground.Atom {
	return textbook.Atoms(s.program, func(a ground.Atom) bool {
		_, isMatch := s.matcher.Match(written, s.program.Symbol(a), nil)
		return isMatch
	})
}

// goal adds an atom that holds if each of the written ones has a match that does.
func (s *search) goal(written ...*ast.Term) ground.Literal {
	var body []ground.Literal
	for _, atom := range written {
		alternatives := cite.Each(s.matches(atom), func(a ground.Atom) []ground.Literal { return textbook.Signed(ast.Positive, a) })
		body = append(body, textbook.AnyOf(s.program, alternatives...))
	}
	goal := textbook.NewAtom(s.program)
	textbook.AddRule(s.program, goal, body...)
	s.added[s.program.Symbol(goal.Atom())] = true
	return goal
}

// texts returns the user's own among some terms.
func (s *search) texts(terms []symbol.Symbol) []string {
	return cite.Each(cite.Filter(terms, func(t symbol.Symbol) bool { return !s.added[t] }), s.program.Symbols.Text)
}

// Package solver finds the answer sets of a ground program.
//
// [New] lowers the program to basic rules, states these as their completion, and
// simplifies that. [Solver.Models] then hands the clauses to the SAT solver gini. A
// depth-first search, which propagates sums and unfounded sets as they are, runs beside it
// and lists the later answers. Each stage is a package below internal.
//
// The same program and options give the same answers in the same order.
package solver

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/optimize"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// A Solver is a program that is ready to be solved. It is not safe for
// concurrent use.
type Solver struct {
	program   *ground.Program
	options   Options
	task      search.Task
	atoms     []logic.Lit // by ground atom
	outputs   []output    // those that can be true
	sortOnce  sync.Once
	projected []logic.Lit     // what #project names
	learner   *search.Learner // of Solve
	queries   *search.Team    // around it
	unread    *unreadPart     // nil if the search has all rules
	stats     Stats
	pool      modelPool
}

type output struct {
	symbol symbol.Symbol
	lit    logic.Lit
	asked  bool // as a consequence: as in clingo, #project narrows these to facts and its atoms
}

// Optimizes reports whether the answers have costs.
func (s *Solver) Optimizes() bool { return len(s.task.Problem.Costs) > 0 }

// Models yields answer sets as the options say, until there are no more or the
// loop breaks. If the context ends first, the last pair holds its error. If a rule
// passes [Options.Limit], it holds [source.Diagnostics], and past [Options.Conflicts]
// it holds [ErrConflicts].
func (s *Solver) Models(ctx context.Context) iter.Seq2[*Model, error] {
	return func(yield func(*Model, error) bool) {
		err := s.withinConflicts(ctx, func(b *budget.Budget, found func()) error {
			return s.run(b, func(m *Model) error {
				found()
				if !yield(m, nil) {
					return errEnough
				}
				return nil
			})
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, s.searchError(ctx, err))
		}
	}
}

// errEnough unwinds a search whose caller wants no more models.
var errEnough = errors.New("enough models")

func (s *Solver) run(b *budget.Budget, report func(*Model) error) error {
	if !s.Optimizes() || s.options.Costs == EveryCost {
		return s.list(b, s.task, search.NewLearner(s.task), report)
	}
	strategies := optimize.Strategies{Cores: s.options.Strategy != ModelImproving, Improving: s.options.Strategy != CoreGuided}
	optimum, err := optimize.Minimize(b, s.task, strategies, func(values logic.Model, last bool) error {
		m := s.pool.newModel(s, values)
		m.Last = last && s.options.Costs == Optimum
		return report(m)
	})
	if optimum == nil || s.options.Costs == Optimum {
		return err
	}
	task, learner, err := optimum.Task(b)
	if err != nil {
		return err
	}
	return s.list(b, task, learner, func(m *Model) error {
		m.Optimal = true
		return report(m)
	})
}

// list reports the models of task, or the estimates of their consequences.
func (s *Solver) list(b *budget.Budget, task search.Task, learner *search.Learner, report func(*Model) error) error {
	if s.options.Consequences != AnswerSets {
		return s.consequences(b, task, learner, report)
	}
	return search.Enumerate(b, task, learner, search.Plan{Distinct: s.distinguishing()}, func(values logic.Model, last bool) error {
		m := s.pool.newModel(s, values)
		m.Last = last
		return report(m)
	})
}

// distinguishing returns the literals by which answers must differ, or nil for all.
// As in clingo, a shown name that starts with _ does not count.
func (s *Solver) distinguishing() []logic.Lit {
	if !s.options.Project {
		return nil
	}
	literals := append([]logic.Lit{logic.True}, s.projected...)
	for i := 0; len(s.projected) == 0 && i < len(s.outputs); i++ {
		if !strings.HasPrefix(s.program.Symbols.Brief(s.outputs[i].symbol), "_") {
			literals = append(literals, s.outputs[i].lit)
		}
	}
	return literals
}

// sortedOutputs sorts on first use, since a run that only counts never needs it.
func (s *Solver) sortedOutputs() []output {
	s.sortOnce.Do(func() {
		slices.SortFunc(s.outputs, func(a, b output) int { return s.program.Symbols.Compare(a.symbol, b.symbol) })
	})
	return s.outputs
}

// Package solver finds the answer sets of a ground program.
//
// The program is lowered to basic rules, and stated as its completion. Unit
// propagation and counting settle what they can. What is left is walked through
// by propagation alone while that goes well, and given to the SAT solver gini
// when it does not. A model is an answer set once it has no unfounded set.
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
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/completion"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Solver is a program that is ready to be solved. It is not safe for
// concurrent use.
type Solver struct {
	program    *ground.Program
	options    Options
	problem    *logic.Simplified
	loops      completion.Loops
	atoms      []logic.Lit // by ground atom
	outputs    []output    // those that can be true
	sortOnce   sync.Once
	objectives []objective // by falling priority
	projected  []logic.Lit // what #project names
	queries    *search     // of Solve
	stats      Stats
}

type output struct {
	symbol symbol.Symbol
	lit    logic.Lit
	asked  bool // as a consequence: as in clingo, #project narrows these to facts and its atoms
}

// New prepares program. Its only error is that of the context.
func New(ctx context.Context, program *ground.Program, options Options) (*Solver, error) {
	lowered, err := basic.Lower(ctx, program)
	if err != nil {
		return nil, err
	}
	if options.Costs == Optimum && options.Consequences != AnswerSets {
		options.Costs = AllOptimal
	}
	if options.Costs == IgnoreCosts {
		lowered.Levels = nil
	}
	completed := completion.Complete(lowered)
	var objectives []objective
	for _, level := range lowered.Levels {
		objectives = append(objectives, newObjective(completed.Terms(level.Literals, level.Weights), 0))
	}
	requireAtMost(completed.Problem, objectives, options.Bound)
	problem, err := logic.Simplify(ctx, completed.Problem, !options.tuning.noCounting)
	if err != nil {
		return nil, err
	}
	s := &Solver{program: program, options: options, problem: problem, atoms: make([]logic.Lit, len(lowered.Of))}
	if !problem.Refuted {
		s.loops = completed.Loops(problem.Renaming)
	}
	lit := func(l basic.Literal) logic.Lit { return problem.Renaming.Of(completed.Lit(l)) }
	for atom, l := range lowered.Of {
		s.atoms[atom] = lit(l)
	}
	asked := map[logic.Lit]bool{logic.True: true}
	for _, l := range lowered.Projected {
		asked[completed.Lit(l)], s.projected = true, append(s.projected, lit(l))
	}
	for _, o := range lowered.Outputs {
		if lit(o.Literal) != logic.False {
			s.outputs = append(s.outputs, output{o.Symbol, lit(o.Literal), s.projected == nil || asked[completed.Lit(o.Literal)]})
		}
	}
	for _, o := range objectives {
		s.objectives = append(s.objectives, newObjective(problem.Renaming.Terms(o.terms), o.offset))
	}
	s.describe(lowered)
	return s, nil
}

// Optimizes reports whether the answers have costs.
func (s *Solver) Optimizes() bool { return len(s.objectives) > 0 }

// Models yields answer sets as the options say, until there are no more or the
// loop breaks. If the context ends first, the last pair holds its error.
func (s *Solver) Models(ctx context.Context) iter.Seq2[*Model, error] {
	return func(yield func(*Model, error) bool) {
		err := s.run(ctx, func(m *Model) error {
			if !yield(m, nil) {
				return errEnough
			}
			return nil
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

// errEnough unwinds a search whose caller wants no more models.
var errEnough = errors.New("enough models")

func (s *Solver) run(ctx context.Context, report func(*Model) error) error {
	search := s.newSearch()
	if s.Optimizes() && s.options.Costs != EveryCost {
		best, err := search.optimize(ctx, report)
		if err != nil || best == nil || s.options.Costs == Optimum {
			return err
		}
		reportAny := report
		report = func(m *Model) error {
			m.Optimal = true
			return reportAny(m)
		}
	}
	if s.options.Consequences != AnswerSets {
		return search.consequences(ctx, report)
	}
	return search.walk(ctx, s.distinguishing(), report)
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

package solver

import (
	"context"

	"github.com/gringo-lite/gringo-lite/solver/internal/completion"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A search finds stable models with gini, which it loads on first use. Clauses
// that are added to it stay, so each run has its own.
type search struct {
	*Solver
	walked  *logic.Problem // the problem, and the optima found so far
	encoder *encode.Encoder
	rounds  []int // by component: how often it was unstable, or -1 once cycles are forbidden
}

func (s *Solver) newSearch() *search {
	return &search{Solver: s, walked: s.problem.Problem, rounds: make([]int, len(s.loops))}
}

func (s *search) load(ctx context.Context) error {
	if s.encoder != nil {
		return nil
	}
	encoder := &encode.Encoder{MaxSize: encode.DefaultMaxSize}
	if s.options.tuning.binaryAdder {
		encoder.MaxSize = -1
	}
	if err := encoder.Load(ctx, s.walked); err != nil {
		return err
	}
	for i := 0; s.options.tuning.eagerLoops && i < len(s.loops); i++ {
		s.loops[i].ForbidCycles(&encoder.Solver, clausesPerRound)
	}
	s.encoder = encoder
	return nil
}

// solve returns a stable model in which the assumptions hold, or else some of
// them that cannot hold together.
func (s *search) solve(ctx context.Context, assumptions ...logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	if err := s.load(ctx); err != nil {
		return nil, nil, err
	}
	for {
		s.stats.Searches++
		model, core, err = s.encoder.Solve(ctx, s.problem.Vars, assumptions)
		if model == nil {
			return nil, core, err
		}
		stable := true
		for i, component := range s.loops {
			formulas, err := component.Violated(ctx, model)
			if err != nil {
				return nil, nil, err
			}
			if len(formulas) > 0 {
				stable = false
				s.learn(i, formulas)
			}
		}
		if stable {
			return model, nil, nil
		}
	}
}

const (
	// clausesPerRound is how many clauses one round of loop formulas is thought
	// to cost. A component forbids its cycles outright once that is the cheaper.
	clausesPerRound = 4000
	firstEagerRound = 8
	// maxFormulaSize bounds the literals that are added for one loop formula.
	maxFormulaSize = 10_000
)

func (s *search) learn(component int, formulas []completion.LoopFormula) {
	for _, formula := range formulas {
		s.stats.LoopFormulas++
		// One clause excludes the model. The others only spare later rounds.
		for _, atom := range formula.Atoms[:min(len(formula.Atoms), 1+maxFormulaSize/(1+len(formula.Supports)))] {
			s.encoder.Add(append(formula.Supports, atom.Not())...)
		}
	}
	rounds := &s.rounds[component]
	if *rounds < 0 {
		return
	}
	if *rounds++; *rounds >= firstEagerRound && *rounds&(*rounds-1) == 0 &&
		s.loops[component].ForbidCycles(&s.encoder.Solver, min(*rounds, 1024)*clausesPerRound) {
		*rounds = -1
	}
}

func (s *search) isStable(ctx context.Context, model logic.Model) (bool, error) {
	for _, component := range s.loops {
		if formulas, err := component.Violated(ctx, model); len(formulas) > 0 || err != nil {
			return false, err
		}
	}
	return true, nil
}

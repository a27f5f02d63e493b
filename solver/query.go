package solver

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// WithBudget returns a context that ends once the solver has taken so many
// steps under it, each about one propagation. Unlike a deadline, it allows the same
// search on a slow machine as on a fast one. Budgets nest, and serve one goroutine.
func WithBudget(ctx context.Context, steps int64) (context.Context, context.CancelFunc) {
	return sat.WithBudget(ctx, steps)
}

// Solve returns an answer set in which the assumptions hold, whatever it costs.
// If there is none it returns a core: some of the assumptions that cannot hold
// together, not always the fewest. Assumptions are literals of the user's atoms.
// Each call profits from what earlier ones have learnt.
func (s *Solver) Solve(ctx context.Context, assumptions ...ground.Literal) (model *Model, core []ground.Literal, err error) {
	if s.queries == nil {
		s.queries = s.newSearch()
	}
	literals := make([]logic.Lit, len(assumptions))
	for i, l := range assumptions {
		if literals[i] = logic.False; l.Atom() > 0 && int(l.Atom()) < len(s.atoms) {
			literals[i] = s.atoms[l.Atom()]
		}
		if l.Sign() == ast.Not {
			literals[i] = literals[i].Not()
		}
	}
	values, failed, err := s.queries.solve(ctx, literals...)
	if values != nil {
		return s.newModel(values), nil, nil
	}
	blamed := map[logic.Lit]bool{}
	for _, l := range failed {
		blamed[l] = true
	}
	for i, l := range literals {
		if blamed[l] {
			core, blamed[l] = append(core, assumptions[i]), false
		}
	}
	return nil, core, err
}

package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// Solve returns an answer set in which the assumptions hold, whatever it costs.
// If there is none it returns a core: some of the assumptions that cannot hold
// together, not always the fewest. Assumptions are literals of the user's atoms.
// Each call profits from what earlier ones have learnt.
func (s *Solver) Solve(ctx context.Context, assumptions ...ground.Literal) (model *Model, core []ground.Literal, err error) {
	if slices.ContainsFunc(s.appendLiterals(nil, assumptions), s.unread.has) {
		if s, err = s.whole(ctx); err != nil {
			return nil, nil, err
		}
	}
	if s.queries == nil {
		s.learner = search.NewQuestionLearner(s.task)
		s.queries = search.NewTeam(s.task, s.learner)
	}
	literals := s.appendLiterals(nil, assumptions)
	var values logic.Model
	var failed []logic.Lit
	err = s.withinConflicts(ctx, func(b *budget.Budget, _ func()) (err error) {
		if len(assumptions) == 0 { // no core is needed, so the backtracker may answer
			values, _, err = search.First(b, s.task, s.learner, search.Plan{})
		} else {
			values, failed, err = s.queries.Solve(b, literals...)
		}
		return err
	})
	if values != nil {
		return s.pool.newModel(s, values), nil, nil
	}
	blamed := map[logic.Lit]bool{}
	for _, l := range failed {
		blamed[l] = true
	}
	for i, l := range literals {
		if blamed[l] {
			core = append(core, assumptions[i])
			blamed[l] = false
		}
	}
	return nil, core, s.searchError(ctx, err)
}

func (s *Solver) appendLiterals(literals []logic.Lit, assumptions []ground.Literal) []logic.Lit {
	for _, l := range assumptions {
		lit := logic.False
		if l.Atom() > 0 && int(l.Atom()) < len(s.atoms) {
			lit = s.atoms[l.Atom()]
		}
		if l.Sign() == ast.Not {
			lit = lit.Not()
		}
		literals = append(literals, lit)
	}
	return literals
}

package solver

import (
	"context"
	"errors"
	"iter"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// A Series asks one program many questions, each a set of assumptions. Unlike
// [Solver.Solve] it gives no cores, and so it answers easy questions far faster.
//
// A series serves one goroutine, but several of one solver may run side by side. Which
// answer comes first may depend on the earlier questions of the series.
type Series struct {
	solver   *Solver
	search   *search.Series // nil before the first question
	literals []logic.Lit    // of the latest question
	pool     modelPool
}

// NewSeries returns a series that has been asked nothing yet. Of the solver's options,
// Bound and Project apply to it. It may be called from any goroutine.
func (s *Solver) NewSeries() *Series {
	return &Series{solver: s}
}

func (q *Series) start(ctx context.Context) error {
	s, err := q.solver.whole(ctx)
	if err != nil {
		return err
	}
	s.sortedOutputs() // now, so that no series reads them while another sorts
	q.solver = s
	q.search = search.NewSeries(s.task, s.distinguishing())
	return nil
}

// Models yields the answer sets in which the assumptions hold, whatever they cost.
// Assumptions are literals of the user's atoms. The errors are those of [Solver.Models].
func (q *Series) Models(ctx context.Context, assumptions ...ground.Literal) iter.Seq2[*Model, error] {
	return func(yield func(*Model, error) bool) {
		if q.search == nil {
			if err := q.start(ctx); err != nil {
				yield(nil, err)
				return
			}
		}
		s := q.solver
		q.literals = s.appendLiterals(q.literals[:0], assumptions)
		err := q.search.Enumerate(budgetOf(ctx), q.literals, func(values logic.Model, last bool) error {
			m := q.pool.newModel(s, values)
			m.Last = last
			if !yield(m, nil) {
				return errEnough
			}
			return nil
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, s.searchError(ctx, err))
		}
	}
}

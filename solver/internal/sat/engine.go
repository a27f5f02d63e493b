package sat

import (
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/inter"
	"github.com/go-air/gini/z"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/eliminate"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// An engine is the only user of gini, whose traps it shuts in. Used wrongly, gini ends
// the process: it forgets a conflict at the root, and dies in the next search. So after
// an empty core it must never be called again. The comments below give the other rules.
type engine struct {
	gini      *gini.Gini
	numbers   []z.Var     // by our variable; 0 if gini does not know it
	variables []logic.Var // by gini's
	size      int         // the literals of its clauses
	slices    int64       // that are left before gini searches without a break
}

func newEngine(vars int, eliminated *eliminate.Record, clauses *flat.Lists[logic.Lit]) *engine {
	var live []logic.Var
	for v := logic.Var(1); int(v) <= vars; v++ {
		if !eliminated.Has(v) {
			live = append(live, v)
		}
	}
	// If gini has to grow, it fills the spare room with variables that each search must decide.
	e := &engine{
		gini:      gini.NewVc(len(live)+len(live)/8+256, (clauses.Size()+2*clauses.Len())/4+1024),
		variables: []logic.Var{0},
	}
	e.lit(logic.True)
	for _, v := range live {
		e.lit(v.Lit())
	}
	e.add([]logic.Lit{logic.True})
	return e
}

// lit returns gini's literal for l, and makes one if there is none.
func (e *engine) lit(l logic.Lit) z.Lit {
	for int(l.Var()) >= len(e.numbers) {
		e.numbers = append(e.numbers, 0)
	}
	number := &e.numbers[l.Var()]
	if *number == 0 {
		*number = e.gini.Lit().Var()
		e.variables = append(e.variables, l.Var())
	}
	if l.IsNegated() {
		return number.Neg()
	}
	return number.Pos()
}

func (e *engine) add(clause []logic.Lit) {
	for _, l := range clause {
		e.gini.Add(e.lit(l))
	}
	e.gini.Add(z.LitNull)
	e.size += len(clause)
}

const (
	// stepsPerSlice is the number of propagations after which gini looks at its clock, and
	// whether it is to pause.
	stepsPerSlice = 20_000
	// maxSlicedVars is the most variables for which a slice is several whole assignments.
	maxSlicedVars = 5000
	// maxSlices is a second or two. A search that outlasts them is likely a long refutation,
	// which restarts slow down.
	maxSlices = 400
)

// The results of gini.
const (
	unsatisfiable = -1
	unknown       = 0
)

// slice makes the searches restart after each of so many slices, if the problem is small.
func (e *engine) slice(slices int64) {
	if len(e.variables) <= maxSlicedVars {
		e.slices = slices
	}
}

// solve reports whether there is a model.
func (e *engine) solve(b *budget.Budget, assumptions []logic.Lit) (bool, error) {
	// gini restarts too seldom for most programs. A deadline that has passed ends it after
	// exactly one slice, and the next call is a restart that keeps all that was learnt.
	for e.slices > 0 {
		e.assume(assumptions)
		if result := e.gini.Try(time.Nanosecond); result != unknown {
			return result != unsatisfiable, nil
		}
		e.slices--
		if e.slices == 0 {
			e.liftDeadline()
		}
		if err := e.spendSlice(b); err != nil {
			return false, err
		}
	}
	e.assume(assumptions)
	return e.follow(b, e.gini.GoSolve())
}

// spendSlice also makes up for slow steps. The fewer variables there are, the more learnt
// clauses watch each, and a rival in a race should not be kept waiting for that.
func (e *engine) spendSlice(b *budget.Budget) error {
	const (
		twiceAsSlow = 2000 // variables, at which a step takes twice as long as with many
		slowest     = 6    // times as long again
	)
	b.Wait(min(slowest*stepsPerSlice, twiceAsSlow*stepsPerSlice/int64(len(e.variables))))
	return b.Spend(stepsPerSlice)
}

func (e *engine) assume(assumptions []logic.Lit) {
	for _, l := range assumptions {
		e.gini.Assume(e.lit(l))
	}
}

// liftDeadline replaces the deadline, which would stick, in a search that fails at once.
func (e *engine) liftDeadline() {
	const century = 100 * 365 * 24 * time.Hour
	e.assume([]logic.Lit{logic.False})
	e.gini.Try(century)
	e.core()
}

// follow waits for a search. gini has no counter to read, but pausing it at every chance
// counts its propagations and leaves the search as it is.
func (e *engine) follow(b *budget.Budget, running inter.Solve) (bool, error) {
	for {
		result, paused := running.Pause()
		if !paused {
			return result != unsatisfiable, nil
		}
		err := e.spendSlice(b)
		running.Unpause()
		if err == nil {
			continue
		}
		if result := running.Stop(); result != unknown { // a conflict must not be left pending
			return result != unsatisfiable, nil
		}
		return false, err
	}
}

// model must be read before the next clause is added, which undoes it.
func (e *engine) model(vars int) logic.Model {
	model := logic.NewModel(vars)
	for v := range logic.Var(vars + 1) {
		model.Set(v.Lit().Not())
	}
	for number, v := range e.variables[1:] {
		if e.gini.Value(z.Var(number + 1).Pos()) {
			model.Set(v.Lit())
		}
	}
	return model
}

// core must be called after each search that finds no model.
func (e *engine) core() (core []logic.Lit) {
	for _, l := range e.gini.Why(nil) {
		if ours := e.variables[l.Var()].Lit(); l.IsPos() {
			core = append(core, ours)
		} else {
			core = append(core, ours.Not())
		}
	}
	// Ending any clause drops the conflict that gini would otherwise trip over.
	e.add([]logic.Lit{logic.True})
	return core
}

package sat

import (
	"slices"
	"time"

	"github.com/go-air/gini"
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
	gini        *gini.Gini
	numbers     []z.Var     // by our variable; 0 if gini does not know it
	variables   []logic.Var // by gini's
	size        int         // the literals of its clauses
	sliced      int         // how many slices its searches have taken
	hasDeadline bool
	// guard is in no clause. Where a core may have to do without gini's help, it is assumed first,
	// so that it tells a conflict at the root from all others.
	guard z.Lit
}

func newEngine(vars int, order Order, eliminated *eliminate.Record, clauses *flat.Lists[logic.Lit]) *engine {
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
	if order == Forward { // until its first conflict, gini decides from its last variable down
		slices.Reverse(live)
	}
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

// stepsPerSlice is the number of propagations after which gini looks at its clock, and
// whether it is to pause.
const stepsPerSlice = 20_000

// The results of gini.
const (
	unsatisfiable = -1
	unknown       = 0
)

// slice sets a deadline that has passed, which ends a search after exactly one slice. The
// next search is a restart that keeps all that was learnt.
func (e *engine) slice(assumptions []logic.Lit) (result int) {
	e.assume(assumptions)
	e.hasDeadline = true
	result = e.gini.Try(time.Nanosecond)
	if result == unknown {
		e.sliced++
	}
	return result
}

// search goes on until it has a result or b is spent. gini has no counter to read, but pausing
// it at every chance counts its propagations. A busy machine can miss a pause, so nothing but
// the count may depend on one.
func (e *engine) search(b *budget.Budget, assumptions []logic.Lit) (result int, err error) {
	if e.hasDeadline && !e.liftDeadline() {
		return unsatisfiable, nil
	}
	e.assume(assumptions)
	running := e.gini.GoSolve()
	for err == nil {
		result, paused := running.Pause()
		if !paused {
			return result, nil
		}
		err = e.spendSlice(b)
		running.Unpause()
	}
	if result := running.Stop(); result != unknown { // a conflict must not be left pending
		return result, nil
	}
	return unknown, err
}

// isTrue reads the assignment after a slice. gini must know l.
func (e *engine) isTrue(l logic.Lit) bool { return e.gini.Value(e.lit(l)) }

// spendSlice also makes up for slow steps. The fewer variables there are, the more learnt
// clauses watch each, and a rival in a race should not be kept waiting for that.
func (e *engine) spendSlice(b *budget.Budget) error {
	const (
		twiceAsSlow = 1000 // variables, at which a step takes twice as long as with many
		slowest     = 6    // times as long again
	)
	b.Wait(min(slowest*stepsPerSlice, twiceAsSlow*stepsPerSlice/int64(len(e.variables))))
	return b.Spend(stepsPerSlice)
}

// liftDeadline replaces the deadline, which would stick, in a search that fails at once.
// It reports false if that finds the clauses themselves to have no model.
func (e *engine) liftDeadline() bool {
	const century = 100 * 365 * 24 * time.Hour
	failing := []logic.Lit{logic.False}
	e.assume(failing)
	e.gini.Try(century)
	e.hasDeadline = false
	return len(e.core(failing)) > 0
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

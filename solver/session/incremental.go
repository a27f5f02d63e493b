package session

import (
	"context"
	"iter"
	"time"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/terms"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// An incrementalRun makes the calls of a program that includes <incmode>.
//
// A horizon that may have answers is grounded and solved like any other program. While
// there are none, a [workspace.WindowSolver] is asked first, which refutes a horizon far sooner.
type incrementalRun struct {
	workspace *workspace.Workspace
	query     Query
	session   *Session
	grounding grounder.Options
	loop      workspace.Loop
	windows   *workspace.WindowSolver

	work iter.Seq[grounder.Work] // of the latest grounding
}

func (s *Session) runIncrementally(ctx context.Context, w *workspace.Workspace, query Query, yield func(*Call, error) bool) {
	r := &incrementalRun{session: s, workspace: w, query: query}
	r.grounding.Setting = query.setting()
	if query.Profile != nil {
		r.grounding.Profile = func(work iter.Seq[grounder.Work]) { r.work = work }
	}
	err := r.run(ctx, func(call *Call) bool { return yield(call, nil) })
	if r.work != nil {
		query.Profile(r.work)
	}
	if err != nil {
		yield(nil, err)
	}
}

func (r *incrementalRun) run(ctx context.Context, yield func(*Call) bool) error {
	loop, err := r.workspace.Loop(ctx)
	if err != nil {
		return err
	}
	if loop.Max <= 0 { // there is no call, but a mistake is still one
		_, err := r.workspace.AtHorizon(0).Ground(ctx, r.grounding)
		return err
	}
	r.loop = loop
	r.windows = r.workspace.NewWindowSolver(loop, r.grounding, r.query.Options)
	previous := solver.Unknown
	for horizon := loop.First; ; horizon++ {
		call := &Call{Horizon: horizon, Incremental: true, session: r.session, query: r.query}
		prepare := r.ground
		if previous == solver.Unsatisfiable {
			prepare = r.askWindows
		}
		if err := prepare(ctx, call); err != nil {
			return err
		}
		call.earlier = r.windows.Counts()
		if !yield(call) {
			return nil
		}
		previous = call.Verdict()
		if loop.Ends(horizon, previous) {
			return nil
		}
	}
}

// askWindows gives call what the window solver finds out, and grounds it only if that is not enough.
func (r *incrementalRun) askWindows(ctx context.Context, call *Call) error {
	start := time.Now()
	outcome, err := r.windows.Ask(ctx, call.Horizon)
	if err != nil {
		return err
	}
	call.Searched = time.Since(start)
	call.isRefuted = outcome == solver.Unsatisfiable
	// The last call is grounded anyway, since the window solver does not warn of all steps.
	if call.isRefuted && !r.loop.Ends(call.Horizon, outcome) {
		call.Program = r.windows.Program()
		return nil
	}
	if err := r.ground(ctx, call); err != nil {
		return err
	}
	if outcome == solver.Satisfiable {
		call.known = sameAtoms(call.Program, r.windows.Program(), r.windows.Model())
	}
	return nil
}

// ground gives call the program of its own horizon.
func (r *incrementalRun) ground(ctx context.Context, call *Call) (err error) {
	call.Program, err = r.workspace.AtHorizon(call.Horizon).Ground(ctx, r.grounding)
	return err
}

// sameAtoms returns the assumptions under which program has the atoms of model, which is
// one of another program.
func sameAtoms(program, other *ground.Program, model *solver.Model) (assumptions []ground.Literal) {
	copier := terms.NewCopier(program.Symbols, other.Symbols)
	for atom := ground.Atom(1); int(atom) <= program.Atoms(); atom++ {
		name := program.Symbol(atom)
		if name == symbol.None || program.IsFact(atom) {
			continue
		}
		sign := ast.Not
		if model.Holds(other.Lookup(copier.Term(name))) {
			sign = ast.Positive
		}
		assumptions = append(assumptions, atom.Literal(sign))
	}
	return assumptions
}

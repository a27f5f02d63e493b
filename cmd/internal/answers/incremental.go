package answers

import (
	"context"
	"iter"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/internal/terms"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// An incrementalRun makes the calls of a program that includes <incmode>.
//
// A horizon that may have answers is grounded and solved like any other program. While
// there are none, a [workspace.Scout] is asked first, which refutes a horizon far sooner.
type incrementalRun struct {
	workspace *workspace.Workspace
	request   Request
	grounding grounder.Options
	loop      workspace.Loop
	scout     *workspace.Scout

	warned map[warning]bool
	work   iter.Seq[grounder.Work] // of the latest grounding
}

type warning struct {
	at      source.Span
	message string
}

func runIncrementally(ctx context.Context, w *workspace.Workspace, request Request, yield func(*Call, error) bool) {
	r := &incrementalRun{workspace: w, request: request, warned: map[warning]bool{}}
	r.grounding.Setting = request.Setting()
	r.grounding.Warn = r.warn
	if request.Profile != nil {
		r.grounding.Profile = func(work iter.Seq[grounder.Work]) { r.work = work }
	}
	err := r.run(ctx, func(call *Call) bool { return yield(call, nil) })
	if r.work != nil {
		request.Profile(r.work)
	}
	if err != nil {
		yield(nil, err)
	}
}

// warn passes each warning on once, although each grounding repeats the steps of the last.
func (r *incrementalRun) warn(d source.Diagnostic) {
	key := warning{d.Span, d.Message}
	if !r.warned[key] {
		r.warned[key] = true
		r.workspace.Warn(d)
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
	r.scout = r.workspace.Scout(loop, r.grounding, r.request.Options)
	previous := workspace.Unknown
	for horizon := loop.First; ; horizon++ {
		call := &Call{Horizon: horizon, Incremental: true, limits: r.workspace, request: r.request}
		prepare := r.ground
		if previous == workspace.Unsatisfiable {
			prepare = r.askScout
		}
		if err := prepare(ctx, call); err != nil {
			return err
		}
		if !yield(call) {
			return nil
		}
		previous = call.outcome()
		if loop.Ends(horizon, previous) {
			return nil
		}
	}
}

// askScout gives call what the scout finds out, and grounds it only if that is not enough.
func (r *incrementalRun) askScout(ctx context.Context, call *Call) error {
	start := time.Now()
	outcome, err := r.scout.Ask(ctx, call.Horizon)
	if err != nil {
		return err
	}
	call.Scouting = time.Since(start)
	call.isRefuted = outcome == workspace.Unsatisfiable
	// The last call is grounded anyway, since a scout does not warn of all steps.
	if call.isRefuted && !r.loop.Ends(call.Horizon, outcome) {
		call.Program = r.scout.Program()
		return nil
	}
	if err := r.ground(ctx, call); err != nil {
		return err
	}
	if outcome == workspace.Satisfiable {
		call.known = sameAtoms(call.Program, r.scout.Program(), r.scout.Model())
	}
	return nil
}

// ground gives call the program of its own horizon.
func (r *incrementalRun) ground(ctx context.Context, call *Call) (err error) {
	call.Program, err = r.workspace.AtHorizon(call.Horizon).Ground(ctx, r.grounding)
	if err == nil {
		r.request.Projection.apply(call.Program)
	}
	return err
}

func (c *Call) outcome() workspace.Outcome {
	switch {
	case c.Found > 0:
		return workspace.Satisfiable
	case c.Exhausted:
		return workspace.Unsatisfiable
	}
	return workspace.Unknown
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

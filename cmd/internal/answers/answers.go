// Package answers lists the answers of a program, as the main command prints them.
//
// A run is a series of calls of the solver, and each call is a series of models. An
// ordinary program has one call. One that includes <incmode> has a call for each horizon.
//
//	for call, err := range answers.Run(ctx, w, answers.Request{Models: answers.Usual}) {
//		for model, err := range call.Models(ctx) {
//			fmt.Println(model)
//		}
//		fmt.Println(call.Found, call.Exhausted)
//	}
//
// Both series are lazy, so a caller may print millions of models and keep none, or stop
// and go on later through [iter.Pull2]. An error ends its series.
package answers

import (
	"context"
	"iter"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
)

// Special values of [Request.Models].
const (
	// All asks for every model.
	All = 0
	// Usual asks for one answer. Where only the last model is final, which is so with
	// costs and with consequences, it asks for all.
	Usual = -1
)

// A Request says which models are wanted.
type Request struct {
	// Options are the solver's. Their Project is set from Projection.
	Options    solver.Options
	Projection Projection
	// Models is the most that one call yields, or [All] or [Usual]. Where the optimal
	// answers are listed, only these count.
	Models int
	// Profile, if set, is given the work of the last grounding, as in [grounder.Options].
	Profile func(iter.Seq[grounder.Work])
}

// Setting returns how to ground. The fast way leaves out atoms that are in no stable model,
// though they may be in a supported one.
func (r Request) Setting() grounder.Setting {
	if r.Options.Supported {
		return grounder.Plain
	}
	return grounder.Fast
}

// A Projection says by which atoms answers are told apart.
type Projection uint8

// The projections, with their names in clingo's --project.
const (
	NoProjection   Projection = iota // no
	OnEither                         // auto: those of #project if there are any, or else the shown ones
	OnShown                          // show: even if there is a #project
	OnProjectAtoms                   // project: even if there are none
)

// apply overrides the solver's own choice of atoms, which is that of OnEither.
func (p Projection) apply(program *ground.Program) {
	switch {
	case p == OnShown:
		program.Projected = nil
	case p == OnProjectAtoms && len(program.Projected) == 0:
		program.Projected = []ground.Atom{0} // no atom tells two answers apart
	}
}

// Run yields the calls of a run, each once it is grounded. It can be gone through once.
// It lets go of w before the search of an ordinary program, so a caller that does so too
// frees the syntax tree. If the settings of w have a horizon, only its call is made.
func Run(ctx context.Context, w *workspace.Workspace, request Request) iter.Seq2[*Call, error] {
	request.Options.Project = request.Projection != NoProjection
	return func(yield func(*Call, error) bool) {
		if _, err := w.Tree(ctx); err == nil && w.IsIncremental() {
			runIncrementally(ctx, w, request, yield)
			return
		}
		program, err := w.Ground(ctx, grounder.Options{Setting: request.Setting(), Profile: request.Profile})
		if err != nil {
			yield(nil, err)
			return
		}
		w = w.Open() // only its limits are still needed
		request.Projection.apply(program)
		yield(&Call{Program: program, limits: w, request: request}, nil)
	}
}

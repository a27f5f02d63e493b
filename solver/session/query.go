package session

import (
	"context"
	"iter"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// All is the [Query.Models] that asks for every model.
const All = -1

// A Query says which models are wanted, as clingo's flags do. The zero value asks for one
// answer, or with costs for ever cheaper ones.
type Query struct {
	// Options are the solver's. The session sets their Project, Assumptions and Limit.
	Options    solver.Options
	Projection Projection
	// Models is the most that one call yields, or [All]. Where the optimal answers are listed,
	// only these count. 0 is one model, or all where only the last is final, which is so with
	// costs and with consequences.
	Models int
	// Profile, if set, is given the work of the last grounding, as in [grounder.Options].
	Profile func(iter.Seq[grounder.Work])
}

// setting returns how to ground. The fast way leaves out atoms that are in no stable model,
// though they may be in a supported one.
func (q Query) setting() grounder.Setting {
	if q.Options.Supported {
		return grounder.Plain
	}
	return grounder.Fast
}

// A Projection says by which atoms answers are told apart. The zero value is all of them.
type Projection string

// The projections, under clingo's names for them.
const (
	OnEither       Projection = "auto"    // those of #project if there are any, or else the shown ones
	OnShown        Projection = "show"    // the shown ones, even if there is a #project
	OnProjectAtoms Projection = "project" // those of #project, even if there are none
)

// atoms returns what stands in for the atoms of #project. The solver's own choice is that of OnEither.
func (p Projection) atoms(projected []ground.Atom) []ground.Atom {
	switch {
	case p == OnShown:
		return nil
	case p == OnProjectAtoms && len(projected) == 0:
		return []ground.Atom{0} // no atom tells two answers apart
	}
	return projected
}

// Calls yields the calls of the solver that a run makes, each once it is grounded. An ordinary
// program has one, and one that includes <incmode> has a call for each horizon.
//
//	for call, err := range s.Calls(ctx, session.Query{Models: session.All}) {
//		for model, err := range call.Models(ctx) {
//			fmt.Println(model)
//		}
//		fmt.Println(call.Verdict())
//	}
//
// Both series are lazy, so a caller may print millions of models and keep none, or stop
// and go on later through [iter.Pull2]. An error ends its series.
func (s *Session) Calls(ctx context.Context, query Query) iter.Seq2[*Call, error] {
	return func(yield func(*Call, error) bool) {
		program := s.grounded[query.setting()]
		if program == nil || query.Profile != nil {
			w := s.open()
			tree, err := w.Tree(ctx)
			if err != nil {
				yield(nil, err)
				return
			}
			s.definitions.Statements = cite.Filter(tree.Statements, isConst)
			if w.IsIncremental() {
				s.runIncrementally(ctx, w, query, yield)
				return
			}
			if program, err = w.Ground(ctx, grounder.Options{Setting: query.setting(), Screens: true, Profile: query.Profile}); err != nil {
				yield(nil, err)
				return
			}
			s.grounded = map[grounder.Setting]*ground.Program{query.setting(): program}
		}
		yield(&Call{Program: program, session: s, query: query}, nil)
	}
}

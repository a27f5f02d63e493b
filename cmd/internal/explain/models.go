package explain

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Models are all classical models of the ground rules, the stable ones first and then
// the other supported ones.
type Models struct {
	cite.List[Model]
	Supported int `json:"supported"` // how many of them are
	Stable    int `json:"stable"`
	// Common is what follows from the facts, if that is too much to repeat in each model.
	Common []string `json:"common,omitempty"`
}

// A Model is a classical model, and how far it gets.
type Model struct {
	Atoms   []string `json:"atoms"`
	Verdict Verdict  `json:"verdict"`
	Blamed  []string `json:"blamed,omitempty"` // the unsupported or the unfounded atoms
}

// canListModels reports whether each set of so many open atoms can be tried at once:
// with no more work than for a small program and maxOpenAtoms.
func (e *explainer) canListModels(open int) bool {
	return open <= maxOpenAtoms && len(e.rules)<<open <= cite.MaxRows<<maxOpenAtoms
}

// models tries each set of the open atoms, since every model has the certain ones.
func (e *explainer) models(ctx context.Context, certain semantics.Set, open []ground.Atom) (*Models, error) {
	trials := map[Verdict][]trial{}
	for set := range semantics.Supersets(certain, open) {
		t, err := e.try(ctx, set)
		if err != nil {
			return nil, err
		}
		trials[t.verdict()] = append(trials[t.verdict()], t)
	}
	models := &Models{
		Supported: len(trials[Stable]) + len(trials[Unfounded]),
		Stable:    len(trials[Stable]),
	}
	var common semantics.Set
	if len(certain) > cite.FewRows {
		common = certain
		models.Common = e.members(common)
	}
	classical := slices.Concat(trials[Stable], trials[Unfounded], trials[Unsupported])
	models.List = cite.First(classical, e.rows.Or(maxListed), func(t trial) Model {
		maps.DeleteFunc(t.set, func(a ground.Atom, _ bool) bool { return common[a] })
		blamed := t.unsupported
		if blamed == nil {
			blamed = t.unfounded
		}
		return Model{e.members(t.set), t.verdict(), cite.Atoms(e.program, blamed)}
	})
	return models, nil
}

package explain

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Models are the classical models of the ground rules, the stable ones first and then
// the other supported ones.
type Models struct {
	cite.List[Model]
	Supported int `json:"supported"` // how many of them are
	Stable    int `json:"stable"`
	// AtLeast names the counts at which the search stopped, so that there may be more.
	AtLeast []Class `json:"atLeast,omitempty"`
	// Common is what follows from the facts, if that is too much to repeat in each model.
	Common []string `json:"common,omitempty"`
}

// A Class is a kind of model that is counted.
type Class string

// The classes.
const (
	ClassicalModels   Class = "classical"
	SupportedModels   Class = "supported"
	StableModels      Class = "stable"
	HereThereModels   Class = "ht"
	EquilibriumModels Class = "equilibrium"
)

// A Model is a classical model, and how far it gets.
type Model struct {
	Atoms   []string `json:"atoms"`
	Verdict Verdict  `json:"verdict"`
	Blamed  []string `json:"blamed,omitempty"` // the unsupported or the unfounded atoms
}

func showModels(ctx context.Context, e *explainer, atoms []ground.Atom, result *Result) (err error) {
	result.Models, err = e.models(ctx, atoms, e.rows.Or(cite.MaxRows))
	return err
}

// models counts the models over atoms, and judges the first limit of them.
func (e *explainer) models(ctx context.Context, atoms []ground.Atom, limit int) (*Models, error) {
	supported, err := e.supported(ctx, atoms)
	if err != nil {
		return nil, err
	}
	models := &Models{List: cite.List[Model]{Items: []Model{}}}
	classes := []struct {
		name    Class
		variant *ground.Program
		count   *int
	}{
		{StableModels, e.program, &models.Stable},
		{SupportedModels, supported, &models.Supported},
		{ClassicalModels, e.classical(atoms), &models.Total},
	}
	var sets []semantics.Set
	for _, class := range classes { // each includes those before it
		found, err := e.enumerate(ctx, class.variant, e.allowance())
		if err != nil {
			return nil, err
		}
		sets = union(sets, found.sets)
		*class.count = len(sets)
		if !found.isWhole {
			models.AtLeast = append(models.AtLeast, class.name)
		}
	}
	common := e.common()
	models.Common = e.members(common)
	for _, set := range cite.Cut(sets, limit).Items {
		t, err := e.try(ctx, set)
		if err != nil {
			return nil, err
		}
		blamed := t.unsupported
		if blamed == nil {
			blamed = t.unfounded
		}
		models.Items = append(models.Items, Model{e.membersBeyond(common, set), t.verdict(), cite.Atoms(e.program, blamed)})
	}
	return models, nil
}

// union returns sets, and then those of others that are new.
func union(sets, others []semantics.Set) []semantics.Set {
	key := func(set semantics.Set) string { return fmt.Sprint(slices.Sorted(maps.Keys(set))) }
	isKnown := cite.SetBy(sets, key)
	return append(sets, cite.Filter(others, func(set semantics.Set) bool { return !isKnown[key(set)] })...)
}

// common returns what every model holds since it follows from the facts, if that is much.
func (e *explainer) common() semantics.Set {
	if certain := textbook.Certain(e.program, e.rules); len(certain) > cite.FewRows {
		return certain
	}
	return semantics.Set{}
}

// membersBeyond returns the members of set that are not common.
func (e *explainer) membersBeyond(common, set semantics.Set) []string {
	return e.members(cite.Set(e.atoms(func(a ground.Atom) bool { return set[a] && !common[a] })))
}

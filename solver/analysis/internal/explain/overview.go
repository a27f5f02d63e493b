package explain

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

const (
	maxOpenAtoms = 10 // whose subsets are all tried: 1,024 of them
	maxListed    = 16 // loops or models: all sets of four atoms
	maxExamples  = 2  // instances of a statement, which show what varies
)

// An Overview goes from the ground rules of a satisfiable program to its stable models,
// as a lecture does.
type Overview struct {
	Rules      GroundRules `json:"rules"`
	Completion Completion  `json:"completion"`
	Loops      Loops       `json:"loops"`
	Models     *Models     `json:"models,omitempty"` // nil if there are too many sets to try
	Answer     []string    `json:"answer"`           // one stable model
}

// GroundRules are listed one by one or, if they are many, as facts and statements.
type GroundRules struct {
	Count int `json:"count"`
	Atoms int `json:"atoms"` // how many they mention

	All        []cite.Rule                `json:"all,omitempty"`
	Facts      []string                   `json:"facts,omitempty"`
	Statements *cite.List[cite.Instances] `json:"statements,omitempty"`
}

// overview returns the overview of a program of which answer is a stable model.
func (e *explainer) overview(ctx context.Context, answer semantics.Set) (*Overview, error) {
	o := &Overview{Answer: e.members(answer)}
	if len(e.rules) <= cite.MaxRows {
		wider, _, err := e.withUnderivableLoops(ctx, inLoops)
		if err != nil {
			return nil, err
		}
		if len(wider.rules) <= cite.MaxRows {
			e = wider
		}
	}
	atoms := e.mentioned()
	o.Rules = e.groundRules(len(atoms))
	o.Completion = e.completion(atoms)
	var err error
	if o.Loops, err = e.loops(ctx, atoms, e.rows.Or(maxListed)); err != nil {
		return nil, err
	}
	if e.hasFewModels(len(atoms) - len(textbook.Certain(e.program, e.rules))) {
		if o.Models, err = e.models(ctx, atoms, e.rows.Or(maxListed)); err != nil {
			return nil, err
		}
	}
	return o, nil
}

// hasFewModels reports whether all models can be had at once if the facts leave so many
// atoms open: with no more work than for a small program and maxOpenAtoms.
func (e *explainer) hasFewModels(open int) bool {
	return open <= maxOpenAtoms && len(e.rules)<<open <= cite.MaxRows<<maxOpenAtoms
}

// mentioned returns the atoms in the rules, in the order of terms.
func (e *explainer) mentioned() []ground.Atom {
	mentioned := cite.Set(textbook.MentionedBy(e.program, e.rules...))
	return cite.Sorted(e.program, e.atoms(func(a ground.Atom) bool { return mentioned[a] }))
}

func (e *explainer) groundRules(atoms int) GroundRules {
	if e.isSmall() {
		return GroundRules{Count: len(e.rules), Atoms: atoms, All: cite.Each(e.rules, e.instance)}
	}
	var facts []ground.Atom
	var rules []ground.Rule
	for _, rule := range e.rules {
		if textbook.IsFact(e.program, rule) {
			facts = append(facts, rule.Head[0].Atom())
		} else {
			rules = append(rules, rule)
		}
	}
	statements := cite.First(textbook.ByStatement(rules), e.rows.Or(cite.MaxRows/maxExamples), func(instances []ground.Rule) cite.Instances {
		return cite.InstancesOf(e.program, instances, e.rows.Or(maxExamples))
	})
	return GroundRules{Count: len(e.rules), Atoms: atoms, Facts: cite.Atoms(e.program, facts), Statements: &statements}
}

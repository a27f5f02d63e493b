package explain

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Reduct is what a set leaves of the program: rule by rule or, if that would be
// long, statement by statement.
type Reduct struct {
	Rules      []ReducedRule                `json:"rules,omitempty"`
	Statements *cite.List[ReducedStatement] `json:"statements,omitempty"` // without the facts
	// Model is nil if the set is no model and the reduct is not definite.
	Model *ReductModel `json:"model,omitempty"`
}

// A ReducedRule is what the reduct makes of one ground rule.
type ReducedRule struct {
	Rule cite.Rule         `json:"rule"`
	Left cite.List[string] `json:"left"` // a choice leaves one rule for each chosen atom
	// Blocker is the false literal for which the rule is dropped, if there is one.
	Blocker *cite.Literal `json:"blocker,omitempty"`
}

// A ReducedStatement counts what the reduct keeps of one statement.
type ReducedStatement struct {
	Statement cite.Rule `json:"statement"`
	Instances int       `json:"instances"`
	Kept      int       `json:"kept"`
}

// A ReductModel is what the set is held against.
type ReductModel struct {
	Kind  ModelKind `json:"kind"`
	Atoms []string  `json:"atoms"`
	Lacks []string  `json:"lacks,omitempty"` // the atoms of the set that it does without
	// Others are further minimal models, beside one of the kind [Minimal].
	Others [][]string `json:"others,omitempty"`
	// NoMore says that the reduct has no minimal model but these.
	NoMore bool `json:"noMore,omitempty"`
}

// A ModelKind says what is known of a [ReductModel].
type ModelKind string

// The kinds of model.
const (
	Derived ModelKind = "derived" // from nothing; it may violate a constraint
	Least   ModelKind = "least"   // derived from nothing, and contained in every model
	Minimal ModelKind = "minimal" // the set itself, and no smaller set is a model
	Smaller ModelKind = "smaller" // a model that is a proper subset of the set
)

// maxOtherModels is enough to show that a reduct has several minimal models.
const maxOtherModels = 3

func (e *explainer) reduct(ctx context.Context, t trial) (*Reduct, error) {
	result, reduced := e.reduce(t.set)
	if t.verdict() == NotAModel {
		result.Model = e.derivedFrom(reduced)
		return result, ctx.Err()
	}
	var err error
	result.Model, err = e.reductModel(ctx, t, reduced)
	return result, err
}

// reduce returns the reduct by set for a reader, without its model, and as rules.
func (e *explainer) reduce(set semantics.Set) (*Reduct, []ground.Rule) {
	p := e.program
	reduct := e.reductBy(set)
	result := &Reduct{}
	var reduced []ground.Rule
	var statements []ReducedStatement
	for _, instances := range textbook.ByStatement(e.rules) {
		kept := 0
		for _, rule := range instances {
			left := textbook.Reduce(reduct, rule)
			reduced = append(reduced, left...)
			if len(left) > 0 {
				kept++
			}
			if e.isSmall() {
				result.Rules = append(result.Rules, e.reducedRule(reduct, rule, left))
			}
		}
		if !e.isSmall() && !textbook.IsFact(p, instances[0]) {
			statement := cite.Statement(p, instances[0].Origin)
			statements = append(statements, ReducedStatement{statement, len(instances), kept})
		}
	}
	if !e.isSmall() {
		first := cite.Cut(statements, e.rows.Or(cite.MaxRows))
		result.Statements = &first
	}
	return result, reduced
}

func (e *explainer) reducedRule(reduct semantics.Reduct, rule ground.Rule, left []ground.Rule) ReducedRule {
	reduced := ReducedRule{Rule: e.instance(rule), Left: cite.First(left, e.rows.Or(cite.MaxRows), e.program.RuleText)}
	if blocker := textbook.Blocker(reduct, rule.Body); blocker != 0 {
		reduced.Blocker = e.literal(blocker)
	}
	return reduced
}

// derivedFrom returns what a reduct derives, or nil if it leaves a choice of how.
func (e *explainer) derivedFrom(reduced []ground.Rule) *ReductModel {
	for _, rule := range reduced {
		if len(rule.Head) > 0 && !textbook.IsDefinite(e.program, rule) {
			return nil
		}
	}
	return &ReductModel{Kind: Derived, Atoms: e.members(textbook.Certain(e.program, reduced))}
}

// reductModel says how a set that is a model stands to the other models of its reduct.
func (e *explainer) reductModel(ctx context.Context, t trial, reduced []ground.Rule) (*ReductModel, error) {
	model := &ReductModel{
		Atoms: e.members(t.derivation.Model),
		Lacks: cite.Atoms(e.program, t.unfounded),
	}
	// The derivation stays inside the set, where a disjunction may seem to leave no choice.
	isDisjunctive := slices.ContainsFunc(reduced, func(rule ground.Rule) bool {
		return textbook.IsDisjunctive(e.program, rule)
	})
	switch {
	case t.derivation.Forced && !isDisjunctive:
		model.Kind = Least
	case t.verdict() != Stable:
		model.Kind = Smaller
	default:
		model.Kind = Minimal
		return model, e.addOtherModels(ctx, model, t.set, reduced)
	}
	return model, nil
}

// addOtherModels lists minimal models of a reduct besides set. They are its answer sets,
// unless an aggregate or a condition in a body acts like a "not"; then it lists none.
func (e *explainer) addOtherModels(ctx context.Context, model *ReductModel, set semantics.Set, reduced []ground.Rule) error {
	p := e.program.Blank()
	isFormula := func(l ground.Literal) bool { return p.Formula(l.Atom()) != nil }
	for _, rule := range reduced {
		if slices.ContainsFunc(rule.Body, isFormula) {
			return nil
		}
		p.AddRule(rule)
	}
	most := e.rows.Or(maxOtherModels)
	found, err := e.enumerate(ctx, p, most+1) // the verdict does not rest on these, so the budget may end them
	others := slices.DeleteFunc(found.sets, func(other semantics.Set) bool { return maps.Equal(other, set) })
	model.Others = cite.Each(others[:min(len(others), most)], e.members)
	model.NoMore = found.isWhole
	slices.SortFunc(model.Others, slices.Compare)
	return err
}

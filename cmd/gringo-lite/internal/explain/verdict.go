package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A verdict says how far a set gets on the way from model to stable model.
type verdict struct {
	set         semantics.Set
	violated    []ground.Rule // if there are any, the fields below are not set
	unsupported []ground.Atom
	// The derivation's model is smaller than the set unless that is stable.
	derivation textbook.Derivation
	unfounded  []ground.Atom // the difference
}

func (v verdict) isStable() bool { return len(v.violated)+len(v.unfounded) == 0 }

func (e *explainer) judge(ctx context.Context, set semantics.Set) (v verdict, err error) {
	v.set = set
	for _, rule := range e.rules {
		if ctx.Err() == nil && !semantics.Satisfies(e.program, rule, set) {
			v.violated = append(v.violated, rule)
		}
	}
	if v.violated != nil {
		return v, ctx.Err()
	}
	reduct := semantics.Reduct{Program: e.program, Candidate: set}
	if v.derivation, err = textbook.Derive(ctx, reduct, e.rules); err != nil {
		return v, err
	}
	if !v.derivation.Least && len(v.derivation.Model) == len(set) {
		smaller, err := e.smallerModel(ctx, reduct)
		if smaller == nil {
			return v, err
		}
		v.derivation.Model = smaller
	}
	v.unfounded = e.atoms(func(a ground.Atom) bool { return set[a] && !v.derivation.Model[a] })
	if v.unfounded != nil {
		v.unsupported = e.atoms(func(a ground.Atom) bool { return set[a] && ctx.Err() == nil && !e.IsSupported(a, set) })
	}
	return v, ctx.Err()
}

// smallerModel asks the solver for a model of the reduct that is a proper subset of
// the candidate, and returns nil if there is none. Where all atoms are free choices,
// the answer sets are the classical models.
func (e *explainer) smallerModel(ctx context.Context, reduct semantics.Reduct) (semantics.Set, error) {
	rules := e.applicable(reduct)
	p := e.program.Blank()
	var all []ground.Literal
	for a := range reduct.Candidate {
		all = append(all, a.Literal(ast.Positive))
	}
	slices.Sort(all)
	textbook.Choose(p, all)
	p.AddRule(ground.Rule{Body: all})
	// The candidate settles each "not" inside a formula.
	always := p.AddFormula(ground.Formula{Kind: ground.Conjunction})
	var settle func([]ground.Literal) []ground.Literal
	settle = func(literals []ground.Literal) (settled []ground.Literal) {
		for _, l := range literals {
			if f := p.Formula(l.Atom()); l.Sign() != ast.Positive && reduct.Holds(reduct.Candidate, l) {
				l = always.Literal(ast.Positive)
			} else if l.Sign() != ast.Positive {
				l = always.Literal(ast.Not)
			} else if f != nil {
				copied := ground.Formula{Kind: f.Kind, Function: f.Function, Guards: f.Guards}
				for _, element := range f.Elements {
					copied.Elements = append(copied.Elements, ground.Element{Tuple: element.Tuple, Literals: settle(element.Literals), Condition: settle(element.Condition)})
				}
				l = p.AddFormula(copied).Literal(ast.Positive)
			}
			settled = append(settled, l)
		}
		return settled
	}
	for _, rule := range rules {
		// As a constraint, since a head could bring in an atom from outside the candidate.
		body := settle(rule.Body)
		for _, disjunct := range textbook.Alternatives(p, rule) {
			holds := p.AddFormula(ground.Formula{Kind: ground.Projection, Elements: []ground.Element{{Condition: disjunct.Literals}}})
			body = append(body, holds.Literal(ast.Not))
		}
		p.AddRule(ground.Rule{Body: body})
	}
	return e.solveVariant(ctx, p)
}

// unfoundedLoop returns a loop of unfounded atoms that is unfounded by itself, or nil.
// Only the rules whose body holds can tie it to others.
func (e *explainer) unfoundedLoop(v verdict) []ground.Atom {
	applicable := e.applicable(semantics.Reduct{Program: e.program, Candidate: v.set})
	if loops := textbook.Define(e.program, applicable).Loops(v.unfounded); len(loops) > 0 {
		return loops[0]
	}
	return nil
}

// applicable returns the reduct of the rules whose body holds in the candidate.
func (e *explainer) applicable(reduct semantics.Reduct) (rules []ground.Rule) {
	for _, rule := range e.rules {
		if reduct.Holds(reduct.Candidate, rule.Body...) {
			rules = append(rules, textbook.Reduce(reduct, rule)...)
		}
	}
	return rules
}

package explain

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Verdict says how far a set gets on the way from model to stable model.
type Verdict string

// The verdicts. Each of the first four has passed the tests of those before it.
const (
	NotAModel   Verdict = "not-a-model" // it violates a rule
	Unsupported Verdict = "unsupported" // no rule applies for one of its atoms
	Unfounded   Verdict = "unfounded"   // some atoms are supported only by each other
	Stable      Verdict = "stable"

	// The other two are for an answer line that no hidden atoms make stable.
	NoSuchAtoms Verdict = "no-such-atoms" // no answer set shows exactly its atoms
	NoSuchTerms Verdict = "no-such-terms" // those that do show other terms
)

// A trial is the findings from which the verdict on a set follows.
type trial struct {
	set         semantics.Set
	violated    []ground.Rule // if there are any, the fields below are not set
	unsupported []ground.Atom
	derivation  textbook.Derivation // its model is smaller than the set unless that is stable
	unfounded   []ground.Atom       // the difference
}

func (t trial) verdict() Verdict {
	switch {
	case t.violated != nil:
		return NotAModel
	case t.unsupported != nil:
		return Unsupported
	case t.unfounded != nil:
		return Unfounded
	}
	return Stable
}

func (e *explainer) reductBy(set semantics.Set) semantics.Reduct {
	return semantics.Reduct{Program: e.program, Candidate: set}
}

// try holds set against the definition of a stable model.
func (e *explainer) try(ctx context.Context, set semantics.Set) (t trial, err error) {
	t.set = set
	for _, rule := range e.rules {
		if err := ctx.Err(); err != nil {
			return t, err
		}
		if !semantics.Satisfies(e.program, rule, set) {
			t.violated = append(t.violated, rule)
		}
	}
	if t.violated != nil {
		return t, nil
	}
	if t.derivation, err = textbook.Derive(ctx, e.reductBy(set), e.rules); err != nil {
		return t, err
	}
	if !t.derivation.Forced && len(t.derivation.Model) == len(set) { // other steps may derive less
		smaller, found, err := e.solveVariant(ctx, e.smallerModels(set))
		if !found {
			return t, err
		}
		t.derivation.Model = smaller
	}
	t.unfounded = e.atoms(func(a ground.Atom) bool { return set[a] && !t.derivation.Model[a] })
	if t.unfounded == nil {
		return t, nil
	}
	for _, a := range slices.Sorted(maps.Keys(set)) {
		if err := ctx.Err(); err != nil {
			return t, err
		}
		if !e.definitions.IsSupported(a, set) {
			t.unsupported = append(t.unsupported, a)
		}
	}
	return t, nil
}

// smallerModels returns a variant whose answer sets are the proper subsets of set that
// are models of its reduct. Where all atoms are free choices, the answer sets are the
// classical models.
func (e *explainer) smallerModels(set semantics.Set) *ground.Program {
	rules := e.applicable(set)
	p := e.program.Blank()
	all := textbook.Signed(ast.Positive, slices.Sorted(maps.Keys(set))...)
	textbook.Choose(p, all)
	p.AddRule(ground.Rule{Body: all})
	for _, rule := range rules {
		// As a constraint, since a head could bring in an atom from outside the set.
		body := slices.Concat(settle(p, e.reductBy(set), rule.Body), noneOf(p, textbook.Alternatives(p, rule)))
		p.AddRule(ground.Rule{Body: body})
	}
	return p
}

// settle returns literals for p in which each "not", also inside a formula, is replaced
// by the truth value that the candidate gives it.
func settle(p *ground.Program, reduct semantics.Reduct, literals []ground.Literal) (settled []ground.Literal) {
	for _, l := range literals {
		formula := p.Formula(l.Atom())
		switch {
		case l.Sign() != ast.Positive && reduct.Holds(reduct.Candidate, l):
			l = textbook.AnyOf(p).Not()
		case l.Sign() != ast.Positive:
			l = textbook.AnyOf(p)
		case formula != nil:
			copied := *formula
			copied.Elements = slices.Clone(formula.Elements)
			for i, element := range copied.Elements {
				copied.Elements[i].Literals = settle(p, reduct, element.Literals)
				copied.Elements[i].Condition = settle(p, reduct, element.Condition)
			}
			l = p.AddFormula(copied).Literal(ast.Positive)
		}
		settled = append(settled, l)
	}
	return settled
}

// unfoundedLoop returns a loop of unfounded atoms that is unfounded by itself, or else
// all of them. Only the rules whose body holds can tie it to others.
func (e *explainer) unfoundedLoop(t trial) []ground.Atom {
	loops := textbook.Define(e.program, e.applicable(t.set)).Loops(t.unfounded)
	if len(loops) == 0 {
		return t.unfounded
	}
	return loops[0]
}

// applicable returns the reduct of the rules whose body holds in set.
func (e *explainer) applicable(set semantics.Set) (rules []ground.Rule) {
	reduct := e.reductBy(set)
	for _, rule := range e.rules {
		if reduct.Holds(set, rule.Body...) {
			rules = append(rules, textbook.Reduce(reduct, rule)...)
		}
	}
	return rules
}

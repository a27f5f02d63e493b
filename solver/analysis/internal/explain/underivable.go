package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// naiveSteps bounds the naive instantiation to about a tenth of a second.
const naiveSteps = 500_000

// wideExplainer returns the explainer for a view of the whole program. It has each instance
// that can apply in a supported model or, if isWhole is false, in a stable one.
func (q question) wideExplainer(ctx context.Context, w *workspace.Workspace) (e *explainer, isWhole bool, err error) {
	if e, err = q.explainer(ctx, w); err != nil {
		return nil, false, err
	}
	return e.withUnderivableLoops(ctx, textbook.Definitions.Heads)
}

// withUnderivableLoops grounds the program again so that the loops show that nothing leads
// into. A grounder drops these, and with them the difference between supported and stable
// models. Of the rules that can apply in a supported model, pick gives the atoms to add.
//
// It returns e itself and false if that cannot be had: the program may be too large, and
// the extra atoms may overflow where the program's own do not.
func (e *explainer) withUnderivableLoops(ctx context.Context, pick func(textbook.Definitions) []ground.Atom) (_ *explainer, isWhole bool, err error) {
	if len(e.index.PositivelyRecursive()) == 0 || !slices.ContainsFunc(e.index.Rules, derivesWithVariables) {
		return e, true, nil
	}
	options := reference.Options{Constants: e.workspace.Settings().Constants, Limit: naiveSteps}
	naive, err := reference.Naive(ctx, textbook.WithoutConstraints(e.index.Tree), options)
	if err != nil {
		return e, false, ctx.Err()
	}
	definitions := textbook.Define(naive, supportable(naive))
	if len(inLoops(definitions)) == 0 {
		return e, true, nil
	}
	wider, err := e.regrounded(ctx, termsOf(naive, pick(definitions)))
	if err != nil {
		return e, false, ctx.Err()
	}
	return wider, true, nil
}

// widenedFor returns e with the loops that nothing leads into, and set in the atoms of that.
func (e *explainer) widenedFor(ctx context.Context, set semantics.Set) (*explainer, semantics.Set, error) {
	wider, _, err := e.withUnderivableLoops(ctx, textbook.Definitions.Heads)
	if err != nil || wider == e {
		return e, set, err
	}
	return wider, wider.setOfTerms(e.terms(set)), nil
}

// withLoopsBehind returns a wider explainer if the atoms of a question, or those that they need, have a
// rule only by way of such a loop, since the loop is then the reason why they never hold. Otherwise it returns e.
func (e *explainer) withLoopsBehind(ctx context.Context, subject []*ast.Term) (*explainer, error) {
	underivable := semantics.Set{}
	seen := semantics.Set{0: true}
	for pending := cite.Each(subject, e.atom); len(pending) > 0; pending = pending[1:] {
		a := pending[0]
		if seen[a] {
			continue
		}
		seen[a] = true
		supports := e.definitions.Supports(a)
		if supports == nil {
			underivable[a] = true
		}
		for _, s := range supports {
			pending = append(pending, textbook.Positive(e.program, s.Body...)...)
		}
	}
	if len(underivable) == 0 {
		return e, nil
	}
	wider, _, err := e.withUnderivableLoops(ctx, textbook.Definitions.Heads)
	if err != nil || !slices.ContainsFunc(e.terms(underivable), func(t *ast.Term) bool { return wider.matches(t) != nil }) {
		return e, err
	}
	return wider, nil
}

func inLoops(d textbook.Definitions) []ground.Atom { return slices.Concat(d.Loops(d.Heads())...) }

// derivesWithVariables reports whether a grounder may drop instances of rule that matter.
func derivesWithVariables(rule *ast.Rule) bool {
	return len(rule.Head) > 0 && len(ast.Variables(rule)) > 0
}

// regrounded returns an explainer like e for which atoms are possible too.
func (e *explainer) regrounded(ctx context.Context, atoms []*ast.Term) (*explainer, error) {
	options := grounder.Options{Atoms: slices.Concat(e.assumed, atoms), Warn: func(source.Diagnostic) {}}
	wider, err := newExplainer(ctx, e.workspace, options)
	if err != nil {
		return nil, err
	}
	wider.budget = e.budget
	wider.rows = e.rows
	return wider, nil
}

// supportable returns the rules of p that can apply in a supported model: it drops each
// that needs an atom which is in no head, until none does.
func supportable(p *ground.Program) []ground.Rule {
	rules := textbook.Rules(p)
	heads := map[ground.Literal]int{}     // how often an atom is in one
	needing := map[ground.Literal][]int{} // the rules that have it in their positive body
	for i, rule := range rules {
		for _, l := range p.Derivable(rule) {
			heads[l]++
		}
		for _, l := range rule.Body {
			if l.Sign() == ast.Positive && p.Formula(l.Atom()) == nil {
				needing[l] = append(needing[l], i)
			}
		}
	}
	var doomed []int
	for l, needy := range needing {
		if heads[l] == 0 {
			doomed = append(doomed, needy...)
		}
	}
	for i := 0; i < len(doomed); i++ {
		for _, l := range p.Derivable(rules[doomed[i]]) {
			heads[l]--
			if heads[l] == 0 {
				doomed = append(doomed, needing[l]...)
			}
		}
		rules[doomed[i]].Head = nil
	}
	return slices.DeleteFunc(rules, func(rule ground.Rule) bool { return len(rule.Head) == 0 })
}

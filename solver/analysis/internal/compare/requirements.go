package compare

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Requirement is a statement that an answer can break, in the words of its "%! means".
type Requirement struct {
	Means string `json:"means"`
	// Here is Means with the values of the variables, if all instances that matter read alike.
	Here string `json:"here"`
}

// isDefinition reports whether rule only gives hidden atoms their values. No answer can break it.
func (e *encoding) isDefinition(rule *ast.Rule) bool {
	if rule.Kind != ast.Plain || len(rule.Head) != 1 {
		return false
	}
	if choice, isChoice := rule.Head[0].(*ast.Aggregate); isChoice && len(choice.Guards) > 0 {
		return false
	}
	isHidden := func(s ast.Signature) bool { return !e.shows[s] && !denies(rule, s) }
	return !slices.ContainsFunc(predicates.Elements(rule.Head[0]), func(head *ast.Element) bool {
		l := head.Literal
		return l.Sign != ast.Positive || l.Atom == nil || !slices.ContainsFunc(l.Atom.Signatures(), isHidden)
	})
}

// denies reports whether the body of rule has "not" before a predicate, as in "f :- b, not f."
func denies(rule *ast.Rule, signature ast.Signature) bool {
	return slices.ContainsFunc(rule.Body, func(part ast.Part) bool {
		l, isLiteral := part.(*ast.Literal)
		return isLiteral && l.Sign == ast.Not && l.Atom != nil && slices.Contains(l.Atom.Signatures(), signature)
	})
}

// broken returns the requirements in a conflict of p, of which a witness breaks at least one.
// It returns none if the fault may lie with a statement that has no words.
func (e *encoding) broken(p *ground.Program, rules []ground.Rule) (requirements []Requirement) {
	for _, instances := range textbook.ByStatement(rules) {
		written := p.Source(instances[0].Origin)
		if written != nil && e.isDefinition(written) {
			continue
		}
		if written == nil || written.Means == nil {
			return nil
		}
		r := Requirement{Means: written.Means.String(), Here: written.Means.String()}
		if texts := slices.Compact(cite.Each(instances, func(i ground.Rule) string { return cite.Purpose(p, i.Origin, i.Values) })); len(texts) == 1 {
			r.Here = texts[0]
		}
		if !slices.Contains(requirements, r) {
			requirements = append(requirements, r)
		}
	}
	return requirements
}

// Met returns the requirements of the first encoding that each answer of the second is proved to
// meet, on all instances of the request. What the budget does not allow to prove is left out.
func Met(ctx context.Context, w *workspace.Workspace, request Request) (met []string, err error) {
	t, instances, err := newTask(ctx, w, request)
	if err != nil || !slices.ContainsFunc(predicates.Of(t.files[0].tree).Rules, hasMeans) {
		return nil, err
	}
	for i, instance := range instances {
		if guesses(instance) {
			instance = newOpenInstance(instance).open()
		}
		p, err := t.newPair(ctx, instance)
		if err != nil || !p.hasAllInstances() {
			return nil, err
		}
		if i == 0 {
			met = p.encodings[0].requirements()
		}
		budget, cancel := solver.WithBudget(ctx, t.budget)
		met, err = p.prove(budget, met)
		cancel()
		if len(met) == 0 {
			return nil, err
		}
	}
	return met, nil
}

// hasAllInstances is false where the groundings may lack an instance that some answer violates. A
// step is grounded without the atoms that an earlier one has forbidden, and what an #external
// does depends on the input.
func (p *pair) hasAllInstances() bool {
	isOpen := p.instance.inputs != nil
	return !p.encodings[0].workspace.IsIncremental() && (!isOpen || !slices.ContainsFunc(p.encodings[:], (*encoding).setsExternal))
}

func hasMeans(rule *ast.Rule) bool { return rule.Kind == ast.Plain && rule.Means != nil }

// requirements returns the words of each, once.
func (e *encoding) requirements() (texts []string) {
	for _, rule := range e.own.Rules {
		if text := rule.Means.String(); hasMeans(rule) && !e.isDefinition(rule) && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// prove returns those of the requirements that no answer set of the second encoding violates,
// optimal or not.
//
// The grounder has fitted the first encoding to the atoms that it can derive, and so its
// instances say nothing of other atoms. Nothing is proved unless the [tester] always
// derives just the atoms of the answer.
func (p *pair) prove(ctx context.Context, requirements []string) (proved []string, err error) {
	for _, e := range p.encodings {
		e.program.Costs = nil
	}
	if err := p.prepare(ctx); err != nil {
		return nil, err
	}
	in := p.inclusions[1]
	definitions, err := in.defineByVisible(ctx, newTester(in.from, in.to, nil).guesses())
	if err != nil {
		return nil, err
	}
	t := newTester(in.from, in.to, definitions)
	joint, err := p.workspace.Solver(ctx, t.program, solver.Options{})
	if err != nil || len(t.unstratified()) > 0 || in.mayViolate(ctx, joint, t.byOrigin[disagreement]) {
		return nil, err
	}
	proved = slices.Clone(requirements)
	for _, s := range t.statements {
		if s.origin == disagreement || in.to.program.Source(s.origin) == nil {
			continue
		}
		i := slices.Index(proved, in.to.program.Source(s.origin).Means.String())
		if i >= 0 && in.mayViolate(ctx, joint, s) {
			proved = slices.Delete(proved, i, i+1)
		}
	}
	return proved, nil
}

// mayViolate is false if joint is proved to have no violation of s, which may be nil.
func (in *inclusion) mayViolate(ctx context.Context, joint *solver.Solver, s *statement) bool {
	return s != nil && slices.ContainsFunc(s.violations, func(violation ground.Literal) bool {
		model, err := in.ask(ctx, joint, violation)
		return model != nil || err != nil
	})
}

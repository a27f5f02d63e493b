package explain

import (
	"maps"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

func TestVerdictAgreesWithSolverAndDefinition(t *testing.T) {
	eachProgram(t, []string{"violated", "unsupported", "loop", "smaller", "least", "minimal"}, func(e *explainer, count func(string)) {
		p := e.program
		facts, atoms := semantics.Atoms(p)
		for set := range semantics.Supersets(facts, atoms) {
			var exactly []ground.Literal
			for _, a := range atoms {
				exactly = append(exactly, a.Literal(map[bool]ast.Sign{true: ast.Positive, false: ast.Not}[set[a]]))
			}
			v := must(e.judge(ctx, set))
			e.showVerdict(v)
			if solved := must(e.solve(ctx, exactly...)) != nil; v.isStable() != solved || solved != semantics.IsStable(p, set) {
				t.Errorf("%s: stable is %t, but the solver says %t", e.setText(set), v.isStable(), solved)
				return
			}
			switch {
			case v.violated != nil:
				count("violated")
			case v.isStable():
				count(map[bool]string{true: "least", false: "minimal"}[v.derivation.Least])
				if slices.ContainsFunc(atoms, func(a ground.Atom) bool { return set[a] && !e.IsSupported(a, set) }) {
					t.Errorf("%s is stable, and is said to lack support", e.setText(set))
				}
			default:
				checkInstability(t, e, v, count)
			}
		}
	})
}

func checkInstability(t *testing.T, e *explainer, v verdict, count func(string)) {
	reduct := semantics.Reduct{Program: e.program, Candidate: v.set}
	isModel := func(subset semantics.Set) bool {
		return !slices.ContainsFunc(e.rules, func(rule ground.Rule) bool { return !reduct.Satisfies(rule, subset) })
	}
	without := func(atoms ...ground.Atom) semantics.Set {
		subset := maps.Clone(v.set)
		maps.DeleteFunc(subset, func(a ground.Atom, _ bool) bool { return slices.Contains(atoms, a) })
		return subset
	}
	if !isModel(v.derivation.Model) {
		t.Errorf("%s: %s is no model of the reduct", e.setText(v.set), e.setText(v.derivation.Model))
	}
	if !v.derivation.Least {
		count("smaller")
	}
	for subset := range semantics.Supersets(semantics.Set{}, slices.Collect(maps.Keys(v.set))) {
		for a := range v.derivation.Model {
			if v.derivation.Least && !subset[a] && isModel(subset) {
				t.Errorf("%s: the model %s lacks a part of the least", e.setText(v.set), e.setText(subset))
			}
		}
	}
	for _, a := range v.unsupported {
		if count("unsupported"); !isModel(without(a)) {
			t.Errorf("%s: the unsupported %s is needed", e.setText(v.set), e.atomText(a))
		}
	}
	if v.unsupported == nil {
		if count("loop"); !isModel(without(e.unfoundedLoop(v)...)) || e.unfoundedLoop(v) == nil {
			t.Errorf("%s: the loop %v is not unfounded", e.setText(v.set), e.unfoundedLoop(v))
		}
	}
}

func TestDerivationsAreWellFounded(t *testing.T) {
	eachProgram(t, []string{"premise"}, func(e *explainer, count func(string)) {
		p := e.program
		for _, set := range semantics.StableModels(p) {
			reduct := semantics.Reduct{Program: p, Candidate: set}
			derivation, earlier := must(textbook.Derive(ctx, reduct, e.rules)), semantics.Set{}
			for _, step := range derivation.Steps {
				if !reduct.Holds(set, step.Rule.Body...) || !reduct.Holds(earlier, step.Body...) || earlier[step.Atom] ||
					!slices.Contains(p.Derivable(step.Rule), step.Atom.Literal(ast.Positive)) {
					t.Errorf("%s: %s does not follow by %s", e.setText(set), e.atomText(step.Atom), p.RuleText(step.Rule))
				}
				earlier[step.Atom] = true
			}
			if !maps.Equal(earlier, set) {
				t.Errorf("%s: the steps give %s", e.setText(set), e.setText(earlier))
			}
			for a := range set {
				var path []ground.Literal
				for _, n := range tree(p, derivation, a) {
					if path = path[:n.depth]; n.step != nil && slices.Contains(path, n.literal) || !semantics.Holds(p, set, n.literal) {
						t.Errorf("%s: the premise %s is false or circular", e.setText(set), p.LiteralText(n.literal))
					}
					path = append(path, n.literal)
					count("premise")
				}
			}
		}
	})
}

// hasAnswer decides by brute force, with all rules but the kept ones left out.
func hasAnswer(e *explainer, kept []ground.Rule, assumptions []ground.Literal) bool {
	p, unmatched := e.program.Blank(), slices.Clone(kept)
	for _, rule := range e.rules {
		if i := slices.IndexFunc(unmatched, func(r ground.Rule) bool {
			return slices.Equal(r.Head, rule.Head) && slices.Equal(r.Body, rule.Body)
		}); i >= 0 {
			p.AddRule(rule)
			unmatched = slices.Delete(unmatched, i, i+1)
		} else {
			textbook.Choose(p, p.Derivable(rule))
		}
	}
	for _, l := range assumptions {
		p.AddRule(ground.Rule{Body: []ground.Literal{l.Not()}})
	}
	return semantics.StableModels(p) != nil
}

func TestConflictsAreMinimal(t *testing.T) {
	eachProgram(t, []string{"none", "rule", "assumption"}, func(e *explainer, count func(string)) {
		_, atoms := semantics.Atoms(e.program)
		questions := [][]ground.Literal{nil}
		for i, a := range atoms[:min(2, len(atoms))] {
			questions = append(questions, []ground.Literal{a.Literal(ast.Positive), atoms[len(atoms)-1-i].Literal(ast.Not)})
		}
		for _, assumptions := range questions {
			c := must(conflict.Find(ctx, e.program, assumptions...))
			if (c == nil) != hasAnswer(e, e.rules, assumptions) {
				t.Errorf("under %v the conflict is %v", assumptions, c)
			}
			if c == nil {
				count("none")
				continue
			}
			if e.say("%s", c); !c.Minimal || hasAnswer(e, c.Rules, c.Assumptions) {
				t.Errorf("this is no minimal conflict:\n%s", c)
			}
			for i, rule := range c.Rules {
				if count("rule"); !hasAnswer(e, slices.Delete(slices.Clone(c.Rules), i, i+1), c.Assumptions) {
					t.Errorf("%s is not needed in\n%s", e.program.RuleText(rule), c)
				}
			}
			for i, l := range c.Assumptions {
				if count("assumption"); !hasAnswer(e, c.Rules, slices.Delete(slices.Clone(c.Assumptions), i, i+1)) {
					t.Errorf("%s is not needed in\n%s", e.program.LiteralText(l), c)
				}
			}
		}
	})
}

func TestEveryQuestionIsAnswered(t *testing.T) {
	eachProgram(t, []string{"question"}, func(e *explainer, count func(string)) {
		questions := []question{{}}
		for _, a := range e.atoms(func(ground.Atom) bool { return true }) {
			subject := must(parser.ParseTerms(source.NewFile("atom", e.atomText(a))))
			questions = append(questions, question{subject: subject, whyNot: a%2 == 0})
		}
		for _, q := range questions {
			if count("question"); e.answer(ctx, q) != nil {
				t.Errorf("no answer to %+v", q)
			}
		}
	})
}

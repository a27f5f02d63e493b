package explain

import (
	"context"
	"maps"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

// A subject is a random program, with the means to read a result back.
type subject struct {
	*explainer
	t     *testing.T
	count func(string)
	sets  []semantics.Set // all sets of its atoms
}

func eachProgram(t *testing.T, outcomes []string, check func(s subject)) {
	eachOf(t, analysistest.Any, outcomes, check)
}

func eachOf(t *testing.T, kind analysistest.Kind, outcomes []string, check func(s subject)) {
	analysistest.Each(t, kind, outcomes, func(w *workspace.Workspace, count func(string)) {
		e := analysistest.Must(newExplainer(ctx, w, grounder.Options{}))
		check(subject{e, t, count, slices.Collect(semantics.Supersets(semantics.Atoms(e.program)))})
	})
}

// read returns the ground literal that has the text of l.
func (s subject) read(l cite.Literal) ground.Literal {
	for a := ground.Atom(1); int(a) <= s.program.Atoms(); a++ {
		if s.program.LiteralText(a.Literal(ast.Positive)) == l.Text {
			return a.Literal(ast.Sign(l.Nots))
		}
	}
	s.t.Fatalf("%q is no literal of the program", l.Text)
	return 0
}

func (s subject) readSet(atoms []string) semantics.Set {
	set := semantics.Set{}
	for _, text := range atoms {
		set[s.read(cite.Literal{Text: text}).Atom()] = true
	}
	return set
}

// holds evaluates f in set, where some literals must do without loop.
func (s subject) holds(f Formula, set, loop semantics.Set) bool {
	values := cite.Each(f.Operands, func(operand Formula) bool { return s.holds(operand, set, loop) })
	switch f.Connective {
	case Not:
		return !values[0]
	case And:
		return !slices.Contains(values, false)
	case Or:
		return slices.Contains(values, true)
	case Implies:
		return !values[0] || values[1]
	case Iff:
		return values[0] == values[1]
	}
	if f.WithoutLoop {
		return s.reductBy(set).Holds(without(set, loop), s.read(*f.Literal))
	}
	return semantics.Holds(s.program, set, s.read(*f.Literal))
}

func without(set, atoms semantics.Set) semantics.Set {
	subset := maps.Clone(set)
	maps.DeleteFunc(subset, func(a ground.Atom, _ bool) bool { return atoms[a] })
	return subset
}

func isSubset(subset, set semantics.Set) bool { return len(without(subset, set)) == 0 }

// isReductModel reports whether a subset of set satisfies its reduct.
func (s subject) isReductModel(subset, set semantics.Set) bool {
	return !slices.ContainsFunc(s.rules, func(rule ground.Rule) bool { return !s.reductBy(set).Satisfies(rule, subset) })
}

func TestVerdictsAgreeWithTheDefinition(t *testing.T) {
	eachProgram(t, []string{"not-a-model", "unsupported", "unfounded", "stable"}, func(s subject) {
		for _, set := range s.sets {
			trial := analysistest.Must(s.try(ctx, set))
			var j Judgement
			s.addCause(&j, trial)
			s.count(string(trial.verdict()))
			if (trial.verdict() == Stable) != semantics.IsStable(s.program, set) {
				t.Errorf("%v is %s", s.members(set), trial.verdict())
			}
			for a := range s.readSet(j.Unsupported) {
				if !s.isReductModel(without(set, semantics.Set{a: true}), set) {
					t.Errorf("%v needs the unsupported %s", s.members(set), s.atomText(a))
				}
			}
			if j.Unfounded != nil {
				loop := s.readSet(j.Unfounded.Atoms)
				if len(loop) == 0 || !s.isReductModel(without(set, loop), set) || s.holds(j.Unfounded.Formula, set, loop) {
					t.Errorf("in %v, %v is not unfounded", s.members(set), j.Unfounded.Atoms)
				}
			}
		}
	})
}

// minimalModels returns those of the reduct as it is written out. As in the definition, a
// formula in a body sees only atoms of the candidate.
func (s subject) minimalModels(set semantics.Set) (minimal []semantics.Set) {
	reduct := s.reductBy(set)
	var rules []ground.Rule
	for _, rule := range s.rules {
		rules = append(rules, textbook.Reduce(reduct, rule)...)
	}
	models := slices.DeleteFunc(slices.Clone(s.sets), func(other semantics.Set) bool {
		isFalse := func(l ground.Literal) bool {
			if s.program.Formula(l.Atom()) == nil {
				return !other[l.Atom()]
			}
			return !reduct.Holds(without(other, without(other, set)), l)
		}
		return slices.ContainsFunc(rules, func(rule ground.Rule) bool {
			return !slices.ContainsFunc(rule.Body, isFalse) && !semantics.Satisfies(s.program, ground.Rule{Head: rule.Head}, other)
		})
	})
	for _, model := range models {
		if !slices.ContainsFunc(models, func(other semantics.Set) bool { return len(other) < len(model) && isSubset(other, model) }) {
			minimal = append(minimal, model)
		}
	}
	return minimal
}

func TestWhatIsSaidOfTheModelsOfAReductIsTrue(t *testing.T) {
	eachProgram(t, []string{"least", "smaller", "minimal", "other", "no more"}, func(s subject) {
		for _, set := range s.sets {
			trial := analysistest.Must(s.try(ctx, set))
			if trial.verdict() == NotAModel {
				continue
			}
			m := analysistest.Must(s.reduct(ctx, trial)).Model
			model, minimal := s.readSet(m.Atoms), s.minimalModels(set)
			isMinimal := func(atoms []string) bool {
				return slices.ContainsFunc(minimal, func(other semantics.Set) bool { return maps.Equal(other, s.readSet(atoms)) })
			}
			s.count(string(m.Kind))
			holds := maps.Equal(without(set, model), s.readSet(m.Lacks))
			switch m.Kind {
			case Least:
				holds = holds && len(minimal) == 1 && isMinimal(m.Atoms)
			case Smaller:
				holds = holds && len(m.Lacks) > 0 && s.isReductModel(model, set)
			case Minimal:
				holds = holds && len(m.Lacks) == 0 && isMinimal(m.Atoms)
			}
			for _, other := range m.Others {
				s.count("other")
				holds = holds && isMinimal(other) && !slices.Equal(other, m.Atoms)
			}
			if m.NoMore {
				s.count("no more")
				holds = holds && len(minimal) == 1+len(m.Others)
			}
			if !holds {
				t.Errorf("of %v: %+v, but the minimal models are %v", s.members(set), m, cite.Each(minimal, s.members))
			}
		}
	})
}

func TestTheCompletionAndTheLoopFormulasAreWhole(t *testing.T) {
	eachProgram(t, []string{"not-a-model", "unsupported", "unfounded", "stable"}, func(s subject) {
		atoms := cite.Sorted(s.program, s.atoms(func(ground.Atom) bool { return true }))
		completion := s.completion(atoms)
		loops := analysistest.Must(s.loops(ctx, atoms, maxListed))
		for _, set := range s.sets {
			obeys := true
			for _, d := range completion.Atoms.Items {
				obeys = obeys && s.holds(connect(And, d.Formulas...), set, nil)
			}
			for _, r := range completion.Rules.Items {
				obeys = obeys && s.holds(r.Formula, set, nil)
			}
			verdict := analysistest.Must(s.try(ctx, set)).verdict()
			s.count(string(verdict))
			if obeys != (verdict == Stable || verdict == Unfounded) {
				t.Errorf("%v is %s, and that it obeys the completion is %t", s.members(set), verdict, obeys)
			}
			for _, loop := range loops.Items {
				obeys = obeys && s.holds(loop.Formula, set, s.readSet(loop.Atoms))
			}
			if loops.Omitted() == 0 && obeys != (verdict == Stable) {
				t.Errorf("%v is %s, and that it obeys the loop formulas is %t", s.members(set), verdict, obeys)
			}
		}
	})
}

// checkTree holds that each node is true, and that only a path through "not" comes back to an atom.
func (s subject) checkTree(n *Node, set semantics.Set, above []cite.Literal) {
	s.count(string(n.Reason))
	isSame := func(l cite.Literal) bool { return l.Nots == n.Literal.Nots && l.Text == n.Literal.Text }
	if !semantics.Holds(s.program, set, s.read(n.Literal)) || n.Rule != nil && slices.ContainsFunc(above, isSame) {
		s.t.Errorf("in %v, the premise %v is false or circular", s.members(set), n.Literal)
	}
	above = append(above, n.Literal)
	if n.Literal.Nots > 0 {
		above = nil
	}
	if n.Reason == Negation && !n.IsCut && len(n.Premises) < len(s.definitions.Supports(s.read(n.Literal).Atom())) {
		s.t.Errorf("in %v, %v passes over a rule", s.members(set), n.Literal)
	}
	if n.Reason == Fails {
		s.checkObstacles(&Blocked{Instances: cite.Cut([]Obstacle{*n.Obstacle}, 1)}, set)
	}
	for _, premise := range n.Premises {
		s.checkTree(premise, set, above)
	}
}

func (s subject) checkObstacles(b *Blocked, set semantics.Set) {
	for _, o := range b.Instances.Items {
		s.count(string(o.Kind))
		if o.Kind == FalseBody && semantics.Holds(s.program, set, s.read(*o.Literal)) ||
			o.Kind == Satisfied && !s.holds(*o.Rival, set, nil) || o.Kind == Circular {
			s.t.Errorf("in %v, %+v is no obstacle", s.members(set), o)
		}
		if o.Unmet != nil {
			s.count("unmet")
			isTrue := o.Unmet.Literal != nil && semantics.Holds(s.program, set, s.read(*o.Unmet.Literal))
			if isTrue || !semantics.Holds(s.program, set, cite.Each(o.Unmet.Condition, s.read)...) {
				s.t.Errorf("in %v, %+v is met", s.members(set), o.Unmet)
			}
		}
	}
}

// checkNeeds holds that each atom is missing, and that no rule for the one before applies in the set.
func (s subject) checkNeeds(m *Membership) {
	set := s.readSet(m.Set)
	needing := s.read(cite.Literal{Text: m.Blocked.Atom}).Atom()
	for _, l := range m.Needs {
		s.count("needs")
		needed := s.read(l).Atom()
		supports := s.definitions.Supports(needing)
		if set[needed] || len(supports) != 1 || !slices.Contains(textbook.Mentioned(s.program, supports[0].Body...), needed) {
			s.t.Errorf("in %v, %s does not lack %s", m.Set, s.atomText(needing), l.Text)
		}
		needing = needed
	}
}

// checkClashes holds that no answer set has the atom and all that the set has.
func (s subject) checkClashes(m *Membership) {
	if m.Clashes == nil {
		return
	}
	s.count("clash")
	both := s.readSet(append(slices.Clone(m.Set), m.Atom))
	for _, answer := range semantics.StableModels(s.program) {
		if isSubset(both, answer) {
			s.t.Errorf("%s can be added to %v", m.Atom, m.Set)
		}
	}
}

func TestWhyAndWhyNot(t *testing.T) {
	outcomes := []string{"same", "differs", "fact", "follows", "chosen", "negation", "fails", "circle", "elements", "false-body", "satisfied", "not-chosen", "unmet", "needs", "clash"}
	eachProgram(t, outcomes, func(s subject) {
		answers := semantics.StableModels(s.program)
		for _, a := range s.atoms(func(ground.Atom) bool { return len(answers) > 0 }) {
			text := s.atomText(a)
			request := Request{Why: text}
			if a%2 == 0 {
				request = Request{WhyNot: text}
			}
			m := analysistest.Must(Run(ctx, s.workspace, request)).Atom
			set := s.readSet(m.Set)
			differs := slices.ContainsFunc(answers, func(other semantics.Set) bool { return other[a] != set[a] })
			s.count(string(m.Elsewhere))
			if !semantics.IsStable(s.program, set) || m.Holds != set[a] || differs != (m.Elsewhere == Differs) {
				t.Errorf("of %s: %+v", text, m)
			}
			if other := s.readSet(m.Other); differs && (m.Holds != (request.Why != "") || other[a] == set[a] || !semantics.IsStable(s.program, other)) {
				t.Errorf("of %s, the two sets are wrong: %+v", text, m)
			}
			// The question adds its atom to the grounding, so literals are read in that one.
			asked := s
			asked.explainer = analysistest.Must(newExplainer(ctx, s.workspace, grounder.Options{Atoms: analysistest.Must(readSubject("", text))}))
			if m.Holds {
				asked.checkTree(m.Derivation.Root, asked.readSet(m.Set), nil)
			} else {
				asked.checkObstacles(m.Blocked, asked.readSet(m.Set))
				asked.checkNeeds(m)
				asked.checkClashes(m)
			}
		}
	})
}

func TestTheOverviewCountsTheAnswerSets(t *testing.T) {
	eachProgram(t, []string{"satisfiable", "unsatisfiable"}, func(s subject) {
		result := analysistest.Must(Run(ctx, s.workspace, Request{}))
		s.count(string(result.Outcome))
		stable := 0
		if result.Conflict == nil {
			if result.Overview.Models == nil {
				return
			}
			stable = result.Overview.Models.Stable
		}
		if want := len(semantics.StableModels(s.program)); stable != want {
			t.Errorf("%d stable models, not %d", stable, want)
		}
	})
}

func TestQuestionsAboutSeveralAtomsAndPatterns(t *testing.T) {
	eachProgram(t, []string{"same", "differs"}, func(s subject) {
		answers := cite.Each(semantics.StableModels(s.program), s.members)
		for question, holds := range map[string]func(has func(string) bool) bool{
			"a b":     func(has func(string) bool) bool { return has("a") && has("b") },
			"p(_)":    func(has func(string) bool) bool { return has("p(1)") || has("p(2)") },
			"b, p(_)": func(has func(string) bool) bool { return has("b") && (has("p(1)") || has("p(2)")) },
		} {
			holdsIn := func(set []string) bool { return holds(func(atom string) bool { return slices.Contains(set, atom) }) }
			for _, request := range []Request{{Why: question}, {WhyNot: question}} {
				result, err := Run(ctx, s.workspace, request)
				if err != nil || result.Atom == nil { // the program lacks a predicate, or an answer set
					continue
				}
				m := result.Atom
				s.count(string(m.Elsewhere))
				differs := slices.ContainsFunc(answers, func(other []string) bool { return holdsIn(other) != m.Holds })
				if m.Holds != holdsIn(m.Set) || differs != (m.Elsewhere == Differs) || differs && holdsIn(m.Other) == m.Holds {
					t.Errorf("of %s: %+v", question, m)
				}
			}
		}
	})
}

package conflict

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

func teach(w *workspace.Workspace) *ground.Program {
	return analysistest.Must(w.Grounded(ctx, grounder.Teaching))
}

// hasAnswer decides by brute force, with all rules but the kept ones left out.
func hasAnswer(program *ground.Program, kept []ground.Rule, assumptions []ground.Literal) bool {
	p := program.Blank()
	unmatched := slices.Clone(kept)
	for _, rule := range textbook.Rules(program) {
		i := slices.IndexFunc(unmatched, func(r ground.Rule) bool {
			return slices.Equal(r.Head, rule.Head) && slices.Equal(r.Body, rule.Body)
		})
		if i < 0 {
			textbook.Choose(p, p.Derivable(rule))
			continue
		}
		p.AddRule(rule)
		unmatched = slices.Delete(unmatched, i, i+1)
	}
	for _, l := range assumptions {
		p.AddRule(ground.Rule{Body: []ground.Literal{l.Not()}})
	}
	return semantics.StableModels(p) != nil
}

func questions(p *ground.Program) [][]ground.Literal {
	_, atoms := semantics.Atoms(p)
	all := [][]ground.Literal{nil}
	for i, a := range atoms[:min(2, len(atoms))] {
		all = append(all, []ground.Literal{a.Literal(ast.Positive), atoms[len(atoms)-1-i].Literal(ast.Not)})
	}
	return all
}

func TestConflictsAreMinimal(t *testing.T) {
	analysistest.EachProgram(t, []string{"none", "rule", "assumption"}, func(w *workspace.Workspace, count func(string)) {
		p := teach(w)
		for _, assumptions := range questions(p) {
			c, err := Find(ctx, w, p, assumptions...)
			if hasAnswer(p, textbook.Rules(p), assumptions) {
				count("none")
				if !errors.Is(err, ErrSatisfiable) {
					t.Errorf("under %v there is an answer, but got %v, %v", assumptions, c, err)
				}
				continue
			}
			if err != nil || hasAnswer(p, c.Rules, c.Assumptions) {
				t.Errorf("under %v this is no conflict: %v, %v", assumptions, c, err)
				return
			}
			for i, rule := range c.Rules {
				count("rule")
				if !hasAnswer(p, slices.Delete(slices.Clone(c.Rules), i, i+1), c.Assumptions) {
					t.Errorf("%s is not needed", p.RuleText(rule))
				}
			}
			for i, l := range c.Assumptions {
				count("assumption")
				if !hasAnswer(p, c.Rules, slices.Delete(slices.Clone(c.Assumptions), i, i+1)) {
					t.Errorf("%s is not needed", p.LiteralText(l))
				}
			}
		}
	})
}

// A proofChecker holds each step of an argument against all sets that agree with it.
type proofChecker struct {
	t     *testing.T
	p     *ground.Program
	rules []ground.Rule
	atoms map[string]ground.Atom
	count func(string)
}

func (c proofChecker) having(sets []semantics.Set, atom string, value bool) []semantics.Set {
	return slices.DeleteFunc(slices.Clone(sets), func(set semantics.Set) bool { return set[c.atoms[atom]] != value })
}

func (c proofChecker) argument(a *Argument, sets []semantics.Set) {
	for _, step := range a.Forced {
		c.flaw(step.Else, c.having(sets, step.Atom, !step.Value))
		sets = c.having(sets, step.Atom, step.Value)
	}
	if a.Flaw != nil {
		c.flaw(*a.Flaw, sets)
		return
	}
	c.count("cases")
	if len(a.Cases) != 2 || a.Cases[0].Atom != a.Cases[1].Atom || a.Cases[0].Value == a.Cases[1].Value {
		c.t.Errorf("the cases %v are not all", a.Cases)
	}
	for _, supposed := range a.Cases {
		c.argument(supposed.Argument, c.having(sets, supposed.Atom, supposed.Value))
	}
}

func (c proofChecker) atomsOf(f Flaw) (atoms []ground.Atom) {
	for _, text := range f.Atoms {
		atoms = append(atoms, c.atoms[text])
	}
	return atoms
}

func (c proofChecker) flaw(f Flaw, sets []semantics.Set) {
	c.count(string(f.Kind))
	definitions := textbook.Define(c.p, c.rules)
	for _, set := range sets {
		holds := true
		switch f.Kind {
		case Violated:
			holds = !semantics.Satisfies(c.p, c.rules[f.Rule-1], set)
		case Undefined:
			holds = set[c.atoms[f.Atoms[0]]] && !slices.Contains(textbook.Define(c.p, textbook.Rules(c.p)).Heads(), c.atoms[f.Atoms[0]])
		case Unsupported:
			holds = set[c.atoms[f.Atoms[0]]] && !definitions.IsSupported(c.atoms[f.Atoms[0]], set)
		case Unfounded, NotMinimal:
			holds = !semantics.IsStable(c.p, set)
			for _, number := range f.Blocked {
				c.count("blocked")
				rule := c.rules[number-1 : number]
				for _, s := range textbook.Define(c.p, rule).ExternalSupports(c.atomsOf(f)) {
					holds = holds && !semantics.Holds(c.p, set, s.Body...)
				}
			}
		}
		if !holds {
			c.t.Errorf("%+v is false of %v", f, set)
		}
	}
}

func TestEachStepOfAnArgumentIsTrue(t *testing.T) {
	kinds := []string{"cases", "violated", "undefined", "unsupported", "unfounded", "blocked"}
	analysistest.EachProgram(t, kinds, func(w *workspace.Workspace, count func(string)) {
		p := teach(w)
		for _, assumptions := range questions(p) {
			found, err := Find(ctx, w, p, assumptions...)
			if err != nil {
				continue
			}
			facts, rules, domain := found.parts()
			given := slices.Concat(facts, domain)
			argument := found.argue(given, rules)
			if argument == nil {
				continue
			}
			c := proofChecker{t, p, rules, map[string]ground.Atom{}, count}
			_, atoms := semantics.Atoms(p)
			for _, a := range atoms {
				c.atoms[p.Symbols.Text(p.Symbol(a))] = a
			}
			known := slices.Clone(found.Assumptions)
			for _, rule := range textbook.Rules(p) {
				if textbook.IsFact(p, rule) || slices.ContainsFunc(given, func(r ground.Rule) bool { return reflect.DeepEqual(r, rule) }) {
					known = append(known, rule.Head...)
				}
			}
			for a := range textbook.Domain(p, textbook.Rules(p)) {
				known = append(known, a.Literal(ast.Positive))
			}
			sets := slices.Collect(semantics.Supersets(semantics.Set{}, atoms))
			c.argument(argument, slices.DeleteFunc(sets, func(set semantics.Set) bool { return !semantics.Holds(p, set, known...) }))
		}
	})
}

func TestTheResultSortsTheMembers(t *testing.T) {
	w := analysistest.Workspace("n(1..9).\nbad(3). bad(20).\n:- n(X), bad(X).")
	r := analysistest.Must(Run(ctx, w, Request{Program: teach(w)}))
	if r.Ending != Minimal || *r.FactsAmong != (Table{"bad/1", 2}) {
		t.Errorf("got %+v", r)
	}
	if len(r.Facts) != 1 || r.Facts[0].Text != "bad(3)." || r.Facts[0].Line != 2 {
		t.Errorf("the facts are %+v", r.Facts)
	}
	if len(r.Rules) != 1 || r.Rules[0].Text != ":- n(3), bad(3)." || !reflect.DeepEqual(r.Argument, &Argument{Flaw: &Flaw{Kind: Violated, Rule: 1}}) {
		t.Errorf("the rules are %+v, with %+v", r.Rules, r.Argument)
	}
	if len(r.Domain) != 1 || !slices.Equal(r.Domain[0].Atoms, []string{"n(3)"}) {
		t.Errorf("the domain is %+v", r.Domain)
	}
}

func TestEndings(t *testing.T) {
	w := analysistest.Workspace("1 { in(P,1..12) } 1 :- P = 1..13. :- in(P,H), in(Q,H), P < Q.")
	if r, err := Run(ctx, w, Request{Program: teach(w), Budget: 1000}); err != nil || r.Ending != OutOfBudget {
		t.Errorf("with few steps: %+v, %v", r, err)
	}
	ended, cancel := context.WithCancel(ctx)
	cancel()
	if r, err := Run(ended, w, Request{Program: teach(w)}); !errors.Is(err, context.Canceled) || r.Ending != Interrupted {
		t.Errorf("with an ended context: %+v, %v", r, err)
	}
}

// The rules that a chain cites must be a conflict, or the finder would look among too few.
func TestRunFindsAConflictExactlyIfThereIsOne(t *testing.T) {
	analysistest.EachProgram(t, []string{"none", "minimal"}, func(w *workspace.Workspace, count func(string)) {
		p := teach(w)
		for _, assumptions := range questions(p) {
			result, err := Run(ctx, w, Request{Program: p, Assumptions: assumptions})
			if errors.Is(err, ErrSatisfiable) != hasAnswer(p, textbook.Rules(p), assumptions) {
				t.Errorf("under %v: %+v, %v", assumptions, result, err)
			}
			if err != nil {
				count("none")
			} else {
				count(string(result.Ending))
			}
		}
	})
}

func TestAnArgumentOverHugeAggregatesIsGivenUp(t *testing.T) {
	const sum = "#sum { 0,X : f(X); Y,a,Y : a(Y) }"
	w := analysistest.Workspace("f(1..8000). { a(1..9) }. :- " + sum + " != 23. :- " + sum + " = 23.")
	p := teach(w)
	c := analysistest.Must(Find(ctx, w, p))
	if argument := c.argue(nil, c.Rules); argument != nil {
		t.Errorf("got %+v", argument)
	}
}

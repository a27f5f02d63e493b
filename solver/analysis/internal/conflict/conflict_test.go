package conflict

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/chain"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

func teach(w *workspace.Workspace) *ground.Program {
	return analysistest.Must(w.Ground(ctx, grounder.Options{Setting: grounder.Teaching}))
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

// A proofChecker holds each step of an argument against all sets that agree with it. What it
// says of support must be true of the whole program.
type proofChecker struct {
	t     *testing.T
	p     *ground.Program
	rules []ground.Rule // of the conflict
	atoms map[string]ground.Atom
	count func(string)
}

func (c proofChecker) having(sets []semantics.Set, atom string, value bool) []semantics.Set {
	return slices.DeleteFunc(slices.Clone(sets), func(set semantics.Set) bool { return set[c.atoms[atom]] != value })
}

func (c proofChecker) argument(a *chain.Argument, sets []semantics.Set, depth int) {
	for _, step := range a.Forced {
		c.count("forced by " + string(step.Else.Kind))
		c.flaw(step.Else, c.having(sets, step.Atom, !step.Value))
		sets = c.having(sets, step.Atom, step.Value)
	}
	if a.Flaw != nil {
		c.count(string(a.Flaw.Kind))
		c.flaw(*a.Flaw, sets)
		if n := len(a.Forced); n > 0 && reflect.DeepEqual(a.Forced[n-1].Else, *a.Flaw) {
			c.t.Errorf("%+v plays no part", a.Forced[n-1])
		}
		return
	}
	c.count(fmt.Sprint("cases at depth ", depth))
	if len(a.Cases) != 2 || a.Cases[0].Atom != a.Cases[1].Atom || a.Cases[0].Value == a.Cases[1].Value {
		c.t.Errorf("the cases %v are not all", a.Cases)
	}
	for _, supposed := range a.Cases {
		c.argument(supposed.Argument, c.having(sets, supposed.Atom, supposed.Value), depth+1)
	}
}

func (c proofChecker) flaw(f chain.Flaw, sets []semantics.Set) {
	all := textbook.Rules(c.p)
	definitions := textbook.Define(c.p, all)
	atoms := cite.Each(f.Atoms, func(text string) ground.Atom { return c.atoms[text] })
	if len(sets) == 0 {
		c.t.Errorf("%+v is said of no set", f)
	}
	for _, set := range sets {
		var holds bool
		switch f.Kind {
		case chain.Violated:
			holds = !semantics.Satisfies(c.p, c.rules[f.Rule-1], set)
		case chain.Undefined:
			holds = set[atoms[0]] && definitions.Supports(atoms[0]) == nil
		case chain.Unsupported:
			holds = set[atoms[0]] && !definitions.IsSupported(atoms[0], set)
		case chain.Circular:
			holds = analysistest.IsUnfounded(c.p, all, set, atoms) && definitions.Loops(atoms) != nil && c.areTheWaysIn(f.Blocked, atoms, set)
		case chain.NotMinimal:
			isViolated := func(rule ground.Rule) bool { return !semantics.Satisfies(c.p, rule, set) }
			holds = !slices.ContainsFunc(c.rules, isViolated) && !semantics.IsStable(c.p, set)
		}
		if !holds {
			c.t.Errorf("%+v is false of %v", f, set)
		}
	}
}

// areTheWaysIn reports whether the numbers, if there are any, are those of all rules that
// support atoms from outside, and set blocks each.
func (c proofChecker) areTheWaysIn(numbers []int, atoms []ground.Atom, set semantics.Set) bool {
	if numbers == nil {
		return true
	}
	c.count("blocked")
	applies := func(s textbook.Support) bool {
		isTrue := func(e ground.Element) bool { return textbook.ElementHolds(c.p, set, e) }
		return semantics.Holds(c.p, set, s.Body...) && !slices.ContainsFunc(s.Rivals, isTrue)
	}
	for i := range c.rules {
		external := textbook.Define(c.p, c.rules[i:i+1]).ExternalSupports(atoms)
		if slices.Contains(numbers, i+1) != (external != nil) || slices.ContainsFunc(external, applies) {
			return false
		}
	}
	return true
}

// checkArguments checks the argument of each conflict that the questions about a program have.
func checkArguments(t *testing.T, w *workspace.Workspace, count func(string)) {
	p := teach(w)
	_, atoms := semantics.Atoms(p)
	for _, assumptions := range questions(p) {
		found, err := Find(ctx, w, p, assumptions...)
		if err != nil {
			continue
		}
		var result Result
		found.describe(ctx, &result)
		if result.Argument == nil {
			continue
		}
		facts, rules, domain := found.parts()
		c := proofChecker{t, p, rules, map[string]ground.Atom{}, count}
		for _, a := range atoms {
			c.atoms[cite.Atom(p, a)] = a
		}
		known := slices.Clone(found.Assumptions)
		for _, rule := range slices.Concat(facts, domain) {
			known = append(known, rule.Head...)
		}
		for _, text := range result.Granted {
			known = append(known, c.atoms[text].Literal(ast.Positive))
		}
		sets := slices.Collect(semantics.Supersets(semantics.Set{}, atoms))
		c.argument(result.Argument, slices.DeleteFunc(sets, func(set semantics.Set) bool { return !semantics.Holds(p, set, known...) }), 0)
	}
}

func TestEachStepOfAnArgumentIsTrue(t *testing.T) {
	kinds := []string{"violated", "undefined", "unsupported", "unfounded", "forced by violated", "forced by unsupported"}
	for _, kind := range []analysistest.Kind{analysistest.Any, analysistest.Normal} {
		analysistest.Each(t, kind, kinds, func(w *workspace.Workspace, count func(string)) { checkArguments(t, w, count) })
	}
}

// Few random programs need these steps.
func TestEachRareStepIsTrue(t *testing.T) {
	for _, c := range []struct{ text, step string }{
		{"{c}. p :- q. q :- p. p :- c. :- not p. :- c.", "blocked"},
		{"{c}. c; p. p :- q. q :- p. :- not p. :- not c.", "blocked"},
		{"p :- #count { 1 : q } > 0. q :- p : r. r. :- not p.", "unfounded"},
		{"p :- q. q :- p. a :- not p. :- a.", "unfounded"},
		{"1 { a; b } 1. :- not p. :- not r. p :- q. q :- p. p :- a. r :- s. s :- #count { 1 : r } > 0. r :- b.", "unfounded"},
		{"p :- q. q :- p. {x}. :- x, not p. :- not x, not q, not y. y :- z. z :- y.", "forced by unfounded"},
		{"{a; b; c}. :- a, b, c. :- a, b, not c. :- a, not b, c. :- a, not b, not c. :- not a, b. :- not a, not b.", "cases at depth 0"},
		{"{a; b; c}. :- a, b, c. :- a, b, not c. :- a, not b, c. :- a, not b, not c. :- not a, b, c. :- not a, b, not c. :- not a, not b.", "cases at depth 1"},
		{"a; b; c. a :- b. b :- a. c :- a. a :- c, b. b :- c, a. :- not a.", "not-minimal"},
	} {
		counts := map[string]int{}
		checkArguments(t, analysistest.Workspace(c.text), func(outcome string) { counts[outcome]++ })
		if counts[c.step] == 0 {
			t.Errorf("%s has no step %q, but %v", c.text, c.step, counts)
		}
	}
}

func TestAtomsThatPlayNoPartAreNotArgued(t *testing.T) {
	for text, forced := range map[string]int{
		"{ n(1..100) }. :- #count { D : n(D) } > 0. :- not n(3).":            1,
		"{ n(1..50) }. :- #max { D : n(D) } > 2. :- not n(30), not n(40).":   2,
		"{ n(1..11) }. :- #sum { 2*D : n(D) } != 31.":                        0,
		"{ n(1..6) }. a :- #sum { 2*D : n(D) } != 11. :- a.":                 1,
		"{ n(1..8) }. :- #sum { 2*D : n(D) } != 31.":                         0,
		"1 { n(1..50) } 1. a :- not n(50). b :- a. :- not n(1). :- n(1), b.": 4,
	} {
		w := analysistest.Workspace(text)
		a := analysistest.Must(Run(ctx, w, Request{Program: teach(w)})).Argument
		if a == nil || a.Flaw == nil || len(a.Forced) != forced {
			t.Errorf("%s has the argument %+v", text, a)
		}
	}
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
	if len(r.Rules) != 1 || r.Rules[0].Text != ":- n(3), bad(3)." || !reflect.DeepEqual(r.Argument, &chain.Argument{Flaw: &chain.Flaw{Kind: chain.Violated, Rule: 1}}) {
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
	check := func(w *workspace.Workspace, count func(string)) {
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
	}
	for _, kind := range []analysistest.Kind{analysistest.Any, analysistest.Normal} {
		analysistest.Each(t, kind, []string{"none", "minimal"}, check)
	}
}

func TestAnArgumentOverHugeAggregatesIsGivenUp(t *testing.T) {
	const sum = "#sum { 0,X : f(X); Y,a,Y : a(Y) }"
	w := analysistest.Workspace("f(1..2000). { a(1..20) }. :- " + sum + " != 23. :- " + sum + " = 23.")
	p := teach(w)
	c := analysistest.Must(Find(ctx, w, p))
	if argument := chain.Argue(ctx, chain.Conflict{Program: p, Rules: c.Rules, LeftOut: c.leftOut}, nil); argument != nil {
		t.Errorf("got %+v", argument)
	}
}

// rulesOf returns the instances of statements, with the facts and the domain.
func rulesOf(p *ground.Program, statements []cite.Rule) []ground.Rule {
	rules := textbook.Rules(p)
	domain := textbook.Domain(p, rules)
	return cite.Filter(rules, func(rule ground.Rule) bool {
		isNamed := func(s cite.Rule) bool { return s.Place == cite.Statement(p, rule.Origin).Place }
		return textbook.IsFact(p, rule) || textbook.IsGeneral(p, rule) && domain[headAtom(rule)] || slices.ContainsFunc(statements, isNamed)
	})
}

func TestTheStatementsCannotHoldTogether(t *testing.T) {
	analysistest.EachProgram(t, []string{"conflict", "narrowed"}, func(w *workspace.Workspace, count func(string)) {
		p := teach(w)
		for _, assumptions := range questions(p) {
			result, err := Run(ctx, w, Request{Program: p, Assumptions: assumptions})
			if err != nil {
				continue
			}
			count("conflict")
			if hasAnswer(p, rulesOf(p, result.Statements), assumptions) {
				t.Errorf("under %v, %v can hold together", assumptions, result.Statements)
			}
		}
		f := newFinder(w, p)
		if kept := analysistest.Must(f.narrowed(ctx)); kept != nil {
			count("narrowed")
			if hasAnswer(p, cite.Each(kept, func(i int) ground.Rule { return f.rules[i] }), nil) {
				t.Errorf("the rules %v are no conflict", kept)
			}
		}
	})
}

func TestALongConflictHasOnlyTheStatementsAndFactsThatItNeeds(t *testing.T) {
	w := analysistest.Workspace(`nurse(a;b;c;d;e;f). day(1..3). away(a,1). away(b,2). need(early,2). need(night,2).
		{ work(N,D,S) : need(S,_) } 1 :- nurse(N), day(D).
		:- day(D), need(S,K), #count { N : work(N,D,S) } != K.
		:- away(N,D), work(N,D,_).
		:- work(N,D,night), work(M,D+1,early).`)
	r := analysistest.Must(Run(ctx, w, Request{Program: teach(w)}))
	lines := cite.Each(r.Statements, func(s cite.Rule) int { return s.Line })
	if !slices.Equal(lines, []int{3, 5}) || len(r.Facts) != 2 {
		t.Errorf("the statements are at %v, with the facts %v", lines, r.Facts)
	}
}

package chain

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

var ctx = context.Background()

const plenty = 20_000_000

// A checker holds each step against all sets of atoms that agree with its premises.
type checker struct {
	t           *testing.T
	count       func(string)
	p           *ground.Program
	rules       []ground.Rule
	definitions textbook.Definitions
	atoms       map[string]ground.Atom
	sets        []semantics.Set // that hold the domain
	assumptions []ground.Literal
	answers     []semantics.Set
	steps       map[int]Step // that may be cited here
	exact       []Count      // so far, without room to spare
}

func newChecker(t *testing.T, w *workspace.Workspace, count func(string)) *checker {
	p := analysistest.Must(w.Ground(ctx, grounder.Options{Setting: grounder.Teaching}))
	c := &checker{t: t, count: count, p: p, rules: textbook.Rules(p), atoms: map[string]ground.Atom{}}
	c.definitions = textbook.Define(p, c.rules)
	for _, a := range textbook.Atoms(p, func(ground.Atom) bool { return true }) {
		c.atoms[cite.Atom(p, a)] = a
	}
	return c
}

func (c *checker) listSets() {
	domain := textbook.Domain(c.p, c.rules)
	c.sets = slices.Collect(semantics.Supersets(domain, textbook.Atoms(c.p, func(a ground.Atom) bool { return !domain[a] })))
	c.answers = semantics.StableModels(c.p)
}

func (c *checker) literal(l cite.Literal) ground.Literal {
	return c.atoms[l.Text].Literal(ast.Sign(l.Nots))
}

func opposite(l ground.Literal) ground.Literal { return l.Atom().Literal(1 - l.Sign()) }

// excludes fails if a set with the given literals passes the test.
func (c *checker) excludes(what any, given []ground.Literal, passes func(semantics.Set) bool) {
	for _, set := range c.sets {
		if semantics.Holds(c.p, set, given...) && passes(set) {
			c.t.Errorf("%+v does not follow: see %v", what, set)
			return
		}
	}
}

func (c *checker) satisfies(cited cite.Rule) func(semantics.Set) bool {
	rule := c.rules[slices.IndexFunc(c.rules, func(r ground.Rule) bool { return c.p.RuleText(r) == cited.Text })]
	return func(set semantics.Set) bool { return semantics.Satisfies(c.p, rule, set) }
}

func (c *checker) premise(premise Premise, supposed ground.Literal) ground.Literal {
	c.count(string(premise.Source))
	l := c.literal(premise.Literal)
	c.ifNotSupposed(premise.Supposed, l)
	holds := true
	switch premise.Source {
	case Fact, Certain:
		holds = l.Sign() == ast.Positive && textbook.Certain(c.p, c.rules)[l.Atom()]
	case Assumed:
		holds = slices.Contains(c.assumptions, l)
	case Supposed:
		holds = l == supposed
	case Earlier:
		conclusion := c.steps[premise.Step].Conclusion
		holds = conclusion != nil && reflect.DeepEqual(*conclusion, premise.Literal)
	case AtOnce:
		given := []ground.Literal{l.Not()}
		if premise.Because != nil {
			given = append(given, c.premise(*premise.Because, supposed))
		}
		for _, fact := range premise.Given {
			given = append(given, c.premise(Premise{Literal: fact, Source: Certain}, supposed))
		}
		switch {
		case premise.Step > 0:
			c.count("by a count")
			holds = c.followsFromACount(func(set semantics.Set) bool { return !semantics.Holds(c.p, set, given...) })
		case premise.Rule == nil:
			holds = c.definitions.Supports(l.Atom()) == nil
		default:
			c.excludes(premise, given, c.satisfies(*premise.Rule))
		}
	}
	if !holds {
		c.t.Errorf("the premise %+v is not known", premise)
	}
	return l
}

// ifNotSupposed fails if l is told as a fact, and an answer set lacks it.
func (c *checker) ifNotSupposed(isSupposed bool, l ground.Literal) {
	if !isSupposed && slices.ContainsFunc(c.answers, func(set semantics.Set) bool { return !semantics.Holds(c.p, set, l) }) {
		c.t.Errorf("%s reads as a fact", c.p.LiteralText(l))
	}
}

func (c *checker) trueAmong(set semantics.Set, atoms []string) (n int) {
	for _, text := range atoms {
		if set[c.atoms[text]] {
			n++
		}
	}
	return n
}

func (c *checker) step(s Step, supposed ground.Literal) {
	c.count("step " + string(s.Kind))
	for _, count := range s.Counts {
		c.counting(count, supposed)
	}
	var given []ground.Literal
	for _, premise := range s.Premises {
		given = append(given, c.premise(premise, supposed))
	}
	if s.Conclusion != nil {
		given = append(given, c.literal(*s.Conclusion).Not())
		c.ifNotSupposed(s.Supposed, c.literal(*s.Conclusion))
	}
	switch s.Kind {
	case Rule, LastOption:
		c.excludes(s, given, c.satisfies(s.Rules.Items[0]))
	case Support:
		a := c.atoms[s.Atom]
		c.excludes(s, given, func(set semantics.Set) bool { return !set[a] || c.definitions.IsSupported(a, set) })
	case Unfounded:
		atoms := cite.Each(s.Atoms, func(text string) ground.Atom { return c.atoms[text] })
		c.excludes(s, given, func(set semantics.Set) bool {
			return s.Atom != "" && !set[c.atoms[s.Atom]] || !analysistest.IsUnfounded(c.p, c.rules, set, atoms)
		})
	case Room:
		if last := s.Counts[len(s.Counts)-1]; last.Need <= last.Room {
			c.t.Errorf("%+v has room", last)
		}
	case Group, Single:
		hasOne := func(set semantics.Set) bool { return c.trueAmong(set, s.Set.Atoms) == 1 }
		if !c.followsFromACount(hasOne) {
			c.t.Errorf("no count gives %+v", s.Set)
		}
		c.excludes(s, given, hasOne)
	case Suppose:
		for _, inner := range s.Steps {
			c.step(inner, opposite(c.literal(*s.Conclusion)))
		}
		for _, inner := range s.Steps {
			delete(c.steps, inner.Number)
		}
		if s.Steps[len(s.Steps)-1].Conclusion != nil {
			c.t.Errorf("%+v ends in no contradiction", s)
		}
	}
	c.steps[s.Number] = s
}

// followsFromACount reports whether a claim holds of all sets that obey one of the counts so far.
func (c *checker) followsFromACount(claim func(semantics.Set) bool) bool {
	return slices.ContainsFunc(c.exact, func(count Count) bool {
		given := cite.Each(count.Premises, func(premise Premise) ground.Literal { return c.literal(premise.Literal) })
		return !slices.ContainsFunc(c.sets, func(set semantics.Set) bool {
			return !claim(set) && semantics.Holds(c.p, set, given...) && c.obeys(count.Demands, set) && c.obeys(count.Limits, set)
		})
	})
}

func (c *checker) counting(count Count, supposed ground.Literal) {
	given := cite.Each(count.Premises, func(premise Premise) ground.Literal { return c.premise(premise, supposed) })
	weight := func(set semantics.Set) (sum int64) {
		for i, text := range count.Atoms {
			if set[c.atoms[text]] && count.Weights != nil {
				sum += count.Weights[i]
			} else if set[c.atoms[text]] {
				sum++
			}
		}
		return sum
	}
	c.excludes(count, given, func(set semantics.Set) bool { return weight(set) < count.Need && c.obeys(count.Demands, set) })
	c.excludes(count, given, func(set semantics.Set) bool { return weight(set) > count.Room && c.obeys(count.Limits, set) })
	switch {
	case count.Need == count.Room:
		c.exact = append(c.exact, count)
	case count.Weights != nil:
		c.count("weights")
	case count.Need > int64(count.Demands.Total) || count.Room > int64(count.Limits.Total):
		c.count("larger bounds")
	}
}

// obeys reports whether set holds what is certain, satisfies the statements that one side of a
// count cites, and supports their atoms.
func (c *checker) obeys(side Bounds, set semantics.Set) bool {
	for a := range textbook.Certain(c.p, c.rules) {
		if !set[a] {
			return false
		}
	}
	for _, rule := range c.rules {
		place := cite.Statement(c.p, rule.Origin).Place
		if !slices.ContainsFunc(side.Statements, func(cited cite.Rule) bool { return cited.Place == place }) {
			continue
		}
		isUnsupported := func(l ground.Literal) bool { return set[l.Atom()] && !c.definitions.IsSupported(l.Atom(), set) }
		if !semantics.Satisfies(c.p, rule, set) || slices.ContainsFunc(c.p.Derivable(rule), isUnsupported) {
			return false
		}
	}
	return true
}

func (c *checker) find(budget int64, assumptions ...ground.Literal) (found *Chain, easiest *cite.Literal) {
	found, easiest, err := Find(ctx, Conflict{Program: c.p, Rules: c.rules, Assumptions: assumptions}, budget)
	if err != nil {
		c.t.Fatal(err)
	}
	return found, easiest
}

// ask checks the chain for some assumptions, if one is found, and else the easiest question.
func (c *checker) ask(assumptions ...ground.Literal) {
	found, easiest := c.find(plenty, assumptions...)
	if easiest != nil {
		c.ifNotSupposed(false, c.literal(*easiest))
	}
	if found == nil {
		return
	}
	c.assumptions = assumptions
	c.steps = map[int]Step{}
	c.exact = nil
	for _, s := range found.Steps {
		c.step(s, 0)
	}
	if last := found.last(); last.Conclusion != nil {
		c.count("direct")
		if len(assumptions) != 1 || opposite(c.literal(*last.Conclusion)) != assumptions[0] {
			c.t.Errorf("under %v it ends in %+v", assumptions, last)
		}
	}
}

func (c *checker) askAll() {
	c.listSets()
	c.ask()
	atoms := textbook.Atoms(c.p, func(ground.Atom) bool { return true })
	for i, a := range atoms {
		c.ask(a.Literal(ast.Positive))
		c.ask(a.Literal(ast.Not))
		c.ask(a.Literal(ast.Positive), atoms[(i+3)%len(atoms)].Literal(ast.Not))
	}
}

func TestEachStepFollows(t *testing.T) {
	outcomes := []string{"step rule", "step support", "step unfounded", "step suppose", "fact", "assumed", "supposed", "step", "rule", "direct"}
	for _, kind := range []analysistest.Kind{analysistest.Any, analysistest.Normal} {
		analysistest.Each(t, kind, outcomes, func(w *workspace.Workspace, count func(string)) { newChecker(t, w, count).askAll() })
	}
}

// assignment writes a small puzzle, in one of the ways to say "at least one" and "at most one".
func assignment(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := "p(1..3). h(1.." + pick("2", "3", "3") + ").\n" + pick(
		"1 { in(P,H) : h(H) } 1 :- p(P).",
		"1 { in(P,H) : h(H) } :- p(P).",
		"in(P,H) : h(H) :- p(P).",
		"{ in(P,H) : h(H) } :- p(P). :- p(P), not in(P,_).",
		"{ in(P,H) : h(H) } 1 :- p(P). :- p(P), P < 3, not in(P,_). ok :- in(3,_). :- not ok.",
		"{ go }. 1 { in(P,H) : h(H) } :- p(P), go.",
	) + "\n" + pick(
		":- in(P,H), in(Q,H), P < Q.",
		":- in(P,H), in(Q,H), P != Q.",
		":- h(H), #count { P : in(P,H) } > 1.",
		"{ in(P,H) : p(P) } 1 :- h(H).",
	) + "\n"
	for range random.IntN(4) {
		text += fmt.Sprintf(pick(":- in(%d,%d).", ":- in(%d,%d).", "in(%d,%d).", ":- in(%d,%d), in(1,1)."), 1+random.IntN(3), 1+random.IntN(2))
	}
	return text
}

func TestEachCountIsRight(t *testing.T) {
	counts := map[string]int{}
	random := rand.New(rand.NewPCG(1, 2))
	puzzles := 50
	if testing.Short() {
		puzzles = 35
	}
	for range puzzles {
		text := assignment(random)
		newChecker(t, analysistest.Workspace(text), func(outcome string) { counts[outcome]++ }).askAll()
		if t.Failed() {
			t.Fatal(text)
		}
	}
	for _, kind := range []Kind{Room, Group, Single, LastOption} {
		if counts["step "+string(kind)] == 0 {
			t.Errorf("no step of the kind %s in %v", kind, counts)
		}
	}
}

// staffing writes a small roster or packing, whose bounds are any numbers.
func staffing(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := "p(1..2). d(1..2). s(1..2).\n" + pick(
		"{ w(P,D,S) : s(S) } 1 :- p(P), d(D).",
		"{ w(P,D,S) : s(S) } :- p(P), d(D).",
	) + "\n" + pick(
		":- d(D), s(S), #count { P : w(P,D,S) } != @.",
		":- d(D), #count { P,S : w(P,D,S) } < @+1.",
		":- d(D), not @ <= #count { P : w(P,D,_) }.",
		":- d(D), #sum { S,P : w(P,D,S) } < @+@.",
		"@ { w(P,D,S) : p(P), s(S) } :- d(D).",
	) + "\n" + pick(
		":- p(P), #count { D : w(P,D,_) } > @+1-P.",
		"on(P,1) :- w(P,1,_). :- p(P), #count { 1 : on(P,1); 2 : w(P,2,_) } >= @.",
		":- p(P), #count { D,S : w(P,D,S) } > @.",
		":- p(P), #sum { D,S : w(P,D,S) } > @+P-1.",
		":- p(P), #sum { S,D : w(P,D,S) } >= @+@.",
	) + "\n" + pick("", "", ":- w(1,@,_).", "w(@,@,@).")
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", fmt.Sprint(1+random.IntN(2)), 1)
	}
	return text
}

func TestCountsWithAnyBoundsAreRight(t *testing.T) {
	counts := map[string]int{}
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		text := staffing(random)
		c := newChecker(t, analysistest.Workspace(text), func(outcome string) { counts[outcome]++ })
		c.listSets()
		c.ask()
		c.ask(c.atoms["w(1,1,1)"].Literal(ast.Positive))
		c.ask(c.atoms["w(2,2,1)"].Literal(ast.Not))
		if t.Failed() {
			t.Fatal(text)
		}
	}
	if counts["weights"] == 0 || counts["larger bounds"] == 0 {
		t.Errorf("too few kinds of count: %v", counts)
	}
}

func TestShiftsAreCountedAgainstContracts(t *testing.T) {
	c := newChecker(t, analysistest.Workspace(`
		day(1..14). need(early,3; late,2; night,2). contract(1..9,8). contract(10..12,7).
		{ work(N,D,S) : need(S,_) } 1 :- contract(N,_), day(D).
		on(N,D) :- work(N,D,_).
		:- day(D), need(S,K), #count { N : work(N,D,S) } != K.
		:- contract(N,M), #count { D : on(N,D) } > M.`), nil)
	found, _ := c.find(plenty)
	if count := found.last().Counts[0]; count.Need != 98 || count.Room != 93 || count.Pattern != "work(_,_,_)" {
		t.Errorf("got %d of %s in %d", count.Need, count.Pattern, count.Room)
	}
}

func TestPigeonsGetTheCountingArgument(t *testing.T) {
	for _, rules := range []string{
		"1 { in(P,H) : h(H) } 1 :- p(P). :- in(P,H), in(Q,H), P < Q.",
		"{ in(P,H) : p(P) } 1 :- h(H). housed(P) :- in(P,_). :- p(P), not housed(P).",
		"in(P,H) : h(H) :- p(P). :- h(H), 2 { in(P,H) }.",
		"rival(P,Q) :- p(P), p(Q), P != Q. 1 { in(P,H) : h(H) } :- p(P). :- rival(P,Q), in(P,H), in(Q,H).",
	} {
		c := newChecker(t, analysistest.Workspace("p(1..21). h(1..20). "+rules), nil)
		found, _ := c.find(plenty)
		if found == nil || !found.EndsInCount() {
			t.Fatalf("%s has %+v", rules, found)
		}
		if count := found.last().Counts[0]; count.Need != 21 || count.Room != 20 {
			t.Errorf("%s ends in %+v", rules, count)
		}
	}
}

// cited returns the most rule instances that one of the steps cites.
func cited(steps []Step) (most int) {
	for _, s := range steps {
		n := s.Rules.Total
		for _, premise := range s.Premises {
			if premise.Source == AtOnce {
				n++
			}
		}
		most = max(most, n, cited(s.Steps))
	}
	return most
}

func TestTheOpenCellsOfAPuzzleGetShortSteps(t *testing.T) {
	var text strings.Builder
	for _, name := range []string{"encoding.lp", "paper-instance.lp"} {
		text.Write(analysistest.Must(os.ReadFile("../../../../examples/sudoku/" + name)))
	}
	c := newChecker(t, analysistest.Workspace(text.String()), nil)
	model, _, err := analysistest.Must(solver.New(ctx, c.p, solver.Options{})).Solve(ctx)
	if err != nil {
		t.Fatal(err)
	}
	certain := textbook.Certain(c.p, c.rules)
	open := textbook.Atoms(c.p, func(a ground.Atom) bool { return model.Holds(a) && !certain[a] })
	if len(open) != 55 {
		t.Fatalf("%d open cells", len(open))
	}
	stride := 5 // a sample, for speed
	if testing.Short() {
		stride = len(open)
	}
	for cells := range slices.Chunk(open, stride) {
		a := cells[0]
		found, _ := c.find(plenty, a.Literal(ast.Not))
		if found == nil || !found.IsDirect() || cited(found.Steps) > 10 {
			t.Errorf("%s: %+v", cite.Atom(c.p, a), found)
		}
	}
}

func TestTheDataOfAProblemTakesNoSteps(t *testing.T) {
	c := newChecker(t, analysistest.Workspace(`node(a). node(b). hue(red). hue(blue). edge(a,b). c(a,red).
		{ c(N,H) : hue(H) } = 1 :- node(N). :- edge(N,M), c(N,H), c(M,H).`), func(string) {})
	goal := c.atoms["c(b,blue)"].Literal(ast.Not)
	if found, _ := c.find(plenty, goal); found.Length != 1 || len(found.Facts) != 3 {
		t.Errorf("got %+v", found)
	}
	c.askAll()
}

func TestAChainHasNoStepThatAnotherCanServeFor(t *testing.T) {
	c := newChecker(t, analysistest.Workspace(`{ near; far(1..2); x; y; goal }.
		:- not near. :- not far(1). :- far(1), not far(2).
		:- near, x. :- far(2), x. :- far(2), y.
		:- not x, not y, not goal.`), nil)
	if found, _ := c.find(plenty, c.atoms["goal"].Literal(ast.Not)); found.Length != 3 {
		t.Errorf("got %d steps: %+v", found.Length, found.Steps)
	}
}

func TestTheSearchEndsWithItsBudgetAndItsContext(t *testing.T) {
	c := newChecker(t, analysistest.Workspace("1 { in(P,1..5) } 1 :- P = 1..6. :- in(P,H), in(Q,H), P < Q."), nil)
	if found, _ := c.find(10); found != nil {
		t.Errorf("with no budget: %+v", found)
	}
	ended, cancel := context.WithCancel(ctx)
	cancel()
	if _, _, err := Find(ended, Conflict{Program: c.p, Rules: c.rules}, plenty); !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: %v", err)
	}
}

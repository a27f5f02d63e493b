package check

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// programs returns how many random programs each test tries.
func programs() int {
	if testing.Short() {
		return 80
	}
	return 400
}

// A generator writes programs with one statement on each line, dense in slips.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// rule returns one whose variables are all bound by its first two atoms.
func (g generator) rule() string {
	var bound []string
	term := func() string {
		t := g.pick("X", "X", "X", "Y", "Y", "Z", "Z", "1", "3", "red")
		if t[0] >= 'X' && t[0] <= 'Z' {
			bound = append(bound, t)
		}
		return t
	}
	atom := func(term func() string) string {
		if g.IntN(2) == 0 {
			return fmt.Sprintf("%s(%s,%s)", g.pick("q", "q", "e"), term(), term())
		}
		return fmt.Sprintf("%s(%s)", g.pick("p", "p", "n", "r"), term())
	}
	known := func() string { return g.pick(append(slices.Clone(bound), "2")...) }
	body := []string{atom(term), atom(term)}
	for range g.IntN(3) {
		left := g.pick(known(), known(), known(), known()+"-"+known())
		comparison := left + g.pick(" < ", " <= ", " = ", " != ", " > ") + g.pick(known(), known(), "0", "1")
		body = append(body, g.pick(comparison, comparison, comparison, "not "+comparison, "not "+atom(known)))
	}
	g.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	head := g.pick("", "", "r("+known()+")", "{ r("+known()+") }", "1 { p("+known()+") } 1", "s")
	return head + " :- " + strings.Join(body, ", ") + "."
}

func (g generator) program() []string {
	lines := []string{
		"n(1..2). e(1,2).",
		g.pick("{ p(1..2) }.", "1 { p(0..1;red) } 1. p(1).", "{ p(1..3) } 2. p(1..2)."),
		g.pick("{ q(1..2,1..2) }.", "{ q(X,1..2) } = 1 :- n(X). q(1,1)."),
	}
	for range 1 + g.IntN(3) {
		lines = append(lines, g.rule())
	}
	return lines
}

// answers returns all answer sets of a program, as sorted texts.
func answers(lines ...string) []string {
	ctx := context.Background()
	w := analysistest.Workspace(strings.Join(lines, "\n"))
	program := analysistest.Must(w.Ground(ctx, grounder.Options{Setting: grounder.Teaching}))
	var all []string
	for model, err := range analysistest.Must(w.Solver(ctx, program, solver.Options{})).Models(ctx) {
		all = append(all, analysistest.Must(model, err).String())
	}
	slices.Sort(all)
	return all
}

var (
	inequality = regexp.MustCompile(`add (.*) != (.*)`)
	neverHolds = regexp.MustCompile(`^(\w+)/1 has no rule that can start it`)
)

// restate returns what a finding claims of its rule, as another way to write that rule.
func restate(f cite.Message, rule string) (claim, same string) {
	head, body, _ := strings.Cut(rule, " :- ")
	if m := inequality.FindStringSubmatch(f.Hint); m != nil {
		return "one does for both", fmt.Sprintf("%s :- %s = %s, %s", head, m[1], m[2], body)
	}
	if m := neverHolds.FindStringSubmatch(f.Message); m != nil {
		return "never holds", fmt.Sprintf("%s :- %s(_).", rule, m[1])
	}
	switch {
	case strings.HasPrefix(f.Message, "this rule has no instance"), strings.HasPrefix(f.Message, "this rule never applies"):
		return f.ID, "applies :- " + body
	case strings.Contains(f.Message, "only one atom to choose from"):
		return f.ID, strings.Trim(head, "1 {}") + " :- " + body
	}
	return "", rule
}

func TestClaimsAreTrue(t *testing.T) {
	counts := map[string]int{}
	for seed := range programs() {
		lines := generator{rand.New(rand.NewPCG(uint64(seed), 0))}.program()
		text := strings.Join(lines, "\n")
		want := answers(text)
		for _, f := range findingsOf(t, analysistest.Workspace(text)) {
			claim, same := restate(f, lines[f.Line-1])
			if claim == "" || len(want) == 0 && claim != "one does for both" {
				continue
			}
			counts[claim]++
			restated := slices.Clone(lines)
			restated[f.Line-1] = same
			if !slices.Equal(answers(restated...), want) {
				t.Fatalf("seed %d: line %d: %s\n%s", seed, f.Line, f.Message, text)
			}
		}
	}
	t.Log(counts)
	for _, claim := range []string{"one does for both", "never holds", "never-true", "never-applies", "one-of-one"} {
		if counts[claim] == 0 && !testing.Short() {
			t.Errorf("no program led to the claim %q", claim)
		}
	}
}

// With #project the grounder leaves filled choices whole. And it puts no group in place of
// a constraint whose inequality is a negated chain.
func TestShortcutsChangeNoFinding(t *testing.T) {
	summary := func(lines ...string) []string {
		findings := findingsOf(t, analysistest.Workspace(strings.Join(lines, "\n")))
		// The grounder's own warnings are those of a plain run.
		findings = cite.Filter(findings, func(f cite.Message) bool { return slices.Contains(IDs(), f.ID) })
		return cite.Each(findings, func(f cite.Message) string { return fmt.Sprint(f.Line, f.Severity, f.ID) })
	}
	for seed := range programs() {
		g := generator{rand.New(rand.NewPCG(uint64(seed), 1))}
		lines := g.program()
		pairs := g.pick(":- q(X,Y), q(Z,Y), %s.", ":- p(X), p(Z), %s.", ":- r(X), r(Z), %s.")
		lines = append(lines, "#defined n/1.")
		with := summary(append(lines, fmt.Sprintf(pairs, "X != Z"))...)
		without := summary(append(lines, fmt.Sprintf(pairs, "not X = Z = Z"), "#project n/1.")...)
		if !slices.Equal(with, without) {
			t.Fatalf("seed %d: %v with shortcuts, %v without\n%s", seed, with, without, strings.Join(lines, "\n"))
		}
	}
}

func TestOutcomeCountsTheAnswers(t *testing.T) {
	quantities := []string{string(None), string(Unique), string(Several)}
	analysistest.EachProgram(t, quantities, func(w *workspace.Workspace, count func(string)) {
		o := analysistest.Must(Run(context.Background(), w, Request{})).Outcome
		count(string(o.Result))
		n := len(answers(analysistest.Must(w.Tree(context.Background())).Files[0].Text))
		if o.Answers != min(n, maxAnswers) || string(o.Result) != quantities[min(n, 2)] || o.Complete && o.Answers != n {
			t.Errorf("there are %d answers, but the outcome is %+v", n, o)
		}
	})
}

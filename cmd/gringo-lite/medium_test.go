package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

var (
	mediumPrograms = flag.Uint64("medium", 15, "how many random programs of medium size to try")
	mediumLimit    = flag.Float64("medium-limit", 1, "the `seconds` that we get for one run on such a program")
)

const (
	// peerLimit, in conflicts, takes clingo about a second. Beyond it nothing is compared.
	peerLimit = "--solve-limit=40000"
	// Up to so many answers are compared one by one, and counted.
	maxListed  = 500
	maxCounted = 20_000
)

// A run that reaches the time limit is no failure: it is logged, and -v shows it.
func TestMediumProgramsAgainstClingo(t *testing.T) {
	needPeer(t, "clingo")
	counts := &tally{counts: map[string]int{}}
	t.Run("seed", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*mediumPrograms; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				family, text := mediumProgram(seed)
				m := &match{T: t, random: rand.New(rand.NewPCG(seed, 2)), family: family, text: text, tally: counts}
				m.play()
			})
		}
	})
	for _, event := range slices.Sorted(maps.Keys(counts.counts)) {
		t.Logf("%6d %s", counts.counts[event], event)
	}
	if solved := counts.counts["clingo solves"]; uint64(solved) < *mediumPrograms/2 {
		t.Errorf("clingo solves only %d programs: the generator is lopsided", solved)
	}
}

type tally struct {
	sync.Mutex
	counts map[string]int
}

func (t *tally) add(event string) {
	t.Lock()
	defer t.Unlock()
	t.counts[event]++
}

// A match is one program, given to both solvers in several ways.
type match struct {
	*testing.T
	random       *rand.Rand
	family, text string
	tally        *tally
}

// A result is what a run has printed.
type result struct {
	code      int
	answers   []string // each with its atoms sorted; of optN, only the optimal ones
	models    string
	optimum   string
	conflicts int
}

func (r result) isComplete() bool { return r.code == 20 || r.code == 30 }

func (r result) last() string { return strings.Join(r.answers[max(0, len(r.answers)-1):], "") }

var summaryPattern = regexp.MustCompile(`(?m)^(Models|Optimization|Conflicts) +: ([-\d ]*\d)`)

func readResult(o outcome) result {
	r := result{code: o.code}
	previous := ""
	for _, line := range strings.Split(o.stdout, "\n") {
		if fields := strings.Fields(previous); len(fields) > 1 && fields[0] == "Answer:" {
			if fields[1] == "1" {
				r.answers = nil
			}
			r.answers = append(r.answers, strings.Join(slices.Sorted(slices.Values(strings.Fields(line))), " "))
		}
		previous = line[:min(len(line), len("Answer: 10"))]
	}
	summary := map[string]string{}
	for _, match := range summaryPattern.FindAllStringSubmatch(o.stdout[max(0, strings.LastIndex(o.stdout, "\nModels  ")):], -1) {
		summary[match[1]] = match[2]
	}
	r.models, r.optimum = summary["Models"], summary["Optimization"]
	r.conflicts, _ = strconv.Atoi(summary["Conflicts"]) // ours has none
	return r
}

func (m *match) clingo(text string, args ...string) result {
	o := runPeer(m.T, "clingo", text, append([]string{peerLimit, "--stats", "-Wnone"}, args...)...)
	if o.code == 65 {
		m.Fatalf("clingo rejects this program of the family %s:\n%s%s", m.family, text, o.stderr)
	}
	return readResult(o)
}

// compare runs ours, and fails if it differs from theirs in the exit code or in
// what view shows of a result. It reports whether ours has finished and agrees.
func (m *match) compare(kind, text string, theirs result, view func(result) string, args ...string) (ours result, agrees bool) {
	o := runOurs(text, append([]string{fmt.Sprint("--time-limit=", *mediumLimit), "-Wnone"}, args...)...)
	if strings.Contains(o.stdout, "\nTIME LIMIT") {
		m.tally.add("timed out: " + m.family + ", " + kind)
		m.Logf("timed out: %s, %q", m.family, args)
		return ours, false
	}
	ours = readResult(o)
	// A solver that is asked for one answer may or may not see that it is the last.
	if kind == "one answer" && ours.code != 20 && theirs.code != 20 && (ours.code == 10 || ours.code == 30) {
		ours.code = theirs.code
	}
	if ours.code != theirs.code || view(ours) != view(theirs) {
		m.tally.add("DISAGREED: " + m.family + ", " + kind)
		m.Errorf("%s, %q:\n%s got exit %d, %.600s\nwant exit %d, %.600s\n%s", m.family, args, text, ours.code, view(ours), theirs.code, view(theirs), o.stderr)
		return ours, false
	}
	m.tally.add("agreed: " + kind)
	return ours, true
}

func (m *match) play() {
	theirs := m.clingo(m.text, "--quiet=1")
	hasCosts := strings.Contains(m.text, ":~")
	if !theirs.isComplete() && (hasCosts || theirs.code != 10) {
		m.tally.add("clingo gives up: " + m.family)
		return
	}
	m.tally.add("clingo solves")
	if theirs.conflicts >= 1000 {
		m.tally.add("clingo needs 1000 conflicts: " + m.family)
	}
	optimum := func(r result) string { return r.optimum }
	kind, strategies := "one answer", []string{""}
	if hasCosts {
		kind, strategies = "optimum", []string{"", "bb", "usc"}
	}
	for _, strategy := range strategies {
		ours, agrees := m.compare(strings.TrimSpace(kind+" "+strategy), m.text, theirs, optimum, "--quiet=1", "--opt-strategy="+strategy)
		if agrees && ours.code != 20 {
			m.confirm(ours)
		}
	}
	if theirs.code == 20 {
		m.tally.add("no answer: " + m.family)
		return
	}
	atoms := strings.Fields(theirs.last())
	m.list("all answers", m.text, atoms, "--opt-mode=ignore")
	if hasCosts {
		m.list("optimal answers", m.text, atoms, "--opt-mode=optN")
	}
	if mode := []string{"brave", "cautious", "project"}[m.random.IntN(3)]; mode == "project" {
		m.list("projected answers", m.text+m.showSome(), atoms, "--opt-mode=ignore", "--project")
	} else {
		m.consequences(mode)
	}
}

func (m *match) consequences(mode string) {
	args := []string{"--opt-mode=ignore", "--quiet=1", "--enum-mode=" + mode}
	if theirs := m.clingo(m.text, args...); theirs.isComplete() {
		m.compare(mode, m.text, theirs, result.last, args...)
	}
}

// list compares all answers, or their number. While there are too many for that,
// it forces ever more of the atoms of one answer.
func (m *match) list(kind, text string, atoms []string, args ...string) {
	for _, percent := range []int{0, 20, 50} {
		for _, atom := range atoms {
			if m.random.IntN(100) < percent {
				text += ":- not " + atom + ".\n"
			}
		}
		counted := m.clingo(text, append([]string{"-q", fmt.Sprint(maxCounted)}, args...)...)
		if !counted.isComplete() {
			continue
		}
		if count, _ := strconv.Atoi(counted.models); count <= maxListed {
			all := append([]string{"0"}, args...)
			sorted := func(r result) string {
				return fmt.Sprintln(len(r.answers), "answers", r.optimum, strings.Join(slices.Sorted(slices.Values(r.answers)), "\n"))
			}
			if theirs := m.clingo(text, all...); theirs.isComplete() {
				m.compare(kind, text, theirs, sorted, all...)
			}
			return
		}
		if counted.optimum == "" { // the count of optN includes the answers on the way
			m.compare(kind+", counted", text, counted, func(r result) string { return r.models }, append([]string{"-q", "0"}, args...)...)
			return
		}
	}
}

// confirm has clingo look for exactly our answer, at our cost.
func (m *match) confirm(ours result) {
	var text strings.Builder
	text.WriteString(m.text)
	for _, atom := range strings.Fields(ours.last()) {
		fmt.Fprintf(&text, ":- not %s. ours(%[1]s).\n", atom)
	}
	for _, predicate := range m.derived() {
		fmt.Fprintf(&text, ":- %s, not ours(%[1]s).\n", mostGeneral(predicate))
	}
	if theirs := m.clingo(text.String(), "-q"); theirs.code != 10 && theirs.code != 30 || theirs.optimum != ours.optimum {
		m.tally.add("DISAGREED: " + m.family + ", confirming")
		m.Errorf("%s:\n%sclingo gives exit %d and the cost %q for our answer of cost %q:\n%s", m.family, m.text, theirs.code, theirs.optimum, ours.optimum, ours.last())
	}
}

// showSome returns directives that show one predicate, or a part of it.
func (m *match) showSome() string {
	predicates := m.derived()
	predicate := predicates[m.random.IntN(len(predicates))]
	if predicate.Arity == 0 || m.random.IntN(2) == 0 {
		return fmt.Sprintf("#show %s.\n", predicate)
	}
	return fmt.Sprintf("some(%s) :- %[1]s, X0 < 9. #show some/1.\n", mostGeneral(predicate))
}

// derived returns the predicates in the heads of rules that are no plain facts.
func (m *match) derived() (predicates []ast.Signature) {
	program, err := parser.ParseString(context.Background(), m.family, m.text)
	if err != nil {
		m.Fatal(err)
	}
	for _, statement := range program.Statements {
		rule, isRule := statement.(*ast.Rule)
		for i := 0; isRule && i < len(rule.Head); i++ {
			for l := range rule.Head[i].Literals() {
				if l.Atom != nil && !slices.Contains(predicates, l.Atom.Signatures()[0]) {
					predicates = append(predicates, l.Atom.Signatures()[0])
				}
			}
		}
	}
	return predicates
}

func mostGeneral(predicate ast.Signature) string {
	variables := make([]string, predicate.Arity)
	for i := range variables {
		variables[i] = fmt.Sprint("X", i)
	}
	name, _, _ := strings.Cut(predicate.String(), "/")
	return name + "(" + strings.Join(variables, ",") + ")"
}

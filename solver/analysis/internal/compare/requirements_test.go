package compare

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

func met(t *testing.T, files map[string]string) []string {
	r := request("on.lp")
	r.Strict = true
	texts, err := Met(context.Background(), workspace.New(workspace.Settings{Load: workspace.Memory(files)}), r)
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestRequirements(t *testing.T) {
	const a = `#show c/2.
		%! means: {X} has one colour
		1 { c(X,1..3) } 1 :- n(X).
		%! means: a helper
		clash(X) :- e(X,Y), c(X,C), c(Y,C).
		%! means: {X} differs from its neighbours
		:- clash(X).
		%! means: the ends are not 3
		:- c(1,3).
		%! means: the ends are not 3
		f :- c(3,3), not f.
		:- c(2,2).`
	const one, differ, ends = "1 { c(X,1..3) } 1 :- n(X). ", ":- e(X,Y), c(X,C), c(Y,C). ", ":- c((1;3),3). "
	const wordless = ":- c(2,2). "
	for b, want := range map[string]string{
		one + ends + wordless:                    "[X has one colour|the ends are not 3] [1 differs from its neighbours]",
		one + differ + wordless + ":- c(1,3).":   "[X has one colour|X differs from its neighbours] [the ends are not 3]",
		one[2:] + differ + ends + wordless:       "[X differs from its neighbours|the ends are not 3] [1 has one colour]",
		one + differ + ends:                      "[X has one colour|X differs from its neighbours|the ends are not 3] []",
		one + differ + ends + wordless + "n(4).": "[] []", // the first has no instance that speaks of c(4,1)
	} {
		files := map[string]string{"a.lp": a, "b.lp": b + "#show c/2.", "on.lp": "n(1..3). e(1,2)."}
		var broken []string
		for _, r := range mustRun(t, files, "on.lp").Instances[0].Directions[1].Witness.Reason.Breaks {
			broken = append(broken, r.Here)
		}
		if got := fmt.Sprintf("[%s] [%s]", strings.Join(met(t, files), "|"), strings.Join(broken, "|")); got != want {
			t.Errorf("%s\ngives %s", b, got)
		}
	}
}

var bounds = regexp.MustCompile(`^(?:1 )?(\{.*\}) [12]`)

// cannotRelax is true of a rule that may forbid something, but is no constraint and has no bounds.
func cannotRelax(rule string) bool {
	head, body, _ := strings.Cut(rule, " :- ")
	deniesItself := strings.Contains(body, "not "+strings.TrimSuffix(head, "X)"))
	mayFail := !strings.Contains(head, "{") && head[0] != ':' && (strings.Contains(head, "not") || strings.Contains(head, ":"))
	return deniesItself || mayFail || strings.HasPrefix(rule, ":~") || strings.Contains(rule, "-h") || strings.Contains(rule, ". :-")
}

// relaxed returns the rules so that only the one at an index forbids anything.
func relaxed(rules []string, kept int) string {
	rules = slices.Clone(rules)
	for i, rule := range rules {
		if i != kept && strings.HasPrefix(rule, ":-") {
			rules[i] = ""
		} else if i != kept {
			rules[i] = bounds.ReplaceAllString(rule, "$1")
		}
	}
	return strings.Join(rules, "\n")
}

func TestNoAnswerBreaksARequirementThatIsMet(t *testing.T) {
	t.Parallel()
	proved := 0
	for seed := range uint64(pairCount()) {
		files := randomFiles(seed)
		rules := slices.DeleteFunc(strings.Split(files["a.lp"], "\n"), cannotRelax)
		files["b.lp"] = strings.ReplaceAll(files["b.lp"], "#show p(1)", "#show p(2)") // p(1) would clash with -p(1)
		files["a.lp"] = header
		for i, rule := range rules[1:] {
			files["a.lp"] += fmt.Sprintf("\n%%! means: %d\n%s", i+1, rule)
		}
		for _, text := range met(t, files) {
			i, _ := strconv.Atoi(text)
			files["one.lp"] = relaxed(rules, i)
			if proved++; !newOracle(t, files, "b.lp").isIncludedIn(newOracle(t, files, "one.lp")) {
				t.Fatalf("seed %d: an answer breaks %s\n\n%s\n\n%s\n\n%s", seed, rules[i], files["a.lp"], files["b.lp"], files["on.lp"])
			}
		}
	}
	if proved == 0 {
		t.Error("nothing was proved")
	}
}

// A later step is grounded without the atoms that an earlier one has forbidden.
func TestAnIncrementalProgramMeetsNothing(t *testing.T) {
	const b = "#include <incmode>. #show p/1. #program check(t). :- query(t), t < 2. #program step(t). { p(t) }.\n"
	const a = b + "%! means: not the first\n:- p(t), t = 1.\n%! means: no two in a row\n:- p(t), p(t-1)."
	if got := met(t, map[string]string{"a.lp": a, "b.lp": b, "on.lp": ""}); got != nil {
		t.Errorf("it meets %q", got)
	}
}

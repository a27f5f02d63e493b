package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A result is one workload, run by both solvers.
type result struct {
	workload
	flagsUsed    []string // with the seed filled in
	clingo, ours measurement
	fault        string // why our output is not to be trusted
}

func (b *benchmark) race(ctx context.Context, w workload) (r result, err error) {
	r.workload = w
	r.flagsUsed = w.args(b.seed)
	args := slices.Clone(r.flagsUsed)
	for _, file := range strings.Fields(w.files) {
		args = append(args, filepath.Join(b.root, file))
	}
	instance := filepath.Join(b.scratch, "instance.lp")
	if err = os.WriteFile(instance, []byte(w.generate(b.seed)), 0o600); err != nil {
		return r, err
	}
	args = append(args, instance)
	if r.clingo, err = b.measure(ctx, append([]string{"clingo"}, args...)); err != nil {
		return r, err
	}
	if r.ours, err = b.measure(ctx, append([]string{b.binary}, args...)); err != nil || r.ours.TimedOut {
		return r, err
	}
	if r.fault = disagreement(r.ours, r.clingo, r.flagsUsed); r.fault == "" {
		r.fault, err = b.confirm(ctx, readOutcome(r.ours), args)
	}
	return r, err
}

// An outcome is what a solver printed.
type outcome struct {
	verdict, cost, models string
	answers               int
	atoms                 []string // of the last answer, sorted
}

var (
	verdictLine = regexp.MustCompile(`(?m)^((?:UN)?SATISFIABLE|OPTIMUM FOUND)\r?$`)
	costLine    = regexp.MustCompile(`(?m)^Optimization : ([-\d ]+)`)
	modelsLine  = regexp.MustCompile(`(?m)^Models +: (\S+)`)
	answerLines = regexp.MustCompile(`(?m)^Answer: .*\n(.*)`)
)

func readOutcome(m measurement) outcome {
	last := func(line *regexp.Regexp) (text string) {
		for _, match := range line.FindAllStringSubmatch(m.output, -1) {
			text = match[1]
		}
		return text
	}
	return outcome{last(verdictLine), last(costLine), last(modelsLine), len(answerLines.FindAllString(m.output, -1)),
		slices.Sorted(slices.Values(strings.Fields(last(answerLines))))}
}

// disagreement compares what two right solvers must agree on: the verdict, the
// optimum, and the number of answers where all are asked for.
func disagreement(ourRun, clingoRun measurement, flags []string) string {
	ours, theirs, all := readOutcome(ourRun), readOutcome(clingoRun), slices.Contains(flags, "0")
	unsatisfiable := ours.verdict == "UNSATISFIABLE"
	switch code := ourRun.ExitCode; {
	case ours.verdict == "" || unsatisfiable && code != 20 || !unsatisfiable && code != 10 && code != 30:
		return fmt.Sprintf("exit code %d with the verdict %q", code, ours.verdict)
	case !unsatisfiable && ours.answers == 0 && !slices.Contains(flags, "-q"):
		return "no answer is printed"
	case clingoRun.TimedOut && (unsatisfiable || all || ours.cost != ""):
		return "clingo needs a higher -limit to confirm that no answer is missed"
	case clingoRun.TimedOut:
	case ours.verdict != theirs.verdict || ours.cost != theirs.cost:
		return fmt.Sprintf("%q at cost %q, but clingo says %q at cost %q", ours.verdict, ours.cost, theirs.verdict, theirs.cost)
	case all && ours.models != theirs.models:
		return fmt.Sprintf("%s answers, but clingo finds %s", ours.models, theirs.models)
	}
	return ""
}

// confirm has clingo solve the program again, held to the atoms of our answer.
// It returns the fault, if any.
func (b *benchmark) confirm(ctx context.Context, ours outcome, args []string) (string, error) {
	if ours.answers == 0 {
		return "", nil
	}
	constraints, err := exactly(ours.atoms, args)
	if err != nil {
		return "", err
	}
	path := filepath.Join(b.scratch, "answer.lp")
	if err := os.WriteFile(path, []byte(constraints), 0o600); err != nil {
		return "", err
	}
	// This run is not timed, and may need longer than the limit only to ground.
	m, err := b.once(ctx, 10*b.limit, append([]string{"clingo", path}, args...))
	switch theirs := readOutcome(m); {
	case err != nil:
		return "", err
	case m.TimedOut:
		return "clingo needs a higher -limit to confirm the answer", nil
	case theirs.answers == 0 || !slices.Equal(ours.atoms, theirs.atoms):
		return "clingo rejects the answer", nil
	case ours.cost != theirs.cost:
		return "the answer does not have the cost that is printed", nil
	}
	return "", nil
}

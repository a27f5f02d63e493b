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

// confirmFactor is how many times the limit clingo gets to confirm an answer. That run
// is not timed, and may need longer than the limit only to ground.
const confirmFactor = 10

// The exit codes of both solvers.
const (
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
	exitAllFound      = 30
)

// A result is one workload, run by both solvers.
type result struct {
	workload
	flagsUsed    []string // with the seed filled in
	clingo, ours measurement
	fault        string // why our output is not to be trusted
}

// race runs both solvers on w, and checks our output.
func (b *benchmark) race(ctx context.Context, w workload) (result, error) {
	if w.group == puzzlesGroup {
		return b.racePuzzles(ctx, w)
	}
	r := result{workload: w, flagsUsed: w.args(b.seed)}
	args := slices.Clone(r.flagsUsed)
	for _, file := range strings.Fields(w.files) {
		args = append(args, filepath.Join(b.root, file))
	}
	instance := filepath.Join(b.scratch, "instance.lp")
	err := os.WriteFile(instance, []byte(w.generate(b.seed)), 0o600)
	if err != nil {
		return r, err
	}
	args = append(args, instance)
	r.clingo, err = b.measure(ctx, append([]string{"clingo"}, args...))
	if err != nil {
		return r, err
	}
	r.ours, err = b.measure(ctx, append([]string{b.binary}, args...))
	if err != nil || r.ours.TimedOut {
		return r, err
	}
	r.fault = disagreement(r.ours, r.clingo, r.flagsUsed)
	if r.fault == "" {
		r.fault, err = b.confirm(ctx, readOutcome(r.ours), args)
	}
	return r, err
}

// An outcome is what a solver printed.
type outcome struct {
	verdict string   // such as SATISFIABLE
	cost    string   // the best, or ""
	models  string   // the number in the summary, such as 1+
	answers int      // how many were printed
	atoms   []string // of the last answer, sorted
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
	atoms := strings.Fields(last(answerLines))
	slices.Sort(atoms)
	return outcome{
		verdict: last(verdictLine),
		cost:    last(costLine),
		models:  last(modelsLine),
		answers: len(answerLines.FindAllString(m.output, -1)),
		atoms:   atoms,
	}
}

// fits reports whether a solver that printed o may exit with code.
func (o outcome) fits(code int) bool {
	switch o.verdict {
	case "":
		return false
	case "UNSATISFIABLE":
		return code == exitUnsatisfiable
	}
	return code == exitSatisfiable || code == exitAllFound
}

// disagreement compares what two right solvers must agree on: the verdict, the
// optimum, and the number of answers where all are asked for.
func disagreement(ourRun, clingoRun measurement, flags []string) string {
	ours := readOutcome(ourRun)
	theirs := readOutcome(clingoRun)
	all := slices.Contains(flags, "0")
	unsatisfiable := ours.verdict == "UNSATISFIABLE"
	switch {
	case !ours.fits(ourRun.ExitCode):
		return fmt.Sprintf("exit code %d with the verdict %q", ourRun.ExitCode, ours.verdict)
	case !unsatisfiable && ours.answers == 0 && !slices.Contains(flags, "-q"):
		return "no answer is printed"
	case clingoRun.TimedOut && (unsatisfiable || all || ours.cost != ""):
		return "clingo needs a higher -limit to confirm that no answer is missed"
	case clingoRun.TimedOut:
		return "" // one answer can be confirmed by itself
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
	m, err := b.once(ctx, confirmFactor*b.limit, append([]string{"clingo", path}, args...))
	if err != nil {
		return "", err
	}
	switch theirs := readOutcome(m); {
	case m.TimedOut:
		return "clingo needs a higher -limit to confirm the answer", nil
	case theirs.answers == 0 || !slices.Equal(ours.atoms, theirs.atoms):
		return "clingo rejects the answer", nil
	case ours.cost != theirs.cost:
		return "the answer does not have the cost that is printed", nil
	}
	return "", nil
}

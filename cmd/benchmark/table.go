package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
)

// A table prints each result as it comes, and at the end the mean of each group.
type table struct {
	out     io.Writer
	results []result
}

func newTable(out io.Writer, method string) *table {
	t := &table{out: out}
	t.printf("%s\nThe ratio is clingo's time over gringo-lite's. A run that is stopped counts as the limit.\n\n", method)
	t.printf("| group | workload | flags | clingo, s | gringo-lite, s | ratio | clingo, MiB | gringo-lite, MiB |\n")
	t.printf("|---|---|---|--:|--:|--:|--:|--:|\n")
	return t
}

func (t *table) printf(format string, args ...any) { _, _ = fmt.Fprintf(t.out, format, args...) }

func (t *table) add(r result) {
	t.results = append(t.results, r)
	t.printf("| %s | %s | %s | %s | %s | %s | %s | %s |\n", r.group, r.name, code(r.flagsUsed),
		seconds(r.clingo), seconds(r.ours), meanRatio(r), mebibytes(r.clingo), mebibytes(r.ours))
}

// finish returns an error that lists our faults and time-outs, if there are any.
func (t *table) finish() error {
	t.printf("\n| group | geometric mean of the ratios |\n|---|--:|\n")
	var failures []error
	start := 0 // of the current group
	for i, r := range t.results {
		if i+1 == len(t.results) || t.results[i+1].group != r.group {
			t.printf("| %s | %s |\n", r.group, meanRatio(t.results[start:i+1]...))
			start = i + 1
		}
		if r.fault != "" {
			failures = append(failures, fmt.Errorf("%s: %s", r.name, r.fault))
		} else if r.ours.TimedOut {
			failures = append(failures, fmt.Errorf("%s: gringo-lite ran into the limit", r.name))
		}
	}
	if len(failures) == 0 {
		t.printf("\nclingo confirms every result.\n")
	}
	return errors.Join(failures...)
}

// meanRatio is only a bound if one solver timed out, and unknown if both did.
func meanRatio(results ...result) string {
	sum := 0.0
	above := false // the true mean is higher
	below := false // it is lower
	for _, r := range results {
		if r.fault != "" {
			return "unconfirmed"
		}
		sum += math.Log(r.clingo.Time.Seconds() / r.ours.Time.Seconds())
		above = above || r.clingo.TimedOut
		below = below || r.ours.TimedOut
	}
	mean := fmt.Sprintf("%.2f", math.Exp(sum/float64(len(results))))
	switch {
	case above && below:
		return "unknown"
	case above:
		return "> " + mean
	case below:
		return "< " + mean
	}
	return mean
}

func code(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "`" + strings.Join(words, " ") + "`"
}

func seconds(m measurement) string {
	if m.TimedOut {
		return fmt.Sprintf("> %g", m.Time.Seconds())
	}
	return fmt.Sprintf("%.3f", m.Time.Seconds())
}

func mebibytes(m measurement) string {
	if m.Peak == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.0f", float64(m.Peak)/(1<<20))
}

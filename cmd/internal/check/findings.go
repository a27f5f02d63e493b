package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The kinds of mistake.
const (
	misspelt      = "misspelt"
	wrongArity    = "arity"
	noFacts       = "no-facts"
	noValue       = "no-value"
	missingDot    = "missing-dot"
	singleton     = "singleton"
	neverApplies  = "never-applies"
	outsideChoice = "outside-choice"
	equalTuples   = "equal-tuples"
)

// IDs returns the kinds of finding.
func IDs() []string {
	return []string{misspelt, wrongArity, noFacts, noValue, missingDot, singleton, neverApplies, outsideChoice, equalTuples}
}

func (c *checker) add(d source.Diagnostic) { c.found = append(c.found, d) }

// warn takes a warning of the grounder, unless a finding says it better.
func (c *checker) warn(d source.Diagnostic) {
	isCascade := d.ID == "operation-undefined" && slices.ContainsFunc(c.found, func(f source.Diagnostic) bool { return f.ID == noValue })
	if d.ID != "atom-undefined" && !isCascade {
		c.add(d)
	}
}

// findings returns those that -W leaves on, in reading order. Of several at one
// place, the first one found is taken to be the cause of the others.
func (c *checker) findings() []source.Diagnostic {
	var list []source.Diagnostic
	taken := map[source.Span]bool{}
	for _, d := range c.found {
		if (!taken[d.Span] || d.Span.File == nil) && (c.request.Enabled == nil || c.request.Enabled(d.ID)) {
			list = append(list, d)
		}
		taken[d.Span] = true
	}
	slices.SortStableFunc(list, func(a, b source.Diagnostic) int {
		return cmp.Or(slices.Index(c.tree.Files, a.Span.File)-slices.Index(c.tree.Files, b.Span.File), a.Span.Start-b.Span.Start)
	})
	return list
}

// isBlamed reports whether a finding lies in rule, which makes whatever else is
// odd about that rule a mere symptom.
func (c *checker) isBlamed(rule *ast.Rule) bool {
	return slices.ContainsFunc(c.found, func(d source.Diagnostic) bool {
		return d.Severity == source.Warning && d.Span.File == rule.File && rule.Start <= d.Span.Start && d.Span.Start < rule.End
	})
}

// lineOf returns "file:line".
func lineOf(at source.Span) string { return fmt.Sprintf("%s:%d", at.File.Name, at.Line()) }

// arguments returns "1 argument" or "2 arguments".
func arguments(n int) string {
	if n == 1 {
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", n)
}

package check

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// maxFindings of one kind and severity are kept. More come only from generated programs,
// where they have one cause.
const maxFindings = 100

// A finding is what a lint says, and the places that it is about.
type finding struct {
	source.Diagnostic
	about []source.Span // the first is the diagnostic's span
}

// report adds a finding of the lint that runs. If it is a symptom, a warning in the
// statement at any of the other places explains it too.
func (c *checker) report(d source.Diagnostic, others ...source.Span) {
	d.ID = cmp.Or(d.ID, c.running)
	about := append([]source.Span{d.Span}, others...)
	c.found[c.running] = append(c.found[c.running], finding{d, about})
}

// warning returns a finding that is likely to be a mistake.
func warning(at source.Span, format string, args ...any) source.Diagnostic {
	return source.Warningf("", at, format, args...)
}

// asNote returns d as a finding that may well be intended.
func asNote(d source.Diagnostic) source.Diagnostic {
	d.Severity = source.Note
	return d
}

// respelt returns d with the fix that changes a word at its place, which may be a whole fact.
// There is none if the word is not written there just once.
func respelt(d source.Diagnostic, written, meant string) source.Diagnostic {
	if strings.Count(d.Span.Text(), written) != 1 {
		return d
	}
	return d.WithFix(predicates.NameIn(d.Span, written), meant)
}

// findings returns the enabled findings, in reading order, and how many more there are.
func (c *checker) findings(request Request) (messages []cite.Message, omitted int) {
	type kind struct {
		id       string
		severity source.Severity
	}
	var kept []source.Diagnostic
	counts := map[kind]int{}
	causes, _ := c.causes()
	for _, d := range causes {
		if request.Enabled != nil && !request.Enabled(d.ID) {
			continue
		}
		k := kind{d.ID, d.Severity}
		counts[k]++
		if counts[k] > maxFindings {
			omitted++
			continue
		}
		kept = append(kept, d.In(request.Names))
	}
	order := map[*source.File]int{} // no place comes first
	for i, file := range c.tree.Files {
		order[file] = i + 1
	}
	slices.SortStableFunc(kept, func(a, b source.Diagnostic) int {
		return cmp.Or(order[a.Span.File]-order[b.Span.File], a.Span.Start-b.Span.Start)
	})
	return cite.Each(kept, cite.MessageOf), omitted
}

// causes returns the findings that no earlier one explains: none is at the same place,
// and for a symptom no warning is in the same statement. blamed are the rules
// that have a warning.
func (c *checker) causes() (causes []source.Diagnostic, blamed map[*ast.Rule]bool) {
	statements := statementsOf(c.index.Rules)
	taken := map[source.Span]bool{}
	blamed = map[*ast.Rule]bool{}
	isBlamed := func(at source.Span) bool { return blamed[statements.at(at)] }
	for _, l := range lints() {
		for _, f := range c.found[l.id] {
			if taken[f.Span] || l.role == symptom && slices.ContainsFunc(f.about, isBlamed) {
				continue
			}
			causes = append(causes, f.Diagnostic)
			taken[f.Span] = f.Span.File != nil
			if rule := statements.at(f.Span); rule != nil && f.Severity == source.Warning {
				blamed[rule] = true
			}
		}
	}
	return causes, blamed
}

// statements holds the rules of each file, in the order of the text.
type statements map[*source.File][]*ast.Rule

func statementsOf(rules []*ast.Rule) statements {
	all := statements{}
	for _, rule := range rules {
		all[rule.File] = append(all[rule.File], rule)
	}
	return all
}

// at returns the rule in which a place starts, or nil.
func (s statements) at(place source.Span) *ast.Rule {
	rules := s[place.File]
	i := sort.Search(len(rules), func(i int) bool { return rules[i].End > place.Start })
	if i < len(rules) && rules[i].Start <= place.Start {
		return rules[i]
	}
	return nil
}

// lineOf returns "file:line", and the column too for a cell of a table.
func lineOf(at source.Span) string {
	line, column := at.Position()
	if at.IsData() {
		return fmt.Sprintf("%s:%d:%d", at.File.Name, line, column)
	}
	return fmt.Sprintf("%s:%d", at.File.Name, line)
}

// quote returns what the user wrote at a place, for use in a message.
func quote(at source.Span) string {
	return source.Brief(strings.Join(strings.Fields(at.Text()), " "))
}

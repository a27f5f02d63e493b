package grade

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
)

// formulaStart matches where a spreadsheet would begin a formula: at the start of a cell,
// or after a semicolon, at which some take a line apart whatever the quotes say.
var formulaStart = lazy.Regexp(`(^|;)([\s\pZ"]*[-=+@＝＋－＠])`)

// retyped matches what a spreadsheet would turn into a number, a date, a time or a truth value.
var retyped = lazy.Regexp(`(?i)^(?:true|false|(?:` + valuePart + `)*\d(?:` + valuePart + `)*)$`)

// valuePart is what may stand beside the digits of such a value.
const valuePart = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|[et]|[^\pL_]`

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\uFEFF"

// GradebookHeading opens each gradebook.
const GradebookHeading = "submission,verdict,passed"

// Gradebook returns one row of CSV for each submission.
func (g *Grading) Gradebook(names source.Names) string {
	headings := slices.Concat([]string{"submission", "verdict", "passed"}, g.Homework.columns(), []string{"comment", "id", "name"})
	records := [][]string{cite.Each(headings, inert)}
	for _, a := range g.Assessments {
		standing := []string{inert(a.Label), string(a.Verdict()), strconv.Itoa(a.passed())}
		records = append(records, slices.Concat(standing, a.cells(""), cite.Each([]string{a.comment(names), a.ID, a.Name}, inert)))
	}
	if !slices.ContainsFunc(g.Assessments, func(a *Assessment) bool { return a.IsEnrolled }) {
		records = cite.Each(records, func(cells []string) []string { return cells[:len(cells)-2] })
	}
	var text strings.Builder
	text.WriteString(byteOrderMark)
	_ = csv.NewWriter(&text).WriteAll(records) // a builder takes everything
	return text.String()
}

// inert returns text as a cell that a spreadsheet shows as it is: with an apostrophe before
// each start of a formula, and before what it would retype. It does not change a plain number.
func inert(text string) string {
	text = formulaStart().ReplaceAllString(source.Printable(text), "$1'$2")
	number, err := strconv.ParseUint(text, 10, 32)
	isPlain := err == nil && strconv.FormatUint(number, 10) == text
	if !isPlain && !strings.HasPrefix(text, "'") && retyped().MatchString(text) {
		return "'" + text
	}
	return text
}

// passed counts the instances of all parts on which a submission is proved right.
func (a *Assessment) passed() (count int) {
	for _, m := range a.Marks {
		count += m.passed()
	}
	return count
}

package render

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grade"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// formulaStart matches where a spreadsheet would begin a formula: at the start of a cell,
// or after a semicolon, at which some take a line apart whatever the quotes say.
var formulaStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|;)([\s\pZ"]*[-=+@＝＋－＠])`)
})

// Gradebook returns one row of CSV for each submission.
func Gradebook(marks []*grade.Mark, instances []string) string {
	labels := instanceLabels(instances)
	lines := []row{slices.Concat(row{"submission", "verdict", "passed"}, labels, row{"comment"})}
	for _, m := range marks {
		standing := row{m.Name, string(m.Verdict), strconv.Itoa(passed(m))}
		lines = append(lines, slices.Concat(standing, resultWords(m, len(labels)), row{markComment(m)}))
	}
	var text strings.Builder
	records := cite.Each(lines, func(cells row) []string { return cite.Each(cells, inert) })
	_ = csv.NewWriter(&text).WriteAll(records) // a builder takes everything
	return text.String()
}

// inert returns text as a cell that is no formula, by an apostrophe before each start of one.
func inert(text string) string {
	return formulaStart().ReplaceAllString(source.Printable(text), "$1'$2")
}

// passed counts the instances on which a submission is proved right.
func passed(m *grade.Mark) int {
	passes := 0
	for _, r := range m.Results {
		if r.Verdict == grade.Pass {
			passes++
		}
	}
	return passes
}

// Package cite quotes a ground program to its author: rules with their file and
// line, and lists that are cut with a count of the rest. All that it returns is
// safe to print on a terminal.
package cite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// MaxRows is how many rows of a table are shown.
	MaxRows = 40
	// FewRows is how many examples are given of something that there is much of.
	FewRows = 5

	maxList = 100 // bytes of a list, after which it is cut
	maxText = 200 // bytes of a rule or a literal
	maxPad  = 48  // a wider cell does not widen its column
)

// Notation tells a reader who knows logic how to read a rule.
const Notation = `"h :- b." says h if b, and ":- b." forbids b`

// Place returns "file:line" for the statement that origin stands for.
func Place(p *ground.Program, origin ground.Origin) string {
	if rule := p.Source(origin); rule != nil {
		return At(rule.Span)
	}
	return "(classical negation)"
}

// At returns "file:line" for span.
func At(span source.Span) string {
	return source.Printable(fmt.Sprintf("%s:%d", span.File.Name, span.Line()))
}

// Text returns the user's text, cut short if it is long.
func Text(text string) string { return source.Printable(source.Shorten(text, maxText)) }

// Written returns a statement as its author wrote it, on one line.
func Written(statement string) string { return Text(strings.Join(strings.Fields(statement), " ")) }

// Statement returns the text that rule is an instance of.
func Statement(p *ground.Program, rule ground.Rule) string {
	if written := p.Source(rule.Origin); written != nil {
		return Written(written.Text())
	}
	return ":- A, -A."
}

// Rule returns the text of rule. A long one loses its middle, since both its head
// and its body matter.
func Rule(p *ground.Program, rule ground.Rule) string { return middle(p.RuleText(rule)) }

// Literal returns the text of l. A long aggregate keeps its guards.
func Literal(p *ground.Program, l ground.Literal) string { return middle(p.LiteralText(l)) }

func middle(text string) string {
	if len(text) > maxText {
		head, tail := text[:maxText/3], text[len(text)-maxText/3:]
		if end := strings.LastIndex(head, "; "); end > 0 {
			head = head[:end+1]
		}
		if start := strings.Index(tail, "; "); start >= 0 {
			tail = tail[start+2:]
		}
		text = strings.ToValidUTF8(head+" ... "+tail, "")
	}
	return source.Printable(text)
}

// Atom returns the text of one of the user's atoms.
func Atom(p *ground.Program, a ground.Atom) string {
	return source.Printable(p.Symbols.Brief(p.Symbol(a)))
}

// Atoms returns "a, b, c", in the order of terms.
func Atoms(p *ground.Program, atoms []ground.Atom) string {
	return List(Sorted(p, atoms), ", ", func(a ground.Atom) string { return Atom(p, a) })
}

// Sorted returns the user's atoms in the order of terms, each once.
func Sorted(p *ground.Program, atoms []ground.Atom) []ground.Atom {
	return slices.Compact(slices.SortedFunc(slices.Values(atoms), func(a, b ground.Atom) int {
		return p.Symbols.Compare(p.Symbol(a), p.Symbol(b))
	}))
}

// InSourceOrder sorts rules as their statements were read.
func InSourceOrder(rules []ground.Rule) {
	slices.SortStableFunc(rules, func(a, b ground.Rule) int { return cmp.Compare(a.Origin, b.Origin) })
}

// List joins the texts of the first items, and counts the rest.
func List[T any](items []T, separator string, text func(T) string) string {
	list := ""
	for i, item := range items {
		if i > 0 {
			list += separator
		}
		if len(list) > maxList && len(items) > i+1 {
			return fmt.Sprintf("%s... (%d more)", list, len(items)-i)
		}
		list += text(item)
	}
	return list
}

// Count returns "1 rule" or "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Rows returns the rows for the first items, and one that counts the rest.
func Rows[T any](items []T, limit int, row func(T) []string) (rows [][]string) {
	for i, item := range items {
		if i == limit && len(items) > i+1 {
			return append(rows, []string{fmt.Sprintf("... and %d more", len(items)-i)})
		}
		rows = append(rows, row(item))
	}
	return rows
}

// ByStatement cuts rules, which are in source order, into the instances of each statement.
func ByStatement(rules []ground.Rule) (statements [][]ground.Rule) {
	for start, end := 0, 1; start < len(rules); end++ {
		if end == len(rules) || rules[end].Origin != rules[start].Origin {
			statements, start = append(statements, rules[start:end]), end
		}
	}
	return statements
}

// Instances returns a row with the place and the text of each of the first rules.
func Instances(p *ground.Program, rules []ground.Rule, limit int) [][]string {
	return Rows(rules, limit, func(rule ground.Rule) []string { return []string{Place(p, rule.Origin), Rule(p, rule)} })
}

// Statements returns a row for each statement behind rules, which are in source
// order: its place, how many instances it has among them, and its text.
func Statements(p *ground.Program, rules []ground.Rule) [][]string {
	return Rows(ByStatement(rules), MaxRows, func(instances []ground.Rule) []string {
		text := Rule(p, instances[0])
		if len(instances) > 1 {
			text = fmt.Sprintf("%d instances of  %s", len(instances), Statement(p, instances[0]))
		}
		return []string{Place(p, instances[0].Origin), text}
	})
}

// Table returns rows as indented lines with their columns lined up.
func Table(rows [][]string) string {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if width := source.Width(cell); width <= maxPad || i == 0 {
				widths[i] = max(widths[i], width)
			}
		}
	}
	var out strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += "  " + cell + strings.Repeat(" ", max(0, widths[i]-source.Width(cell)))
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

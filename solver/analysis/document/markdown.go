package document

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/markdown"
)

// Markdown returns d as a page, with depth as nested lists. What a user wrote is code there,
// and cannot become HTML.
func (d *Document) Markdown(names source.Names) string {
	var page strings.Builder
	continues := func(previous, next Block) bool { return next.Kind == Row || isItem(previous) && isItem(next) }
	for i, run := range runs(d.In(names).Blocks, continues) {
		if i > 0 {
			page.WriteString("\n")
		}
		page.WriteString(markdownOf(run) + "\n")
	}
	return page.String()
}

func isItem(b Block) bool { return b.Kind == Entry || b.Kind == Sentence && b.Depth > 0 }

func markdownOf(run []Block) string {
	first := run[0]
	if isItem(first) {
		return markdownList(run)
	}
	switch first.Kind {
	case Title:
		return "# " + markdownLine(first)
	case Heading:
		return strings.Repeat("#", 2+first.Depth) + " " + markdownLine(first)
	case Header:
		return markdownTable(run)
	case Verbatim:
		return markdown.Fence("text", strings.Join(each(first.Cells, Text.String), "\n"))
	case Markup:
		return first.Cells[0].String()
	}
	return markdownLine(first)
}

func markdownList(items []Block) string {
	var lines []string
	var open []int // the depths of the items that the next may stand under
	for _, item := range items {
		for len(open) > 0 && open[len(open)-1] >= item.Depth {
			open = open[:len(open)-1]
		}
		lines = append(lines, strings.Repeat(indentation, len(open))+"- "+markdownLine(item))
		open = append(open, item.Depth)
	}
	return strings.Join(lines, "\n")
}

// markdownTable gives the header as many columns as any row has, since a reader drops the others.
func markdownTable(rows []Block) string {
	header := each(rows[0].Cells, markdownText)
	var lines []string
	for _, row := range rows[1:] {
		lines = append(lines, markdown.Row(each(row.Cells, markdownText)...))
		for len(header) < len(row.Cells) {
			header = append(header, "")
		}
	}
	rule := "|" + strings.Repeat("---|", len(header))
	return strings.Join(append([]string{markdown.Row(header...), rule}, lines...), "\n")
}

func markdownLine(b Block) string {
	var cells []string
	for _, cell := range b.Cells {
		if len(cell) > 0 {
			cells = append(cells, markdownText(cell))
		}
	}
	line := strings.Join(cells, " — ")
	switch {
	case b.Lead != "":
		return strings.TrimSpace("**" + markdown.Escape(b.Lead) + ".** " + line)
	case b.Number > 0:
		return fmt.Sprintf(`%d\. %s`, b.Number, line)
	}
	return line
}

func markdownText(t Text) string {
	return strings.Join(each(t, func(span Span) string {
		switch span.Kind {
		case Atom, Rule, Code, Set, Reference:
			return markdown.Code(span.Text)
		}
		return markdown.Escape(strings.ReplaceAll(span.Text, "\n", " "))
	}), "")
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

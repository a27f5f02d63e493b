// Package render turns the results of the analyses into text for a terminal, Markdown
// and JSON. All their sentences are here, and no reasoning is.
//
// Each analysis has a function that takes its result and returns the text. What a
// user wrote is cut to a readable length, and its control characters become escapes,
// so the text is safe to print.
package render

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// These widths, in bytes, keep a sentence or a row to about two lines of a terminal.
const (
	maxList = 100 // of a list, after which the rest is counted
	maxText = 200 // of a rule or a literal
	maxAtom = 100 // of one term in a list
)

// notation tells a reader who knows logic how to read a rule.
const notation = `"h :- b." says h if b, and ":- b." forbids b`

// A page gathers lines of text.
type page struct{ strings.Builder }

// say adds a line.
func (p *page) say(format string, args ...any) {
	fmt.Fprintf(p, format+"\n", args...)
}

// place returns "file:line".
func place(at cite.Place) string {
	if at.Line == 0 {
		return "(classical negation)"
	}
	return source.Printable(fmt.Sprintf("%s:%d", at.File, at.Line))
}

// written returns a statement as its author wrote it, on one line.
func written(statement string) string {
	oneLine := strings.Join(strings.Fields(statement), " ")
	return source.Printable(source.Shorten(oneLine, maxText))
}

// instance returns a ground rule or literal. A long one loses its middle, since both
// ends matter: the head and the body, or the two guards.
func instance(text string) string {
	if len(text) <= maxText {
		return source.Printable(text)
	}
	head := text[:maxText/3]
	if end := strings.LastIndex(head, "; "); end > 0 {
		head = head[:end+1]
	}
	tail := text[len(text)-maxText/3:]
	if start := strings.Index(tail, "; "); start >= 0 {
		tail = tail[start+2:]
	}
	return source.Printable(strings.ToValidUTF8(head+" ... "+tail, ""))
}

// atom returns a ground term.
func atom(text string) string { return source.Printable(source.Shorten(text, maxAtom)) }

// atoms returns "a, b, c".
func atoms(texts []string) string { return list(texts, ", ", atom) }

// set returns "{a, b, c}".
func set(texts []string) string { return "{" + atoms(texts) + "}" }

// literal returns l as a part of a formula of classical logic.
func literal(l cite.Literal) string {
	text := instance(l.Text)
	if l.Compound {
		text = "(" + text + ")"
	}
	return strings.Repeat("not ", l.Nots) + text
}

// list joins the texts of the first items, and counts the rest.
func list[T any](items []T, separator string, text func(T) string) string {
	return partialList(cite.List[T]{Items: items, Total: len(items)}, separator, text)
}

// partialList is like list for items of which some may be omitted already.
func partialList[T any](items cite.List[T], separator string, text func(T) string) string {
	joined := ""
	for i := range items.Total {
		if i > 0 {
			joined += separator
		}
		isLast := i == items.Total-1
		if i == len(items.Items) || len(joined) > maxList && !isLast {
			return fmt.Sprintf("%s... (%d more)", joined, items.Total-i)
		}
		joined += text(items.Items[i])
	}
	return joined
}

// count returns "1 rule" or "2 rules".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

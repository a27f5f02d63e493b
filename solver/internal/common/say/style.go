package say

import (
	"fmt"
	"math"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
)

// These widths, in bytes, keep a sentence or a row to about two lines of a terminal.
const (
	MaxList = 100 // of a list, after which the rest is counted
	MaxText = 200 // of a rule or a literal
	maxAtom = 100 // of one term in a list
	// maxWideList is enough for all atoms of a program that fits on a blackboard.
	maxWideList = 400
)

// A Style shortens what a user wrote.
type Style struct {
	// Rows, unless it is 0, is how many items a list has. No text is shortened then.
	Rows cite.Rows
	// IsWide says that lists are what the reader came for, and may be longer.
	IsWide bool
}

// Usual is the style for a reader who has not asked for a number of rows.
var Usual Style

// width returns the limit on a text whose usual limit is given.
func (s Style) width(usual int) int {
	if s.Rows == 0 {
		return usual
	}
	return math.MaxInt
}

// Written returns a statement as its author wrote it, on one line.
func (s Style) Written(statement string) document.Text {
	return span(document.Rule, s.oneLine(statement))
}

// Fragment is like Written for a part of a statement.
func (s Style) Fragment(text string) document.Text { return Code(s.oneLine(text)) }

// lineComment also matches a string and the start or end of a block comment, where % starts none.
var lineComment = lazy.Regexp(`("(?:\\.|[^"\\\n])*"|%\*|\*%)|%.*(\n)`)

// oneLine drops the comments at the ends of lines, which would seem to hide all that follows.
func (s Style) oneLine(text string) string {
	if strings.Contains(text, "\n") {
		text = lineComment().ReplaceAllString(text, "$1$2")
	}
	return source.Shorten(strings.Join(strings.Fields(text), " "), s.width(MaxText))
}

// Instance returns a ground rule.
func (s Style) Instance(rule cite.Rule) document.Text {
	return span(document.Rule, s.ends(rule.Text), rule.Atoms...)
}

// InstanceText is like Instance for a rule of which only the text is known.
func (s Style) InstanceText(text string) document.Text { return s.Instance(cite.Rule{Text: text}) }

// ends takes the middle out of a long rule or literal, since both ends matter: the head and
// the body, or the two guards.
func (s Style) ends(text string) string {
	if len(text) <= s.width(MaxText) {
		return text
	}
	head := text[:MaxText/3]
	if end := strings.LastIndex(head, "; "); end > 0 {
		head = head[:end+1]
	}
	tail := text[len(text)-MaxText/3:]
	if start := strings.Index(tail, "; "); start >= 0 {
		tail = tail[start+2:]
	} else if _, rest, hasSpace := strings.Cut(tail, " "); hasSpace { // half a name would read as another
		tail = rest
	}
	return strings.ToValidUTF8(head+" ... "+tail, "")
}

// Literal returns l as a part of a formula of classical logic.
func (s Style) Literal(l cite.Literal) document.Text {
	text := span(document.Code, s.ends(l.Text), l.Atoms...)
	if l.Compound {
		text = Text("(%s)", text)
	}
	return append(Words(strings.Repeat("not ", l.Nots)), text...)
}

// Atom returns a ground term.
func (s Style) Atom(text string) document.Text {
	return span(document.Atom, source.Shorten(text, s.width(maxAtom)), text)
}

// Atoms returns "a, b, c".
func (s Style) Atoms(texts []string) document.Text { return List(s, texts, ", ", s.Atom) }

// Set returns "{a, b, c}".
func (s Style) Set(texts []string) document.Text { return Text("{%s}", s.Atoms(texts)) }

// AnswerSet is like Set for a set that is only the background of what is said.
func (s Style) AnswerSet(texts []string) document.Text {
	return span(document.Set, s.Set(texts).String())
}

// InstanceRow returns the place and the text of a ground rule.
func (s Style) InstanceRow(rule cite.Rule) Row {
	return s.withPurpose(Row{Place(rule.Place), s.Instance(rule)}, rule)
}

// StatementRow returns the place and the text of a statement.
func (s Style) StatementRow(rule cite.Rule) Row {
	return s.withPurpose(Row{Place(rule.Place), s.Written(rule.Text)}, rule)
}

// List joins the texts of the first items, and counts the rest.
func List[T any](s Style, items []T, separator string, text func(T) document.Text) document.Text {
	return PartialList(s, cite.List[T]{Items: items, Total: len(items)}, separator, text)
}

// PartialList is like [List] for items of which some may be omitted already.
func PartialList[T any](s Style, items cite.List[T], separator string, text func(T) document.Text) document.Text {
	room := s.width(MaxList)
	if s.IsWide {
		room = s.width(maxWideList)
	}
	var texts []document.Text
	for i := range items.Total {
		isLast := i == items.Total-1
		isFull := room < 0 || i >= s.Rows.Or(items.Total)
		if i == len(items.Items) || isFull && !isLast {
			texts = append(texts, span(document.Omission, fmt.Sprintf("... (%d more)", items.Total-i)))
			break
		}
		texts = append(texts, text(items.Items[i]))
		room -= len(texts[i].String()) + len(separator)
	}
	return Join(texts, separator)
}

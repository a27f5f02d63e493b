package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Severity tells whether a diagnostic stops the run.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// A Diagnostic is one message about one cause.
type Diagnostic struct {
	Severity Severity
	ID       string // names the kind of message, for tools and for turning a warning off
	Span     Span
	Message  string
	Hint     string // the fix, where one is known
}

// Errorf returns an error at a place.
func Errorf(at Span, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Span: at, Message: fmt.Sprintf(format, args...)}
}

// Warningf returns a warning of the kind id at a place.
func Warningf(id string, at Span, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, ID: id, Span: at, Message: fmt.Sprintf(format, args...)}
}

// WithID returns d as a message of the kind id.
func (d Diagnostic) WithID(id string) Diagnostic {
	d.ID = id
	return d
}

// WithHint returns d with a suggested fix.
func (d Diagnostic) WithHint(format string, args ...any) Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// Error returns the first line of the message: place, severity and cause.
func (d Diagnostic) Error() string {
	place := ""
	if d.Span.File != nil {
		line, column := d.Span.Position()
		place = fmt.Sprintf("%s:%d:%d: ", d.Span.File.Name, line, column)
	}
	return Printable(fmt.Sprintf("%s%s: %s", place, d.Severity, d.Message))
}

// margin is how many bytes of a long line are shown on each side of a place.
const margin = 100

// Render returns the whole message: the first line, then the user's source
// line with carets and the hint.
func (d Diagnostic) Render() string {
	hint := Printable(d.Hint)
	if d.Span.File == nil {
		if hint != "" {
			hint = "    " + hint + "\n"
		}
		return d.Error() + "\n" + hint
	}
	text := d.Span.File.Text
	number, start := d.Span.File.line(d.Span.Start)
	rest, _, _ := strings.Cut(text[d.Span.Start:], "\n")
	before, rest := text[start:d.Span.Start], Shorten(rest, margin)
	if len(before) > margin {
		before = "..." + strings.ToValidUTF8(before[len(before)-margin:], "")
	}
	marked := rest[:min(len(rest), d.Span.End-d.Span.Start)]
	carets := strings.Repeat(" ", Width(before)) + strings.Repeat("^", max(1, Width(marked)))
	gutter := fmt.Sprintf("%5d", number)
	return fmt.Sprintf("%s\n%s | %s\n%*s | %s\n", d.Error(), gutter, Printable(before+rest),
		len(gutter), "", strings.TrimRight(carets+" "+hint, " "))
}

// Diagnostics is the error that reports bad input: one entry for each cause.
type Diagnostics []Diagnostic

// Error returns the first line of each message.
func (list Diagnostics) Error() string {
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Printable makes text safe for one line of a terminal: tabs become spaces, and
// control characters and bytes that are not UTF-8 become escapes.
func Printable(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t':
			out.WriteString("    ")
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// Shorten cuts text that is longer than limit bytes, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "..."
}

// Width returns how many terminal columns the printable form of text takes.
func Width(text string) (n int) {
	for _, r := range Printable(text) {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

package source

import (
	"fmt"
	"strings"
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

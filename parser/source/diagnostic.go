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
//
// It never names a flag or a control. Where a setting matters, the arguments of [Errorf],
// [Warningf] or [Diagnostic.WithHint] include that [Setting], or [Advice] about it, and a front
// end puts in its own names with [Diagnostic.In].
type Diagnostic struct {
	Severity Severity
	ID       string // names the kind of message, for tools and for turning a warning off
	Span     Span
	Message  string
	Hint     string // the fix, where one is known
	Fix      *Edit  // what the hint asks for, if an editor can do it
	Parts    Parts

	message, hint phrase // what Message and Hint were made of
}

// Parts are what a message speaks of, for a front end that words it in its own way. Each
// kind of message fills only those that name it here.
type Parts struct {
	// Subject is the file that cannot be read or is included again, the predicate that is
	// undefined, or the operator that is: "+", "..", or "|" for an absolute value.
	Subject string
	// Values are the operands of an undefined operation, or the terms of an ignored tuple.
	Values []string
	// Cause is why a file cannot be read, or what is wrong with the syntax if more is known
	// than that Token is unexpected.
	Cause error
	// Token is the first one at the place of a syntax error. It is empty at the end of the text.
	Token Span
	// Variables are the unsafe variables of Statement, each where it first stands.
	Variables []Span
	Statement Span
}

// Errorf returns an error at a place.
func Errorf(at Span, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Span: at, Message: fmt.Sprintf(format, args...), message: phrase{format, args, false}}
}

// Warningf returns a warning of the kind id at a place.
func Warningf(id string, at Span, format string, args ...any) Diagnostic {
	d := Errorf(at, format, args...).WithID(id)
	d.Severity = Warning
	return d
}

// Unreadable returns the error for a named file that cannot be read.
func Unreadable(path string, cause error) Diagnostic {
	d := Errorf(Span{}, "cannot read %s: %v", path, withoutPath(cause)).WithID(IDUnreadable)
	return d.WithParts(Parts{Subject: path, Cause: cause})
}

// WithParts returns d with its parts.
func (d Diagnostic) WithParts(parts Parts) Diagnostic {
	d.Parts = parts
	return d
}

// WithID returns d as a message of the kind id.
func (d Diagnostic) WithID(id string) Diagnostic {
	d.ID = id
	return d
}

// WithHint returns d with a suggested fix. A fix that names a [Setting] is only for a user who has it.
func (d Diagnostic) WithHint(format string, args ...any) Diagnostic {
	d.hint = phrase{format, args, true}
	d.Hint = d.hint.in(nil)
	return d
}

// WithFix returns d with the edit that puts text at a place. A file of data is never edited.
func (d Diagnostic) WithFix(at Span, text string) Diagnostic {
	if at.File != nil && at.File.Atom == nil {
		d.Fix = &Edit{at, text}
	}
	return d
}

// In returns d in the words of a front end. A Message or a Hint that has been changed since
// it was made stays as it is.
func (d Diagnostic) In(names Names) Diagnostic {
	d.Message = d.message.reword(d.Message, names)
	d.Hint = d.hint.reword(d.Hint, names)
	if file := d.Span.File; file != nil && names[file.Setting] != "" {
		d.Span.File = NewFile("<"+names[file.Setting]+">", file.Text)
	}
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

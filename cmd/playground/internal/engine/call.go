package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

const (
	// groundLimit is a tenth of the command's. An endless grounding reaches it in some
	// seconds and a few hundred megabytes, which a phone can spare.
	groundLimit = 2_000_000
	// maxMessages is far more than anybody reads. A file that is no program has an error on each line.
	maxMessages = 200
	// timeLimitID is the kind of the message about a deadline.
	timeLimitID = "time-limit"
	// pasted names a table that is in no editor. No file of a work has such a name.
	pasted = "\ttable"
)

// A call is what the methods share: the files of one request, and the messages about them.
type call struct {
	engine   *Engine
	limit    time.Duration
	files    files
	messages []source.Diagnostic
}

// open returns a session for a program, whose groundings may have so many rows.
func (c *call) open(program protocol.Program, limit int64) (*session.Session, error) {
	c.files = newFiles(program.Files)
	s := session.New(session.Options{
		Load:        c.files.loader(),
		GroundLimit: limit,
		Warn:        c.warn,
		Progress:    func(activity string) { c.engine.tell(protocol.Progress{Activity: activity}) },
	})
	s.Load(roots(program)...)
	for _, constant := range program.Constants {
		name := strings.TrimSpace(constant.Name)
		err := s.ParseConstant(name, source.NewFile("<"+name+">", constant.Value))
		var mistakes source.Diagnostics
		if errors.As(err, &mistakes) && mistakes[0].Span.File != nil { // the value is in no editor
			err = failure("constant", "the constant %s takes one term, such as 8, not %q", name, constant.Value)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func roots(program protocol.Program) []string {
	if program.Roots != nil {
		return program.Roots
	}
	return each(program.Files, func(f protocol.File) string { return f.Name })
}

// failure returns an error about the request, which has no place in the files.
func failure(id, format string, args ...any) error {
	return source.Diagnostics{source.Errorf(source.Span{}, format, args...).WithID(id)}
}

// warn takes each message once, though several groundings may give it.
func (c *call) warn(d source.Diagnostic) {
	isSame := func(other source.Diagnostic) bool { return other.Span == d.Span && other.Message == d.Message }
	if len(c.messages) < maxMessages && !slices.ContainsFunc(c.messages, isSame) {
		c.messages = append(c.messages, d)
	}
}

// report has the errors first.
func (c *call) report(err error) protocol.Report {
	var errs source.Diagnostics
	switch {
	case err == nil:
	case errors.As(err, &errs):
		errs = errs[:min(len(errs), maxMessages)]
	case session.Interruption(err) != "":
		errs = append(errs, c.timeLimit(err))
	default:
		errs = append(errs, source.Errorf(source.Span{}, "%v", err).WithID(source.IDOther))
	}
	return protocol.Report{Failed: err != nil, Messages: each(slices.Concat(errs, c.messages), c.message)}
}

// timeLimit points to the costliest statement, if the time has run out in a grounding.
func (c *call) timeLimit(err error) source.Diagnostic {
	d := source.Errorf(source.Span{}, "stopped at the time limit of %s", seconds(c.limit)).WithID(timeLimitID)
	if profile := analysis.ProfileAt(err); profile != nil {
		d.Span = profile.Statements.Items[0].Span
		d.Message += "; grounding had spent the most on this statement"
	}
	return d
}

func seconds(d time.Duration) string { return fmt.Sprintf("%v s", d.Seconds()) }

func (c *call) message(d source.Diagnostic) protocol.Message {
	d = d.In(controls)
	if d.Span.File != nil && d.Span.File.Name == pasted {
		d.Message = fmt.Sprintf("line %d: %s", d.Span.Line(), d.Message)
	}
	return protocol.Message{
		Severity: d.Severity,
		ID:       d.ID,
		Text:     d.Message,
		Hint:     d.Hint,
		Range:    c.files.rangeOf(d.Span),
		Fix:      c.fix(d.Fix),
	}
}

// fix returns nil for no edit, and for one in none of the files.
func (c *call) fix(edit *source.Edit) *protocol.Fix {
	if edit == nil {
		return nil
	}
	at := c.files.rangeOf(edit.Span)
	if at == nil {
		return nil
	}
	return &protocol.Fix{Edit: protocol.Edit{Range: *at, Insert: edit.Text}, Title: edit.Title()}
}

func each[T, U any](items []T, convert func(T) U) (converted []U) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

package lsp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/output"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

const (
	// commandTime is as long as anybody waits in an editor. Longer runs are for a terminal.
	commandTime = 30 * time.Second
	// maxAnswer bytes of an answer are some hundred screens.
	maxAnswer = 200_000
)

// A report is what a command has found.
type report struct {
	text     string
	verdicts source.Diagnostics // they are marked until the next edit
}

// commands each take the URI of an open file, and give a text.
func commands() map[string]func(query, context.Context, analysis.Program) (report, error) {
	return map[string]func(query, context.Context, analysis.Program) (report, error){
		"gringo-lite.solve":   query.solve,
		"gringo-lite.explain": query.explain,
		"gringo-lite.test":    query.test,
	}
}

func (s *server) execute(ctx context.Context, conn *jsonrpc2.Conn, q query) (any, error) {
	command := commands()[q.Command]
	if command == nil {
		return nil, fmt.Errorf("there is no command %q", q.Command)
	}
	defer debug.FreeOSMemory() // an idle server would keep it for minutes
	program := q.project.ProgramOf(ctx, q.file)
	bounded, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	var r report
	var err error = program.Mistakes
	if program.Mistakes == nil {
		r, err = command(q, bounded, program)
	}
	verdicts := map[string][]protocol.Diagnostic{}
	for _, d := range r.verdicts {
		verdicts[d.Span.File.Name] = append(verdicts[d.Span.File.Name], q.diagnostic(d))
	}
	s.mutex.Lock()
	if ctx.Err() == nil {
		s.verdicts = verdicts
	}
	uris := slices.Collect(maps.Keys(s.documents))
	s.mutex.Unlock()
	for _, uri := range uris {
		s.publish(conn, uri)
	}
	return r.text + ending(ctx, err), nil
}

func heading(paths []string) string {
	return "Reading " + source.Printable(strings.Join(paths, ", ")) + "\n"
}

// ending words what has stopped a command.
func ending(ctx context.Context, err error) string {
	var mistakes source.Diagnostics
	switch {
	case err == nil:
		return ""
	case errors.As(err, &mistakes):
		return rendered(mistakes...)
	case errors.Is(context.Cause(ctx), errEdited):
		return "Stopped, since the text has changed.\n"
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("Stopped after %.0f seconds. In a terminal there is no time limit.\n", commandTime.Seconds())
	case errors.Is(err, context.Canceled):
		return "Stopped.\n"
	}
	return err.Error() + "\n"
}

func rendered(list ...source.Diagnostic) (text string) {
	for _, d := range list {
		text += d.Render()
	}
	return text
}

// solve prints the warnings too, since they may say that the instance is missing.
func (q query) solve(ctx context.Context, program analysis.Program) (r report, err error) {
	r.text = heading(program.Paths())
	s := session.New(session.Options{Load: q.load, Warn: func(d source.Diagnostic) { r.text += rendered(d) }})
	s.Load(program.Paths()...)
	result, err := s.Solve(ctx)
	if answer := result.Answer; answer != nil {
		r.text += "Answer:\n" + source.Printable(source.Shorten(answer.String(), maxAnswer)) + "\n"
		if len(answer.Cost) > 0 {
			r.text += "Optimization: " + strings.Trim(fmt.Sprint(answer.Cost), "[]") + "\n"
		}
	}
	if err == nil || result.Answer != nil {
		r.text += output.Results[result.Verdict] + "\n"
	}
	return r, err
}

func (q query) explain(ctx context.Context, program analysis.Program) (r report, err error) {
	explanation, err := analysis.Explain(ctx, q.session(0, program.Paths()), analysis.Question{})
	r.text = heading(program.Paths()) + explanation.Document().Text(nil)
	if explanation.Conflict != nil {
		r.verdicts = explanation.Conflict.Marks()
	}
	return r, err
}

func (q query) test(ctx context.Context, _ analysis.Program) (r report, err error) {
	for _, run := range q.neighborhood(ctx, q.file).Tests(ctx, q.file) {
		r.text += heading(run.Encoding)
		suite, err := analysis.Test(ctx, q.session(0, run.Encoding), analysis.TestRequest{Instances: run.Instances})
		if suite == nil {
			return r, err
		}
		r.text += suite.Document().Text(nil)
		r.verdicts = append(r.verdicts, suite.Marks()...)
	}
	return r, ctx.Err()
}

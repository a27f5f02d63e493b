package lsp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

const (
	// typingLimit is the ground limit of a check and of a hover: about half a second.
	typingLimit = 1_000_000
	// typingTime ends what that limit does not, such as the search for a plan.
	typingTime = 3 * time.Second
	// patience is how long old marks may wait for a whole check. To show the early findings
	// of each check would make the later ones flicker.
	patience = 80 * time.Millisecond
)

// marks are the findings in one text, and their quick fixes.
type marks struct {
	diagnostics []protocol.Diagnostic
	fixes       []protocol.CodeAction // each with its diagnostic
}

// startRound checks each open text, since any may rest on the one that has changed. That comes first.
func (s *server) startRound(conn *jsonrpc2.Conn, changed protocol.DocumentUri) {
	ctx := s.supersede(s.unedited, protocol.ServerTextDocumentPublishDiagnostics)
	v := s.view()
	documents := slices.Collect(maps.Values(s.documents))
	if i := slices.Index(documents, s.documents[changed]); i > 0 {
		documents[0], documents[i] = documents[i], documents[0]
	}
	go func() {
		inspected := map[string]source.Diagnostics{} // by the paths of the program
		for _, d := range documents {
			if ctx.Err() == nil {
				s.check(ctx, conn, v, d, inspected)
			}
		}
	}()
}

func (s *server) check(ctx context.Context, conn *jsonrpc2.Conn, v *view, d *document, inspected map[string]source.Diagnostics) {
	isDone := false
	show := func(m *marks, isEarly bool) {
		s.mutex.Lock()
		isCurrent := ctx.Err() == nil && !isDone
		if isCurrent {
			d.marks = m
			isDone = !isEarly
		}
		s.mutex.Unlock()
		if isCurrent {
			s.publish(conn, d.uri)
		}
	}
	program := v.project.ProgramOf(ctx, d.file)
	key := strings.Join(program.Paths(), "\n")
	findings, isKnown := inspected[key]
	if !isKnown {
		bounded, cancel := context.WithTimeout(ctx, typingTime)
		defer cancel()
		findings = analysis.Inspect(bounded, v.session(typingLimit, program.Paths()), analysis.Inspection{
			IsAlone: len(program.Roots) == 1,
			Early: func(early source.Diagnostics) {
				m := v.marksIn(d.file, program, early)
				time.AfterFunc(patience, func() { show(m, true) })
			},
		})
		inspected[key] = findings
	}
	show(v.marksIn(d.file, program, findings), false)
}

// publish sends the marks that a file has now.
func (s *server) publish(conn *jsonrpc2.Conn, uri protocol.DocumentUri) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	message := protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: []protocol.Diagnostic{}}
	s.mutex.Lock()
	d := s.documents[uri]
	isPending := d != nil && d.marks == nil
	if d != nil && !isPending {
		message.Version = ref(protocol.UInteger(d.version))
		message.Diagnostics = append(append(message.Diagnostics, d.marks.diagnostics...), s.verdicts[d.file.Name]...)
	}
	s.mutex.Unlock()
	if !isPending {
		_ = conn.Notify(context.Background(), protocol.ServerTextDocumentPublishDiagnostics, message) // see reply
	}
}

// marksIn returns the findings that are in file. Of those in files that are not open, or nowhere, the
// first stands at its "%! with:" or its start.
func (v *view) marksIn(file *source.File, program analysis.Program, findings source.Diagnostics) *marks {
	m := &marks{}
	var elsewhere source.Diagnostics
	for _, d := range slices.Concat(program.Mistakes, findings) {
		if _, isOpen := v.uris[d.Span.File]; !isOpen {
			elsewhere = append(elsewhere, d)
		}
		if d.Span.File != file {
			continue
		}
		mark := v.diagnostic(d)
		m.diagnostics = append(m.diagnostics, mark)
		if d.Fix != nil && d.Fix.Span.File == file {
			m.fixes = append(m.fixes, protocol.CodeAction{
				Title:       d.Fix.Title(),
				Kind:        ref(protocol.CodeActionKindQuickFix),
				Diagnostics: []protocol.Diagnostic{mark},
				IsPreferred: ref(true),
				Edit:        v.editOf(*d.Fix),
			})
		}
	}
	if elsewhere != nil {
		anchor := source.Span{File: file}
		if program.With.File == file {
			anchor = program.With
		}
		gravest := slices.MinFunc(elsewhere, func(a, b source.Diagnostic) int { return cmp.Compare(severityOf(a), severityOf(b)) })
		m.diagnostics = append(m.diagnostics, v.relayed(gravest, anchor))
	}
	return m
}

// relayed returns d at another place than its own.
func (v *view) relayed(d source.Diagnostic, at source.Span) protocol.Diagnostic {
	var origin []protocol.DiagnosticRelatedInformation
	if d.Span.File != nil {
		origin = append(origin, protocol.DiagnosticRelatedInformation{Location: v.locationOf(d.Span), Message: "here"})
		d.Message = fmt.Sprintf("%s:%d: %s", d.Span.File.Name, d.Span.Line(), d.Message)
	}
	d.Span = at
	mark := v.diagnostic(d)
	mark.RelatedInformation = origin
	return mark
}

func (v *view) diagnostic(d source.Diagnostic) protocol.Diagnostic {
	message := source.Printable(d.Message)
	if d.Hint != "" {
		message += "\n" + source.Printable(d.Hint)
	}
	return protocol.Diagnostic{
		Range:    v.rangeOf(d.Span),
		Severity: ref(severityOf(d)),
		Code:     &protocol.IntegerOrString{Value: d.ID},
		Source:   ref(serverName),
		Message:  message,
	}
}

func severityOf(d source.Diagnostic) protocol.DiagnosticSeverity {
	switch d.Severity {
	case source.Error:
		return protocol.DiagnosticSeverityError
	case source.Warning:
		return protocol.DiagnosticSeverityWarning
	}
	return protocol.DiagnosticSeverityInformation
}

func (v *view) editOf(edits ...source.Edit) *protocol.WorkspaceEdit {
	changes := map[protocol.DocumentUri][]protocol.TextEdit{}
	for _, e := range edits {
		uri := v.uriOf(e.Span.File)
		changes[uri] = append(changes[uri], protocol.TextEdit{Range: v.rangeOf(e.Span), NewText: e.Text})
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}

// fixesAt returns the quick fixes on the lines of a range. A text that is not yet checked has none.
func (d *document) fixesAt(lines protocol.Range) (fixes []protocol.CodeAction) {
	if d == nil || d.marks == nil {
		return nil
	}
	for _, fix := range d.marks.fixes {
		if at := fix.Diagnostics[0].Range; at.Start.Line <= lines.End.Line && lines.Start.Line <= at.End.Line {
			fixes = append(fixes, fix)
		}
	}
	return fixes
}

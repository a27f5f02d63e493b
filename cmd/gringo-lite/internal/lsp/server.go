// Package lsp is the language server: package analysis behind the Language Server Protocol.
//
// The server keeps the open texts, and nothing that it has worked out but their marks. Each
// request gets a [view] of the texts as they are at that moment, and a goroutine in which it
// parses them anew. So the loop that reads messages never waits for work. An edit ends all
// work on the texts before it, and starts a new round of checks.
//
// It reads the files that the texts name, and writes none: an edit is sent to the editor.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// The protocol's codes for a request that has no result.
const (
	codeCancelled = -32800
	codeModified  = -32801
	codeFailed    = -32803
)

var errEdited = &jsonrpc2.Error{Code: codeModified, Message: "the text has changed"}

type server struct {
	version string
	// publishing keeps the marks of a file in order. The reading loop never waits for it.
	publishing sync.Mutex

	mutex      sync.Mutex
	folder     folder
	documents  map[protocol.DocumentUri]*document
	verdicts   map[string][]protocol.Diagnostic // of the last command, by the file's name
	unedited   context.Context                  // lasts until the next edit
	endWork    context.CancelCauseFunc          // ends it
	latest     map[string]context.CancelFunc    // see [server.supersede]
	requests   map[jsonrpc2.ID]context.CancelFunc
	isShutDown bool
}

// Serve talks to one editor until that hangs up or the context ends. It reports whether
// the editor has asked it to shut down.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) (isShutDown bool) {
	s := &server{
		version:   version,
		folder:    folderAt("."),
		documents: map[protocol.DocumentUri]*document{},
		latest:    map[string]context.CancelFunc{},
		requests:  map[jsonrpc2.ID]context.CancelFunc{},
	}
	s.unedited, s.endWork = context.WithCancelCause(ctx)
	streams := struct {
		io.ReadCloser
		io.Writer
	}{io.NopCloser(in), out}
	conn := jsonrpc2.NewConn(ctx, jsonrpc2.NewBufferedStream(streams, jsonrpc2.VSCodeObjectCodec{}), s)
	<-conn.DisconnectNotify()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.endWork(nil)
	return s.isShutDown
}

// params has the fields that the server reads, of all methods.
type params struct {
	RootURI        protocol.DocumentUri
	TextDocument   protocol.TextDocumentItem
	ContentChanges []protocol.TextDocumentContentChangeEvent
	Position       protocol.Position
	Range          protocol.Range
	Context        protocol.ReferenceContext
	NewName        string
	Command        string
	Arguments      []protocol.DocumentUri
	ID             jsonrpc2.ID
}

// Handle takes one message. It is called for one after the other.
func (s *server) Handle(ctx context.Context, conn *jsonrpc2.Conn, message *jsonrpc2.Request) {
	var p params
	var err error
	if message.Params != nil {
		err = json.Unmarshal(*message.Params, &p)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case !message.Notif && err != nil:
		go reply(conn, message.ID, nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: err.Error()})
	case !message.Notif:
		s.request(ctx, conn, message, p)
	case err == nil:
		s.notice(ctx, conn, message.Method, p)
	}
}

func (s *server) notice(ctx context.Context, conn *jsonrpc2.Conn, method string, p params) {
	uri := p.TextDocument.URI
	switch method {
	case protocol.MethodTextDocumentDidOpen:
		s.documents[uri] = newDocument(s.folder, p.TextDocument)
	case protocol.MethodTextDocumentDidChange:
		if s.documents[uri] == nil {
			return
		}
		p.TextDocument.Text = changed(s.documents[uri].text, p.ContentChanges)
		s.documents[uri] = newDocument(s.folder, p.TextDocument)
		s.verdicts = nil
		s.endWork(errEdited)
		s.unedited, s.endWork = context.WithCancelCause(ctx)
	case protocol.MethodTextDocumentDidClose:
		delete(s.documents, uri)
		go s.publish(conn, uri)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
	case protocol.MethodCancelRequest:
		if cancel := s.requests[p.ID]; cancel != nil {
			cancel()
		}
		return
	case protocol.MethodExit:
		_ = conn.Close() // the streams stay open, so this cannot fail
		return
	default:
		return
	}
	s.startRound(conn, uri)
}

func (s *server) request(ctx context.Context, conn *jsonrpc2.Conn, message *jsonrpc2.Request, p params) {
	switch method := message.Method; method {
	case protocol.MethodInitialize:
		if path, isFile := pathOf(p.RootURI); isFile {
			s.folder = folderAt(path)
			s.folder.isWorkspace = true
		}
		go reply(conn, message.ID, s.capabilities(), nil)
	case protocol.MethodShutdown:
		s.isShutDown = true
		go reply(conn, message.ID, nil, nil)
	case protocol.MethodTextDocumentCodeAction:
		go reply(conn, message.ID, s.documents[p.TextDocument.URI].fixesAt(p.Range), nil)
	case protocol.MethodWorkspaceExecuteCommand:
		if len(p.Arguments) > 0 {
			p.TextDocument.URI = p.Arguments[0]
		}
		s.start(s.supersede(s.unedited, method), conn, message.ID, p, func(q query, ctx context.Context) (any, error) { return s.execute(ctx, conn, q) })
	case protocol.MethodTextDocumentCompletion:
		// An editor asks once for a word, and narrows the list as the typing goes on. So that ends nothing.
		s.start(s.supersede(ctx, method), conn, message.ID, p, query.completions)
	default:
		if answer := queries()[method]; answer != nil {
			s.start(s.unedited, conn, message.ID, p, answer)
		} else {
			go reply(conn, message.ID, nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: method + " is not supported"})
		}
	}
}

// supersede ends the earlier work for a method, so that this cannot pile up, and returns the context for the next.
func (s *server) supersede(ctx context.Context, method string) context.Context {
	if cancel := s.latest[method]; cancel != nil {
		cancel()
	}
	ctx, s.latest[method] = context.WithCancel(ctx)
	return ctx
}

// start answers a request about an open text in a goroutine.
func (s *server) start(ctx context.Context, conn *jsonrpc2.Conn, id jsonrpc2.ID, p params, answer func(query, context.Context) (any, error)) {
	d := s.documents[p.TextDocument.URI]
	if d == nil {
		go reply(conn, id, nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: "the request names no open file"})
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	s.requests[id] = cancel
	q := query{s.view(), d.file, p}
	go func() {
		defer cancel()
		result, err := answer(q, ctx)
		if errors.Is(err, context.Canceled) {
			err = context.Cause(ctx)
		}
		s.mutex.Lock()
		delete(s.requests, id)
		s.mutex.Unlock()
		reply(conn, id, result, err)
	}()
}

// reply drops a failure to write, since the editor has then hung up, which ends [Serve].
func reply(conn *jsonrpc2.Conn, id jsonrpc2.ID, result any, err error) {
	var failure *jsonrpc2.Error
	switch {
	case err == nil:
		_ = conn.Reply(context.Background(), id, result)
		return
	case errors.As(err, &failure):
	case errors.Is(err, context.Canceled):
		failure = &jsonrpc2.Error{Code: codeCancelled, Message: "cancelled"}
	default:
		failure = &jsonrpc2.Error{Code: codeFailed, Message: err.Error()}
	}
	_ = conn.ReplyWithError(context.Background(), id, failure)
}

func (s *server) capabilities() protocol.InitializeResult {
	return protocol.InitializeResult{
		ServerInfo: &protocol.InitializeResultServerInfo{Name: serverName, Version: &s.version},
		Capabilities: protocol.ServerCapabilities{
			// VS Code would hold back a whole text for 200 ms.
			TextDocumentSync:       protocol.TextDocumentSyncOptions{OpenClose: ref(true), Change: ref(protocol.TextDocumentSyncKindIncremental), Save: true},
			CompletionProvider:     &protocol.CompletionOptions{},
			HoverProvider:          true,
			DefinitionProvider:     true,
			ReferencesProvider:     true,
			DocumentSymbolProvider: true,
			CodeActionProvider:     protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}},
			RenameProvider:         protocol.RenameOptions{PrepareProvider: ref(true)},
			ExecuteCommandProvider: &protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands()))},
		},
	}
}

const serverName = "gringo-lite"

func ref[T any](value T) *T { return &value }

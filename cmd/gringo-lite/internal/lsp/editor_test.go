package lsp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

type object = map[string]any

// An editor is the other end of a server's pipes. It counts positions by itself, in UTF-16.
type editor struct {
	*testing.T
	conn     *jsonrpc2.Conn
	root     string
	texts    map[string]string // by name, open or not
	versions map[string]int
	ended    chan bool

	arrival   *sync.Cond
	published map[string]published // the latest, by URI
}

type published struct {
	URI         string
	Version     int
	Diagnostics []struct {
		Range         protocol.Range
		Code, Message string
	}
}

// newEditor starts a server in a folder with some files, and checks at the end that these are as they were.
func newEditor(t *testing.T, files map[string]string) *editor {
	e := &editor{
		T: t, root: filepath.Join(t.TempDir(), "my cöurse #1"), texts: maps.Clone(files), versions: map[string]int{},
		ended: make(chan bool, 1), arrival: sync.NewCond(&sync.Mutex{}), published: map[string]published{},
	}
	for name, text := range files {
		path := filepath.Join(e.root, name)
		e.must(os.MkdirAll(filepath.Dir(path), 0o755))
		e.must(os.WriteFile(path, []byte(text), 0o644))
	}
	serverIn, out := io.Pipe()
	in, serverOut := io.Pipe()
	go func() { e.ended <- Serve(context.Background(), serverIn, serverOut, "1.0") }()
	streams := struct {
		io.Reader
		io.WriteCloser
	}{in, out}
	e.conn = jsonrpc2.NewConn(context.Background(), jsonrpc2.NewBufferedStream(streams, jsonrpc2.VSCodeObjectCodec{}), e)
	t.Cleanup(func() {
		_ = e.conn.Close()
		if onDisk := e.disk(); !maps.Equal(onDisk, files) {
			t.Errorf("the files have become %q", onDisk)
		}
	})
	e.must(e.call("initialize", object{"rootUri": uriOf(e.root), "capabilities": object{}}, nil))
	return e
}

func (e *editor) disk() map[string]string {
	texts := map[string]string{}
	e.must(fs.WalkDir(os.DirFS(e.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			text, _ := os.ReadFile(filepath.Join(e.root, name))
			texts[name] = string(text)
		}
		return err
	}))
	return texts
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) expect(got any, want string) {
	e.Helper()
	if text := fmt.Sprint(got); text != want {
		e.Errorf("got  %s\nwant %s", text, want)
	}
}

func (e *editor) expectIn(got any, pieces ...string) {
	e.Helper()
	for _, piece := range pieces {
		if !strings.Contains(fmt.Sprint(got), piece) {
			e.Errorf("%q is not in\n%v", piece, got)
		}
	}
}

func (e *editor) Handle(_ context.Context, _ *jsonrpc2.Conn, message *jsonrpc2.Request) {
	var p published
	if err := json.Unmarshal(*message.Params, &p); err != nil {
		e.Error(err)
	}
	e.arrival.L.Lock()
	defer e.arrival.L.Unlock()
	e.published[p.URI] = p
	e.arrival.Broadcast()
}

func (e *editor) call(method string, params, result any) error {
	return e.conn.Call(context.Background(), method, params, result)
}

func (e *editor) notify(method string, params any) {
	e.must(e.conn.Notify(context.Background(), method, params))
}

func (e *editor) uri(name string) string { return uriOf(filepath.Join(e.root, name)) }

func (e *editor) name(uri string) string {
	for name := range e.texts {
		if e.uri(name) == uri {
			return name
		}
	}
	return uri
}

func (e *editor) open(names ...string) {
	for _, name := range names {
		e.versions[name]++
		e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "version": e.versions[name], "text": e.texts[name]}})
	}
}

func (e *editor) write(name, text string) {
	e.texts[name] = text
	e.versions[name]++
	e.notify("textDocument/didChange", object{
		"textDocument":   object{"uri": e.uri(name), "version": e.versions[name]},
		"contentChanges": []object{{"text": text}},
	})
}

// await waits until the marks of a file's latest version read as wanted, and returns their messages.
// A wrong result shows as the test's timeout, after a log of what has come.
func (e *editor) await(name, want string) (messages []string) {
	e.arrival.L.Lock()
	defer e.arrival.L.Unlock()
	for ; ; e.arrival.Wait() {
		p, isThere := e.published[e.uri(name)]
		if !isThere || p.Version != e.versions[name] {
			continue
		}
		var marks []string
		messages = nil
		for _, d := range p.Diagnostics {
			marks = append(marks, d.Code+" "+e.quote(name, d.Range))
			messages = append(messages, d.Message)
		}
		if strings.Join(marks, ", ") == want {
			return messages
		}
		e.Logf("%s has %q, not yet %q", name, marks, want)
	}
}

func (e *editor) offset(name string, p protocol.Position) int {
	lines := strings.SplitAfter(e.texts[name], "\n")
	before := utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])
	return len(strings.Join(lines[:p.Line], "")) + len(string(before))
}

// quote returns the line and the text of a range.
func (e *editor) quote(name string, r protocol.Range) string {
	return fmt.Sprintf("%d:%s", r.Start.Line+1, e.texts[name][e.offset(name, r.Start):e.offset(name, r.End)])
}

// at returns the parameters for a cursor at the end of the first piece of a file that reads so.
func (e *editor) at(name, piece string) object {
	before, _, found := strings.Cut(e.texts[name], piece)
	if !found {
		e.Fatalf("%s has no %q", name, piece)
	}
	lines := strings.Split(before+piece, "\n")
	p := object{"line": len(lines) - 1, "character": len(utf16.Encode([]rune(lines[len(lines)-1])))}
	return object{"textDocument": object{"uri": e.uri(name)}, "position": p, "range": object{"start": p, "end": p}}
}

func (e *editor) locations(method string, params object) (places []string) {
	var locations []protocol.Location
	e.must(e.call(method, params, &locations))
	for _, l := range locations {
		places = append(places, e.name(l.URI)+":"+e.quote(e.name(l.URI), l.Range))
	}
	slices.Sort(places)
	return places
}

func (e *editor) apply(edit *protocol.WorkspaceEdit) {
	for uri, edits := range edit.Changes {
		name := e.name(uri)
		slices.SortFunc(edits, func(a, b protocol.TextEdit) int {
			return cmp.Compare(e.offset(name, b.Range.Start), e.offset(name, a.Range.Start))
		})
		text := e.texts[name]
		for _, change := range edits {
			text = text[:e.offset(name, change.Range.Start)] + change.NewText + text[e.offset(name, change.Range.End):]
		}
		e.write(name, text)
	}
}

func (e *editor) rename(name, piece, newName string) error {
	params := e.at(name, piece)
	params["newName"] = newName
	var edit protocol.WorkspaceEdit
	err := e.call("textDocument/rename", params, &edit)
	e.apply(&edit)
	return err
}

func (e *editor) command(verb, name string) object {
	return object{"command": "gringo-lite." + verb, "arguments": []string{e.uri(name)}}
}

func (e *editor) run(verb, name string) (text string) {
	e.must(e.call("workspace/executeCommand", e.command(verb, name), &text))
	return text
}

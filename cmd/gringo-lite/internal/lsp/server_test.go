package lsp

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

const (
	encoding = `%! with: graph.lp
#include "lib/colours.lp".
%! means paint(N,C): {N} is {C}
{ paint(N,C) : colour(C) } = 1 :- node(N).
%! means: neighbours differ
:- edge(N,M), paint(N,C), paint(M,C).
#show paint/2.
`
	endless = "#include <incmode>. #program check(t). { in }. :- in. :- not in, query(t)."
)

func course() map[string]string {
	return map[string]string{
		"colouring.lp":   encoding,
		"graph.lp":       "node(1..3).\nedge(1,2). edge(2,3).\n",
		"lib/colours.lp": "#const k = 2.\ncolour(1..k).\n",
		"tests/odd.lp":   "%! with: ../colouring.lp\n%! expect: an answer\n%! expect: never edge(1,1)\nnode(1..3).\nedge(1,2). edge(2,3).\nedge(3,1).\n",
		"unrelated.lp":   "edge(1,2).",
	}
}

func TestMarksFollowTheTyping(t *testing.T) {
	e := newEditor(t, course())
	e.open("colouring.lp")
	e.await("colouring.lp", "")
	e.write("colouring.lp", encoding+"lone(X) :- not node(X).")
	e.expectIn(e.await("colouring.lp", "unsafe 8:X"), "variable X is unsafe", "\nan atom under not binds no variable")
	e.write("colouring.lp", encoding+"lone(X) :- not node(X).\nb :- node(1) edge.")
	e.await("colouring.lp", "syntax 9:edge, unsafe 8:X")
	for i := range len(encoding) + 1 {
		e.write("colouring.lp", encoding[:i])
	}
	e.await("colouring.lp", "")
	e.notify("textDocument/didClose", e.at("colouring.lp", ""))
	e.versions["colouring.lp"] = 0
	e.await("colouring.lp", "")
}

func TestAnUnsavedInstanceCounts(t *testing.T) {
	e := newEditor(t, course())
	e.open("graph.lp", "lib/colours.lp", "colouring.lp")
	e.write("graph.lp", "node(1..3).")
	e.await("colouring.lp", "no-facts 6:edge(N,M)")
	e.write("colouring.lp", strings.Replace(encoding, "%! with: graph.lp", "", 1))
	e.await("colouring.lp", "")
}

func TestMistakesInOtherFilesShowAtTheComment(t *testing.T) {
	files := course()
	files["my graph.lp"] = "node(1).\nedge(1 2)."
	e := newEditor(t, files)
	e.open("colouring.lp")
	e.write("colouring.lp", `%! with: "my graph.lp", lost.lp lib % why`)
	e.expectIn(e.await("colouring.lp", `unreadable 1:lost.lp, unreadable 1:lib, syntax 1:%! with: "my graph.lp", lost.lp lib % why`), "my graph.lp:2: syntax error")
	if _, err := os.Stat("/dev/null"); err == nil {
		e.write("colouring.lp", `#include "/dev/null".`)
		e.expectIn(e.await("colouring.lp", `include 1:#include "/dev/null".`), "not an ordinary file")
	}
}

func TestAQuickFixInAnyScript(t *testing.T) {
	const text = "word(\"😀\").\r\n%* 日本語 😀 é *% :- word(\"𝒜\"), not egde(1,2).\r\nedge(1,2). { word(\"𝒜\") }."
	e := newEditor(t, map[string]string{"a.lp": text})
	e.open("a.lp")
	e.await("a.lp", "misspelt 2:egde(1,2)")
	var fixes []struct {
		Title string
		Edit  *protocol.WorkspaceEdit
	}
	e.must(e.call("textDocument/codeAction", e.at("a.lp", "eg"), &fixes))
	e.expect(fixes[0].Title, "Change egde to edge")
	e.apply(fixes[0].Edit)
	e.expect(e.texts["a.lp"], strings.Replace(text, "egde", "edge", 1))
	e.await("a.lp", "")
	e.expect(e.locations("textDocument/definition", e.at("a.lp", "not edge")), "[a.lp:3:edge]")
	e.expect(e.locations("textDocument/definition", e.at("a.lp", "not")), "[]")
}

func TestMixedLineEndsKeepTheTextsInStep(t *testing.T) {
	e := newEditor(t, map[string]string{"a.lp": "a.\r\nb.\nc(X)."})
	e.open("a.lp")
	afterReturn := object{"line": 0, "character": 3}
	e.texts["a.lp"] = "a.\r\nd.\r\nb.\nc(X)."
	e.versions["a.lp"]++
	e.notify("textDocument/didChange", object{
		"textDocument":   object{"uri": e.uri("a.lp"), "version": e.versions["a.lp"]},
		"contentChanges": []object{{"range": object{"start": afterReturn, "end": afterReturn}, "text": "\nd.\r"}},
	})
	e.await("a.lp", "unsafe 4:X")
}

func TestManyFactsCrowdOutNoUse(t *testing.T) {
	e := newEditor(t, map[string]string{"a.lp": strings.Repeat("n(1).\n", 2*maxItems) + ":- n(2)."})
	e.open("a.lp")
	params := e.at("a.lp", "n")
	params["context"] = object{"includeDeclaration": true}
	places := e.locations("textDocument/references", params)
	e.expect(len(places), "1001")
	e.expectIn(places, "a.lp:2001:n")
}

func TestNavigationCrossesFiles(t *testing.T) {
	e := newEditor(t, course())
	e.open("colouring.lp", "lib/colours.lp")
	e.expect(e.locations("textDocument/definition", e.at("colouring.lp", ":- edg")), "[graph.lp:2:edge]")
	e.expect(e.locations("textDocument/definition", e.at("colouring.lp", ": colou")), "[lib/colours.lp:2:colour]")
	e.expect(e.locations("textDocument/definition", e.at("lib/colours.lp", "..k")), "[lib/colours.lp:1:k]")
	e.expect(e.locations("textDocument/references", e.at("lib/colours.lp", "colour")), "[colouring.lp:4:colour]")

	var outline []struct{ Name string }
	e.must(e.call("textDocument/documentSymbol", e.at("lib/colours.lp", ""), &outline))
	e.expect(outline, "[{k} {colour/1}]")

	var hover struct{ Contents struct{ Value string } }
	e.must(e.call("textDocument/hover", e.at("colouring.lp", ", pai"), &hover))
	e.expectIn(hover, "`paint(N,C)` means: N is C.", "neighbours differ", "has 4 ground instances")

	e.write("colouring.lp", encoding+"x :- ed")
	var list struct {
		Items []struct {
			Label    string
			TextEdit protocol.TextEdit
		}
	}
	completion, err := e.conn.DispatchCall(context.Background(), "textDocument/completion", e.at("colouring.lp", "x :- ed"))
	e.must(err)
	e.write("colouring.lp", encoding+"x :- edg")
	e.must(completion.Wait(context.Background(), &list))
	e.expect(list, "{[{edge/2 {{{7 5} {7 7}} edge}}]}")
}

func TestRenameReachesEachProgramThatSharesThePredicate(t *testing.T) {
	for _, start := range []string{"colouring.lp", "graph.lp", "tests/odd.lp"} {
		e := newEditor(t, course())
		e.open(start)
		e.expectIn(e.rename(start, "edge", "paint"), "colouring.lp:4:3: error: paint/2 is a predicate already")
		e.must(e.rename(start, "edge", "arc"))
		for name, text := range course() {
			if name != "unrelated.lp" {
				text = strings.ReplaceAll(text, "edge", "arc")
			}
			e.expect(e.texts[name], text)
		}
		e.expectIn(e.call("textDocument/prepareRename", e.at(start, ")."), nil), "no predicate here")
	}
}

func TestALinkLeadsToTheOpenText(t *testing.T) {
	e := newEditor(t, course())
	if err := os.Symlink("graph.lp", filepath.Join(e.root, "link.lp")); err != nil {
		t.Skip(err)
	}
	e.open("colouring.lp", "graph.lp")
	e.write("colouring.lp", strings.Replace(encoding, "graph.lp", "link.lp", 1))
	e.write("graph.lp", "\n\nedge(1,1). node(1).")
	e.expect(e.locations("textDocument/definition", e.at("colouring.lp", ":- edg")), "[graph.lp:3:edge]")
}

func TestCommandsMarkTheirVerdictsUntilTheNextEdit(t *testing.T) {
	e := newEditor(t, course())
	e.open("colouring.lp", "tests/odd.lp")
	e.expectIn(e.run("solve", "colouring.lp"), "Reading colouring.lp, graph.lp\nAnswer:\npaint(1,", "\nSATISFIABLE")
	e.expectIn(e.run("solve", "tests/odd.lp"), "UNSATISFIABLE")
	e.expectIn(e.run("test", "colouring.lp"), "Reading colouring.lp\ntests/odd.lp:2: FAIL", "2 expectations")
	e.open("unrelated.lp")
	e.expectIn(e.run("test", "unrelated.lp"), "nothing is expected")
	e.write("unrelated.lp", "a. %! expect: always a")
	e.expectIn(e.run("test", "unrelated.lp"), "1 passed")

	e.expectIn(e.run("test", "tests/odd.lp"), "There is no answer at all", "2 failed")
	e.await("tests/odd.lp", "expectation 2:%! expect: an answer, expectation 3:%! expect: never edge(1,1)")

	e.expectIn(e.run("explain", "tests/odd.lp"), "cannot hold together", "neighbours differ")
	e.await("colouring.lp", "conflict 4:{ paint(N,C) : colour(C) } = 1 :- node(N)., conflict 6::- edge(N,M), paint(N,C), paint(M,C).")
	e.write("tests/odd.lp", "{ a }. #maximize { 3 : a }.")
	e.await("colouring.lp", "")
	e.expectIn(e.run("solve", "tests/odd.lp"), "Optimization: -3\nOPTIMUM FOUND")
}

func TestARunawayCostsOneMessage(t *testing.T) {
	e := newEditor(t, map[string]string{"a.lp": "n(0).\nn(X+1) :- n(X)."})
	e.open("a.lp")
	e.await("a.lp", "partial-check 2:n(X+1) :- n(X).")
}

func TestAnEditOrTheUserEndsWork(t *testing.T) {
	e := newEditor(t, map[string]string{"a.lp": endless})
	e.open("a.lp")
	for _, c := range []struct {
		want string
		end  func()
	}{
		{"Stopped, since the text has changed.", func() { e.write("a.lp", endless) }},
		{"Stopped.", func() { e.notify("$/cancelRequest", object{"id": "run"}) }},
		{"Stopped.", func() { e.run("test", "a.lp") }},
	} {
		run, err := e.conn.DispatchCall(context.Background(), "workspace/executeCommand", e.command("solve", "a.lp"), jsonrpc2.PickID(jsonrpc2.ID{Str: "run", IsString: true}))
		e.must(err)
		e.expect(e.locations("textDocument/definition", e.at("a.lp", ":- in")), "[a.lp:1:in]") // meanwhile
		c.end()
		var text string
		e.must(run.Wait(context.Background(), &text))
		e.expectIn(text, c.want)
	}
}

func TestBadRequestsGetErrors(t *testing.T) {
	e := newEditor(t, map[string]string{"a.lp": "a."})
	e.expectIn(e.call("textDocument/hover", e.at("a.lp", "a"), nil), "no open file")
	e.open("a.lp")
	e.expectIn(e.call("textDocument/formatting", nil, nil), "not supported")
	e.expectIn(e.call("textDocument/hover", object{"position": "here"}, nil), "-32602")
	e.expectIn(e.call("workspace/executeCommand", e.command("grade", "a.lp"), nil), "no command")
	far := e.at("a.lp", "")
	far["position"] = object{"line": 7, "character": 99}
	e.expect(e.locations("textDocument/definition", far), "[]")
	e.must(e.call("shutdown", nil, nil))
	e.notify("exit", nil)
	e.expect(<-e.ended, "true")
}

package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

func quiet() *Engine { return New(func([]byte) {}) }

// ask calls a method of a new engine as the page does.
func ask[Result any](t *testing.T, method string, request any) Result {
	t.Helper()
	return askOf[Result](t, quiet(), method, request, 0)
}

func askOf[Result any](t *testing.T, e *Engine, method string, request any, limit time.Duration) (result Result) {
	t.Helper()
	text, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	if text, err = e.Call(method, text, limit); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(text, []byte(`":null`)) {
		t.Errorf("a field is null in %s", text)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&result); err != nil {
		t.Fatal(err)
	}
	return result
}

// programOf returns the files a.lp, b.lp and so on.
func programOf(texts ...string) (p protocol.Program) {
	for i, text := range texts {
		p.Files = append(p.Files, protocol.File{Name: string(rune('a'+i)) + ".lp", Text: text})
	}
	return p
}

func examples(t *testing.T, paths ...string) (p protocol.Program) {
	t.Helper()
	for _, name := range paths {
		p.Files = append(p.Files, protocol.File{Name: path.Base(name), Text: read(t, "../../../../examples/"+name)})
	}
	return p
}

func sudoku(t *testing.T) protocol.Program {
	t.Helper()
	return examples(t, "sudoku/encoding.lp", "sudoku/instance.lp")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestEachMethodOfTheProtocolIsImplemented(t *testing.T) {
	var names []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[protocol.Methods]()) {
		name := field.Tag.Get("json")
		names = append(names, name)
		if m := methods[name]; m.request != field.Type.In(0) || m.result != field.Type.Out(0) {
			t.Errorf("%s turns a %v into a %v, but the protocol says %v", name, m.request, m.result, field.Type)
		}
	}
	expect(t, "methods", slices.Sorted(maps.Keys(methods)), slices.Sorted(slices.Values(names)))
}

func TestEachMethodTakesAnEmptyRequest(t *testing.T) {
	for name := range methods {
		result := ask[map[string]any](t, name, struct{}{})
		if _, hasReport := result["messages"]; !hasReport {
			t.Errorf("%s gives %v", name, result)
		}
	}
}

func TestCallOutsideTheProtocolIsAnError(t *testing.T) {
	for method, request := range map[string]string{"guess": "{}", "check": "[1]"} {
		if _, err := quiet().Call(method, []byte(request), 0); err == nil {
			t.Errorf("%s took %s", method, request)
		}
	}
}

func TestRangesCountAsTheEditorDoes(t *testing.T) {
	checked := ask[protocol.Checked](t, "check", programOf("% é€😀\r\np(\"😀\", X)."))
	expect(t, "failed", checked.Failed, true)
	expect(t, "range", checked.Messages[0].Range, &protocol.Range{File: "a.lp", From: 15, To: 16, Line: 2})
}

func TestCheckGivesErrorsFindingsAndConstants(t *testing.T) {
	checked := ask[protocol.Checked](t, "check", programOf("#const n = 2*3.\np(1..n). q(X) :- pp(X)."))
	expect(t, "constants", checked.Constants, []protocol.Definition{
		{Constant: protocol.Constant{Name: "n", Value: "2*3"}, Range: &protocol.Range{File: "a.lp", To: 15, Line: 1}},
	})
	expect(t, "failed", checked.Failed, false)
	expect(t, "severity", checked.Messages[0].Severity, source.Warning)

	checked = ask[protocol.Checked](t, "check", programOf("a :- b c.\nd :- ,."))
	expect(t, "errors", len(checked.Messages), 2)
	expect(t, "failed", checked.Failed, true)
}

func TestTargetsAreFoundAtACursorInAnyScript(t *testing.T) {
	program := programOf("n(\"é𝔸\"). q :- p(1), r.", "p(1) :- not z. p(1,2). broken :- ,.")
	names := func(at *protocol.Cursor) []string {
		found := ask[protocol.Targets](t, "targets", protocol.TargetsRequest{Program: program, At: at}).Targets
		return each(found, func(target protocol.Target) string { return fmt.Sprint(target.Name, target.Ranges) })
	}
	expect(t, "at p", names(&protocol.Cursor{File: "a.lp", Offset: 15}), []string{"p/1[{b.lp 0 1 1}]"})
	expect(t, "at r", names(&protocol.Cursor{File: "a.lp", Offset: 21}), []string{"r/0[]"})
	expect(t, "past the end", names(&protocol.Cursor{File: "a.lp", Offset: 99}), nil)
	expect(t, "all", len(names(nil)), 4)
}

func TestCheckNeitherSearchesNorGroundsForLong(t *testing.T) {
	checked := ask[protocol.Checked](t, "check", programOf(endlessSearch))
	expect(t, "failed", checked.Failed, false)

	checked = ask[protocol.Checked](t, "check", programOf("n(0). n(X+1) :- n(X)."))
	expect(t, "failed", checked.Failed, false)
	expect(t, "last message", checked.Messages[len(checked.Messages)-1].ID, "partial-check")
}

func TestBadConstantsAreMessages(t *testing.T) {
	for _, constants := range [][]protocol.Constant{
		{{Name: "N", Value: "1"}},
		{{Name: "n", Value: ""}},
		{{Name: "n", Value: "1 +"}},
		{{Name: "n", Value: "1"}, {Name: "n", Value: "2"}},
	} {
		program := programOf("p(n).")
		program.Constants = constants
		checked := ask[protocol.Checked](t, "check", program)
		expect(t, "message", checked.Messages[0].ID, "constant")
	}
}

func TestGraphTellsLoopsAndNegationsApart(t *testing.T) {
	graph := ask[protocol.Graph](t, "graph", programOf(`a :- b. b :- a. c :- not d. d :- c, a. e :- not a, not not a, i.
		f :- g. g :- f. g :- g. f :- not 1 { not g }.`))
	var edges []string
	for _, edge := range graph.Edges {
		edges = append(edges, fmt.Sprint(edge.From, ">", edge.To, edge.Negations, edge.Loops))
	}
	expect(t, "edges", edges, []string{
		"b/0>a/0[] [positive]", "a/0>b/0[] [positive]", "d/0>c/0[not] [negative]", "c/0>d/0[] [negative]",
		"a/0>d/0[] []", "a/0>e/0[not not not] []", "i/0>e/0[] []",
		"g/0>f/0[] [positive negative]", "f/0>g/0[] [positive negative]", "g/0>g/0[] [positive]", "g/0>f/0[not not] [negative]",
	})
	expect(t, "nodes", len(graph.Nodes), 8)
}

func TestCompareDrawsTheWitness(t *testing.T) {
	program := examples(t, "sudoku/encoding.lp", "mistakes/forgotten-boxes.lp")
	program.Files = append(program.Files, programOf("initial(1,1,1).", "initial(2,3,2).").Files...)
	program.Constants = []protocol.Constant{{Name: "dim", Value: "2"}}
	compared := ask[protocol.Compared](t, "compare", protocol.CompareRequest{Program: program, First: "encoding.lp", Second: "forgotten-boxes.lp"})
	expect(t, "verdict", compared.Verdict, analysis.Different)
	expect(t, "witnesses", len(compared.Witnesses), 1)
	witness := compared.Witnesses[0]
	expect(t, "cells", len(witness.Grid.Cells), 16)
	expect(t, "marked", len(witness.Marked), 2)
	expect(t, "file of the rule", witness.Ranges[0].File, "encoding.lp")
	for _, clue := range []string{"sudoku(1,1,1)", "sudoku(2,3,2)"} {
		expect(t, clue, slices.Contains(witness.Atoms, clue), true)
	}
}

func TestCompareSaysWhatItLeavesOut(t *testing.T) {
	request := protocol.CompareRequest{Program: programOf("p :- not r.", "p. q. #show p/0. #show q/0."), First: "a.lp", Second: "b.lp"}
	scope := ask[protocol.Compared](t, "compare", request).Scope
	expect(t, "compared", scope.Predicates, []string{"p/0"})
	expect(t, "ignored", slices.Contains(scope.Ignored, "q/0"), true)
	expect(t, "empty inputs", scope.EmptyInputs, []string{"r/0"})
	request.Strong = true
	expect(t, "uncovered", ask[protocol.Compared](t, "compare", request).Scope.Uncovered, []analysis.Uncovered{"show"})
}

func TestCompareOnAnOpenInstanceSaysThatOnlyOptimalAnswersCount(t *testing.T) {
	const encoding = "#const n = 1. { p }. :~ p, given. [n] #show p/0."
	request := protocol.CompareRequest{Program: programOf(encoding, encoding, "{ given }."), First: "a.lp", Second: "b.lp"}
	compared := ask[protocol.Compared](t, "compare", request)
	expect(t, "verdict", compared.Verdict, analysis.Same)
	expect(t, "optimal", compared.Scope.Optimal, true)
	expect(t, "messages", compared.Messages, []protocol.Message{})
}

func TestCompareStrongly(t *testing.T) {
	request := protocol.CompareRequest{Program: programOf("a :- not b.", "a."), First: "a.lp", Second: "b.lp"}
	expect(t, "verdict", ask[protocol.Compared](t, "compare", request).Verdict, analysis.Same)
	request.Strong = true
	expect(t, "strong verdict", ask[protocol.Compared](t, "compare", request).Verdict, analysis.Different)
}

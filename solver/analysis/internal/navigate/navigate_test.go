package navigate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// open indexes a text, in which ^ marks an offset. It may include b.lp.
func open(t *testing.T, marked string) (*Index, int) {
	t.Helper()
	load := workspace.Memory(map[string]string{"a.lp": strings.Replace(marked, "^", "", 1), "b.lp": "p(1). p(2).\np(3) :- q."})
	x, err := Of(context.Background(), workspace.New(workspace.Settings{Load: load, Limit: 1000}, "a.lp"))
	if err != nil {
		t.Fatal(err)
	}
	return x, strings.Index(marked, "^")
}

func symbolAt(t *testing.T, marked string) (*Index, Symbol) {
	t.Helper()
	x, offset := open(t, marked)
	m, found := x.At("a.lp", offset)
	if !found {
		t.Fatalf("no mention in %s", marked)
	}
	return x, m.Symbol
}

func places(mentions []Mention) string {
	var texts []string
	for _, m := range mentions {
		line, column := m.Span.Position()
		texts = append(texts, fmt.Sprintf("%s %s:%d:%d", m.Symbol, m.Span.File.Name, line, column))
	}
	return strings.Join(texts, ", ")
}

func TestDefinitionsAreHeadsAndTheFirstFactOfAFile(t *testing.T) {
	for marked, want := range map[string]string{
		`#include "b.lp". r :- ^p(1).`:             "p/1 b.lp:1:1, p/1 b.lp:2:1",
		"{ a : p^ }. not p. p(1). #external p.":    "p/0 a.lp:1:35",
		"r :- -^p. p. -p. bad bad. { q; -p } = 1.": "-p/0 a.lp:1:14, -p/0 a.lp:1:32",
		"size(^n). #const n = 2. n.":               "n a.lp:1:17",
		"#const c = 1. #const o = ^c.":             "c a.lp:1:8",
		"#show ^s/1. #program step(t). s(t).":      "s/1 a.lp:1:30",
	} {
		x, s := symbolAt(t, marked)
		if got := places(x.Definitions(s)); got != want {
			t.Errorf("%s: got %s, want %s", marked, got, want)
		}
	}
}

func TestATermIsNoMention(t *testing.T) {
	for _, marked := range []string{"p(^p(1)).", "q :- p(X), X = ^p(1).", "p(1). #show ^p(1).", `p(1). q("^p(1)"). `, "p. % ^p"} {
		x, offset := open(t, marked)
		if m, found := x.At("a.lp", offset); found {
			t.Errorf("%s: found %s", marked, m.Symbol)
		}
	}
}

func TestRenameChangesOnePredicateEverywhere(t *testing.T) {
	// Each @ is the predicate, and each s is not.
	for _, template := range []string{
		`^@(s(1)). - @(2). s. s(1,2). q("s(1)"). #show @/1. #show -@/1. #show s/2. #defined @/1. #project @/1.`,
		"1 { @(X) : @(X+1) } :- not ^@(1;2), #sum { s(X) : @(X) } > 0, @(Y) : @(Y). #show s(X) : @(X).",
		"#minimize { 1,s(X) : ^@(X) }. :~ @(X). [1] #heuristic @(X) : @(X). [1,true] #external @(3). #program x. @(4).",
		"%! means @(X): s {X}\n%*! @(X) is s *%\n%! expect: never @(_) s\n^@(n). #const n = 1. % s(1)",
	} {
		x, s := symbolAt(t, strings.ReplaceAll(template, "@", "s"))
		edits, err := x.Rename(s, "new")
		slices.SortFunc(edits, func(a, b source.Edit) int { return b.Span.Start - a.Span.Start })
		got := x.Files()[0].Text
		for _, e := range edits {
			got = got[:e.Span.Start] + e.Text + got[e.Span.End:]
		}
		if want := strings.NewReplacer("@", "new", "^", "").Replace(template); got != want || err != nil {
			t.Errorf("got  %s (%v)\nwant %s", got, err, want)
		}
	}
}

func TestRenameRefusesToChangeTheMeaning(t *testing.T) {
	for _, c := range []struct{ marked, name, want string }{
		{"^p(1). -q(2).", "q", "-q/1 is a predicate already"},
		{"^p(1;2,3).", "q", "atoms of p/2 too"},
		{"^p(1). r :- p(1) p(2).", "q", "a.lp:1:17: error: mend this first"},
		{"^p(1).", "Q", "is no name"},
		{"^p(1).", "not", "is no name"},
		{"#include <incmode>. ^p(1).", "query", "belongs to <incmode>"},
		{"#const ^n = 1.", "m", "only predicates"},
	} {
		x, s := symbolAt(t, c.marked)
		if _, err := x.Rename(s, c.name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s to %s: got %v, want %s", c.marked, c.name, err, c.want)
		}
	}
}

func TestOutlineHasWhatTheFileDefines(t *testing.T) {
	x, _ := open(t, "#const n = 1. #include \"b.lp\".\nr(1). r(2) :- s. { t }. :- u.")
	if got, want := places(x.Outline("a.lp")), "n a.lp:1:8, r/1 a.lp:2:1, t/0 a.lp:2:20"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCompletionsNeedNoWholeProgram(t *testing.T) {
	const known = "#const nr = 1.\n%! means node(N): {N} is a node\nnode(north). -node(1,2). edge(a).\n"
	for typed, want := range map[string]string{
		":- n^":                 "[node/1 node(N): N is a node node/2  north  nr #const nr = 1.]",
		":- ed^.":               "[edge/1 ]",
		":- edge(nor^).":        "[north ]",
		"%! expect: always ed^": "[edge/1 ]",
		":- edge(N^":            "[]",
		"#n^":                   "[]",
		"% n^":                  "[]",
		`p("\" n^`:              "[]",
	} {
		x, offset := open(t, known+typed)
		_, completions := x.Completions(x.Files()[0], offset)
		var got []string
		for _, c := range completions {
			got = append(got, c.String(), c.Detail)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestHover(t *testing.T) {
	for marked, want := range map[string][]string{
		"%*! p(X) A <b>*pick*.\nArgs:\n  X: its number *%\n%! means p(X): {X} is picked\n{ p(1..3) }.\n%! means: no neighbours\n:- ^p(X), p(X+1).": {
			"A &lt;b>*pick*.", "`X`: its number", "`p(X)` means: X is picked.", "means: no neighbours.", "has 2 ground instances, of 3 in",
		},
		"a :- ^b(1).":                                {"`b/1` is an input"},
		"a(X) :- b(X). c ^:- a(1).":                  {"no ground instances. The input `b/1` has no facts"},
		"#const n = 3. p(^n).":                       {"`#const n = 3.`"},
		"n(0). n(X+1) ^:- n(X).":                     {"stopped in this statement"},
		"{ a; b }. #mini^mize { 1,a : a; 1,b : b }.": {"has 2 ground instances"},
	} {
		x, offset := open(t, marked)
		got := x.Hover(context.Background(), "a.lp", offset).Markdown(nil)
		for _, piece := range want {
			if !strings.Contains(got, piece) {
				t.Errorf("%s: %q is not in\n%s", marked, piece, got)
			}
		}
	}
	x, offset := open(t, "a.  ^  b.")
	if d := x.Hover(context.Background(), "a.lp", offset); len(d.Blocks) > 0 {
		t.Errorf("between statements: %s", d)
	}
}

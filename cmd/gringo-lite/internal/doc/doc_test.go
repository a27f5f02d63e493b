package doc_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

const root = "../../../../"

func run(input string, args ...string) (page, messages string, code int) {
	var stdout, stderr strings.Builder
	code = cli.Run(context.Background(), append([]string{"doc"}, args...), strings.NewReader(input), &stdout, &stderr)
	return stdout.String(), stderr.String(), code
}

func TestSudokuPageIsCurrent(t *testing.T) {
	want, err := os.ReadFile(root + "docs/sudoku.md")
	if err != nil {
		t.Fatal(err)
	}
	page, messages, code := run("", root+"examples/sudoku/encoding.lp", "--example", root+"examples/sudoku/instance.lp")
	if page != string(want) || messages != "" || code != 0 {
		t.Errorf("exit %d %s\ndocs/sudoku.md is stale; docs/doc.md has the command that writes it", code, messages)
	}
}

func TestBothFormsGiveTheSamePage(t *testing.T) {
	var pages []string
	for _, comment := range []string{
		"%*\n#p(X,Y).\nA pair.\n\n\n#parameters\n- X: its first\n- Y: its second\n\n*%",
		"%*! p(X,Y)\nA pair.\nArgs:\n- X: its first\n- Y: its second\n*%",
		"%*!\n  p(X,Y)\n\n  A pair.\n\n  Args:\n    X: its\n      first\n    Y: its second *%",
	} {
		page, _, _ := run(comment + "\np(1,2).")
		page, _, _ = strings.Cut(page, "## Source")
		pages = append(pages, page)
	}
	const want = "### `p(X,Y)` (output)\n\nA pair.\n\n| Parameter | Description |\n| --- | --- |\n| `X` | its first |\n| `Y` | its second |\n"
	for _, page := range pages {
		if page != pages[0] || !strings.Contains(page, want) {
			t.Errorf("got\n%s", page)
		}
	}
}

func TestParts(t *testing.T) {
	for _, c := range []struct{ name, program, want string }{
		{"title", "% # Title\n% Lead.\n%## Part\na.", "# Title\n\nLead.\n\n## Predicates"},
		{"heading", "a.\n%## Part\n% Text.\n\n% More.\nb.", "```clingo\na.\n```\n\n### Part\nText.\n\nMore.\n\n```clingo\nb.\n```"},
		{"rulers", "%%%%%%\n%% Guess. %%\n% -----\na.", "## Encoding\n\nGuess.\n\n```clingo"},
		{"comments among rules", "a :- % one\n% two\nb. % three\n% c :- a.\n%* #show. *%", "## Encoding\n\n```clingo\na :- % one\n% two\nb. % three\n% c :- a.\n%* #show. *%\n```"},
		{"undocumented", "-p(1,2,3).", "### `-p(A,B,C)` (output)"},
		{"roles", "a :- b. b :- c. #show a/0.", "(#a-0) | output |  |\n| [`c/0`](#c-0) | input |  |\n| [`b/0`](#b-0) | auxiliary |"},
		{"edges", "a :- not b, c. :- a, d.", "p1 -.-> p0\n    p2 --> p0\n    classDef"},
		{"shown term", "p(1). #show. #show q(X) : p(X).", "p0[\"q/1\"]:::output\n    p1[\"p/1\"]:::auxiliary\n    p1 --> p0"},
		{"shown atom", "p(1). #show. #show p(X) : p(X).", "p0[\"p/1\"]:::output\n    classDef"},
		{"other section", "#program step(t). p(t).", "### `p(A)` (output)"},
		{"objective", "#minimize { 1 : a; 2 : a }.", "Used in:\n\n```clingo\n#minimize { 1 : a; 2 : a }.\n```"},
		{"run of facts", "p(1). p(2). p(3).", "Defined by:\n\n```clingo\np(1). % and 2 more\n```"},
		{"many rules", strings.Repeat("a :- b.\n", 53), "a :- b.\n% and 3 more\n```"},
		{"no rules", "", "# standard input\n"},

		{"table", "%*! a\n|X| *Y*\n<i> `a|b` _c_ d_e \\\n*%\na.", "| \\|X\\| \\*Y\\* \\<i> `a\\|b` \\_c\\_ d_e \\\\ |\n"},
		{"fence", "p(\"```\").", "````clingo\np(\"```\").\n````"},
		{"open fence", "% ~~~\n% # <b>\na.", "~~~\n# <b>\n~~~\n\n```clingo"},
		{"HTML", "% <!-- `<b>` X < Y `\n%\n%     X<Y\na.", "\\<!-- `<b>` X < Y \\`\n\n    X<Y\n"},
		{"label", "__end__' :- a_b.", "p0[\"#95;#95;end#95;#95;'/0\"]:::output\n    p1[\"a_b/0\"]"},
		{"control character", "% \x1b[2J \xe9\na.", "\n\\x1b[2J \\xe9\n"},
	} {
		if page, messages, code := run(c.program); !strings.Contains(page, c.want) || messages != "" || code != 0 {
			t.Errorf("%s: exit %d %s\nwant\n%s\nin\n%s", c.name, code, messages, c.want, page)
		}
	}
}

func TestMessages(t *testing.T) {
	for _, c := range []struct {
		program, args, want string
		code                int
	}{
		{"%*! quen(R) *%\nqueen(1).", "", "did you mean queen/1?", 0},
		{"%*! a one *%\n%*! a two *%\na.", "", "-:2:1: warning: a/0 is described twice", 0},
		{"a :- .. b.", "", "-:1:", 65},
		{"a.", "--example missing.lp", "cannot read missing.lp", 65},
		{"a.", "--instance", "unknown flag", 64},
	} {
		page, messages, code := run(c.program, strings.Fields(c.args)...)
		if !strings.Contains(messages, c.want) || code != c.code || (page == "") != (code != 0) {
			t.Errorf("%s %s: exit %d %s", c.program, c.args, code, messages)
		}
	}
}

func FuzzPage(f *testing.F) {
	f.Add("% # T\n% - ```\n%*! p(X) d\nArgs:\n- X: `x` *%\np(1). #show q(X) : p(X).")
	f.Add("%*\n#p(1;2,3).\n*%\n{ p(1) : not q } :- r.")
	f.Add(`%*! p("("). :- q(")") *%`)
	f.Fuzz(func(t *testing.T, program string) {
		if strings.Contains(program, "#include") {
			t.Skip("it would read files")
		}
		if page, messages, code := run(program); code != 65 && (code != 0 || !strings.Contains(page, "\n## Source\n")) {
			t.Errorf("exit %d %s", code, messages)
		}
	})
}

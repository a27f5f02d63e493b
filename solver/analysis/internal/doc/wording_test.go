package doc

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
)

func documented(t *testing.T, text string) *Result {
	t.Helper()
	result, err := Run(context.Background(), analysistest.Workspace(text))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// numbered returns format for each number below n, with it in place of @ and the next in place of +.
func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("@", fmt.Sprint(i), "+", fmt.Sprint(i+1)).Replace(format) + "\n")
	}
	return text.String()
}

var (
	mermaidBlock = regexp.MustCompile("(?s)```mermaid\n(.*?)```")
	mermaidNode  = regexp.MustCompile(`(?m)^    (p\d+)\["[^"]*"\]:::`)
	mermaidArrow = regexp.MustCompile(`(?m)^    (p\d+) -\.?-> (p\d+)$`)
)

// drawn checks each flowchart of page, and counts what they have together.
func drawn(t *testing.T, page string) (charts, nodes, arrows int) {
	t.Helper()
	all := map[string]bool{}
	seenArrows := map[string]bool{}
	for _, block := range mermaidBlock.FindAllStringSubmatch(page, -1) {
		charts++
		declared := map[string]bool{}
		for _, node := range mermaidNode.FindAllStringSubmatch(block[1], -1) {
			declared[node[1]] = true
			all[node[1]] = true
		}
		found := mermaidArrow.FindAllStringSubmatch(block[1], -1)
		if len(found) > 500 || len(block[1]) > 50_000 || len(declared) == 0 {
			t.Errorf("chart %d has %d nodes, %d arrows and %d bytes", charts, len(declared), len(found), len(block[1]))
		}
		for _, arrow := range found {
			if !declared[arrow[1]] || !declared[arrow[2]] || seenArrows[arrow[0]] {
				t.Errorf("%s lacks a node, or is drawn twice", arrow[0])
			}
			seenArrows[arrow[0]] = true
		}
	}
	return charts, len(all), len(seenArrows)
}

func TestDocGraphFitsMermaidAndCountsWhatItLacks(t *testing.T) {
	long := strings.Repeat("_", 300)
	for name, test := range map[string]struct {
		program  string
		isSingle bool
		isWhole  bool
	}{
		"at the limit":     {program: numbered("a+ :- a@.", 500), isSingle: true, isWhole: true},
		"over the limit":   {program: numbered("a+ :- a@.", 501), isWhole: true},
		"one head":         {program: numbered("a :- not b@.", 600), isWhole: true},
		"long names":       {program: numbered(long+"a@ :- "+long+"b@.", 100), isWhole: true},
		"one vast name":    {program: strings.Repeat("a", 60_000) + " :- b.", isSingle: true, isWhole: true},
		"too many arrows":  {program: numbered("a+ :- a@, not b@, c. lone@.", 900)},
		"too many of none": {program: numbered("lone@.", 2500) + "a :- b."},
	} {
		t.Run(name, func(t *testing.T) {
			result := documented(t, test.program)
			page := result.Document().String()
			charts, nodes, arrows := drawn(t, page)
			if charts == 0 || (charts == 1) != test.isSingle {
				t.Errorf("there are %d charts", charts)
			}
			lacking := fmt.Sprintf("leave out %d arrows and %d predicates.", len(result.Edges)-arrows, len(result.Predicates)-nodes)
			if isWhole := arrows == len(result.Edges) && nodes == len(result.Predicates); isWhole != test.isWhole {
				t.Errorf("the charts %s", lacking)
			}
			if strings.Contains(page, "leave out") == test.isWhole || !test.isWhole && !strings.Contains(page, lacking) {
				t.Errorf("the page does not tell that the charts %s", lacking)
			}
		})
	}
}

func TestDocGraphStartsAtTheOutputs(t *testing.T) {
	page := documented(t, numbered("a+ :- a@, b, not c.", 200)+"#show a200/0.").Document().String()
	const want = "Part 1: arrows into `a200/0`, `a199/0`, `a198/0`,"
	_, _, arrows := drawn(t, mermaidBlock.FindString(page))
	if !strings.Contains(page, want) || arrows%3 != 0 {
		t.Errorf("the first part has %d arrows; want those of whole rules, and %q", arrows, want)
	}
}

func TestDocPage(t *testing.T) {
	for program, want := range map[string]string{
		"-p(1,2,3).":                               "### `-p(A,B,C)` (output)",
		"p(" + strings.Repeat("1,", 26) + "1).":    "### `p(A1,...,A27)` (output)",
		strings.Repeat("a :- b.\n", 53):            "a :- b.\n% and 3 more\n```",
		"__end__' :- a_b.":                         `p0["#95;#95;end#95;#95;'/0"]:::output`,
		"% \x1b[2J \xe9\na.":                       "\n\\x1b[2J \\xe9\n",
		"% # <b>\na.":                              "# &lt;b>\n",
		"%*! p(X)\nArgs:\n- X: <b>\n*%\np(\"`\").": "| `X` | &lt;b> |\n",
	} {
		if page := documented(t, program).Document().String(); !strings.Contains(page, want) {
			t.Errorf("want\n%s\nin\n%s", want, page)
		}
	}
}

func TestPageShowsTheAuthorsWords(t *testing.T) {
	result := documented(t, "%! means in(X): <b>{X}</b> is picked\n%! means: any may be picked\n{ in(1..3) }.\n")
	page := result.Document().String()
	for _, want := range []string{"### `in(X)` (output)", "`in(X)` means: ", "% any may be picked\n{ in(1..3) }."} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
	if passages := result.Files[0].Passages; len(passages) != 1 || passages[0].Prose != nil {
		t.Errorf("the comments became prose: %+v", passages)
	}
	_, rest, _ := strings.Cut(page, "## Glossary")
	if glossary, _, _ := strings.Cut(rest, "## Source"); strings.Contains(glossary, "<b>") {
		t.Errorf("the words became markup:\n%s", glossary)
	}
}

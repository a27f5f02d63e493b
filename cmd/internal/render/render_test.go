package render

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/cmd/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
)

func TestListsAreCutWithACountOfTheRest(t *testing.T) {
	wide := strings.Repeat("x", maxList)
	for want, items := range map[string]cite.List[string]{
		"":                      {},
		"a, b":                  {Items: []string{"a", "b"}, Total: 2},
		"a, ... (8 more)":       {Items: []string{"a"}, Total: 9},
		wide + ", b":            {Items: []string{wide, "b"}, Total: 2},
		wide + ", ... (2 more)": {Items: []string{wide, "b", "c"}, Total: 3},
	} {
		if got := partialList(cut{}, items, ", ", atom); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongRuleKeepsBothEnds(t *testing.T) {
	got := instance("1 <= {" + strings.Repeat("é(1); ", 100) + "z} <= 1 :- b.")
	if len(got) > maxText || !utf8.ValidString(got) || !strings.HasPrefix(got, "1 <= {é(1);") || !strings.HasSuffix(got, "z} <= 1 :- b.") {
		t.Errorf("got %q", got)
	}
}

func TestColumnsLineUpByWidthOnTheScreen(t *testing.T) {
	var p page
	p.table([]row{{"数独", "a"}, {"abc", "b"}, {"... and 2 more"}})
	if want := "  数独  a\n  abc   b\n  ... and 2 more\n"; p.String() != want {
		t.Errorf("got\n%s", &p)
	}
}

func explanations(w *workspace.Workspace, atom string) (results []*explain.Result) {
	empty := ""
	for _, request := range []explain.Request{{}, {Why: &atom}, {WhyNot: &atom}, {Model: &atom}, {Model: &empty, WhyNot: &atom}} {
		result, _ := explain.Run(context.Background(), w, request) // a partial result is rendered too
		results = append(results, result)
	}
	return results
}

// A web page has only the JSON, so that must hold all that the text says.
func TestTheJSONOfAnExplanationGivesTheSameText(t *testing.T) {
	analysistest.EachProgram(t, []string{"text"}, func(w *workspace.Workspace, count func(string)) {
		for _, result := range explanations(w, "a") {
			var decoded explain.Result
			if err := json.Unmarshal([]byte(JSON(result)), &decoded); err != nil {
				t.Fatal(err)
			}
			text := Explain(result)
			if text != "" {
				count("text")
			}
			if again := Explain(&decoded); again != text || strings.Contains(text, "#keep") {
				t.Errorf("the text is\n%s\nand from the JSON\n%s", text, again)
			}
		}
	})
}

func TestControlCharactersAreEscaped(t *testing.T) {
	const bad = "p(\"\x1b[2J\u202e\")"
	for _, program := range []string{"{B}. q :- B.", "B. :- B.", "B :- B.", "B :- r(X), r(B).", "B; q.", "1 {B; q} 1. :- q."} {
		for _, result := range explanations(analysistest.Workspace(strings.ReplaceAll(program, "B", bad)), bad) {
			text := Explain(result)
			if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
				t.Errorf("%s gives %q", program, text)
			}
		}
	}
}

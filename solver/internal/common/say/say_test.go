package say

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

func TestASentenceKeepsItsSpansAndTrustsNoArgument(t *testing.T) {
	got := Text("%s is %t in %s.", Usual.Atom(`p("%d")`), true, "100%s\x1b")
	want := document.Text{
		{Kind: document.Atom, Text: `p("%d")`, Atoms: []string{`p("%d")`}},
		{Kind: document.Words, Text: ` is true in 100%s\x1b.`},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestAStatementOnOneLineHasNoLineComment(t *testing.T) {
	got := Usual.Written("a :- b, % c,\n d(\"5%\"), %* e *% f,\n g.")[0].Text
	if want := `a :- b, d("5%"), %* e *% f, g.`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALongRuleIsNotCutWithinAName(t *testing.T) {
	got := Usual.InstanceText("a :- " + strings.Repeat("long_name(1), ", 20) + "b.")[0].Text
	if !strings.Contains(got, " ... long_name(1), ") {
		t.Errorf("got %s", got)
	}
}

func TestListsAreCutWithACountOfTheRest(t *testing.T) {
	wide := strings.Repeat("x", MaxList)
	for want, items := range map[string]cite.List[string]{
		"a, b":                  {Items: []string{"a", "b"}, Total: 2},
		"a, ... (8 more)":       {Items: []string{"a"}, Total: 9},
		wide + ", b":            {Items: []string{wide, "b"}, Total: 2},
		wide + ", ... (2 more)": {Items: []string{wide, "b", "c"}, Total: 3},
	} {
		got := PartialList(Usual, items, ", ", Usual.Atom)
		isCut := got[len(got)-1].Kind == document.Omission
		if got.String() != want || isCut != strings.HasSuffix(want, "more)") {
			t.Errorf("got %#v, want %q", got, want)
		}
	}
}

func TestALongRuleKeepsBothEnds(t *testing.T) {
	got := Usual.InstanceText("1 <= {" + strings.Repeat("é(1); ", 100) + "z} <= 1 :- b.").String()
	if len(got) > MaxText || !utf8.ValidString(got) || !strings.HasPrefix(got, "1 <= {é(1);") || !strings.HasSuffix(got, "z} <= 1 :- b.") {
		t.Errorf("got %q", got)
	}
}

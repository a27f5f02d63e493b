package symbol

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestOrderAndText(t *testing.T) {
	table := NewTable()
	a, b := table.Functor("a"), table.Functor("b")
	one, two := table.Number(1), table.Number(2)
	ascending := []struct {
		term Symbol
		text string
	}{
		{Infimum, "#inf"},
		{table.Number(math.MinInt32), "-2147483648"},
		{table.Number(-1), "-1"},
		{table.Number(1<<30 - 1), "1073741823"},
		{table.Number(1 << 30), "1073741824"},
		{table.Function(Tuple), "()"},
		{table.Function(a), "a"},
		{table.Function(b), "b"},
		{table.Function(a.Negate()), "-a"},
		{table.String("\"\\\n"), `"\"\\\n"`},
		{table.String("a"), `"a"`},
		{table.Function(Tuple, two), "(2,)"},
		{table.Function(b, one), "b(1)"},
		{table.Function(b, table.Function(a, one)), "b(a(1))"},
		{table.Function(b, table.Function(a, two)), "b(a(2))"},
		{table.Function(a, one, two), "a(1,2)"},
		{table.Function(a, two, one), "a(2,1)"},
		{table.Function(a.Negate(), one), "-a(1)"},
		{Supremum, "#sup"},
	}
	for i, x := range ascending {
		if got := table.Text(x.term); got != x.text {
			t.Errorf("%s is printed as %s", x.text, got)
		}
		for j, y := range ascending {
			if got := table.Compare(x.term, y.term); got != cmp.Compare(i, j) {
				t.Errorf("%s compares with %s as %d", x.text, y.text, got)
			}
		}
	}
}

func TestTermsAreStoredOnce(t *testing.T) {
	table := NewTable()
	f := table.Functor("f")
	for _, arity := range []int{0, 1, shortRow - 1, shortRow, 3 * shortRow} {
		args := slices.Repeat([]Symbol{table.Number(7)}, arity)
		if table.Find(f, args...) != None {
			t.Errorf("f/%d is found before it is made", arity)
		}
		term := table.Function(f, args...)
		if table.Function(f, args...) != term || table.Find(f, args...) != term {
			t.Errorf("f/%d has two symbols", arity)
		}
		if functor, parts := table.Split(term); functor != f || !slices.Equal(parts, args) || table.Name(term) != "f" {
			t.Errorf("f/%d does not split into what it was made of", arity)
		}
	}
}

func TestAHugeTextIsMeasuredAndCutShort(t *testing.T) {
	table := NewTable()
	term := table.String("é")
	for range 100 {
		term = table.Function(table.Functor("f"), term, term)
	}
	if brief := table.Brief(term); len(brief) > briefLength+3 || !strings.HasSuffix(brief, "f(...") {
		t.Errorf("the brief text is %s", brief)
	}
	if length := maps.Collect(table.Long())[term]; length != math.MaxInt32 {
		t.Errorf("its length is given as %d", length)
	}
}

package parser

import (
	"context"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

func TestSkimFindsIncludesAndAnnotationsAmongBadStatements(t *testing.T) {
	const text = "%! means: a rule\na :- b c. #include \"x.lp\". %* %! with: no\n*% #include <incmode>.\n%! with: y.lp\np(\"#include\"). #include \"z.lp\"."
	included, annotations := Skim(context.Background(), source.NewFile("a.lp", text))
	var texts []string
	for _, a := range annotations {
		texts = append(texts, a.Text.Text())
	}
	if !slices.Equal(included, []string{"x.lp", "z.lp"}) || !slices.Equal(texts, []string{"a rule", "y.lp"}) {
		t.Errorf("got %q and %q", included, texts)
	}
}

package parser

import (
	"context"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

func TestLongTextsAreLeftWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	facts := source.NewFile("f.lp", strings.Repeat("p(1). ", 10*pollEvery))
	if rows := newFactReader(&scanner{file: facts, done: ctx.Done()}).read().Rows; len(rows) > pollEvery {
		t.Errorf("%d facts are read", len(rows))
	}
	rule := source.NewFile("f.lp", "a :- "+strings.Repeat("b, ", longStatement)+"c.")
	if tokens := (&scanner{file: rule, done: ctx.Done()}).statement(); len(tokens) > pollEvery+1 {
		t.Errorf("%d tokens are scanned", len(tokens))
	}
	tokens := (&scanner{file: rule}).statement()
	if _, err := grammarFor(context.Background(), len(tokens)).ParseFromLexer(peek(tokens)); err != nil {
		t.Errorf("a long rule gives %v", err)
	}
	if _, err := grammarFor(ctx, len(tokens)).ParseFromLexer(peek(tokens)); err == nil {
		t.Error("a long rule is parsed to its end")
	}
}

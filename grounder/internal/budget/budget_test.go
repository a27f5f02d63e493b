package budget

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

func TestLimits(t *testing.T) {
	const limit = 1000
	for _, c := range []struct {
		name  string
		limit int64
		work  func(*Budget)
		want  string
	}{
		{"steps within", limit, func(b *Budget) { b.Spend(limit * StepsPerRow) }, "<nil>"},
		{"steps beyond", limit, func(b *Budget) { b.Spend(2 * limit * StepsPerRow) }, "limit of 60000 join steps"},
		{"charged steps", limit, func(b *Budget) { b.Charge(2 * limit * StepsPerRow) }, "join steps"},
		{"words", limit, func(b *Budget) { b.Store(2 * limit * WordsPerRow) }, "limit of 1000 atoms and rules"},
		{"words to come", limit, func(b *Budget) { b.Check(2 * limit * WordsPerRow) }, "atoms and rules"},
		{"released words", limit, func(b *Budget) {
			b.Store(2 * limit * WordsPerRow)
			b.Release(2 * limit * WordsPerRow)
		}, "<nil>"},
		{"terms", limit, func(b *Budget) {
			for n := range int32(2 * limit) {
				b.symbols.Function(symbol.Tuple, b.symbols.Number(n))
			}
		}, "atoms and rules"},
		{"no limit", 0, func(b *Budget) { b.Spend(1 << 30) }, "<nil>"},
	} {
		b := New(context.Background(), symbol.NewTable(), c.limit)
		err := report.Catch(func() {
			c.work(b)
			b.Check(0)
		})
		if !strings.HasSuffix(fmt.Sprint(err), c.want) {
			t.Errorf("%s: the error is %v, want %s", c.name, err, c.want)
		}
	}
}

func TestAnEndedContextIsNoticedSoon(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	b := New(ctx, symbol.NewTable(), 0)
	err := report.Catch(func() {
		for range checkEvery + 1 {
			b.Spend(1)
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

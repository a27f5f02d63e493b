package term

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A bench has an evaluator, and the variable X.
type bench struct {
	*Evaluator
	x        *Term
	warnings []string
}

func newBench() *bench {
	b := &bench{x: &Term{Kind: Var, Variable: &Variable{}}}
	symbols := symbol.NewTable()
	reporter := report.New(func(d source.Diagnostic) { b.warnings = append(b.warnings, d.Message) })
	b.Evaluator = NewEvaluator(symbols, budget.New(context.Background(), symbols, 0), reporter)
	return b
}

func (b *bench) number(n int32) *Term { return Of(b.symbols.Number(n)) }

func operation(operator ast.Operator, args ...*Term) *Term {
	return &Term{Kind: Operation, Operator: operator, Args: args, Source: &ast.Term{}}
}

func TestArithmetic(t *testing.T) {
	for _, c := range []struct {
		x        int32
		operator ast.Operator
		y        int32
		want     string
	}{
		{-7, ast.Divide, 2, "-3"},
		{-7, ast.Modulo, 2, "-1"},
		{6, ast.Xor, 3, "5"},
		{2, ast.Power, -1, "0"},
		{-1, ast.Power, math.MaxInt32, "-1"},
		{-2, ast.Power, 31, "-2147483648"},
		{math.MaxInt32, ast.Minus, 1, "2147483646"},
		{1, ast.Modulo, 0, `1\0 is undefined, so this instance is dropped`},
		{0, ast.Power, -1, "0**(-1) is undefined, so this instance is dropped"},
		{2, ast.Power, 31, "error: integer overflow: 2**31 does not fit in 32 bits"},
		{math.MinInt32, ast.Divide, -1, "error: integer overflow: (-2147483648)/(-1) does not fit in 32 bits"},
	} {
		b := newBench()
		var got string
		err := report.Catch(func() { got = b.symbols.Text(b.Evaluate(operation(c.operator, b.number(c.x), b.number(c.y)))) })
		if err != nil {
			got = err.Error()
		} else if len(b.warnings) > 0 {
			got = b.warnings[0]
		}
		if got != c.want {
			t.Errorf("%d %s %d gives %s, want %s", c.x, c.operator, c.y, got, c.want)
		}
	}
}

func TestMatchingUndoesEvaluation(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := newBench()
		pattern := b.x
		for range random.IntN(4) {
			n := b.number([]int32{-3, -1, 2, 5}[random.IntN(4)])
			operator := []ast.Operator{ast.Plus, ast.Minus, ast.Times}[random.IntN(3)]
			forms := []*Term{operation(operator, pattern, n), operation(operator, n, pattern), operation(ast.Minus, pattern)}
			pattern = forms[random.IntN(len(forms))]
		}
		if !b.IsPattern(pattern) {
			t.Fatal("a linear term is no pattern")
		}
		solutions := map[symbol.Symbol]symbol.Symbol{} // X, by the value of the pattern
		for x := int32(-200); x <= 200; x++ {
			b.x.Variable.Value = b.symbols.Number(x)
			solutions[b.Evaluate(pattern)] = b.x.Variable.Value
		}
		for n := int32(-20); n <= 20; n++ {
			b.x.Variable.Value = symbol.None
			matches := b.Match(pattern, b.symbols.Number(n))
			want, isSolvable := solutions[b.symbols.Number(n)]
			if matches != isSolvable || matches && b.x.Variable.Value != want {
				t.Fatalf("matching %d gives X = %s, want %s", n, b.symbols.Text(b.x.Variable.Value), b.symbols.Text(want))
			}
		}
	}
}

func TestWhatIsNoPattern(t *testing.T) {
	b := newBench()
	for i, term := range []*Term{
		operation(ast.Plus, b.x, b.x),
		operation(ast.Times, b.number(0), b.x),
		operation(ast.Divide, b.x, b.number(2)),
		operation(ast.Absolute, b.x),
	} {
		if b.IsPattern(term) {
			t.Errorf("term %d counts as a pattern", i)
		}
	}
}

func TestFindMakesNoTerm(t *testing.T) {
	b := newBench()
	b.x.Variable.Value = b.symbols.Number(0)
	f := &Term{Kind: Function, Functor: b.symbols.Functor("f"), Args: []*Term{b.x}}
	if b.Find(f) != symbol.None {
		t.Error("f(0) is found before it is made")
	}
	if made := b.Evaluate(f); b.Find(f) != made {
		t.Error("f(0) is not found once it is made")
	}
	if b.Find(operation(ast.Divide, b.x, b.x)) != symbol.None || len(b.warnings) > 0 {
		t.Errorf("0/0 is found, or gives the warnings %v", b.warnings)
	}
}

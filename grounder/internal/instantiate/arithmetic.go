package instantiate

import (
	"fmt"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// integer is the fast way to evaluate t: it gives up on anything but small numbers.
func (g *grounder) integer(t *term) (int32, bool) {
	if t.kind == variableTerm { // the common case is inlined
		return t.variable.value.Small()
	}
	return g.calculateInteger(t)
}

func (g *grounder) calculateInteger(t *term) (int32, bool) {
	if t.kind != operation {
		return t.value.Small()
	}
	g.credit -= len(t.args)
	x, isNumber := g.integer(t.args[0])
	y := x
	if isNumber && len(t.args) == 2 {
		y, isNumber = g.integer(t.args[1])
	}
	n, defined := calculate(t, int64(x), int64(y))
	return int32(n), isNumber && defined && n == int64(int32(n))
}

// operate returns the value of the operation t, or None if it is undefined.
func (g *grounder) operate(t *term) symbol.Symbol {
	if n, isNumber := g.calculateInteger(t); isNumber {
		return g.symbols.Number(n)
	}
	a := g.evaluate(t.args[0])
	b := a
	if len(t.args) == 2 {
		b = g.evaluate(t.args[1])
	}
	x, isNumber := g.symbols.Int(a)
	if y, bothNumbers := g.symbols.Int(b); isNumber && bothNumbers {
		if n, defined := calculate(t, int64(x), int64(y)); defined && n == int64(int32(n)) {
			return g.symbols.Number(int32(n))
		} else if defined {
			g.overflow(t.source.Span, g.operationText(t, a, b))
		}
	}
	if functor, args := g.symbols.Split(a); functor != 0 && len(t.args) == 1 && t.operator == ast.Minus {
		return g.symbols.Function(functor.Negate(), args...)
	}
	if a != symbol.None && b != symbol.None {
		g.undefined(t.source.Span, func() string { return g.operationText(t, a, b) })
	}
	return symbol.None
}

// calculate applies the operator of t to numbers of 32 bits. A result that does
// not fit in 32 bits need not be exact.
func calculate(t *term, x, y int64) (result int64, defined bool) {
	switch t.operator {
	case ast.Plus:
		return x + y, true
	case ast.Minus:
		if len(t.args) == 1 {
			return -x, true
		}
		return x - y, true
	case ast.Times:
		return x * y, true
	case ast.Divide, ast.Modulo:
		if y == 0 {
			return 0, false
		} else if t.operator == ast.Divide {
			return x / y, true
		}
		return x % y, true
	case ast.Power:
		return power(x, y), x != 0 || y >= 0
	case ast.And:
		return x & y, true
	case ast.Or:
		return x | y, true
	case ast.Xor:
		return x ^ y, true
	case ast.Complement:
		return ^x, true
	}
	return max(x, -x), true
}

// power is 0 for a negative exponent, as in clingo.
func power(base, exponent int64) int64 {
	if exponent < 0 {
		return 0
	}
	// Past 32 steps only the parity matters: other bases than -1, 0 and 1 overflow.
	result := int64(1)
	for range min(exponent, 32+exponent%2) {
		if result *= base; result != int64(int32(result)) {
			break
		}
	}
	return result
}

func (g *grounder) operationText(t *term, a, b symbol.Symbol) string {
	operand := func(s symbol.Symbol) string {
		text := g.symbols.Brief(s)
		if text[0] == '-' {
			return "(" + text + ")"
		}
		return text
	}
	switch {
	case t.operator == ast.Absolute:
		return "|" + g.symbols.Brief(a) + "|"
	case len(t.args) == 1:
		return t.operator.String() + operand(a)
	}
	return operand(a) + t.operator.String() + operand(b)
}

// undefined warns of an operation once for each place.
func (g *grounder) undefined(at source.Span, operation func() string) {
	g.ignore(at, func() string { return fmt.Sprintf("%s is undefined, so this instance is dropped", operation()) })
}

func (g *grounder) ignore(at source.Span, message func() string) {
	if !g.quiet && !g.reported[at] {
		g.warn(source.Warningf("operation-undefined", at, "%s", message()))
	}
}

func (g *grounder) overflow(at source.Span, operation string) {
	g.abort(source.Diagnostics{source.Errorf(at, "integer overflow: %s does not fit in 32 bits", operation)})
}

package reference

import (
	"errors"
	"math"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Substitution gives values to variables, and to the names that #const defines: see
// [Constants]. The functions of this package never change one that they are given.
type Substitution map[string]symbol.Symbol

// Evaluate returns the value of t under s, which it adds to symbols. It reports false if
// t has a variable that s lacks, an interval, a pool, or an operation that is undefined
// or overflows.
func Evaluate(symbols *symbol.Table, t *ast.Term, s Substitution) (symbol.Symbol, bool) {
	value, err := evaluator{symbols}.evaluate(t, s)
	return value, err == nil
}

// Term returns a tree without spans that evaluates to value, which must not be
// [symbol.None]. Equal subterms share their nodes.
func Term(symbols *symbol.Table, value symbol.Symbol) *ast.Term {
	return evaluator{symbols}.tree(value, map[symbol.Symbol]*ast.Term{})
}

// An evaluator computes with the terms of one table.
type evaluator struct{ symbols *symbol.Table }

// Why a term has no value. Any other error is an overflow.
var (
	errOpen      = errors.New("the term has no single value yet")
	errUndefined = errors.New("the operation is undefined")
)

func isOverflow(err error) bool {
	return err != nil && !errors.Is(err, errOpen) && !errors.Is(err, errUndefined)
}

func (e evaluator) evaluate(t *ast.Term, s Substitution) (symbol.Symbol, error) {
	if value, given := s[t.Name]; given && (t.Kind == ast.Variable || isName(t)) {
		if value == symbol.None {
			return symbol.None, errUndefined
		}
		return value, nil
	}
	switch t.Kind {
	case ast.Number:
		return e.symbols.Number(t.Value), nil
	case ast.String:
		return e.symbols.String(t.Name), nil
	case ast.Infimum:
		return symbol.Infimum, nil
	case ast.Supremum:
		return symbol.Supremum, nil
	case ast.Function:
		return e.function(e.symbols.Functor(t.Name), t.Args, s)
	case ast.Unary, ast.Binary:
		return e.operation(t, s)
	}
	return symbol.None, errOpen
}

// isName reports whether t is a bare name, which #const could define.
func isName(t *ast.Term) bool { return t.Kind == ast.Function && len(t.Args) == 0 }

// evaluateAtom is like evaluate, but the name of a predicate is never a constant.
func (e evaluator) evaluateAtom(atom *ast.Term, s Substitution) (symbol.Symbol, error) {
	if atom.Kind == ast.Unary {
		return e.function(e.symbols.Functor(atom.Args[0].Name).Negate(), atom.Args[0].Args, s)
	}
	return e.function(e.symbols.Functor(atom.Name), atom.Args, s)
}

// evaluateAll gives None for each term without a value. An undefined term decides the
// error, since no further variable could mend it.
func (e evaluator) evaluateAll(terms []*ast.Term, s Substitution) (values []symbol.Symbol, err error) {
	values = make([]symbol.Symbol, len(terms))
	for i, t := range terms {
		value, why := e.evaluate(t, s)
		values[i] = value
		if err == nil || errors.Is(why, errUndefined) {
			err = why
		}
	}
	return values, err
}

func (e evaluator) function(functor symbol.Functor, args []*ast.Term, s Substitution) (symbol.Symbol, error) {
	values, err := e.evaluateAll(args, s)
	if err != nil {
		return symbol.None, err
	}
	return e.symbols.Function(functor, values...), nil
}

func (e evaluator) operation(t *ast.Term, s Substitution) (symbol.Symbol, error) {
	operands, err := e.evaluateAll(t.Args, s)
	if isNegation(t) && e.symbols.Kind(operands[0]) == symbol.Function {
		return e.negated(operands[0]), nil
	}
	var numbers [2]int64
	for i, operand := range operands {
		n, isNumber := e.symbols.Int(operand)
		if !isNumber && operand != symbol.None {
			return symbol.None, errUndefined
		}
		numbers[i] = int64(n)
	}
	if err != nil {
		return symbol.None, err
	}
	result, defined := calculate(t, numbers[0], numbers[1])
	if !defined {
		return symbol.None, errUndefined
	}
	return e.number(result, t.Span)
}

func isNegation(t *ast.Term) bool { return t.Kind == ast.Unary && t.Operator == ast.Minus }

// negated returns a function with the other classical sign.
func (e evaluator) negated(function symbol.Symbol) symbol.Symbol {
	functor, args := e.symbols.Split(function)
	return e.symbols.Function(functor.Negate(), args...)
}

// number returns n as a term, or an overflow at the given place.
func (e evaluator) number(n int64, at source.Span) (symbol.Symbol, error) {
	if n < math.MinInt32 || n > math.MaxInt32 {
		return symbol.None, source.Diagnostics{source.Errorf(at, "integer overflow: the result does not fit in 32 bits")}
	}
	return e.symbols.Number(int32(n)), nil
}

// calculate applies the operator of t to x and, if it is binary, y.
func calculate(t *ast.Term, x, y int64) (result int64, defined bool) {
	if isNegation(t) {
		return -x, true
	}
	switch t.Operator {
	case ast.Plus:
		return x + y, true
	case ast.Minus:
		return x - y, true
	case ast.Times:
		return x * y, true
	case ast.Divide:
		if y != 0 {
			return x / y, true
		}
	case ast.Modulo:
		if y != 0 {
			return x % y, true
		}
	case ast.Power:
		if y < 0 {
			return 0, x != 0 // as in clingo, also for the base 1
		}
		const overflowing = 1 << 32 // a float64 is exact far beyond this
		return int64(max(-overflowing, min(math.Pow(float64(x), float64(y)), overflowing))), true
	case ast.And:
		return x & y, true
	case ast.Or:
		return x | y, true
	case ast.Xor:
		return x ^ y, true
	case ast.Complement:
		return ^x, true
	case ast.Absolute:
		return max(x, -x), true
	}
	return 0, false
}

func (e evaluator) predicate(atom symbol.Symbol) ast.Signature {
	functor, args := e.symbols.Split(atom)
	return ast.Signature{Name: e.symbols.Name(atom), Arity: len(args), Negated: functor.Negated()}
}

// tree remembers the trees it has made, since a term can be exponentially larger than its table.
func (e evaluator) tree(value symbol.Symbol, made map[symbol.Symbol]*ast.Term) *ast.Term {
	if made[value] != nil {
		return made[value]
	}
	t := &ast.Term{Name: e.symbols.Name(value)}
	switch kind := e.symbols.Kind(value); {
	case value == symbol.Infimum:
		t.Kind = ast.Infimum
	case value == symbol.Supremum:
		t.Kind = ast.Supremum
	case kind == symbol.Number:
		t.Kind = ast.Number
		t.Value, _ = e.symbols.Int(value)
	case kind == symbol.String:
		t.Kind = ast.String
	default:
		t.Kind = ast.Function
		functor, args := e.symbols.Split(value)
		for _, arg := range args {
			t.Args = append(t.Args, e.tree(arg, made))
		}
		if functor.Negated() {
			t = &ast.Term{Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{t}}
		}
	}
	made[value] = t
	return t
}

package instantiate

import (
	"math"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

type termKind uint8

const (
	constantTerm termKind = iota
	variableTerm
	functionTerm
	operation
)

// A term has no pools or intervals, and its ground parts are evaluated.
type term struct {
	kind     termKind
	operator ast.Operator
	value    symbol.Symbol
	functor  symbol.Functor
	variable *variable
	args     []*term
	source   *ast.Term
}

// variables adds the variables of t to out, once for each occurrence.
func (t *term) variables(out []*variable) []*variable {
	if t.kind == variableTerm {
		return append(out, t.variable)
	}
	for _, arg := range t.args {
		out = arg.variables(out)
	}
	return out
}

// wildcards adds each _ of t that is outside all operations to out.
func (t *term) wildcards(out []*variable) []*variable {
	if t.kind == variableTerm && t.variable.source != nil && t.variable.source.Name == ast.Anonymous {
		return append(out, t.variable)
	}
	for i := 0; t.kind == functionTerm && i < len(t.args); i++ {
		out = t.args[i].wildcards(out)
	}
	return out
}

// isBound reports whether the steps planned so far give t a value.
func (t *term) isBound() bool {
	for _, arg := range t.args {
		if !arg.isBound() {
			return false
		}
	}
	return t.kind != variableTerm || !t.variable.free
}

// evaluate returns the value of t, or None if it is undefined.
func (g *grounder) evaluate(t *term) symbol.Symbol {
	if t.kind == variableTerm { // the common case is inlined
		return t.variable.value
	}
	return g.compute(t)
}

func (g *grounder) compute(t *term) symbol.Symbol {
	switch t.kind {
	case constantTerm:
		return t.value
	case functionTerm:
		g.credit -= stepsPerHash + len(t.args)
		var buffer [6]symbol.Symbol
		args := buffer[:0]
		for _, arg := range t.args {
			value := g.evaluate(arg)
			if value == symbol.None {
				return symbol.None
			}
			args = append(args, value)
		}
		return g.symbols.Function(t.functor, args...)
	}
	return g.operate(t)
}

// find is like evaluate, but makes no new function: None then says that no atom
// can hold it. As a pattern that does not match, it warns of nothing.
func (g *grounder) find(t *term) symbol.Symbol {
	switch t.kind {
	case constantTerm:
		return t.value
	case variableTerm:
		return t.variable.value
	case operation:
		g.quiet = true
		value := g.operate(t)
		g.quiet = false
		return value
	}
	g.credit -= stepsPerHash + len(t.args)
	var buffer [6]symbol.Symbol
	args := buffer[:0]
	for _, arg := range t.args {
		args = append(args, g.find(arg))
	}
	return g.symbols.Find(t.functor, args...)
}

// isPattern reports whether a value of t tells the values of its variables. Of
// the operations, only those of linear terms such as 2*X+1 can be undone.
func (g *grounder) isPattern(t *term) bool {
	if t.kind != operation {
		for _, arg := range t.args {
			if !g.isPattern(arg) {
				return false
			}
		}
		return true
	}
	if len(t.args) == 1 {
		return t.operator == ast.Minus && g.isPattern(t.args[0])
	}
	n, unknown, isLinear := g.linear(t)
	return isLinear && (t.operator == ast.Plus || t.operator == ast.Minus || t.operator == ast.Times && n != 0) && g.isPattern(unknown)
}

// linear splits a binary operation into its constant number and its other side.
func (g *grounder) linear(t *term) (n int64, unknown *term, ok bool) {
	for side, arg := range t.args {
		if value, isNumber := g.symbols.Int(arg.value); isNumber {
			return int64(value), t.args[1-side], true
		}
	}
	return 0, nil, false
}

// match reports whether the pattern t can have the given value. It assigns the
// variables whose value is None, and compares the others.
func (g *grounder) match(t *term, value symbol.Symbol) bool {
	switch t.kind {
	case constantTerm:
		return t.value == value
	case variableTerm:
		if t.variable.value == symbol.None {
			t.variable.value = value
		}
		return t.variable.value == value
	case functionTerm:
		functor, args := g.symbols.Split(value)
		if functor != t.functor || len(args) != len(t.args) {
			return false
		}
		g.credit -= len(args)
		for i, arg := range t.args {
			if arg.kind == variableTerm && arg.variable.value == symbol.None {
				arg.variable.value = args[i]
			} else if !g.match(arg, args[i]) {
				return false
			}
		}
		return true
	}
	return g.solve(t, value)
}

// solve undoes the operation t.
func (g *grounder) solve(t *term, value symbol.Symbol) bool {
	number, isNumber := g.symbols.Int(value)
	if functor, args := g.symbols.Split(value); !isNumber {
		return len(t.args) == 1 && functor != 0 && g.match(t.args[0], g.symbols.Function(functor.Negate(), args...))
	}
	x, unknown := -int64(number), t.args[0]
	if len(t.args) == 2 {
		var n int64
		switch n, unknown, _ = g.linear(t); {
		case t.operator == ast.Plus:
			x = int64(number) - n
		case t.operator == ast.Minus && unknown == t.args[0]:
			x = int64(number) + n
		case t.operator == ast.Minus:
			x = n - int64(number)
		case int64(number)%n != 0:
			return false
		default:
			x = int64(number) / n
		}
	}
	return math.MinInt32 <= x && x <= math.MaxInt32 && g.match(unknown, g.symbols.Number(int32(x)))
}

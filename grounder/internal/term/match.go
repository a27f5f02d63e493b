package term

import (
	"math"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// IsPattern reports whether a value of t tells the values of its variables. Of
// the operations, only those of linear terms such as 2*X+1 can be undone.
func (e *Evaluator) IsPattern(t *Term) bool {
	if t.Kind != Operation {
		for _, arg := range t.Args {
			if !e.IsPattern(arg) {
				return false
			}
		}
		return true
	}
	if len(t.Args) == 1 {
		return t.Operator == ast.Minus && e.IsPattern(t.Args[0])
	}
	number, other, found := e.NumberOperand(t)
	isInvertible := t.Operator == ast.Plus || t.Operator == ast.Minus || t.Operator == ast.Times && number != 0
	return found && isInvertible && e.IsPattern(other)
}

// NumberOperand splits the binary operation t into the operand that is a number and
// the other one. It reports whether there is such a number.
func (e *Evaluator) NumberOperand(t *Term) (number int64, other *Term, found bool) {
	for side, arg := range t.Args {
		if value, isNumber := e.symbols.Int(arg.Value); isNumber {
			return int64(value), t.Args[1-side], true
		}
	}
	return 0, nil, false
}

// Match reports whether the pattern t can have the given value. It assigns the
// variables whose value is None, and compares the others.
func (e *Evaluator) Match(t *Term, value symbol.Symbol) bool {
	switch t.Kind {
	case Ground:
		return t.Value == value
	case Var:
		if t.Variable.Value == symbol.None {
			t.Variable.Value = value
		}
		return t.Variable.Value == value
	case Operation:
		return e.invert(t, value)
	}
	functor, args := e.symbols.Split(value)
	if functor != t.Functor || len(args) != len(t.Args) {
		return false
	}
	e.budget.Charge(len(args))
	for i, arg := range t.Args {
		if arg.Kind == Var && arg.Variable.Value == symbol.None { // the common case needs no call
			arg.Variable.Value = args[i]
		} else if !e.Match(arg, args[i]) {
			return false
		}
	}
	return true
}

// invert matches the operation t by undoing it.
func (e *Evaluator) invert(t *Term, value symbol.Symbol) bool {
	result, isNumber := e.symbols.Int(value)
	if !isNumber { // only the classical sign applies to other terms
		functor, args := e.symbols.Split(value)
		if len(t.Args) != 1 || functor == 0 {
			return false
		}
		return e.Match(t.Args[0], e.symbols.Function(functor.Negate(), args...))
	}
	if len(t.Args) == 1 {
		return e.matchInteger(t.Args[0], -int64(result))
	}
	number, unknown, _ := e.NumberOperand(t)
	switch {
	case t.Operator == ast.Plus:
		return e.matchInteger(unknown, int64(result)-number)
	case t.Operator == ast.Minus && unknown == t.Args[0]:
		return e.matchInteger(unknown, int64(result)+number)
	case t.Operator == ast.Minus:
		return e.matchInteger(unknown, number-int64(result))
	case int64(result)%number == 0:
		return e.matchInteger(unknown, int64(result)/number)
	}
	return false
}

func (e *Evaluator) matchInteger(t *Term, n int64) bool {
	if n < math.MinInt32 || n > math.MaxInt32 {
		return false
	}
	return e.Match(t, e.symbols.Number(int32(n)))
}

package reference

import (
	"errors"
	"maps"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Match reports whether the ground atom may be an instance of the written one under s.
// If so, it returns s with the values that this forces on further variables: p(X,2*Y+1)
// matches p(a,7) with X = a and Y = 3. What cannot be computed yet, such as X*Y, may be
// any number, so only "false" is sure unless all variables get values.
//
// The result is s itself if nothing is added. Match may add terms to symbols.
func Match(symbols *symbol.Table, written *ast.Term, atom symbol.Symbol, s Substitution) (Substitution, bool) {
	e := evaluator{symbols}
	for {
		// A variable that gets its value late lets an earlier argument be computed, as in p(X*X,X).
		longer, matches := e.matchAtom(written, atom, s)
		if !matches || len(longer) == len(s) {
			return longer, matches
		}
		s = longer
	}
}

// with returns a copy of s with one more value.
func (s Substitution) with(name string, value symbol.Symbol) Substitution {
	longer := make(Substitution, len(s)+1)
	maps.Copy(longer, s)
	longer[name] = value
	return longer
}

// A matcher matches a pattern with a value, as [Match] does, in one pass from the left.
type matcher func(pattern *ast.Term, value symbol.Symbol, s Substitution) (Substitution, bool)

// matchAtom is like match, but the name of a predicate is never a constant.
func (e evaluator) matchAtom(pattern *ast.Term, value symbol.Symbol, s Substitution) (Substitution, bool) {
	functor, _ := e.symbols.Split(value)
	switch {
	case pattern.Kind == ast.Pool:
		return matchPool(e.matchAtom, pattern, value, s)
	case pattern.Kind == ast.Function:
		return e.matchFunction(pattern, value, s)
	case isNegation(pattern) && functor.Negated():
		return e.matchAtom(pattern.Args[0], e.negated(value), s)
	}
	return nil, false
}

func (e evaluator) match(pattern *ast.Term, value symbol.Symbol, s Substitution) (Substitution, bool) {
	if pattern.Kind == ast.Function && len(pattern.Args) > 0 {
		return e.matchFunction(pattern, value, s)
	}
	if known, err := e.evaluate(pattern, s); err == nil || errors.Is(err, errUndefined) {
		return s, known == value
	}
	switch {
	case isAnonymous(pattern):
		return s, true
	case pattern.Kind == ast.Variable:
		return s.with(pattern.Name, value), true
	case pattern.Kind == ast.Pool:
		return matchPool(e.match, pattern, value, s)
	case isNegation(pattern) && e.symbols.Kind(value) == symbol.Function:
		return e.match(pattern.Args[0], e.negated(value), s)
	}
	n, isNumber := e.symbols.Int(value)
	if !isNumber {
		return nil, false
	}
	if pattern.Kind == ast.Interval {
		return s, e.mayContain(pattern, n, s)
	}
	return e.solve(pattern, int64(n), s)
}

func isAnonymous(t *ast.Term) bool { return t.Kind == ast.Variable && t.Name == ast.Anonymous }

func (e evaluator) matchFunction(pattern *ast.Term, value symbol.Symbol, s Substitution) (Substitution, bool) {
	functor, args := e.symbols.Split(value)
	matches := functor == e.symbols.Functor(pattern.Name) && len(args) == len(pattern.Args)
	for i := 0; matches && i < len(args); i++ {
		s, matches = e.match(pattern.Args[i], args[i], s)
	}
	return s, matches
}

// matchPool gives variables their values only if no other alternative matches.
func matchPool(match matcher, pool *ast.Term, value symbol.Symbol, s Substitution) (Substitution, bool) {
	var found []Substitution
	for _, alternative := range pool.Args {
		if longer, matches := match(alternative, value, s); matches {
			found = append(found, longer)
		}
	}
	if len(found) == 1 {
		return found[0], true
	}
	return s, len(found) > 0
}

// mayContain reports whether the ends of an interval, as far as they are known, allow n.
func (e evaluator) mayContain(interval *ast.Term, n int32, s Substitution) bool {
	ends, err := e.evaluateAll(interval.Args, s)
	low, lowIsNumber := e.symbols.Int(ends[0])
	high, highIsNumber := e.symbols.Int(ends[1])
	fitsLow := ends[0] == symbol.None || lowIsNumber && low <= n
	fitsHigh := ends[1] == symbol.None || highIsNumber && n <= high
	return fitsLow && fitsHigh && !errors.Is(err, errUndefined)
}

// solve undoes an operation with the given result, if only one operand is unknown and
// the operation is +, - or a multiplication by anything but 0.
func (e evaluator) solve(operation *ast.Term, result int64, s Substitution) (Substitution, bool) {
	if isNegation(operation) {
		return e.matchNumber(operation.Args[0], -result, s)
	}
	if operation.Kind == ast.Unary {
		return s, true
	}
	operands, _ := e.evaluateAll(operation.Args, s)
	for side, operand := range operands {
		n, isKnown := e.symbols.Int(operand)
		known := int64(n)
		unknown := operation.Args[1-side]
		switch {
		case !isKnown:
		case operation.Operator == ast.Plus:
			return e.matchNumber(unknown, result-known, s)
		case operation.Operator == ast.Minus && side == 0:
			return e.matchNumber(unknown, known-result, s)
		case operation.Operator == ast.Minus:
			return e.matchNumber(unknown, result+known, s)
		case operation.Operator == ast.Times && known == 0:
			return s, result == 0
		case operation.Operator == ast.Times && result%known != 0:
			return nil, false
		case operation.Operator == ast.Times:
			return e.matchNumber(unknown, result/known, s)
		}
	}
	return s, true
}

func (e evaluator) matchNumber(pattern *ast.Term, n int64, s Substitution) (Substitution, bool) {
	value, err := e.number(n, pattern.Span)
	if err != nil {
		return nil, false
	}
	return e.match(pattern, value, s)
}

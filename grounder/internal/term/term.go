// Package term evaluates and matches terms with variables.
//
// There is no substitution to pass around: a [Variable] holds its current value, and
// all its occurrences point to it. An [Evaluator] works in two directions. With X = 3,
//
//	Evaluate  turns f(2*X+1) into the symbol f(7), and
//	Match     takes f(2*X+1) and f(7), and finds that X is 3.
//
// Matching works only on a pattern: a term whose operations can be undone. An
// undefined operation, such as 1/0 or a+1, gives a warning and the value
// [symbol.None]. An overflow halts the grounding.
package term

import (
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Kind tells which fields of a [Term] are in use.
type Kind uint8

// The kinds of term.
const (
	Ground    Kind = iota // Value
	Var                   // Variable
	Function              // Functor(Args...)
	Operation             // Operator on one or two Args
)

// A Term has no pools or intervals, and its ground parts are evaluated.
type Term struct {
	Kind     Kind
	Operator ast.Operator
	Value    symbol.Symbol // None unless the term is Ground and defined
	Functor  symbol.Functor
	Variable *Variable
	Args     []*Term
	Source   *ast.Term // of a variable or an operation, for messages
}

// Of returns the ground term with the given value.
func Of(value symbol.Symbol) *Term { return &Term{Value: value} }

// Variables adds the variables of t to out, once for each occurrence.
func (t *Term) Variables(out []*Variable) []*Variable {
	if t.Kind == Var {
		return append(out, t.Variable)
	}
	for _, arg := range t.Args {
		out = arg.Variables(out)
	}
	return out
}

// IsBound reports whether t has no [Variable.Free] variable.
func (t *Term) IsBound() bool {
	for _, arg := range t.Args {
		if !arg.IsBound() {
			return false
		}
	}
	return t.Kind != Var || !t.Variable.Free
}

// A Variable is shared by its occurrences in one rule.
type Variable struct {
	// Source is where it first occurs. It is nil for an auxiliary variable, which
	// the compiler has put in the place of a term.
	Source *ast.Term
	// Value is its current value. Matching assigns it only while it is None.
	Value symbol.Symbol
	// Free is set while a join is planned, until a step gives it a value.
	Free bool
}

// ShortList is the length of a list of values that is built on the stack. Few atoms
// have more arguments, and those cost one allocation.
const ShortList = 6

// Values adds the values of variables to out.
func Values(out []symbol.Symbol, variables []*Variable) []symbol.Symbol {
	for _, v := range variables {
		out = append(out, v.Value)
	}
	return out
}

// Bind gives each variable the value at its position.
func Bind(variables []*Variable, values []symbol.Symbol) {
	for i, v := range variables {
		v.Value = values[i]
	}
}

// Unbind takes the values of variables away, so that matching assigns them.
func Unbind(variables []*Variable) {
	for _, v := range variables {
		v.Value = symbol.None
	}
}

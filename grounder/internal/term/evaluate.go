package term

import (
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// stepsPerHash is how many steps take as long as looking a term up in the table.
const stepsPerHash = 8

// An Evaluator computes with terms.
type Evaluator struct {
	symbols  *symbol.Table
	budget   *budget.Budget
	reporter *report.Reporter
}

// NewEvaluator returns an evaluator whose values are terms of symbols.
func NewEvaluator(symbols *symbol.Table, b *budget.Budget, reporter *report.Reporter) *Evaluator {
	return &Evaluator{symbols: symbols, budget: b, reporter: reporter}
}

// Evaluate returns the value of t, or None if it is undefined.
func (e *Evaluator) Evaluate(t *Term) symbol.Symbol {
	if t.Kind == Var { // the common case is inlined
		return t.Variable.Value
	}
	return e.compute(t)
}

func (e *Evaluator) compute(t *Term) symbol.Symbol {
	switch t.Kind {
	case Ground:
		return t.Value
	case Operation:
		return e.operate(t)
	}
	e.budget.Charge(stepsPerHash + len(t.Args))
	var buffer [ShortList]symbol.Symbol
	args := buffer[:0]
	for _, arg := range t.Args {
		value := e.Evaluate(arg)
		if value == symbol.None {
			return symbol.None
		}
		args = append(args, value)
	}
	return e.symbols.Function(t.Functor, args...)
}

// Find is like [Evaluator.Evaluate], but makes no new function: None then says that
// no atom can hold it. Like a pattern that does not match, it warns of nothing.
func (e *Evaluator) Find(t *Term) symbol.Symbol {
	if t.Kind == Var { // the common case is inlined
		return t.Variable.Value
	}
	return e.find(t)
}

func (e *Evaluator) find(t *Term) symbol.Symbol {
	switch t.Kind {
	case Ground:
		return t.Value
	case Operation:
		e.reporter.Quiet = true
		value := e.operate(t)
		e.reporter.Quiet = false
		return value
	}
	e.budget.Charge(stepsPerHash + len(t.Args))
	var buffer [ShortList]symbol.Symbol
	args := buffer[:0]
	for _, arg := range t.Args {
		args = append(args, e.Find(arg))
	}
	return e.symbols.Find(t.Functor, args...)
}

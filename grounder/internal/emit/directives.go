package emit

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// What an entry in a list of the program is charged, in words, besides its body.
const (
	wordsPerShownTerm = 4
	wordsPerProjected = 2
)

// cost adds an instance of a weak constraint.
func (e *Emitter) cost(r *compile.Rule) {
	tuple := e.Eval.Evaluate(&term.Term{Kind: term.Function, Functor: symbol.Tuple, Args: r.Terms})
	if tuple == symbol.None {
		return
	}
	_, values := e.Symbols.Split(tuple)
	for i, what := range [...]string{"weight", "priority"} {
		if e.Symbols.Kind(values[i]) != symbol.Number {
			e.Reporter.Dropped(r.Source.Terms[i].Span, func() (string, source.Parts) {
				value := e.Symbols.Brief(values[i])
				return fmt.Sprintf("this cost is ignored: its %s %s is no integer", what, value), source.Parts{Values: []string{value}}
			})
			return
		}
	}
	e.Budget.Count()
	e.Program.Costs = append(e.Program.Costs, ground.Cost{Origin: r.Origin, Values: e.values, Tuple: tuple, Body: e.copyBody()})
}

// shownTerm adds an instance of "#show term : body."
func (e *Emitter) shownTerm(r *compile.Rule) {
	if value := e.Eval.Evaluate(r.Terms[0]); value != symbol.None {
		e.Budget.Store(wordsPerShownTerm)
		e.Budget.Count()
		e.Program.Terms = append(e.Program.Terms, ground.ShownTerm{Term: value, Body: e.copyBody()})
	}
}

// heuristic adds an instance of #heuristic. Its atom is the first literal of the body.
func (e *Emitter) heuristic(r *compile.Rule) {
	tuple := e.Eval.Evaluate(&term.Term{Kind: term.Function, Functor: symbol.Tuple, Args: r.Terms})
	if tuple == symbol.None {
		return
	}
	_, values := e.Symbols.Split(tuple)
	bias, hasBias := e.Symbols.Int(values[0])
	priority, hasPriority := e.Symbols.Int(values[1])
	modifier := e.Symbols.Brief(values[2])
	drop := func(i int, why string) {
		e.Reporter.Dropped(r.Source.Terms[i].Span, func() (string, source.Parts) {
			return "this #heuristic is ignored: " + why, source.Parts{}
		})
	}
	switch {
	case !hasBias:
		drop(0, "its value is no integer")
	case !hasPriority || priority < 0:
		drop(1, "its priority must be an integer of 0 or more")
	case !slices.Contains(ground.Modifiers(), modifier):
		drop(2, "its modifier must be level, sign, factor, init, true or false")
	default:
		e.Budget.Count()
		body := e.copyBody()
		h := ground.Heuristic{Atom: body[0].Atom(), Body: body[1:], Bias: bias, Priority: priority, Modifier: modifier}
		e.Program.Heuristics = append(e.Program.Heuristics, h)
	}
}

// project adds atoms to those that #project names.
func (e *Emitter) project(atoms ...ground.Atom) {
	e.Budget.Store(wordsPerProjected * len(atoms))
	e.Program.Projected = append(e.Program.Projected, atoms...)
}

func (e *Emitter) copyBody() []ground.Literal {
	e.Budget.Store(budget.WordsPerRow + len(e.body))
	return slices.Clone(e.body)
}

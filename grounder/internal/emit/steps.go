package emit

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Step is one of an incremental program.
type Step struct {
	// Switch, if set, is added to the body of each rule, so that the step can be left out.
	Switch ground.Atom
	// Skipped, if set, is an atom whose #external is ignored, so that it stays impossible.
	Skipped symbol.Symbol
	// Refutes says that the step ends with [Emitter.Refute].
	Refutes bool

	firstRule int // how many came before
}

// BeginStep makes s the step of all that is added from now on.
func (e *Emitter) BeginStep(s Step) {
	s.firstRule = e.rules
	e.steps = append(e.steps, s)
	e.step = s
}

// EndSteps is called after the last step.
func (e *Emitter) EndSteps() { e.step = Step{} }

// AddSwitch returns a new atom that may be true or false.
func (e *Emitter) AddSwitch(number int) ground.Atom {
	atom := e.program.Intern(e.symbols.Function(e.symbols.Functor("#step"), e.symbols.Number(int32(number))))
	e.switches = append(e.switches, atom)
	return atom
}

// AssignExternals gives the externals among the keys of values another value. It returns
// how many these are, and must come after [Emitter.DropDefinedExternals].
func (e *Emitter) AssignExternals(values map[ground.Atom]string) (assigned int) {
	for i, x := range e.externals {
		if value, isGiven := values[x.atom]; isGiven {
			e.externals[i].value = value
			assigned++
		}
	}
	return assigned
}

// CheckDefinitions halts if a step gives a rule to an atom that an earlier one has
// settled: all rules for an atom must come in one step. Only an external stays open.
// It reports whether a step defines or declares an external of an earlier one, and so
// changes what that means. It must come before [Emitter.DropDefinedExternals].
func (e *Emitter) CheckDefinitions() (changesExternals bool) {
	openUntil := map[ground.Atom]int{} // of an external: the last step that may define it
	for _, x := range e.externals {
		since := e.domain.PossibleSince(x.atom)
		changesExternals = changesExternals || since < x.step
		if since == x.step {
			openUntil[x.atom] = len(e.steps)
		}
		if x.value == "release" {
			openUntil[x.atom] = min(openUntil[x.atom], x.step)
		}
	}
	define := func(atom ground.Atom, step int, origin ground.Origin) {
		since := e.domain.PossibleSince(atom)
		until, isExternal := openUntil[atom]
		if step > max(since, until) {
			report.Halt(source.Diagnostics{e.redefinition(atom, origin, step, max(since, until))})
		}
		if isExternal {
			openUntil[atom] = step
			changesExternals = changesExternals || since < step
		}
	}
	number := 0
	step := 0
	for rule := range e.program.Rules() {
		e.budget.Spend(1)
		for step+1 < len(e.steps) && e.steps[step+1].firstRule <= number {
			step++
		}
		number++
		for _, l := range e.program.Derivable(rule) {
			if e.domain.FactSince(l.Atom()) > step {
				define(l.Atom(), step, rule.Origin)
			}
		}
	}
	for atom := ground.Atom(1); int(atom) <= e.program.Atoms(); atom++ {
		if e.program.IsFact(atom) {
			define(atom, e.domain.FactSince(atom), e.program.FactOrigin(atom))
		}
	}
	return changesExternals
}

func (e *Emitter) redefinition(atom ground.Atom, origin ground.Origin, step, earlier int) source.Diagnostic {
	const message = "redefinition of atom %s: step %d gives it a rule, but step %d has settled it"
	name := e.symbols.Brief(e.program.Symbol(atom))
	d := source.Errorf(e.program.Source(origin).Span, message, name, step, earlier).WithID(report.Redefinition)
	return d.WithHint("all rules for an atom must come in one step, so give it the step as an argument")
}

// switched returns body with the switch of a step, if that has one.
func switched(body []ground.Literal, s Step) []ground.Literal {
	if s.Switch == 0 {
		return body
	}
	return append(slices.Clip(body), s.Switch.Literal(ast.Positive))
}

// stepOfBoth returns the first step in which a and b are possible, if there are steps.
func (e *Emitter) stepOfBoth(a, b ground.Atom) Step {
	if len(e.switches) == 0 {
		return Step{}
	}
	return e.steps[max(e.domain.PossibleSince(a), e.domain.PossibleSince(b))]
}

package emit

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// All rules for an atom must come in one step, since later steps build on its meaning.
// There are three exceptions:
//
//   - A fact stays one, whatever rules it gets.
//   - An external stays open until a step defines or releases it.
//   - An atom is false if each step that defines it also forbids it, as with
//     "bad :- crash(t). :- bad."

// A datedAtom is an atom in the rules of one step.
type datedAtom struct {
	atom ground.Atom
	step int
}

// CheckDefinitions halts if a step gives a rule to an atom that an earlier one has settled.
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
	forbidden := e.forbiddenAtoms()
	define := func(atom ground.Atom, step int, origin ground.Origin) {
		since := e.domain.PossibleSince(atom)
		until, isExternal := openUntil[atom]
		settled := max(since, until)
		if step > settled {
			if forbidden[datedAtom{atom, settled}] && forbidden[datedAtom{atom, step}] {
				return
			}
			report.Halt(source.Diagnostics{e.redefinition(atom, origin, step, settled)})
		}
		if isExternal {
			openUntil[atom] = step
			changesExternals = changesExternals || since < step
		}
	}
	for step, rule := range e.rulesByStep {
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

// forbiddenAtoms returns the atoms that are the whole body of a constraint.
func (e *Emitter) forbiddenAtoms() map[datedAtom]bool {
	forbidden := map[datedAtom]bool{}
	for step, rule := range e.rulesByStep {
		body := unswitched(rule.Body, e.steps[step])
		if len(rule.Head) == 0 && len(body) == 1 && body[0].Sign() == ast.Positive {
			forbidden[datedAtom{body[0].Atom(), step}] = true
		}
	}
	return forbidden
}

// rulesByStep yields each rule of the program with the step that has added it.
func (e *Emitter) rulesByStep(yield func(int, ground.Rule) bool) {
	number := 0
	step := 0
	for rule := range e.program.Rules() {
		e.budget.Spend(1)
		for step+1 < len(e.steps) && e.steps[step+1].firstRule <= number {
			step++
		}
		number++
		if !yield(step, rule) {
			return
		}
	}
}

func (e *Emitter) redefinition(atom ground.Atom, origin ground.Origin, step, earlier int) source.Diagnostic {
	const message = "redefinition of atom %s: step %d gives it a rule, but step %d has settled it"
	name := e.symbols.Brief(e.program.Symbol(atom))
	d := source.Errorf(e.program.Source(origin).Span, message, name, step, earlier).WithID(report.Redefinition)
	return d.WithHint("all rules for an atom must come in one step, so give it the step as an argument")
}

package grounder

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/emit"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An incremental program is grounded in steps. Step 0 is base and check(0), and a later
// step t is step(t) and check(t). Each runs the usual algorithm on the domain that the
// earlier ones have left, and takes its own relations as complete when it ends.
//
// The horizon is the last step. Its query is true, and the earlier ones are false. So
// these are never made possible, and the checks of earlier steps leave no rules.

// groundSteps grounds the steps up to the horizon, and those of the window.
func (d *driver) groundSteps(compiled *compile.Program) {
	horizon := d.options.Horizon
	d.compiler.MarkGoals(compiled)
	keepsQueries := d.queriesDeclare(compiled)
	var baseWork int64
	for step := 0; step <= horizon; step++ {
		var s emit.Step
		if step < horizon && !keepsQueries {
			s.Skipped = d.query(compiled, step)
		}
		d.groundStep(compiled, step, s)
		if step == 0 {
			baseWork = d.Budget.Steps()
		}
	}
	stepWork := d.Budget.Steps() - baseWork
	changesPast := d.emitter.CheckDefinitions()
	if d.options.window != nil && !changesPast {
		d.groundWindow(compiled, stepWork)
		changesPast = d.emitter.CheckDefinitions()
	}
	if d.options.window != nil && changesPast {
		report.Halt(errNoWindow)
	}
	d.emitter.EndSteps()
	d.emitter.DropDefinedExternals()
	d.assignQueries(compiled)
	if d.options.Setting == Teaching {
		d.teachSteps(compiled)
	}
}

// queriesDeclare reports whether the rules of earlier queries must be grounded after all.
// "#external on(t) : query(t). [true]" makes on(t) true for good, though its query becomes
// false. So this looks for a way from the query to a predicate that has such an #external.
func (d *driver) queriesDeclare(compiled *compile.Program) bool {
	readers := map[*domain.Relation][]*compile.Rule{}
	hasValue := map[*domain.Relation]bool{}
	for _, r := range compiled.Rules {
		r.EachDependency(func(l *join.Literal) { readers[l.Relation] = append(readers[l.Relation], r) })
		if r.Source.Kind == ast.External && len(r.Terms) > 0 {
			hasValue[r.Head[0].Relation] = true
		}
	}
	reached := []*domain.Relation{d.Domain.Relation(compiled.Incmode.Signature)}
	for i := 0; i < len(reached); i++ {
		for _, r := range readers[reached[i]] {
			for _, derivation := range r.Derivations() {
				if hasValue[derivation.Atom.Relation] {
					return true
				}
				reached = append(reached, derivation.Atom.Relation)
			}
		}
		delete(readers, reached[i])
	}
	return false
}

func (d *driver) query(compiled *compile.Program, step int) symbol.Symbol {
	symbols := d.Symbols
	return symbols.Function(symbols.Functor(compiled.Incmode.Signature.Name), symbols.Number(int32(step)))
}

func (d *driver) groundStep(compiled *compile.Program, step int, s emit.Step) {
	s.Refutes = d.options.Setting == Fast
	d.emitter.BeginStep(s)
	components := d.beginStep(compiled, step)
	if step == 0 {
		d.compiler.WarnOfUndefined(compiled)
	}
	d.groundComponents(components)
	d.Budget.Enter(nil, budget.Overhead)
	d.emitter.Refute()
}

// beginStep adds the facts of a step, and returns its rules in order.
func (d *driver) beginStep(compiled *compile.Program, step int) []component {
	d.step = step
	d.Domain.BeginStep(step)
	templates := compiled.Step
	if step == 0 {
		d.addFacts(compiled)
		templates = compiled.Base
	}
	rules := d.compiler.AtStep(step, slices.Concat(templates, compiled.Check))
	return orderComponents(rules, d.Domain.Relations, d.Budget, true)
}

// assignQueries gives the queries their values. If a program derives a query, its rules
// decide, and so a window cannot assume it.
func (d *driver) assignQueries(compiled *compile.Program) {
	atom := func(step int) ground.Atom { return d.Program.Lookup(d.query(compiled, step)) }
	horizon := d.options.Horizon
	past := map[ground.Atom]string{}
	for step := range horizon {
		past[atom(step)] = "false"
	}
	d.emitter.AssignExternals(past)

	w := d.options.window
	if w == nil {
		d.emitter.AssignExternals(map[ground.Atom]string{atom(horizon): "true"})
		return
	}
	open := map[ground.Atom]string{}
	for i := range w.switches {
		w.queries = append(w.queries, atom(horizon+i))
		open[atom(horizon+i)] = "free"
	}
	if d.emitter.AssignExternals(open) < len(w.queries) {
		report.Halt(errNoWindow)
	}
}

// teachSteps teaches each step over the atoms that there were by then.
func (d *driver) teachSteps(compiled *compile.Program) {
	d.Domain.Rewind()
	d.joiner.DropIndexes()
	d.Domain.BeginStep(0)
	d.beginTeaching()
	for step := 0; step <= d.options.Horizon; step++ {
		d.teach(d.beginStep(compiled, step))
	}
}

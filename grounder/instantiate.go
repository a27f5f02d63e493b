package grounder

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/emit"
	"github.com/gringo-lite/gringo-lite/grounder/internal/fixpoint"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/internal/screen"
	"github.com/gringo-lite/gringo-lite/grounder/internal/shared"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A driver holds the parts of one grounding.
type driver struct {
	shared.State
	options Options
	step    int // that is being grounded, if the program is incremental

	compiler *compile.Compiler
	joiner   *join.Joiner
	screens  screen.Screens
	finder   *fixpoint.Finder
	emitter  *emit.Emitter
}

func newDriver(ctx context.Context, constants rewrite.Constants, options Options) *driver {
	d := &driver{State: shared.New(ctx, options.Limit, options.Warn), options: options}
	d.compiler = compile.New(d.State, compile.Options{
		Constants:  constants,
		Heuristics: options.Directives,
		Wildcards:  options.Setting == Fast,
		Groups:     options.Setting == Fast && !options.without.groups,
	})

	// Teaching adds atoms to complete relations, which would outgrow their measured ranges.
	cuts := !options.without.cuts && options.Setting != Teaching
	d.joiner = join.NewJoiner(d.State, cuts)
	d.finder = fixpoint.New(d.joiner, &d.screens)
	d.emitter = emit.New(d.joiner, &d.screens)
	return d
}

// ground is the algorithm. It halts on an error.
func (d *driver) ground(written *ast.Program) {
	d.Program.Phrases = written.Phrases
	compiled := d.compiler.Compile(written)
	if len(d.Reporter.Errors) > 0 {
		report.Halt(d.Reporter.Errors)
	}
	d.compiler.WarnOfUnused(d.options.Constants, written)
	if compiled.Incmode == nil {
		d.groundOnce(compiled)
	} else {
		d.groundSteps(compiled)
	}
	d.emitter.Finish(compiled.Declarations)
	if d.options.Directives {
		d.emitter.ListExternals()
	}
	d.checkText(compiled.Rules)
	d.Budget.CheckContext()
}

// groundOnce grounds a program that has no steps.
func (d *driver) groundOnce(compiled *compile.Program) {
	d.addFacts(compiled)
	d.compiler.WarnOfUndefined(compiled)
	components := orderComponents(compiled.Rules, d.Domain.Relations, d.Budget, false)
	rest := components
	if d.options.Setting == Fast && emit.CanTrim(compiled) {
		var certain []component // facts must be known to fill a choice, or to make a screen
		certain, rest = splitCertain(components, len(d.Domain.Relations))
		d.groundComponents(certain)
		d.emitter.Trimming = !d.options.without.trimming
		if d.options.Screens {
			d.screens.Find(d.joiner, compiled.Rules)
		}
	}
	d.groundComponents(rest)
	d.Budget.Enter(nil, budget.Overhead)
	d.emitter.DropDefinedExternals()

	if d.options.Setting == Teaching {
		d.beginTeaching()
		d.addFacts(compiled)
		d.teach(components)
	}
}

func (d *driver) addFacts(compiled *compile.Program) {
	for _, facts := range compiled.Facts {
		d.emitter.Facts(facts, d.compiler)
	}
	for _, fact := range compiled.PooledFacts {
		d.emitter.PooledFact(fact)
	}
	d.Budget.Enter(nil, budget.Overhead)
}

func (d *driver) groundComponents(components []component) {
	for _, c := range components {
		d.groundComponent(c)
	}
}

// groundComponent completes the relations of c, and emits its rules.
func (d *driver) groundComponent(c component) {
	allFacts := false
	if c.isRecursive() {
		d.joiner.Pass = join.Discover
		allFacts = d.finder.Run(c.rules)
	}
	for _, r := range c.relations {
		r.Complete = true
	}
	if allFacts {
		return
	}
	d.joiner.Pass = join.Simplify
	for _, r := range c.rules {
		d.emitter.Rule(r)
	}
}

// beginTeaching drops all facts and rules from the program, and makes the extra atoms of
// the options possible.
func (d *driver) beginTeaching() {
	*d.Program = *d.Program.Blank()
	d.Budget.DropInstances()
	d.joiner.Pass = join.Teach
	for _, atom := range d.options.Atoms {
		if s := d.compiler.Value(atom); s != symbol.None && atom.Signatures() != nil {
			d.emitter.Defer(d.Program.Intern(s))
		}
	}
	d.emitter.DeriveDeferred()
}

// teach emits each rule once more with every literal kept, over the atoms found so far.
func (d *driver) teach(components []component) {
	for _, c := range components {
		for _, r := range c.rules {
			d.emitter.Rule(r)
		}
		d.emitter.DeriveDeferred()
	}
	d.Budget.Enter(nil, budget.Overhead)
}

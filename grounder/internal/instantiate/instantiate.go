// Package instantiate replaces the variables of a program by their values.
//
// Each rule is compiled, and its literals are planned into a join. The rules are
// then run in the order of their dependencies. An atom that follows from facts
// alone becomes a fact and vanishes from bodies; any other head becomes a
// possible atom and keeps its rule. A recursive component is run twice: to a
// fixpoint that only discovers atoms, and once more to emit its rules.
package instantiate

import (
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Options are those of the grounder package, with its defaults filled in.
type Options struct {
	Constants map[string]*ast.Term
	Fast      bool
	Teaching  bool
	Atoms     []*ast.Term
	Limit     int64 // 0 or less for none
	Warn      func(source.Diagnostic)
	Stopped   func(at source.Span)
	Without   Shortcuts
}

// Shortcuts names techniques that change no answer set. Tests and benchmarks turn
// them off.
type Shortcuts struct {
	Cuts     bool // of joins by linear equations
	Groups   bool // in place of the pairs of a constraint
	Trimming bool // of filled choices
}

// A pass is what the joins are run for.
type pass uint8

const (
	emit     pass = iota // add simplified rules to the program
	discover             // only find possible atoms and facts
	teach                // add rules with every literal kept
)

type grounder struct {
	Options
	ctx       context.Context
	program   *ground.Program
	symbols   *symbol.Table
	constants rewrite.Constants

	rules        []*rule
	facts        []factRun
	declarations []*ast.Declaration
	externals    []external
	relations    []*relation
	bySignature  map[ast.Signature]*relation
	statuses     []status // by atom
	cutting      bool     // equations cut joins
	trimming     bool     // filled choices lose their other atoms
	exclusions   []exclusion
	pending      []ground.Atom // derived in teaching, and not yet in their relations

	pass    pass
	current *rule       // being instantiated
	place   source.Span // being loaded

	errors   source.Diagnostics
	reported map[source.Span]bool
	quiet    bool // undefined operations give no warning

	words  int   // stored, besides terms
	steps  int64 // taken up to the last look at the budget
	credit int   // steps left until the next look

	head, body []ground.Literal // of the instance being emitted
	elements   []ground.Element // of its head
	collected  []ground.Element // of an aggregate in its body
	block      []ground.Literal // where the literals of elements are stored
	stamps     []uint32         // by tuple: the last collection that met it
	stamp      uint32
}

// Run grounds program.
func Run(ctx context.Context, program *ast.Program, options Options) (_ *ground.Program, err error) {
	g := &grounder{
		Options: options, ctx: ctx, program: ground.NewProgram(), credit: checkEvery,
		bySignature: map[ast.Signature]*relation{}, reported: map[source.Span]bool{},
	}
	g.symbols = g.program.Symbols
	defer func() {
		switch r := recover().(type) {
		case nil:
		case halt:
			err = r.err
		default:
			panic(r)
		}
	}()
	if g.constants, g.errors = rewrite.Resolve(program, g.Constants); len(g.errors) == 0 {
		g.load(program)
	}
	if len(g.errors) > 0 {
		return nil, g.errors
	}
	g.addPlainFacts()
	g.place = source.Span{}
	g.warnOfUnusedConstants(program)
	g.warnOfUndefined()
	// Teaching adds rows to complete relations, which would outgrow their spans.
	g.cutting = !g.Without.Cuts && !g.Teaching
	g.prepareTrimming()
	components := g.components()
	for _, c := range components {
		g.groundComponent(c)
	}
	g.dropDefinedExternals()
	if g.current = nil; g.Teaching {
		g.teachAll(components, g.Atoms)
	}
	g.emitExternals()
	g.emitExclusions()
	g.forbidContradictions()
	g.projectPredicates()
	g.checkText()
	g.stopIfCancelled()
	return g.program, nil
}

// fail records an error. Like warn, it says one thing about each place: the
// copies of a rule with pools share their text.
func (g *grounder) fail(d source.Diagnostic) {
	if len(g.errors) == 0 || g.errors[len(g.errors)-1].Span != d.Span {
		g.errors = append(g.errors, d)
	}
}

func (g *grounder) warn(d source.Diagnostic) {
	if (!g.reported[d.Span] || d.Span.File == nil) && g.Warn != nil {
		g.Warn(d)
	}
	g.reported[d.Span] = true
}

package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// An explainer is a program in the forms that explanations need.
type explainer struct {
	workspace   *workspace.Workspace
	budget      int64             // steps for each search that may give up
	rows        cite.Rows         // that the reader wants of each list
	index       *predicates.Index // of the program as it is written
	program     *ground.Program   // ground for teaching
	assumed     []*ast.Term       // atoms that the grounding took for possible, derived or not
	rules       []ground.Rule     // of program, in source order
	isShown     func(ground.Atom) bool
	definitions textbook.Definitions
	matcher     *pattern.Matcher
	asked       semantics.Set // the atoms that only stand for a question
}

func newExplainer(ctx context.Context, w *workspace.Workspace, options grounder.Options) (*explainer, error) {
	index, err := w.Predicates(ctx)
	if err != nil {
		return nil, err
	}
	options.Setting = grounder.Teaching
	program, err := w.Ground(ctx, options)
	if err != nil {
		return nil, err
	}
	matcher, err := pattern.New(ctx, w, program.Symbols)
	if err != nil {
		return nil, err
	}
	rules := textbook.Rules(program)
	textbook.InSourceOrder(rules)
	return &explainer{
		workspace:   w,
		budget:      conflict.DefaultBudget,
		index:       index,
		program:     program,
		assumed:     options.Atoms,
		rules:       rules,
		isShown:     program.ShownFilter(),
		definitions: textbook.Define(program, rules),
		matcher:     matcher,
	}, ctx.Err()
}

// solve returns an answer set in which the assumptions hold, if there is one.
func (e *explainer) solve(ctx context.Context, assumptions ...ground.Literal) (set semantics.Set, found bool, err error) {
	return e.solveVariant(ctx, e.program, assumptions...)
}

// solveVariant is like solve for a program that was built on a blank of the user's.
// It returns only their atoms.
func (e *explainer) solveVariant(ctx context.Context, variant *ground.Program, assumptions ...ground.Literal) (set semantics.Set, found bool, err error) {
	model, err := e.workspace.AnyModel(ctx, variant, assumptions...)
	if model == nil {
		return nil, false, err
	}
	return e.setOf(model), true, nil
}

func (e *explainer) setOf(model *solver.Model) semantics.Set { return cite.Set(e.atoms(model.Holds)) }

// conflict says why no answer set meets the assumptions.
func (e *explainer) conflict(ctx context.Context, assumptions ...ground.Literal) (*conflict.Result, error) {
	return conflict.Run(ctx, e.workspace, conflict.Request{Program: e.program, Assumptions: assumptions, Budget: e.budget})
}

// atoms returns the user's atoms that pass a test.
func (e *explainer) atoms(passes func(ground.Atom) bool) []ground.Atom {
	return textbook.Atoms(e.program, passes)
}

// isSmall reports whether the ground rules can be listed one by one.
func (e *explainer) isSmall() bool { return len(e.rules) <= e.rows.Or(cite.MaxRows) }

// maxInLine atoms of a set are about what a reader gets to see.
const maxInLine = 12

func (e *explainer) members(set semantics.Set) []string { return e.membersBeside(set, nil) }

// membersBeside returns the atoms of set in the order of terms. A large set starts with those
// that tell the most: they are shown, are not in known, and their predicate is no mere data.
func (e *explainer) membersBeside(set, known semantics.Set) []string {
	p := e.program
	atoms := cite.Sorted(p, e.atoms(func(a ground.Atom) bool { return set[a] && !e.asked[a] }))
	if len(atoms) > maxInLine {
		certain := textbook.Certain(p, e.rules)
		varies := cite.SetBy(cite.Filter(atoms, func(a ground.Atom) bool { return !certain[a] }), p.Signature)
		atoms = toFront(atoms, func(a ground.Atom) bool { return varies[p.Signature(a)] })
		atoms = toFront(atoms, func(a ground.Atom) bool { return !known[a] })
		atoms = toFront(atoms, e.isShown)
	}
	return cite.Each(atoms, e.atomText)
}

func toFront(atoms []ground.Atom, passes func(ground.Atom) bool) []ground.Atom {
	return append(cite.Filter(atoms, passes), slices.DeleteFunc(slices.Clone(atoms), passes)...)
}

func (e *explainer) atomText(a ground.Atom) string { return cite.Atom(e.program, a) }

func (e *explainer) instance(rule ground.Rule) cite.Rule { return cite.Instance(e.program, rule) }

func (e *explainer) literal(l ground.Literal) *cite.Literal {
	cited := cite.LiteralOf(e.program, l)
	return &cited
}

func (e *explainer) literals(literals []ground.Literal) []cite.Literal {
	return cite.Each(literals, func(l ground.Literal) cite.Literal { return cite.LiteralOf(e.program, l) })
}

// Package compare decides whether two encodings have the same answers on the
// predicates that both show. Of an encoding with costs, only the optimal answers count.
//
// "Same" is always proved. "Different" comes with a witness, an answer of one encoding
// that the other's own solver has refused, or with two optimal costs that differ. What
// has neither when the budget is spent stays undecided.
//
// # Deciding
//
// Both encodings are grounded with an instance, and their shown atoms are matched by
// name. Equality is then two inclusions: each answer of one is an answer of the other.
// Four methods work on both inclusions in turn (inclusion.go):
//
//  1. List the first answers, and have the other encoding check each.
//  2. For each rule instance of the other encoding, search for an answer that violates
//     it (violate.go, tester.go). If there is none, that is a proof without any list.
//     Hidden atoms that the other encoding guesses need definitions (definition.go).
//  3. Where a guess has no definition, prove many answers at once with the hidden atoms
//     of one (cases.go).
//  4. List all answers.
//
// The atoms that an instance leaves open are inputs, and the encodings must agree for each
// choice of them (open.go, choices.go).
//
// # Giving the reason
//
// The reason for a witness is a minimal conflict between the witness and the rules that
// reject it (reason.go). Take
//
//	A:  1 { c(1..2) } 1.
//	B:  1 { c(1..2) } 1.  c(1).
//
// The witness is {c(2)}, and the reason is that it lacks c(1), which a fact requires.
// The grounding that was made for solving cannot tell this. There the fact has filled
// the choice, and c(2) seems to have no rule at all. So B is grounded once more, with
// every literal kept. To keep that small, the first grounding is asked which
// constraints matter, and the others are dropped.
package compare

import (
	"cmp"
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// DefaultBudget is the steps that each direction may take on each instance: some
// seconds, and enough for the proofs on an empty 9×9 Sudoku.
const DefaultBudget = 30 * workspace.Million

// A Request names the files to compare.
type Request struct {
	Encodings [2]string
	Instances []string // without any, the encodings are compared as they are
	Budget    int64    // steps; 0 is [DefaultBudget]
	// Strict compares all that the first encoding shows, also what the second does not.
	Strict bool
	// IgnoreCosts lets the optimal costs differ, as long as the optimal answers agree.
	IgnoreCosts bool
	// Grid is the predicate by which a witness is drawn, unless it is zero.
	Grid ast.Signature
}

// A task is what the comparisons on all instances share.
type task struct {
	request   Request
	workspace *workspace.Workspace
	files     [2]file
	budget    int64 // steps for each optimum, each direction and each search for a reason

	isVerdictOnly bool // see [Decide]
}

// Run compares two encodings. It uses the settings of w, but not its files.
//
// The error is [source.Diagnostics] for bad input, and for a limit of the grounder or the
// solver that stands in the way of a verdict. Otherwise it is the context's. The result
// is never nil: with an error it holds what was found by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{
		Verdict:     Undecided,
		Encodings:   request.Encodings,
		Strict:      request.Strict,
		IgnoreCosts: request.IgnoreCosts,
		Instances:   []*Comparison{},
	}
	t, instances, err := newTask(ctx, w, request)
	if err != nil {
		return result, err
	}
	result.HasCosts = slices.ContainsFunc(slices.Concat(t.files[:], instances), file.hasCosts)
	var limits source.Diagnostics
	for _, instance := range instances {
		comparison, err := t.compareOn(ctx, instance)
		if comparison != nil {
			result.add(comparison)
			limits = append(limits, comparison.limit...)
		}
		if err != nil {
			return result, err
		}
	}
	if !slices.ContainsFunc(result.Instances, func(c *Comparison) bool { return c.Verdict != Same }) {
		result.Verdict = Same
	}
	if result.Verdict == Undecided && limits != nil {
		return result, limits
	}
	for _, d := range limits { // the verdict did not need what they held up
		d.Severity = source.Warning
		w.Warn(d)
	}
	showsSomething := slices.ContainsFunc(result.Instances, func(c *Comparison) bool { return !c.isBlank })
	if result.Verdict == Same && len(result.EmptyInputs) > 0 && !showsSomething {
		result.Verdict = Undecided
		result.Untested = true
	}
	return result, nil
}

// newTask reads the files of a request, and returns its instances too.
func newTask(ctx context.Context, w *workspace.Workspace, request Request) (*task, []file, error) {
	encodings, err := read(ctx, w, request.Encodings[:])
	if err != nil {
		return nil, nil, err
	}
	instances, err := readInstances(ctx, w, request.Instances)
	return &task{request: request, workspace: w, files: [2]file(encodings), budget: cmp.Or(request.Budget, DefaultBudget)}, instances, err
}

// compareOn returns what it has found, also with an error, unless grounding has failed.
func (t *task) compareOn(ctx context.Context, instance file) (*Comparison, error) {
	if guesses(instance) {
		return t.compareOpen(ctx, newOpenInstance(instance))
	}
	p, err := t.newPair(ctx, instance)
	if err != nil {
		return nil, err
	}
	p.decide(ctx)
	return p.report(ctx)
}

// add takes in what was found on one more instance.
func (r *Result) add(c *Comparison) {
	if len(r.Instances) == 0 {
		r.EmptyInputs = c.emptyInputs
	} else {
		r.EmptyInputs = slices.DeleteFunc(r.EmptyInputs, func(name string) bool {
			return !slices.Contains(c.emptyInputs, name)
		})
	}
	r.Instances = append(r.Instances, c)
	if c.Verdict == Different {
		r.Verdict = Different
	}
}

// A file is an encoding or an instance, with all that it includes.
type file struct {
	path string
	tree *ast.Program

	added  []ast.Statement // the generator of an [openInstance]
	inputs []ast.Signature // what that derives
}

// hasCosts asks the text, since a comparison of an open instance has no one optimum to report.
func (f file) hasCosts() bool {
	return slices.ContainsFunc(f.tree.Statements, func(statement ast.Statement) bool {
		_, isOptimize := statement.(*ast.Optimize)
		rule, isRule := statement.(*ast.Rule)
		return isOptimize || isRule && rule.Kind == ast.Weak
	})
}

// readInstances returns at least one instance. Each has the facts of the tables of w.
func readInstances(ctx context.Context, w *workspace.Workspace, paths []string) ([]file, error) {
	instances, err := w.Instances(ctx, paths)
	return cite.Each(instances, func(i workspace.Instance) file { return file{path: i.Name, tree: i.Tree} }), err
}

// read parses each file by itself. A path may come twice, even that of a pipe, since a
// loader remembers what it has read.
func read(ctx context.Context, w *workspace.Workspace, paths []string) ([]file, error) {
	var files []file
	for _, path := range paths {
		tree, err := w.Open(path).Tree(ctx)
		if err != nil {
			return nil, err
		}
		files = append(files, file{path: path, tree: tree})
	}
	return files, nil
}

// Package mutate tests instances: would they tell an encoding from one with a slip in it?
//
// A mutant is the encoding with one slip of a kind that people make (slips.go). From
//
//	:- at(X,C), at(Y,C), edge(X,Y).
//
// come the encoding without this constraint, three without one of its literals, and three
// with two variables exchanged. Package compare holds each against the encoding, as marking would.
// A mutant that differs on a closed instance is caught. The others go on to the open instances,
// where it either proves them harmless or finds an input on which they differ. That input is
// the instance that was lacking.
//
// The method is mutation analysis, as proposed by DeMillo, Lipton and Sayward.
package mutate

import (
	"cmp"
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Request names the instances to test. The encoding is the files of the workspace.
type Request struct {
	Instances []string
	Budget    int64 // steps for each comparison; 0 is [compare.DefaultBudget]
	// Count, if set, is told how many mutants there are. It returns what to call after each.
	Count func(mutants int) (done func())
}

// A Verdict says what the instances make of a slip.
type Verdict string

// The verdicts.
const (
	Caught    Verdict = "caught"    // it changes the answers on a closed instance, or fails there
	Missed    Verdict = "missed"    // it is proved to change none, and is not known to be harmless
	Harmless  Verdict = "harmless"  // it is proved to change none on any input of the open instances
	Undecided Verdict = "undecided" // the budget or the context ended first
)

// A Result has a mutant for each slip that leaves the encoding safe, in the order of the statements.
type Result struct {
	Mutants []*Mutant `json:"mutants"`
	// Open are the instances that stand for many inputs.
	Open []string `json:"open,omitempty"`
	// Examples are further instances. Together they catch each missed slip, if one is open.
	Examples []*Example `json:"examples,omitempty"`
	// Stopped says what ended the run early. It is for the caller to set, who knows why the context ended.
	Stopped string `json:"stopped,omitempty"`
}

// A Mutant is one slip, at the place of the piece that it changes.
type Mutant struct {
	cite.Place
	Change    string    `json:"change"`
	Verdict   Verdict   `json:"verdict"`
	Statement cite.Rule `json:"statement"`
	// Slipped is the text that takes the place of the statement.
	Slipped string `json:"slipped"`
	// On is the instance that has caught it, or on which it is undecided.
	On string `json:"on,omitempty"`
	// Error is the id of the error that it ends in there, if it has no answers to compare.
	Error string `json:"error,omitempty"`
	// Example counts from 1, and is that of [Result.Examples] which catches it.
	Example int `json:"example,omitempty"`

	slip    slip
	index   int                // of the statement, among those of the encoding
	becomes []ast.Statement    // Slipped, as it is parsed
	doubts  []compare.Instance // the closed ones on which it is undecided so far
}

func (m *Mutant) tree(encoding *ast.Program) *ast.Program {
	tree := *encoding
	tree.Statements = slices.Concat(encoding.Statements[:m.index], m.becomes, encoding.Statements[m.index+1:])
	return &tree
}

// An Example is one input of an open instance, as a closed instance.
type Example struct {
	Text string `json:"text"`
	// File is for the caller to set, once it has saved the text.
	File string `json:"file,omitempty"`

	instance compare.Instance // Text, as a later run will read it
}

// Count returns how many mutants have a verdict.
func (r *Result) Count(verdict Verdict) int { return len(r.with(verdict)) }

func (r *Result) with(verdict Verdict) []*Mutant {
	return cite.Filter(r.Mutants, func(m *Mutant) bool { return m.Verdict == verdict })
}

// Run judges each mutant. If the context ends meanwhile, the rest is undecided. After any other
// error the result is nil.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	encoding, err := w.WithoutTables().Tree(ctx)
	if err != nil {
		return nil, err
	}
	encoding.Statements = compare.WithFactsAsRules(encoding.Statements)
	instances, err := w.Instances(ctx, request.Instances)
	if err != nil {
		return nil, err
	}
	j := &judge{workspace: w, encoding: encoding, budget: cmp.Or(request.Budget, compare.DefaultBudget), done: func() {}}
	for _, instance := range instances {
		if err := j.admit(ctx, instance); err != nil {
			return nil, err
		}
	}
	mutants := mutantsOf(ctx, encoding)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(mutants) == 0 {
		return nil, source.Diagnostics{source.Errorf(source.Span{}, "the encoding has no rule to make a slip in").WithID("input")}
	}
	if request.Count != nil {
		j.done = request.Count(len(mutants))
	}
	err = j.judgeAll(ctx, mutants)
	if err != nil && !workspace.IsInterrupt(err) {
		return nil, err
	}
	mutants = slices.DeleteFunc(mutants, func(m *Mutant) bool { return m.Error == source.IDUnsafe }) // the grounder itself catches these
	return &Result{Mutants: mutants, Open: cite.Each(j.open, compare.Instance.Path), Examples: j.examples}, err
}

// mutantsOf leaves alone the sections that no run grounds.
func mutantsOf(ctx context.Context, encoding *ast.Program) (mutants []*Mutant) {
	isIncremental := encoding.Incmode() != nil
	isGrounded := true
	for i, statement := range encoding.Statements {
		if section, isSection := statement.(*ast.Section); isSection {
			isGrounded = section.IsBase() || isIncremental && (section.IsStep() || section.IsCheck())
		}
		if !isGrounded || !canSlip(statement) {
			continue
		}
		at := statement.Where()
		for _, s := range slipsOf(statement) {
			tree, err := parser.ParseString(ctx, at.File.Name, s.in(at))
			if err != nil { // the parser itself catches such a slip
				continue
			}
			m := &Mutant{Place: cite.At(s.piece), Change: s.change().String(), Verdict: Undecided, Statement: cite.Written(at), Slipped: s.in(at), slip: s, index: i}
			m.becomes = cite.Filter(compare.WithFactsAsRules(tree.Statements), canSlip)
			mutants = append(mutants, m)
		}
	}
	return mutants
}

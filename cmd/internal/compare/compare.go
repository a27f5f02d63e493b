// Package compare decides whether two encodings have the same answers on the
// predicates that both show.
//
// Each direction asks whether all answers of one side are answers of the other. A
// witness against that is an answer that the other side's own solver has refused.
// A proof is a complete list of the answers, or a [mirror] without a fault. What
// has neither when the budget is spent stays undecided.
package compare

import (
	"cmp"
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// DefaultBudget is the steps that each direction may take on each instance.
const DefaultBudget = 30 * workspace.Million

// A Request names the files to compare.
type Request struct {
	Encodings [2]string
	Instances []string // without any, the encodings are compared as they are
	Budget    int64    // steps; 0 is [DefaultBudget]
}

// Run compares two encodings. With the context's error comes what was found by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	encodings, instances := request.Encodings, request.Instances
	r := &Result{Verdict: Undecided, Encodings: encodings, Instances: []*Comparison{}}
	// Each file is read once, since it may be a pipe.
	trees := map[string]*ast.Program{"": {}}
	for _, path := range append(encodings[:], instances...) {
		if trees[path] == nil || path == "" {
			var err error
			if trees[path], err = w.Open(path).Tree(ctx); err != nil {
				return r, err
			}
		}
	}
	if len(instances) == 0 {
		instances = []string{""}
	}
	proved := true
	for _, instance := range instances {
		var sides [2]*side
		for i, name := range encodings {
			tree := join(trees[name], trees[instance])
			joined := w.Adopt(tree)
			program, err := joined.Ground(ctx, grounder.Options{})
			if err != nil {
				return r, err
			}
			sides[i] = &side{Program: program, workspace: joined, name: name, shows: shownPredicates(trees[name], tree, program)}
		}
		c, err := newComparison(sides, cmp.Or(request.Budget, DefaultBudget))
		if err != nil {
			return r, err
		}
		result := c.decide(ctx)
		result.Instance, r.Instances = instance, append(r.Instances, result)
		if result.Verdict == Different {
			r.Verdict = Different
		}
		proved = proved && result.Verdict == Same
	}
	if proved {
		r.Verdict = Same
	}
	return r, ctx.Err()
}

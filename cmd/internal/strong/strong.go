// Package strong decides whether two programs are strongly equivalent: whether they have
// the same answer sets whatever rules are added to both.
//
// "Same" is proved, for programs with variables over their constants. "Different" comes
// with rules to add, which the normal grounder and solver have seen to make a difference.
//
// # The method
//
// Lifschitz, Pearce and Valverde (2001) showed that two programs are strongly equivalent
// exactly if they have the same here-and-there models. Such a model is a classical model
// "there", with a subset "here" that satisfies the reduct by it. So:
//
//  1. Find the atoms that added rules could derive: those that the programs read, with
//     each constant for each variable (atoms.go).
//  2. Instantiate both programs as if each of these atoms could be true, and none had
//     to be (instantiate.go).
//  3. Ask the solver for a pair that satisfies one program and violates a rule of the
//     other. With two copies of each atom that is a question of classical logic (pairs.go).
//  4. Turn the pair into added rules, and drop those that are not needed (addition.go).
//  5. Solve both programs with these rules, as a user would (confirm.go).
//
// For
//
//	A:  a :- not b.  b :- not a.
//	B:  a; b.
//
// the pair with {} here and {a, b} there satisfies A, since both bodies are false. It
// violates B. The added rules "a :- b. b :- a." leave only that one smaller set to try,
// so with them {a, b} is an answer set of B and not of A.
package strong

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Run compares the two programs of a request, once over the constants of each instance.
// The rules and facts of an instance or a table are not added. It uses the settings of w, but not
// its files.
//
// The error is source.Diagnostics for bad input and for a limit of the grounder or the
// solver. Otherwise it is the context's. The result is never nil: with an error it holds
// what was found by then.
func Run(ctx context.Context, w *workspace.Workspace, request compare.Request) (*Result, error) {
	result := &Result{Verdict: compare.Undecided, Strong: true, Encodings: request.Encodings, Instances: []*Comparison{}}
	paths := slices.Concat(request.Encodings[:], request.Instances)
	trees := make([]*ast.Program, len(paths))
	for i, path := range paths {
		var err error
		trees[i], err = w.Open(path).Tree(ctx)
		if err != nil {
			return result, err
		}
		if err := workspace.RefuseIncremental(trees[i], "strong equivalence is not defined for an incremental program"); err != nil {
			return result, err
		}
	}
	if len(request.Instances) == 0 {
		paths = append(paths, "")
		trees = append(trees, &ast.Program{})
	}
	tables, err := w.Tables()
	if err != nil {
		return result, err
	}
	result.Uncovered = uncovered([2]*ast.Program(trees))

	for i := 2; i < len(paths); i++ {
		p := &problem{w: w, budget: cmp.Or(request.Budget, compare.DefaultBudget)}
		for s := range p.sides {
			p.sides[s] = newSide(paths[s], trees[s], workspace.Join(trees[i], tables))
		}
		c := &Comparison{Instance: paths[i], Verdict: compare.Undecided}
		for _, file := range tables.Files {
			c.Tables = append(c.Tables, file.Name)
		}
		if err := p.decide(ctx, c); err != nil {
			return result, err
		}
		if c.Verdict == compare.Same && slices.ContainsFunc(result.Uncovered, Uncovered.blocksProof) {
			c.Verdict = compare.Undecided
			c.Obstacle = Statements
		}
		result.Instances = append(result.Instances, c)
		if c.Verdict == compare.Different {
			result.Verdict = compare.Different
		}
	}
	if !slices.ContainsFunc(result.Instances, func(c *Comparison) bool { return c.Verdict != compare.Same }) {
		result.Verdict = compare.Same
	}
	return result, nil
}

// A problem is two programs, to be compared over one set of constants.
type problem struct {
	w      *workspace.Workspace
	budget int64 // the steps for each direction
	sides  [2]*side
	*instantiation
}

// decide fills in c, which is undecided so far.
func (p *problem) decide(ctx context.Context, c *Comparison) error {
	if err := p.instantiate(ctx, c); err != nil {
		return err
	}
	var best *addition
	for has := range p.sides {
		budget := p.budget
		if best != nil {
			budget = p.budget/secondThoughts + 1
		}
		found, obstacle, err := p.direction(ctx, has, budget)
		if err != nil {
			return err
		}
		c.Obstacle = cmp.Or(c.Obstacle, obstacle)
		best = shorter(best, found)
		if best != nil && len(best.rules) == 0 {
			break
		}
	}
	if best == nil {
		if c.Obstacle == "" {
			c.Verdict = compare.Same
		}
		return nil
	}

	err := workspace.WithinBudget(ctx, max(p.budget, compare.DefaultBudget), func(ctx context.Context) (err error) {
		c.Witness, err = p.confirm(ctx, best)
		return err
	})
	switch {
	case errors.Is(err, workspace.ErrBudget):
		c.Obstacle = Budget
	case errors.Is(err, errUnconfirmed):
		c.Obstacle = Unconfirmed
		c.Tried = cite.Each(best.rules, p.program.RuleText)
	case err != nil:
		return err
	default:
		c.Verdict = compare.Different
		c.Obstacle = ""
	}
	return nil
}

// secondThoughts divides the budget of a direction that can only shorten the added rules.
const secondThoughts = 10

// direction looks for pairs that only one side has, and returns the shortest addition
// that they give. With neither that nor an obstacle, there is no such pair.
func (p *problem) direction(ctx context.Context, has int, budget int64) (best *addition, obstacle Obstacle, err error) {
	if len(without(p.rules[1-has], p.rules[has])) == 0 {
		return nil, "", nil
	}
	err = workspace.WithinBudget(ctx, budget, func(ctx context.Context) error {
		search, err := p.newPairSearch(ctx, p.rules[has], p.rules[1-has])
		if err != nil {
			return err
		}
		for _, isTotal := range []bool{true, false} {
			found, exists, err := search.smallest(ctx, isTotal)
			if exists {
				a := p.additionFor(found, has)
				if err == nil {
					err = p.shorten(ctx, a)
				}
				best = shorter(best, a)
			}
			if err != nil || best != nil && len(best.rules) == 0 {
				return err
			}
		}
		if best != nil || len(p.beyond) == 0 {
			return nil
		}
		exists, err := search.existsBeyond(ctx)
		if exists {
			obstacle = Arithmetic
		}
		return err
	})
	if errors.Is(err, workspace.ErrBudget) {
		return best, Budget, nil
	}
	return best, obstacle, err
}

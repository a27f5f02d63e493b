package mutate

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// glanceShare of the budget goes to each closed instance first, so that a hard proof on one
// does not hold up a plain difference on the next.
const glanceShare = 64

// A judge holds mutants against the encoding.
type judge struct {
	workspace *workspace.Workspace
	encoding  *ast.Program
	budget    int64
	done      func() // is called for each mutant that is settled

	closed   []closedInstance
	open     []compare.Instance
	examples []*Example
}

type closedInstance struct {
	compare.Instance
	atoms int // of the encoding's grounding
}

// admit runs the encoding itself on an instance, so that no mutant gets the credit for its errors.
func (j *judge) admit(ctx context.Context, given workspace.Instance) error {
	tree := workspace.Unshared(given.Tree, j.encoding)
	instance := compare.NewInstance(given.Name, tree)
	if instance.IsOpen() {
		return j.admitOpen(ctx, instance)
	}
	program, err := j.workspace.Adopt(workspace.Join(j.encoding, tree)).Ground(ctx, grounder.Options{})
	if err == nil {
		j.closed = append(j.closed, closedInstance{instance, program.Atoms()})
	}
	return err
}

func (j *judge) admitOpen(ctx context.Context, instance compare.Instance) error {
	j.open = append(j.open, instance)
	if _, err := compare.Decide(ctx, j.workspace, j.encoding, j.encoding, instance, 1); err != nil {
		return err
	}
	blank := *j.encoding
	blank.Statements = slices.DeleteFunc(slices.Clone(blank.Statements), canSlip)
	t, err := j.try(ctx, &blank, instance, j.budget/glanceShare)
	if t.verdict == compare.Same { // as when it has no input at all
		mistake := source.Errorf(source.Span{}, "no input of %s tells the encoding from an empty one, so each slip would seem harmless", instance.Path())
		return source.Diagnostics{mistake.WithID("input").WithHint("solve the instance by itself to see its inputs")}
	}
	return err
}

// judgeAll gives the mutants their verdicts. All meet the smallest instance before any meets
// the next, so a run that is cut short has still caught most of them.
func (j *judge) judgeAll(ctx context.Context, mutants []*Mutant) error {
	slices.SortStableFunc(j.closed, func(a, b closedInstance) int { return a.atoms - b.atoms })
	for _, instance := range j.closed {
		for _, m := range mutants {
			if err := j.tryClosed(ctx, m, instance.Instance, j.budget/glanceShare); err != nil {
				return err
			}
		}
	}
	for _, m := range mutants {
		if err := j.settle(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

// tryClosed catches m on an instance, or else may add that to its doubts.
func (j *judge) tryClosed(ctx context.Context, m *Mutant, instance compare.Instance, budget int64) error {
	if m.Verdict == Caught {
		return nil
	}
	t, err := j.try(ctx, m.tree(j.encoding), instance, budget)
	switch t.verdict {
	case compare.Different:
		m.Verdict = Caught
		m.On = instance.Path()
		m.Error = t.failure
		j.done()
	case compare.Undecided:
		m.doubts = append(m.doubts, instance)
	case compare.Same:
	}
	return err
}

// settle gives the whole budget to the doubts about m, and then turns to the open instances.
func (j *judge) settle(ctx context.Context, m *Mutant) error {
	doubts := m.doubts
	m.doubts = nil
	for _, instance := range doubts {
		if err := j.tryClosed(ctx, m, instance, j.budget); err != nil {
			return err
		}
	}
	if m.Verdict == Caught {
		return nil
	}
	defer j.done()
	unproved, err := j.findExample(ctx, m)
	if err != nil {
		return err
	}
	switch doubts = slices.Concat(m.doubts, unproved); {
	case j.open != nil && m.Example == 0 && unproved == nil:
		m.Verdict = Harmless
	case len(doubts) > 0:
		m.On = doubts[0].Path()
	default:
		m.Verdict = Missed
	}
	return nil
}

// findExample looks for an input of the open instances that catches m. The earlier examples come
// first, so that there are few. If it finds none, it returns the instances that may still have one.
func (j *judge) findExample(ctx context.Context, m *Mutant) (unproved []compare.Instance, err error) {
	tree := m.tree(j.encoding)
	for i, example := range j.examples {
		t, err := j.try(ctx, tree, example.instance, j.budget)
		if err != nil {
			return nil, err
		}
		if t.verdict == compare.Different {
			m.Example = i + 1
			return nil, nil
		}
	}
	for _, instance := range j.open {
		switch t, err := j.try(ctx, tree, instance, j.budget); {
		case err != nil:
			return nil, err
		case t.failure == source.IDUnsafe:
			m.Error = t.failure
			return nil, nil
		case t.verdict == compare.Different && t.comparison != nil:
			return nil, j.addExample(ctx, m, t.comparison)
		case t.verdict != compare.Same: // an error may come of its size, though none of its inputs fails
			unproved = append(unproved, instance)
		}
	}
	return unproved, nil
}

// addExample declares each predicate that the input leaves empty, so that a run gives no warning.
func (j *judge) addExample(ctx context.Context, m *Mutant, c *compare.Comparison) error {
	tree, err := parser.ParseString(ctx, "", c.Closed)
	if err != nil {
		return err
	}
	text := "% An input of " + source.Printable(c.Instance) + " that catches a slip.\n" + c.Closed
	for _, p := range predicates.Of(workspace.Join(j.encoding, tree)).All {
		if !p.IsInHead() && slices.Contains(c.Inputs, p.String()) {
			text += "#defined " + p.String() + ".\n"
		}
	}
	j.examples = append(j.examples, &Example{Text: text, instance: compare.NewInstance("", tree)})
	m.Example = len(j.examples)
	return nil
}

// A trial is what an instance makes of a mutant. With an error it is zero.
type trial struct {
	verdict    compare.Verdict
	comparison *compare.Comparison // or nil, after a failure
	failure    string              // the id of the mutant's own error, which counts as a difference
}

func (j *judge) try(ctx context.Context, mutant *ast.Program, instance compare.Instance, budget int64) (trial, error) {
	c, err := compare.Decide(ctx, j.workspace.Quiet(), j.encoding, mutant, instance, max(budget, 1))
	var mistakes source.Diagnostics
	switch {
	case errors.As(err, &mistakes):
		return trial{verdict: compare.Different, failure: mistakes[0].ID}, nil
	case err != nil:
		return trial{}, err
	}
	return trial{verdict: c.Verdict, comparison: c}, nil
}

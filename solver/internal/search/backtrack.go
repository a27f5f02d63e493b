package search

import (
	"math/rand/v2"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Backtracker decides a literal, propagates, and on a conflict flips its latest decision
// that is not yet flipped. It derives no clauses.
//
// Its first decisions name the subtree that it is in, which has given no model so far. So
// it may restart there with other decisions, and still finds no model twice. After a model
// under the decisions a, b, c, the next subtree is a, b, not c. Once that is exhausted, the
// next is a, not b.
type Backtracker struct {
	tuning     tuning.Tuning
	plan       Plan
	propagator *propagate.Propagator
	sources    *loops.Sources // nil in a tight program
	checker    *loops.Checker // nil if propagation alone makes each model stable
	choices    *choices
	runs       runs
	lookahead  lookahead
	target     *target // nil if the program itself suggests what to try
	random     *rand.Rand

	assumed   []logic.Lit // stand below all decisions
	decisions []decision
	root      int           // decisions[:root] name the subtree
	known     logic.Model   // a stable model in the subtree, if one is known
	blocked   [][]logic.Lit // the decisions that lead to each model which counts as a failure
	best      logic.Model   // the model that Improve returned last
	unspent   int           // steps
}

type decision struct {
	lit      logic.Lit
	options  int32 // how many literals it was picked from
	mark     int   // of the trail before it
	cursor   cursor
	flipped  bool // its other branch is done
	distinct bool // its other branch may have models that count as different
}

// An outcome is how the search of a subtree ends.
type outcome uint8

const (
	undecided outcome = iota
	found
	exhausted
)

// forever is more steps than any search takes.
const forever = 1 << 62

// NewBacktracker returns nil if propagation alone refutes the problem.
func NewBacktracker(task Task, plan Plan) *Backtracker {
	t, _ := NewBounded(task, plan, nil)
	return t
}

// NewBounded is like [NewBacktracker], and also returns a ceiling for each of the sums.
func NewBounded(task Task, plan Plan, sums []logic.Sum) (*Backtracker, []propagate.Ceiling) {
	p, ceilings, consistent := propagate.NewForSearch(task.Problem, sums, task.Tuning)
	if !consistent {
		return nil, nil
	}
	t := &Backtracker{
		tuning:     task.Tuning,
		plan:       plan,
		propagator: p,
		choices:    newChoices(task, p),
		runs:       newRuns(task.Tuning),
		random:     rand.New(rand.NewPCG(0, 0)),
	}
	if task.Loops.Components() > 0 && task.Tuning.Uses(tuning.SourcePointers) {
		t.sources = loops.NewSources(task.Loops, p)
	}
	if task.Loops.Components() > 0 && (t.sources == nil || task.Loops.HeadCycles() > 0) {
		t.checker = loops.NewChecker(task.Loops, task.satisfy)
	}
	if t.sources == nil && plan.Preferred == nil && len(sums) == 0 && task.Tuning.Uses(tuning.Targets) {
		t.target = &target{values: logic.NewModel(task.Problem.Vars)}
	}
	if !t.assume(plan.Assumptions) {
		return nil, nil
	}
	return t, ceilings
}

// assume assigns literals before any decision, and reports whether none is false.
func (t *Backtracker) assume(literals []logic.Lit) bool {
	t.assumed = literals
	for _, l := range literals {
		if !t.propagator.Assign(l) {
			return false
		}
	}
	return true
}

// Model returns the assignment, which is a stable model after one is found.
func (t *Backtracker) Model() logic.Model { return t.propagator.Model }

// Improve searches for a while, and returns a stable model below the ceilings if it finds
// one. It also reports whether there may be any. The ceilings must have been lowered to
// exclude the model that it returned last.
func (t *Backtracker) Improve(b *budget.Budget) (model logic.Model, more bool, err error) {
	const while = 5000 // steps: often enough to hear of better models from elsewhere
	result, err := t.search(b, while)
	if result != found {
		return nil, result == undecided, err
	}
	t.best = slices.Clone(t.Model())
	return t.best, true, nil
}

// search goes on in the subtree for about so many steps. After an error it can be resumed.
func (t *Backtracker) search(b *budget.Budget, patience int64) (outcome, error) {
	for end := b.Spent() + patience; b.Spent() < end; {
		if err := t.spend(b); err != nil {
			return undecided, err
		}
		switch {
		case !t.propagate():
			t.noteFailure()
		case t.propagator.IsOverdue():
			continue
		case t.propagator.IsComplete():
			stable, err := t.isStable(b)
			if err != nil {
				return undecided, err
			}
			if stable {
				return found, nil
			}
			t.noteFailure()
		case t.known == nil && t.lookahead.isDue():
			t.probe()
			continue
		default:
			t.decide()
			continue
		}
		if !t.flip(t.root) {
			return exhausted, nil
		}
		if t.runs.isOver(t.decisions[t.root:]) {
			t.restart()
		}
	}
	return undecided, nil
}

func (t *Backtracker) spend(b *budget.Budget) error {
	const batch = 32 // steps, so that spending costs next to nothing
	steps := t.propagator.Steps()
	t.runs.steps += steps
	t.lookahead.steps -= steps
	t.unspent += steps
	if t.unspent < batch && !t.tuning.Eager {
		return nil
	}
	steps = t.unspent
	t.unspent = 0
	return b.Spend(steps)
}

func (t *Backtracker) propagate() bool {
	if t.sources != nil {
		return t.sources.Propagate()
	}
	return t.propagator.Propagate()
}

// decide makes one more decision. Some variable must be open.
func (t *Backtracker) decide() {
	d := t.newDecision()
	t.pick(d)
	if t.known != nil && t.known.IsFalse(d.lit) {
		d.lit = d.lit.Not()
	}
	t.propagator.Assign(d.lit)
}

// newDecision adds a decision that has no literal yet.
func (t *Backtracker) newDecision() *decision {
	d := decision{mark: t.propagator.Mark(), options: 2, distinct: true}
	if len(t.decisions) > 0 {
		d.cursor = t.decisions[len(t.decisions)-1].cursor
	}
	t.decisions = append(t.decisions, d)
	return &t.decisions[len(t.decisions)-1]
}

// isStable checks what propagation does not, in a complete assignment.
func (t *Backtracker) isStable(b *budget.Budget) (bool, error) {
	isAtHand := func(decisions []logic.Lit) bool { return !slices.ContainsFunc(decisions, t.Model().IsFalse) }
	if slices.ContainsFunc(t.blocked, isAtHand) {
		return false, nil
	}
	if t.checker == nil || t.known != nil {
		return true, nil
	}
	check := t.checker.NotMinimal
	if t.sources == nil {
		check = t.checker.Violated
	}
	formulas, err := check(b, t.Model())
	return len(formulas) == 0, err
}

func (t *Backtracker) noteFailure() {
	t.runs.failures++
	if t.target != nil {
		t.target.note(t.propagator)
	}
	for _, l := range t.propagator.Conflict() {
		t.choices.blame(l)
	}
}

// flip goes to the other branch of the latest decision that has one, from a depth on.
func (t *Backtracker) flip(depth int) bool {
	for i := len(t.decisions) - 1; i >= depth; i-- {
		if d := t.decisions[i]; !d.flipped {
			t.undo(i)
			d.lit = d.lit.Not()
			d.flipped = true
			t.decisions = append(t.decisions, d)
			return t.propagator.Assign(d.lit)
		}
	}
	return false
}

// undo takes back all but so many decisions.
func (t *Backtracker) undo(depth int) {
	if depth == len(t.decisions) {
		return
	}
	mark := t.decisions[depth].mark
	t.decisions = t.decisions[:depth]
	t.unassign(mark)
}

// unassign takes back all assignments made since mark.
func (t *Backtracker) unassign(mark int) {
	t.choices.undo(mark)
	if t.sources != nil {
		t.sources.Undo(mark)
	} else {
		t.propagator.Undo(mark)
	}
}

// restart goes back to the top of the subtree. Branches that are done there stay done.
func (t *Backtracker) restart() {
	depth := t.root
	for depth < len(t.decisions) && t.decisions[depth].flipped {
		depth++
	}
	t.undo(depth)
	if t.tuning.Uses(tuning.Lookahead) {
		t.lookahead.allow(t.runs.steps)
	}
	if t.target != nil {
		t.target.fade()
	}
	t.runs.next()
}

// subtree returns the assumptions and the decisions that name it.
func (t *Backtracker) subtree() []logic.Lit {
	literals := slices.Clone(t.assumed)
	for _, d := range t.decisions[:t.root] {
		literals = append(literals, d.lit)
	}
	return literals
}

// walkTo goes straight to a stable model of the subtree.
func (t *Backtracker) walkTo(b *budget.Budget, model logic.Model) error {
	t.undo(t.root)
	t.known = model
	_, err := t.search(b, forever)
	t.known = nil
	return err
}

// block makes the model at hand a failure, and returns the decisions that only it has.
func (t *Backtracker) block() (decisions []logic.Lit) {
	for _, d := range t.decisions {
		decisions = append(decisions, d.lit)
	}
	t.blocked = append(t.blocked, decisions)
	return decisions
}

// isLast reports whether no branch is left after the model at hand.
func (t *Backtracker) isLast() bool {
	for _, d := range slices.Backward(t.decisions) {
		if d.distinct && !d.flipped {
			return false
		}
	}
	return true
}

// leave goes from a model, or from an exhausted subtree, to the next subtree. It reports
// whether there is one.
func (t *Backtracker) leave(result outcome) bool {
	depth := t.root
	for result == found && depth < len(t.decisions) && t.decisions[depth].distinct {
		depth++
	}
	for depth > 0 && t.decisions[depth-1].flipped {
		depth--
	}
	t.decisions = t.decisions[:depth] // flipping the last of these undoes the others too
	t.runs.failures = 0
	t.root = depth
	return t.flip(0)
}

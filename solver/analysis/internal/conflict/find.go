package conflict

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// ErrSatisfiable says that there is no conflict to find.
var ErrSatisfiable = errors.New("an answer set meets the assumptions")

// A Conflict is facts, rule instances and assumptions that no answer set satisfies
// together, even with all other rules left out.
type Conflict struct {
	Rules       []ground.Rule // in source order; a fact has no body
	Assumptions []ground.Literal

	program *ground.Program
	leftOut []ground.Rule
}

// Find returns a minimal conflict among the rules of program and the assumptions, which
// are literals of the user's atoms. Its error is [ErrSatisfiable] or the solver's. With
// the solver's comes a conflict that may not be minimal, if one was known by then.
func Find(ctx context.Context, w *workspace.Workspace, program *ground.Program, assumptions ...ground.Literal) (*Conflict, error) {
	return newFinder(w, program).find(ctx, assumptions)
}

func (f *finder) find(ctx context.Context, assumptions []ground.Literal) (*Conflict, error) {
	members := slices.Clone(assumptions)
	for _, tier := range f.tiers(assumptions) {
		members = append(members, tier...)
		switch needed, isConflict, err := f.minimal(ctx, members); {
		case isConflict:
			return f.conflict(needed), err
		case err != nil:
			return nil, err
		}
	}
	return nil, ErrSatisfiable
}

// minimal returns the members that a conflict among them needs. With an error it may need fewer.
func (f *finder) minimal(ctx context.Context, members []ground.Literal) (needed []ground.Literal, isConflict bool, err error) {
	if err := f.load(ctx, members); err != nil {
		return nil, false, err
	}
	model, core, err := f.solver.Solve(ctx, members...)
	if model != nil || err != nil {
		return nil, false, err
	}
	needed, err = f.shrink(ctx, core)
	return needed, true, err
}

// A finder searches among members: assumptions, and the selectors of rules.
type finder struct {
	workspace *workspace.Workspace
	program   *ground.Program
	rules     []ground.Rule
	atoms     *ground.Program // those of program, then one selector for each rule
	favoured  []int           // rules that are a conflict, if need be with what the facts derive; sorted
	within    map[int]bool    // if it is set, the only rules that may be members
	// switchOf gives, by rule, the literal that keeps it in: its selector, one that it shares, or 0 if it always stays.
	switchOf []ground.Literal
	solver   *solver.Solver
	loaded   int // how many members the solver knows
}

func newFinder(w *workspace.Workspace, program *ground.Program) *finder {
	f := &finder{
		workspace: w,
		program:   program,
		rules:     textbook.Rules(program),
		atoms:     program.Blank(),
	}
	symbols := program.Symbols
	keep := symbols.Functor("#keep") // no user can write this name
	for i := range f.rules {
		f.atoms.Intern(symbols.Function(keep, symbols.Number(int32(i))))
		f.switchOf = append(f.switchOf, f.selector(i))
	}
	return f
}

func (f *finder) selector(rule int) ground.Literal {
	return ground.Atom(f.program.Atoms() + 1 + rule).Literal(ast.Positive)
}

// farthest is the distance of a rule with two uncertain body atoms. Each tier costs a
// new solver, so those with more get none of their own.
const farthest = 4

// tiers sorts the selectors by the distance of their rule from the facts. A conflict
// among the nearest rules is the easiest to follow, so each tier is added only when
// those before it have an answer set.
func (f *finder) tiers(assumptions []ground.Literal) [][]ground.Literal {
	if f.favoured != nil {
		return [][]ground.Literal{f.favouredTier()}
	}
	certain := textbook.Certain(f.program, f.rules, textbook.Positive(f.program, assumptions...)...)
	tiers := make([][]ground.Literal, farthest+1)
	for i, rule := range textbook.WithoutRepeats(f.rules) {
		distance := f.distance(rule, certain)
		tiers[distance] = append(tiers[distance], f.selector(i))
	}
	// The first stays even if it is empty, since the assumptions may clash by themselves.
	later := slices.DeleteFunc(tiers[1:], func(tier []ground.Literal) bool { return tier == nil })
	return tiers[:1+len(later)]
}

// favouredTier returns the selectors of the favoured rules, and of all that facts derive by.
func (f *finder) favouredTier() (tier []ground.Literal) {
	certain := textbook.Certain(f.program, f.rules)
	for i, rule := range f.rules {
		if f.within != nil && !f.within[i] {
			continue
		}
		_, isFavoured := slices.BinarySearch(f.favoured, i)
		if isFavoured || textbook.IsDefinite(f.program, rule) && f.distance(rule, certain) == 0 {
			tier = append(tier, f.selector(i))
		}
	}
	return tier
}

// distance counts two for each body atom that is uncertain, and one for a choice.
func (f *finder) distance(rule ground.Rule, certain semantics.Set) int {
	distance := 0
	if textbook.IsChoice(f.program, rule) {
		distance++
	}
	for _, l := range rule.Body {
		if l.Sign() == ast.Positive && !certain[l.Atom()] {
			distance += 2
		}
	}
	return min(distance, farthest)
}

// load makes a solver in which members can be switched, and all else is left out.
func (f *finder) load(ctx context.Context, members []ground.Literal) error {
	p := f.atoms.Blank()
	isMember := cite.Set(members)
	var free []ground.Literal
	for i, rule := range f.rules {
		heads := f.program.Derivable(rule)
		selector := f.switchOf[i]
		if selector == 0 {
			p.AddRule(rule)
			continue
		}
		if !isMember[selector] {
			free = append(free, heads...)
			continue
		}
		free = append(free, selector)
		p.AddRule(ground.Rule{Head: rule.Head, Body: append(slices.Clip(rule.Body), selector)})
		textbook.Choose(p, heads, selector.Not())
	}
	textbook.Choose(p, free)
	s, err := f.workspace.Solver(ctx, p, solver.Options{})
	if err != nil {
		return err
	}
	f.solver = s
	f.loaded = len(members)
	return nil
}

// shrink leaves out each member of a conflict that it can do without. Constraints are
// ground last and tried first, since what only they need then goes with them.
func (f *finder) shrink(ctx context.Context, members []ground.Literal) ([]ground.Literal, error) {
	slices.Sort(members)
	slices.Reverse(members)
	for needed := 0; needed < len(members); {
		if len(members) < f.loaded/2 { // a smaller solver is faster
			if err := f.load(ctx, members); err != nil {
				return members, err
			}
		}
		untried := members[needed+1:]
		model, core, err := f.solver.Solve(ctx, slices.Concat(members[:needed], untried)...)
		if err != nil {
			return members, err
		}
		if model != nil {
			needed++
			continue
		}
		blamed := cite.Set(core)
		untried = slices.DeleteFunc(untried, func(l ground.Literal) bool { return !blamed[l] })
		members = append(members[:needed], untried...)
	}
	return members, nil
}

func (f *finder) conflict(members []ground.Literal) *Conflict {
	c := &Conflict{program: f.program}
	isMember := cite.Set(members)
	c.Rules, c.leftOut = f.split(func(rule int) bool { return isMember[f.selector(rule)] })
	textbook.InSourceOrder(c.Rules)
	c.Assumptions = slices.DeleteFunc(members, func(l ground.Literal) bool { return l >= f.selector(0) })
	slices.Sort(c.Assumptions)
	return c
}

func (f *finder) split(isKept func(rule int) bool) (kept, leftOut []ground.Rule) {
	for i, rule := range f.rules {
		if isKept(i) {
			kept = append(kept, rule)
		} else {
			leftOut = append(leftOut, rule)
		}
	}
	return kept, leftOut
}

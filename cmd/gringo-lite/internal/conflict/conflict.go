// Package conflict finds out why a program has no answer set, and says it in the
// user's own rules.
//
// To leave out a constraint is to drop it. To leave out a fact or a rule is to make
// the atoms of its head a free choice. Neither ever loses an answer set, so a set
// of rules that has none is a reason for the whole program to have none.
//
// Each rule gets a selector atom that keeps it in. The solver's core under all
// selectors is a first conflict, and each member is then left out in turn.
package conflict

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A Conflict is facts, rule instances and assumptions that no answer set satisfies
// together, even with all other rules left out.
type Conflict struct {
	Rules       []ground.Rule // in source order; a fact has no body
	Assumptions []ground.Literal
	// Minimal says that there is an answer set without any one member.
	Minimal bool

	program *ground.Program
	leftOut []ground.Rule
}

// Find returns a minimal conflict, or nil if program has an answer set in which the
// assumptions hold. These are literals of the user's atoms. The program should be
// grounded for teaching, since the other settings leave no trace of the facts used.
//
// The error is that of the context. With it comes a conflict that may not be
// minimal, if one was known by then.
func Find(ctx context.Context, program *ground.Program, assumptions ...ground.Literal) (*Conflict, error) {
	f := newFinder(program)
	members := slices.Clone(assumptions)
	for _, tier := range f.tiers(assumptions) {
		members = append(members, tier...)
		if err := f.load(ctx, members); err != nil {
			return nil, err
		}
		model, core, err := f.solver.Solve(ctx, members...)
		if err != nil {
			return nil, err
		}
		if model == nil {
			core, err = f.shrink(ctx, core)
			return f.conflict(core, err == nil), err
		}
	}
	return nil, nil
}

// A finder's members are assumptions, and the selectors of rules.
type finder struct {
	program *ground.Program
	rules   []ground.Rule
	atoms   *ground.Program // those of program, then one selector for each rule
	solver  *solver.Solver
	loaded  int // members that the solver knows
}

func newFinder(program *ground.Program) *finder {
	f := &finder{program: program, rules: textbook.Rules(program), atoms: program.Blank()}
	keep := program.Symbols.Functor("#keep") // no user can write this name
	for i := range f.rules {
		f.atoms.Intern(program.Symbols.Function(keep, program.Symbols.Number(int32(i))))
	}
	return f
}

func (f *finder) selector(rule int) ground.Literal {
	return ground.Atom(f.program.Atoms() + 1 + rule).Literal(ast.Positive)
}

// tiers sorts the selectors by how many body atoms of their rule are uncertain:
// none, one or more, with choices after the other rules. A conflict among the rules
// nearest to the facts is the easiest to follow, so each tier is added only when
// those before it have an answer set.
func (f *finder) tiers(assumptions []ground.Literal) [][]ground.Literal {
	certain := textbook.Certain(f.program, f.rules, textbook.Positive(f.program, assumptions...)...)
	tiers, seen := make([][]ground.Literal, 5), map[string]bool{}
	for i, rule := range f.rules {
		if len(rule.Head) == 0 { // a constraint on pairs has each instance in both orders
			body := fmt.Sprint(slices.Sorted(slices.Values(rule.Body)))
			if seen[body] {
				continue
			}
			seen[body] = true
		}
		distance := 0
		if textbook.IsChoice(f.program, rule) {
			distance++
		}
		for _, l := range rule.Body {
			if l.Sign() == ast.Positive && !certain[l.Atom()] {
				distance += 2
			}
		}
		tier := &tiers[min(distance, len(tiers)-1)]
		*tier = append(*tier, f.selector(i))
	}
	return append(tiers[:1], slices.DeleteFunc(tiers[1:], func(tier []ground.Literal) bool { return tier == nil })...)
}

// load makes a solver in which members can be switched, and all else is left out.
func (f *finder) load(ctx context.Context, members []ground.Literal) (err error) {
	p, isMember := f.atoms.Blank(), setOf(members)
	var free []ground.Literal
	for i, rule := range f.rules {
		heads, selector := f.program.Derivable(rule), f.selector(i)
		if !isMember[selector] {
			free = append(free, heads...)
			continue
		}
		free = append(free, selector)
		p.AddRule(ground.Rule{Head: rule.Head, Body: append(slices.Clip(rule.Body), selector)})
		textbook.Choose(p, heads, selector.Not())
	}
	textbook.Choose(p, free)
	f.loaded = len(members)
	f.solver, err = solver.New(ctx, p, solver.Options{})
	return err
}

// shrink leaves out each member of a conflict that it can do without. Constraints
// go first, since the facts and rules that only they need then go with them.
func (f *finder) shrink(ctx context.Context, members []ground.Literal) ([]ground.Literal, error) {
	slices.SortFunc(members, func(a, b ground.Literal) int { return cmp.Compare(b, a) })
	for needed := 0; needed < len(members); {
		if len(members) < f.loaded/2 {
			if err := f.load(ctx, members); err != nil {
				return members, err
			}
		}
		model, core, err := f.solver.Solve(ctx, slices.Concat(members[:needed], members[needed+1:])...)
		switch {
		case err != nil:
			return members, err
		case model != nil:
			needed++
		default:
			blamed := setOf(core)
			members = append(members[:needed], slices.DeleteFunc(members[needed+1:], func(l ground.Literal) bool { return !blamed[l] })...)
		}
	}
	return members, nil
}

func (f *finder) conflict(members []ground.Literal, minimal bool) *Conflict {
	c, isMember := &Conflict{program: f.program, Minimal: minimal}, setOf(members)
	for i, rule := range f.rules {
		if isMember[f.selector(i)] {
			c.Rules = append(c.Rules, rule)
		} else {
			c.leftOut = append(c.leftOut, rule)
		}
	}
	cite.InSourceOrder(c.Rules)
	c.Assumptions = slices.DeleteFunc(members, func(l ground.Literal) bool { return l >= f.selector(0) })
	slices.Sort(c.Assumptions)
	return c
}

func setOf(literals []ground.Literal) map[ground.Literal]bool {
	set := make(map[ground.Literal]bool, len(literals))
	for _, l := range literals {
		set[l] = true
	}
	return set
}

package strong

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// An addition is rules under which one side has an answer set that the other lacks.
type addition struct {
	rules  []ground.Rule
	answer semantics.Set
	side   int // that has it
}

func shorter(a, b *addition) *addition {
	if a == nil || b != nil && len(b.rules) < len(a.rules) {
		return b
	}
	return a
}

// additionFor returns the rules from the proof of the theorem, for a pair that only one
// side has. They are a fact for each atom here, and a cycle through the other atoms
// there. So of the subsets of "there", only these two satisfy the rules.
func (p *problem) additionFor(found pair, has int) *addition {
	violatesThere := func(r ground.Rule) bool { return !semantics.Satisfies(p.program, r, found.there) }
	a := &addition{answer: found.there, side: 1 - has} // for which "here" is no smaller model
	if slices.ContainsFunc(p.rules[1-has], violatesThere) {
		found.here = found.there
		a.side = has
	}
	var cycle []ground.Atom
	for _, atom := range p.given {
		if found.here[atom] {
			a.rules = append(a.rules, ground.Rule{Head: signed(ast.Positive, atom)})
		} else if found.there[atom] {
			cycle = append(cycle, atom)
		}
	}
	for i, atom := range cycle {
		if next := cycle[(i+1)%len(cycle)]; next != atom {
			a.rules = append(a.rules, ground.Rule{Head: signed(ast.Positive, atom), Body: signed(ast.Positive, next)})
		}
	}
	return a
}

// maxAlternatives is how many single facts are tried in place of several rules. Each
// takes a few searches.
const maxAlternatives = 50

// shorten drops the rules of a that are not needed, and then tries whether one fact
// would do. It keeps a valid at each step, so an error only leaves it longer.
func (p *problem) shorten(ctx context.Context, a *addition) error {
	if len(a.rules) == 0 {
		return nil
	}
	candidates := slices.Clone(a.rules)
	var kept []int
	for i := range candidates {
		kept = append(kept, i)
	}
	for _, atom := range p.given[:min(len(p.given), maxAlternatives)] {
		candidates = append(candidates, ground.Rule{Head: signed(ast.Positive, atom)})
	}
	t, err := p.newTrial(ctx, candidates)
	if err != nil {
		return err
	}
	alternatives := [][]int{nil}
	for i := len(kept); i < len(candidates); i++ {
		alternatives = append(alternatives, []int{i})
	}

	for changed := true; changed; {
		changed = false
		for i := len(kept) - 1; i >= 0; i-- {
			fewer := slices.Delete(slices.Clone(kept), i, i+1)
			suffices, err := t.improve(ctx, a, fewer)
			if err != nil {
				return err
			}
			if suffices {
				kept = fewer
				changed = true
			}
		}
	}
	for _, alternative := range alternatives {
		if len(alternative) >= len(a.rules) {
			break
		}
		if _, err := t.improve(ctx, a, alternative); err != nil {
			return err
		}
	}
	return nil
}

// A trial has both sides with some candidate rules, each of which an atom switches on.
type trial struct {
	*instantiation
	candidates []ground.Rule
	switches   []ground.Atom // by candidate
	solvers    [2]*solver.Solver
}

func (p *problem) newTrial(ctx context.Context, candidates []ground.Rule) (*trial, error) {
	t := &trial{instantiation: p.instantiation, candidates: candidates}
	atoms := p.program.Blank()
	for range candidates {
		t.switches = append(t.switches, newAtom(atoms).Atom())
	}
	for side := range t.solvers {
		program := atoms.Blank()
		for _, r := range slices.Concat(p.rules[side], p.consistency()) {
			program.AddRule(r)
		}
		for _, atom := range p.beyond {
			program.AddRule(ground.Rule{Body: signed(ast.Positive, atom)})
		}
		for i, r := range candidates {
			on := t.switches[i].Literal(ast.Positive)
			choose(program, on)
			define(program, r.Head[0], append(slices.Clip(r.Body), on)...)
		}
		var err error
		t.solvers[side], err = p.w.Solver(ctx, program, solver.Options{})
		if err != nil {
			return nil, err
		}
	}
	return t, nil
}

// improve gives a the chosen candidates as its rules, if it finds that they tell the sides
// apart. It tries the answer that a has, and then one of each side.
func (t *trial) improve(ctx context.Context, a *addition, chosen []int) (bool, error) {
	on := semantics.Set{}
	var rules []ground.Rule
	for _, i := range chosen {
		on[t.switches[i]] = true
		rules = append(rules, t.candidates[i])
	}
	switches := exactly(t.switches, on)
	attempts := []struct {
		side        int
		assumptions []ground.Literal
	}{
		{a.side, slices.Concat(switches, exactly(t.given, a.answer))},
		{0, switches},
		{1, switches},
	}
	for _, attempt := range attempts {
		model, _, err := t.solvers[attempt.side].Solve(ctx, attempt.assumptions...)
		if err != nil {
			return false, err
		}
		if model == nil {
			continue
		}
		answer := t.setOf(model.Holds)
		shared, _, err := t.solvers[1-attempt.side].Solve(ctx, slices.Concat(switches, exactly(t.given, answer))...)
		if err != nil {
			return false, err
		}
		if shared == nil {
			*a = addition{rules, answer, attempt.side}
			return true, nil
		}
	}
	return false, nil
}

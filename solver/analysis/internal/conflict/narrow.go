package conflict

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// narrowed returns the rules of a conflict that needs each of its statements, and with these each of
// its facts. It has all instances of the statements, and the domain. With an error it may need fewer.
func (f *finder) narrowed(ctx context.Context) (kept []int, err error) {
	p := f.program
	domain := textbook.Domain(p, f.rules)
	isOutsideDomain := func(l ground.Literal) bool { return !domain[l.Atom()] }
	statements := map[ground.Origin][]int{}
	var facts [][]int
	for i, rule := range f.rules {
		switch {
		case textbook.IsGeneral(p, rule) && !slices.ContainsFunc(rule.Body, isOutsideDomain):
		case textbook.IsFact(p, rule):
			facts = append(facts, []int{i})
		default:
			statements[rule.Origin] = append(statements[rule.Origin], i)
		}
	}
	stage := *f
	stage.switchOf = make([]ground.Literal, len(f.rules))
	for _, units := range [...][][]int{slices.Collect(maps.Values(statements)), facts} {
		isConflict, err := stage.leaveOutNeedless(ctx, units)
		if isConflict {
			kept = nil
			for i, selector := range stage.switchOf {
				if selector == 0 {
					kept = append(kept, i)
				}
			}
		}
		if err != nil || !isConflict {
			return kept, err
		}
	}
	return kept, nil
}

// leaveOutNeedless switches off each unit of rules that a conflict can do without.
func (f *finder) leaveOutNeedless(ctx context.Context, units [][]int) (isConflict bool, err error) {
	setSwitch := func(unit []int, selector ground.Literal) {
		for _, rule := range unit {
			f.switchOf[rule] = selector
		}
	}
	var members []ground.Literal
	for _, unit := range units {
		members = append(members, f.selector(unit[0]))
		setSwitch(unit, f.selector(unit[0]))
	}
	slices.Sort(members)
	needed, isConflict, err := f.minimal(ctx, members)
	isNeeded := cite.Set(needed)
	for _, unit := range units {
		if isNeeded[f.selector(unit[0])] {
			setSwitch(unit, 0)
		}
	}
	return isConflict, err
}

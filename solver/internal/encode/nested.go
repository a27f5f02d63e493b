package encode

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A running total such as
//
//	used(N,T) :- N = #count{ U : move(U), U <= T }, time(T).
//
// is one sum for each T, each within the next. If a sum has a bound for most of its values,
// these are nearly a ladder already. So the next sum only adds its new terms to that ladder.

// An assignedSum is a sum with few values, and the ladders that it adds up.
type assignedSum struct {
	sum     *Sum // with an exact circuit
	ladders []Ladder
	values  []int64 // that it can have, above its least
}

// noteAssigned remembers the sum of ladders, if it has not many more values than bounds.
func (e *Encoder) noteAssigned(sum *Sum, ladders []Ladder, bounds []logic.Bound) {
	beyond := sum.total + 1
	if top := bounds[len(bounds)-1]; top.Holds == logic.False {
		beyond = top.Value - sum.least
	}
	if values := valuesOf(sum.ladders, beyond, 2*len(bounds)+2); len(values) > 1 && len(ladders) > 1 {
		e.assigned[ladders[0][0].Lit] = assignedSum{sum, ladders, values}
	}
}

// valuesOf returns the values below beyond that the ladders can add up to, in order. It
// returns nil if there are more than limit.
func valuesOf(ladders []Ladder, beyond int64, limit int) []int64 {
	values := []int64{0}
	for _, ladder := range ladders {
		before := len(values)
		var height int64
		for _, rung := range ladder {
			height += rung.Weight
			for _, value := range values[:before] {
				if value+height < beyond {
					values = append(values, value+height)
				}
			}
		}
		slices.Sort(values)
		values = slices.Compact(values)
		if len(values) > limit {
			return nil
		}
	}
	return values
}

// nest replaces most ladders of sum by one, if they are those of an assigned sum.
func (e *Encoder) nest(sum *Sum) error {
	byFirst := map[logic.Lit]Ladder{}
	for _, ladder := range sum.ladders {
		byFirst[ladder[0].Lit] = ladder
	}
	isMissing := func(ladder Ladder) bool { return !slices.Equal(byFirst[ladder[0].Lit], ladder) }
	var inner assignedSum
	for _, ladder := range sum.ladders {
		if a := e.assigned[ladder[0].Lit]; len(a.ladders) > len(inner.ladders) && !slices.ContainsFunc(a.ladders, isMissing) {
			inner = a
		}
	}
	if 4*len(inner.ladders) < 3*len(sum.ladders) || inner.sum == nil || len(byFirst) < len(sum.ladders) {
		return nil
	}
	total, err := inner.ladder()
	if err != nil {
		return err
	}
	for _, ladder := range inner.ladders {
		delete(byFirst, ladder[0].Lit)
	}
	sum.ladders = append(slices.DeleteFunc(slices.Clone(sum.ladders), isMissing), total)
	sum.total = logic.Total(slices.Concat(sum.ladders...))
	return nil
}

func (a assignedSum) ladder() (ladder Ladder, err error) {
	for i, value := range a.values[1:] {
		rung, err := a.sum.Reaches(a.sum.least + value)
		if err != nil {
			return nil, err
		}
		ladder = append(ladder, logic.Term{Lit: rung, Weight: value - a.values[i]})
	}
	return ladder, nil
}

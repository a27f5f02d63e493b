package eliminate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// subsumeAll lets each new unit and each changed clause remove and shorten others.
func (d *database) subsumeAll(b *budget.Budget) error {
	for {
		const batch = 100 * visitsPerStep // so that spending costs next to nothing
		if d.work >= batch {
			steps := d.work / visitsPerStep
			d.work = 0
			if err := b.Spend(steps); err != nil {
				return err
			}
		}
		switch {
		case d.refuted:
			return nil
		case len(d.newUnits) > 0:
			d.applyUnit(pop(&d.newUnits))
		case len(d.changed) > 0:
			d.subsumeBy(pop(&d.changed))
		default:
			return nil
		}
	}
}

func pop[T any](stack *[]T) T {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}

func (d *database) applyUnit(l logic.Lit) {
	for _, c := range d.clausesWith(l) {
		d.remove(c)
	}
	for _, c := range d.clausesWith(l.Not()) {
		d.shorten(c, l.Not())
	}
	d.occurrences[l] = nil
	d.occurrences[l.Not()] = nil
}

// maxOccurrences is the most clauses that one clause is compared with.
const maxOccurrences = 500

// subsumeBy compares c with the other clauses of its rarest variable.
func (d *database) subsumeBy(c clauseID) {
	if d.isRemoved(c) {
		return
	}
	literals := d.literalsOf(c)
	count := func(l logic.Lit) int32 { return d.counts[l] + d.counts[l.Not()] }
	rarest := slices.MinFunc(literals, func(a, b logic.Lit) int { return int(count(a) - count(b)) })
	if count(rarest) > maxOccurrences {
		return
	}
	d.mark(literals)
	own := d.clauses[c]
	for _, l := range []logic.Lit{rarest, rarest.Not()} {
		// Backwards, since a clause that loses l leaves this list.
		for i := len(d.clausesWith(l)) - 1; i >= 0; i-- {
			other := d.occurrences[l][i]
			if own.variables&^d.clauses[other].variables == 0 && other != c && d.clauses[other].size >= own.size {
				d.subsume(other, int(own.size))
			}
		}
	}
}

// subsume removes or shortens c by the marked clause, which has so many literals.
func (d *database) subsume(c clauseID, size int) {
	same := 0
	opposite := logic.True
	d.work += len(d.literalsOf(c))
	for _, l := range d.literalsOf(c) {
		if d.isMarked(l) {
			same++
		} else if d.isMarked(l.Not()) {
			opposite = l
		}
	}
	if same == size {
		d.remove(c)
	} else if same == size-1 && opposite != logic.True {
		place := slices.Index(d.occurrences[opposite], c)
		d.work += place / 4
		d.occurrences[opposite] = slices.Delete(d.occurrences[opposite], place, place+1)
		d.shorten(c, opposite)
	}
}

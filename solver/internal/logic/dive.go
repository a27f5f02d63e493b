package logic

import "slices"

// A dive searches depth first, and always decides a literal of the clause that
// has the fewest left.
type dive struct {
	*Propagator
	long     [][]Lit
	longOf   table[int32]
	left     []int32 // by long clause: its literals that are not false, and a lot for each true one
	deadline int     // of Work
}

const satisfied = 1 << 12

// Dive returns an assignment that satisfies the long clauses of problem without a
// conflict, or nil after so much work. It leaves p as it was.
// A puzzle with many solutions is filled this way sooner than gini could load it.
func (p *Propagator) Dive(problem *Problem, work int) Model {
	d := &dive{Propagator: p, deadline: p.Work + work}
	for clause := range problem.Clauses() {
		if 2 < len(clause) && len(clause) < satisfied {
			d.long, d.left = append(d.long, clause), append(d.left, int32(len(clause)))
		}
	}
	d.longOf = newTable(len(p.Model), func(add func(Lit, int32)) {
		for i, clause := range d.long {
			for _, l := range clause {
				add(l, int32(i))
			}
		}
	})
	defer p.Undo(p.Mark())
	if d.search(0) {
		return slices.Clone(p.Model)
	}
	return nil
}

// search goes on from an assignment of which trail[:counted] is in d.left.
func (d *dive) search(counted int) bool {
	start := counted
	for d.Work < d.deadline && d.Propagate() {
		d.count(d.trail[counted:], 1)
		counted = d.Mark()
		l := d.choose()
		if l == True {
			return true
		}
		if d.Assign(l); d.search(counted) {
			return true
		}
		d.Undo(counted)
		d.Assign(l.Not())
	}
	d.count(d.trail[start:counted], -1)
	return false
}

func (d *dive) count(literals []Lit, sign int32) {
	for _, l := range literals {
		for _, clause := range d.longOf.of(l) {
			d.left[clause] += sign * satisfied
		}
		for _, clause := range d.longOf.of(l.Not()) {
			d.left[clause] -= sign
		}
	}
}

// choose returns the first open literal of the tightest clause, or True.
func (d *dive) choose() Lit {
	best, fewest := -1, int32(satisfied)
	for i, left := range d.left {
		if left < fewest {
			if best, fewest = i, left; left == 2 {
				break
			}
		}
	}
	if d.Work += len(d.left) / 16; best < 0 {
		return True
	}
	return d.long[best][slices.IndexFunc(d.long[best], d.Model.IsOpen)]
}

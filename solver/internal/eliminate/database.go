package eliminate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A database holds clauses that can be looked up by literal, shortened and removed.
type database struct {
	literals    []logic.Lit
	clauses     []clause
	occurrences [][]clauseID // by literal; removed clauses stay until clausesWith drops them
	counts      []int32      // by literal: the clauses that have it
	touched     []bool       // by variable: it has lost or gained a clause

	units    logic.Model
	newUnits []logic.Lit // that are still in other clauses
	changed  []clauseID  // that may subsume others
	refuted  bool

	marks []uint32 // by literal: the last stamp under which it was marked
	stamp uint32
	work  int
}

type clauseID int32

type clause struct {
	start     uint32
	size      int32  // 0 once it is removed
	variables uint32 // has bit v%32 for each variable v, to rule out subsumption at a glance
}

func newDatabase(clauses *flat.Lists[logic.Lit], vars int) *database {
	d := &database{
		literals:    make([]logic.Lit, 0, clauses.Size()+clauses.Size()/2),
		clauses:     make([]clause, 0, clauses.Len()+clauses.Len()/2),
		occurrences: make([][]clauseID, 2*vars+2),
		counts:      make([]int32, 2*vars+2),
		touched:     make([]bool, vars+1),
		units:       logic.NewModel(vars),
		marks:       make([]uint32, 2*vars+2),
	}
	for clause := range clauses.All() {
		for _, l := range clause {
			d.counts[l]++
		}
	}
	room := make([]clauseID, clauses.Size()) // one allocation in place of millions
	for l, count := range d.counts {
		d.occurrences[l] = room[:0:count]
		room = room[count:]
	}
	clear(d.counts)
	for clause := range clauses.All() {
		d.add(clause)
	}
	return d
}

func (d *database) literalsOf(c clauseID) []logic.Lit {
	return d.literals[d.clauses[c].start:][:d.clauses[c].size]
}

func (d *database) isRemoved(c clauseID) bool { return d.clauses[c].size == 0 }

func (d *database) clausesWith(l logic.Lit) []clauseID {
	d.work += len(d.occurrences[l])
	if len(d.occurrences[l]) > int(d.counts[l]) {
		d.occurrences[l] = slices.DeleteFunc(d.occurrences[l], d.isRemoved)
	}
	return d.occurrences[l]
}

// mark makes these the only marked literals.
func (d *database) mark(literals []logic.Lit) {
	d.stamp++
	for _, l := range literals {
		d.marks[l] = d.stamp
	}
}

func (d *database) isMarked(l logic.Lit) bool { return d.marks[l] == d.stamp }

// add adds a clause, without repeats and what the units say of it.
func (d *database) add(literals []logic.Lit) {
	d.work += 4 * len(literals)
	d.mark(nil)
	start := len(d.literals)
	for _, l := range literals {
		if d.units.IsTrue(l) || d.isMarked(l.Not()) {
			d.literals = d.literals[:start]
			return
		}
		if d.units.IsOpen(l) && !d.isMarked(l) {
			d.marks[l] = d.stamp
			d.literals = append(d.literals, l)
		}
	}
	if len(d.literals) == start {
		d.refuted = true
		return
	}
	c := clauseID(len(d.clauses))
	d.clauses = append(d.clauses, clause{start: uint32(start), size: int32(len(d.literals) - start)})
	for _, l := range d.literalsOf(c) {
		d.occurrences[l] = append(d.occurrences[l], c)
		d.counts[l]++
		d.touched[l.Var()] = true
	}
	d.noteChange(c)
}

// noteChange follows the adding or shortening of c. A unit moves to d.units.
func (d *database) noteChange(c clauseID) {
	literals := d.literalsOf(c)
	if len(literals) == 1 {
		d.addUnit(literals[0])
		d.remove(c)
		return
	}
	d.clauses[c].variables = 0
	for _, l := range literals {
		d.clauses[c].variables |= 1 << (l.Var() % 32)
	}
	d.changed = append(d.changed, c)
}

func (d *database) addUnit(l logic.Lit) {
	if d.units.IsFalse(l) {
		d.refuted = true
	} else if d.units.IsOpen(l) {
		d.units.Set(l)
		d.newUnits = append(d.newUnits, l)
	}
}

func (d *database) remove(c clauseID) {
	for _, l := range d.literalsOf(c) {
		d.counts[l]--
		d.touched[l.Var()] = true
	}
	d.clauses[c].size = 0
}

// shorten takes l out of c. It leaves the occurrences of l to the caller.
func (d *database) shorten(c clauseID, l logic.Lit) {
	literals := d.literalsOf(c)
	d.work += len(literals)
	literals[slices.Index(literals, l)] = literals[len(literals)-1]
	d.clauses[c].size--
	d.counts[l]--
	d.touched[l.Var()] = true
	d.noteChange(c)
}

// remaining returns the units and the other clauses.
func (d *database) remaining() (clauses flat.Lists[logic.Lit]) {
	if d.refuted {
		clauses.Add()
		return clauses
	}
	for l := logic.Lit(2); int(l) < len(d.units); l++ {
		if d.units.IsTrue(l) {
			clauses.Add(l)
		}
	}
	for c := range clauseID(len(d.clauses)) {
		if !d.isRemoved(c) {
			clauses.Add(d.literalsOf(c)...)
		}
	}
	return clauses
}

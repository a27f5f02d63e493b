package basic

import "github.com/gringo-lite/gringo-lite/solver/internal/flat"

// Unread is the rules that [Program.Split] has taken out of a program.
type Unread struct {
	// HasLoop says that one of their atoms depends on itself.
	HasLoop bool

	isRead    []bool                     // by atom
	component []int32                    // by atom
	steps     []step                     // each after those of the components that it depends on
	usesOf    flat.Table[Literal, int32] // the steps in an atom's own component that need it
}

// A step is a normal rule, or else a sum.
type step struct {
	component int32
	head      Literal
	body      []Literal
	sum       *Sum
}

// Has reports whether the atom of l is unread.
func (u *Unread) Has(l Literal) bool { return !u.isRead[l.Atom()] }

func (u *Unread) isRecursive(s step, l Literal) bool {
	return u.component[l.Atom()] == s.component
}

func (u *Unread) indexUses() {
	u.usesOf = flat.NewTable(len(u.isRead), func(add func(Literal, int32)) {
		for i, s := range u.steps {
			for _, l := range s.body {
				if u.isRecursive(s, l) {
					add(l, int32(i))
				}
			}
		}
	})
}

// A derivation finds the unread atoms of one answer, component by component.
type derivation struct {
	*Unread
	isInAnswer func(Literal) bool
	derived    []bool    // by atom
	queue      []Literal // the derived atoms whose uses have not heard of them
	missing    []int32   // by step: the literals of its body that are not known to hold
}

// Derive returns, by atom, the unread ones that follow from the read atoms of an answer.
func (u *Unread) Derive(isInAnswer func(atom Literal) bool) []bool {
	d := &derivation{Unread: u, isInAnswer: isInAnswer, derived: make([]bool, len(u.isRead)), missing: make([]int32, len(u.steps))}
	for i, s := range u.steps {
		if s.sum != nil {
			d.addUp(s.sum)
			continue
		}
		for _, l := range s.body {
			if u.isRecursive(s, l) || !d.holds(l) {
				d.missing[i]++
			}
		}
		d.fire(int32(i))
		if i+1 == len(u.steps) || u.steps[i+1].component != s.component {
			d.finishComponent()
		}
	}
	return d.derived
}

func (d *derivation) holds(l Literal) bool {
	if d.Has(l) {
		return d.derived[l.Atom()] == (l > 0)
	}
	return d.isInAnswer(l.Atom()) == (l > 0)
}

func (d *derivation) addUp(sum *Sum) {
	var total int64
	for i, l := range sum.Literals {
		if d.holds(l) {
			total += sum.Weights[i]
		}
	}
	for _, t := range sum.Thresholds {
		d.derived[t.Atom] = total >= t.Bound
	}
}

func (d *derivation) fire(step int32) {
	if head := d.steps[step].head; d.missing[step] == 0 && !d.derived[head] {
		d.derived[head] = true
		d.queue = append(d.queue, head)
	}
}

func (d *derivation) finishComponent() {
	for i := 0; i < len(d.queue); i++ {
		for _, step := range d.usesOf.Of(d.queue[i]) {
			d.missing[step]--
			d.fire(step)
		}
	}
	d.queue = d.queue[:0]
}

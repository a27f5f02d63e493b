package domain

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
)

// An incremental program is grounded step by step, and a step must not see the atoms of
// later ones. So its domain remembers when each atom came.

// never is the step of what has not happened.
const never = 1<<31 - 1

// A history says in which steps the atoms changed their status.
type history struct {
	step    int32           // that is being grounded
	dates   []dates         // by atom
	rewound bool            // the steps are being gone through again
	pending [][]ground.Atom // then by relation: the atoms of the steps to come
}

type dates struct{ possible, fact int32 }

func (h *history) of(a ground.Atom) dates {
	if int(a) < len(h.dates) {
		return h.dates[a]
	}
	return dates{never, never}
}

func (h *history) record(a ground.Atom, status Status) {
	if h.rewound {
		return
	}
	for int(a) >= len(h.dates) {
		h.dates = rows.Push(h.dates, dates{never, never})
	}
	h.dates[a].possible = min(h.dates[a].possible, h.step)
	if status == Fact {
		h.dates[a].fact = h.step
	}
}

// BeginStep lets all relations grow again. After [Domain.Rewind], they instead get the
// atoms that this step has given them before.
func (d *Domain) BeginStep(step int) {
	if d.history == nil {
		d.history = &history{}
	}
	h := d.history
	h.step = int32(step)
	for _, r := range d.Relations {
		r.Complete = h.rewound
	}
	for number, atoms := range h.pending {
		for len(atoms) > 0 && h.of(atoms[0]).possible == h.step {
			status := Possible
			if h.of(atoms[0]).fact == h.step {
				status = Fact
			}
			d.Derive(d.Relations[number], atoms[0], status)
			atoms = atoms[1:]
		}
		h.pending[number] = atoms
	}
}

// Refute notes that the possible atom a is in no answer set. It stays in its relation.
func (d *Domain) Refute(a ground.Atom) { d.statuses[a] = Refuted }

// Reopen makes the refuted atom a possible again.
func (d *Domain) Reopen(a ground.Atom) { d.statuses[a] = Possible }

// Rewind makes all atoms impossible, so that the steps can be gone through again.
func (d *Domain) Rewind() {
	d.history.rewound = true
	d.statuses = nil
	for _, r := range d.Relations {
		d.history.pending = append(d.history.pending, r.Atoms)
		r.Atoms = nil
		r.facts = 0
	}
}

// PossibleSince returns the step in which a became possible. It is beyond all steps
// if there is none.
func (d *Domain) PossibleSince(a ground.Atom) int { return int(d.history.of(a).possible) }

// FactSince is like [Domain.PossibleSince], for the step in which a became a fact.
func (d *Domain) FactSince(a ground.Atom) int { return int(d.history.of(a).fact) }

// MayComeLater reports whether a is impossible in this step, but maybe not in a later
// one. No rule of this step may then mention it. Its relation must be complete.
func (d *Domain) MayComeLater(a ground.Atom) bool {
	h := d.history
	if h == nil {
		return false
	}
	since := h.of(a).possible
	return since > h.step && (!h.rewound || since != never)
}

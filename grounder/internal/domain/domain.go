// Package domain keeps the atoms that may be true, by predicate.
//
// The grounder overestimates the answer sets from the bottom up. Every atom starts as
// [Impossible]. It becomes [Possible] when it is in the head of a ground rule, and a
// [Fact] when it follows from facts alone. No atom becomes impossible again. After
//
//	a.   { b }.   c :- a, b.   d :- e.
//
// a is a fact, b and c are possible, and d and e are impossible.
//
// A [Relation] lists the atoms of one predicate in the order in which they became
// possible. So "what is new since I last looked" is always the end of that list.
package domain

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Status is what is known of an atom.
type Status uint8

// The statuses, in the order in which an atom can pass through them.
const (
	Impossible Status = iota // no rule derives it, so far
	Possible
	Refuted // it has rules, but a screen or an earlier step has found it to be false
	Fact
)

// A Relation holds the atoms of one predicate that may be true.
type Relation struct {
	Signature ast.Signature
	Number    int           // its position in [Domain.Relations]
	Atoms     []ground.Atom // only ever appended to
	Complete  bool          // no more atoms will come
	Defined   bool          // it is in a fact or a head, or declared with #defined
	IsGoal    bool          // of an incremental program, so that any step may add rules for its atoms

	facts int // how many of Atoms are facts
}

// IsCertain reports whether r is complete and has only facts.
func (r *Relation) IsCertain() bool { return r.Complete && r.facts == len(r.Atoms) }

// A Domain holds the relations of a program.
type Domain struct {
	// Relations are in the order in which they were first asked for.
	Relations []*Relation

	bySignature map[ast.Signature]*Relation
	statuses    []Status // by atom
	history     *history // nil unless there are steps
}

// New returns a domain in which all atoms are impossible.
func New() *Domain { return &Domain{bySignature: map[ast.Signature]*Relation{}} }

// Relation returns the relation of a predicate, and adds it if it is new.
func (d *Domain) Relation(signature ast.Signature) *Relation {
	r := d.bySignature[signature]
	if r == nil {
		r = &Relation{Signature: signature, Number: len(d.Relations)}
		d.bySignature[signature] = r
		d.Relations = append(d.Relations, r)
	}
	return r
}

// Status returns what is known of a. The atom 0, which is none, is impossible.
func (d *Domain) Status(a ground.Atom) Status {
	if uint(a) < uint(len(d.statuses)) {
		return d.statuses[a]
	}
	return Impossible
}

// Derive raises the status of a, an atom of r, to at least the given one.
func (d *Domain) Derive(r *Relation, a ground.Atom, status Status) {
	for int(a) >= len(d.statuses) {
		d.statuses = rows.Push(d.statuses, Impossible)
	}
	before := d.statuses[a]
	if status <= before {
		return
	}
	d.statuses[a] = status
	if d.history != nil {
		d.history.record(a, status)
	}
	if before == Impossible {
		r.Atoms = rows.Push(r.Atoms, a)
	}
	if status == Fact {
		r.facts++
	}
}

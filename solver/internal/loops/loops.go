// Package loops tells the stable models from the other supported ones.
//
// The two differ only where atoms depend positively on one another. In
//
//	a :- b.   b :- a.   a :- c.
//
// a and b support each other even if c is false, but nothing founds them. A set of
// atoms is unfounded if each rule for one of them is blocked, or needs one of them.
// A supported model is stable exactly if no set of true atoms is unfounded.
//
// There are two ways to make a search respect that:
//
//   - [Sources] follows our own search step by step, and makes unfounded atoms false
//     at once.
//   - gini cannot be followed, so a [Checker] looks at its assignments afterwards. For
//     each unfounded loop it gives a loop formula, here "if a or b, then c". A component
//     that needs many can get an order in their place: see [Loops.WriteOrder].
//
// Both find the founded atoms as a least fixpoint. That is not enough if a disjunction
// has two atoms in one component, which is called a head cycle. There the checker
// searches for a smaller model of the reduct.
package loops

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// An Atom is the number of an atom on a loop. Those of one component are neighbours.
type Atom int32

// A Rule is a rule as one component sees it. It founds its heads if the weights of
// its founded Inside atoms and its true Outside literals reach Bound. A conjunction
// has no Outside, since Body says as much, and needs all of Inside.
type Rule struct {
	Body       logic.Lit
	Choice     bool
	Heads      []Atom
	OtherHeads []logic.Lit // of a disjunction, outside the component: a true one blocks the rule
	Inside     []Need      // the positive body atoms in the component
	Outside    []logic.Term
	Bound      int64
}

// A Need is a weighted atom.
type Need struct {
	Atom   Atom
	Weight int64
}

// Loops is the cyclic components of a program's positive dependency graph, with their
// rules. A tight program has none. It never changes, so searches can share it.
type Loops struct {
	lits       []logic.Lit // by atom
	components []component

	// The rules, field by field:
	rules      []ruleRow
	heads      flat.Lists[Atom]
	otherHeads flat.Lists[logic.Lit]
	inside     flat.Lists[Need]
	outside    flat.Lists[logic.Term]

	rulesOf flat.Table[Atom, ruleID] // that have it in their head
	usesOf  flat.Table[Atom, use]    // that have it inside their body
}

type ruleID int32

type ruleRow struct {
	bound  int64
	body   logic.Lit
	choice bool
}

type use struct {
	rule   ruleID
	weight int64
}

// A component is the atoms from first up to end.
type component struct {
	first, end Atom
	headCycle  bool
}

func (c component) atoms() []Atom {
	atoms := make([]Atom, 0, c.end-c.first)
	for a := c.first; a < c.end; a++ {
		atoms = append(atoms, a)
	}
	return atoms
}

// Components returns the number of cyclic components.
func (l *Loops) Components() int { return len(l.components) }

// HeadCycles returns how many components have a head cycle.
func (l *Loops) HeadCycles() (count int) {
	for _, c := range l.components {
		if c.headCycle {
			count++
		}
	}
	return count
}

// Literals yields each literal that a loop formula may have.
func (l *Loops) Literals(yield func(logic.Lit) bool) {
	for _, c := range l.components {
		for _, lit := range l.literalsOf(c) {
			if !yield(lit) {
				return
			}
		}
	}
}

// literalsOf returns the literals on which the stability of c depends.
func (l *Loops) literalsOf(c component) []logic.Lit {
	literals := slices.Clone(l.lits[c.first:c.end])
	for _, r := range l.rulesFor(c.atoms()) {
		literals = append(literals, l.rules[r].body)
		literals = append(literals, l.otherHeads.At(int(r))...)
		literals = append(literals, logic.Literals(l.outside.At(int(r)))...)
	}
	return literals
}

// rulesFor returns the rules with one of the atoms in their head.
func (l *Loops) rulesFor(atoms []Atom) (rules []ruleID) {
	for _, a := range atoms {
		rules = append(rules, l.rulesOf.Of(a)...)
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

func (l *Loops) componentOf(a Atom) int {
	i, _ := slices.BinarySearchFunc(l.components, a, func(c component, a Atom) int { return int(c.end - 1 - a) })
	return i
}

// A Builder makes [Loops]: first all components with their atoms, then the rules.
type Builder struct{ loops Loops }

// StartComponent opens the component that the next atoms belong to.
func (b *Builder) StartComponent() {
	next := Atom(len(b.loops.lits))
	b.loops.components = append(b.loops.components, component{first: next, end: next})
}

// AddAtom adds an atom that is true if lit is.
func (b *Builder) AddAtom(lit logic.Lit) Atom {
	b.loops.lits = append(b.loops.lits, lit)
	b.loops.components[len(b.loops.components)-1].end++
	return Atom(len(b.loops.lits) - 1)
}

// AddRule adds a copy of r.
func (b *Builder) AddRule(r Rule) {
	l := &b.loops
	l.rules = append(l.rules, ruleRow{r.Bound, r.Body, r.Choice})
	l.heads.Add(r.Heads...)
	l.otherHeads.Add(r.OtherHeads...)
	l.inside.Add(r.Inside...)
	l.outside.Add(r.Outside...)
	if !r.Choice && len(r.Heads) > 1 {
		l.components[l.componentOf(r.Heads[0])].headCycle = true
	}
}

// Loops returns what has been added.
func (b *Builder) Loops() *Loops {
	l := b.loops
	l.rulesOf = flat.NewTable(len(l.lits), func(add func(Atom, ruleID)) {
		for r := range l.rules {
			for _, head := range l.heads.At(r) {
				add(head, ruleID(r))
			}
		}
	})
	l.usesOf = flat.NewTable(len(l.lits), func(add func(Atom, use)) {
		for r := range l.rules {
			for _, need := range l.inside.At(r) {
				add(need.Atom, use{ruleID(r), need.Weight})
			}
		}
	})
	return &l
}

package basic

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

type lowerer struct {
	*Program
	source *ground.Program
	budget *budget.Budget
	origin ground.Origin // of the statement at hand
	work   int           // not yet spent
	terms  int64         // in all sums so far
	limit  int64         // on these
	// supported says that the supported models are to be kept, in place of the stable ones.
	supported bool
	// exports says that the Externals are to stay declarations, in place of their rules.
	exports bool

	circle     []int32                   // by ground atom: the same for atoms that copy one another; may be nil
	negations  map[Literal]Literal       // for "not a", the literal "not not a"
	uses       map[*ground.Element]int32 // how many formulas have the elements that start here
	sets       map[elementsKey]*tupleSet // of those that several have
	spare      *tupleSet                 // one that is no longer needed
	weights    []int64                   // of the sum being built
	ones       []int64                   // the weights of all counts
	tupleAt    []int32                   // by symbol: its place in the tuple set being built
	marks      map[Literal]mark          // of thresholds; nil if no cost needs them
	recursions *recursions               // found when first needed
}

// Lower returns the basic program for source. If its sums would have more than limit
// terms, the error is [logic.TooLarge].
func Lower(b *budget.Budget, source *ground.Program, limit int64, t tuning.Tuning) (*Program, error) {
	l := newLowerer(b, source, limit, t)
	if t.Uses(tuning.Copies) {
		l.circle = findCircles(source, t)
	}
	return l.lower()
}

func newLowerer(b *budget.Budget, source *ground.Program, limit int64, t tuning.Tuning) *lowerer {
	l := &lowerer{
		Program:   &Program{Atoms: 1, Of: make([]Literal, source.Atoms()+1)},
		source:    source,
		budget:    b,
		limit:     limit,
		negations: map[Literal]Literal{},
		sets:      map[elementsKey]*tupleSet{},
	}
	if t.Uses(tuning.SharedBodies) {
		l.shared = map[uint64]Body{}
	}
	if t.Uses(tuning.OrderedCosts) && len(source.Costs) > 0 {
		l.marks = map[Literal]mark{}
	}
	if t.Uses(tuning.SharedSums) {
		l.countUses()
	}
	return l
}

func (l *lowerer) lower() (*Program, error) {
	l.nameAtoms()
	var body []Literal
	for rule := range l.source.Rules() {
		if l.exports && l.source.SetsExternal(rule) {
			continue
		}
		if l.isInCircle(rule) {
			l.HasCircle = true
			continue
		}
		l.origin = rule.Origin
		body = l.appendAll(body[:0], rule.Body)
		if l.supported {
			l.supportingRule(rule, body)
		} else {
			l.rule(rule.Head, body)
		}
		if err := l.check(); err != nil {
			return nil, err
		}
	}
	if err := l.outputs(); err != nil {
		return nil, err
	}
	if err := l.costs(); err != nil {
		return nil, err
	}
	for _, a := range l.source.Projected {
		l.Projected = append(l.Projected, l.Of[a])
	}
	l.shared = nil
	return l.Program, nil
}

// check is called after each statement.
func (l *lowerer) check() error {
	if l.terms > l.limit {
		return logic.TooLarge{Origin: int32(l.origin)}
	}
	const batch = 256 // statements or elements, so that spending costs next to nothing
	l.work++
	if l.work < batch {
		return nil
	}
	steps := l.work
	l.work = 0
	return l.budget.Spend(steps)
}

func (l *lowerer) countUses() {
	var firsts []*ground.Element
	for a := ground.Atom(1); int(a) <= l.source.Atoms(); a++ {
		if f := l.source.Formula(a); f != nil && f.Kind == ground.Aggregate && len(f.Elements) > 1 {
			firsts = append(firsts, &f.Elements[0])
		}
	}
	l.uses = make(map[*ground.Element]int32, len(firsts))
	for _, first := range firsts {
		l.uses[first]++
	}
}

// nameAtoms numbers the user's atoms in the grounder's order, which puts a guess
// before what follows from it. It also makes room for the rules, since growing their
// tables takes longer than filling them.
func (l *lowerer) nameAtoms() {
	rules := 1
	heads := 1
	derivable := make([]bool, len(l.Of))
	for rule := range l.source.Rules() {
		rules++
		for _, head := range l.source.Derivable(rule) {
			derivable[head.Atom()] = true
			heads++
		}
	}
	for _, x := range l.source.Externals {
		derivable[x.Atom] = true
	}
	named := make([]Literal, len(l.circle))
	for a := ground.Atom(1); int(a) <= l.source.Atoms(); a++ {
		switch {
		case l.source.IsFact(a):
			l.Of[a] = True
		case l.source.Formula(a) != nil:
			rules += 2 // a guess
		case derivable[a]:
			l.Of[a] = l.atomFor(a, named)
		default:
			l.Of[a] = False
		}
	}
	l.heads.Reserve(rules, heads)
	l.heads.Add(True)
	l.bodyOf = append(make([]Body, 0, rules), l.addBody(nil, true))
}

func (l *lowerer) literal(literal ground.Literal) Literal {
	a := literal.Atom()
	if l.Of[a] == 0 {
		l.Of[a] = l.formula(a)
	}
	result := l.Of[a]
	for range literal.Sign() {
		result = l.not(result)
	}
	return result
}

func (l *lowerer) appendAll(out []Literal, literals []ground.Literal) []Literal {
	for _, literal := range literals {
		out = append(out, l.literal(literal))
	}
	return out
}

// not returns "not literal". Two nots do not cancel: a supports, not not a does not.
func (l *lowerer) not(literal Literal) Literal {
	if literal >= False {
		return -literal
	}
	if l.negations[literal] == 0 {
		atom := l.newAtom()
		l.define(atom, literal)
		l.negations[literal] = -atom
	}
	return l.negations[literal]
}

func (l *lowerer) define(atom Literal, body ...Literal) {
	l.addRule([]Literal{atom}, body...)
}

// and returns a literal for the conjunction. Like or, it changes its argument.
func (l *lowerer) and(literals ...Literal) Literal {
	literals = slices.DeleteFunc(literals, func(literal Literal) bool { return literal == True })
	switch {
	case slices.Contains(literals, False):
		return False
	case len(literals) == 0:
		return True
	case len(literals) == 1:
		return literals[0]
	}
	atom := l.newAtom()
	l.define(atom, literals...)
	return atom
}

func (l *lowerer) or(literals ...Literal) Literal {
	literals = slices.DeleteFunc(literals, func(literal Literal) bool { return literal == False })
	switch {
	case slices.Contains(literals, True):
		return True
	case len(literals) == 0:
		return False
	case len(literals) == 1:
		return literals[0]
	}
	atom := l.newAtom()
	for _, literal := range literals {
		l.define(atom, literal)
	}
	return atom
}

// all returns a literal for the conjunction of the ground literals in both lists.
func (l *lowerer) all(some, more []ground.Literal) Literal {
	switch { // the common cases, by far
	case len(some) == 0 && len(more) == 1:
		return l.literal(more[0])
	case len(some) == 1 && len(more) == 0:
		return l.literal(some[0])
	}
	var buffer [4]Literal
	return l.and(l.appendAll(l.appendAll(buffer[:0], some), more)...)
}

func (l *lowerer) rule(head []ground.Literal, body []Literal) {
	atoms := make([]Literal, 0, 4)
	for _, literal := range head {
		switch f := l.source.Formula(literal.Atom()); {
		case f != nil && f.Kind == ground.Aggregate:
			l.choice(literal.Atom(), body)
			return
		case f != nil:
			for _, e := range f.Elements {
				atoms = append(atoms, l.disjunct(literal.Atom(), e))
			}
		case literal.Sign() == ast.Positive:
			atoms = append(atoms, l.literal(literal))
		default: // it derives nothing, so the rule matters only when it is false
			body = append(body, l.literal(literal.Not()))
		}
	}
	slices.Sort(atoms)
	l.addRule(slices.Compact(atoms), body...)
}

// choice splits a head aggregate into free choices and a constraint.
func (l *lowerer) choice(head ground.Atom, body []Literal) {
	f := l.source.Formula(head)
	unconditional := make([]Literal, 0, 64) // on the stack, and enough for most choices
	for i := range f.Elements {
		e := &f.Elements[i]
		if len(e.Literals) == 0 || e.Literals[0].Sign() != ast.Positive {
			continue
		}
		if atom := l.literal(e.Literals[0]); len(e.Condition) == 0 {
			unconditional = append(unconditional, atom)
		} else {
			body = append(body[:0:0], l.and(slices.Clone(body)...))
			l.addChoice([]Literal{atom}, l.appendAll(body, e.Condition)...)
		}
	}
	l.addChoice(unconditional, body...)
	l.requireBounds(f, body)
}

// requireBounds adds the constraints for the guards of a head aggregate.
func (l *lowerer) requireBounds(f *ground.Formula, body []Literal) {
	if len(f.Guards) > 0 {
		for _, holds := range l.guards(f, 0) {
			l.addRule(nil, append(body, -holds)...) // in a constraint, two nots do cancel
		}
	}
}

// disjunct returns an atom for "Literals : Condition" in a head. That says that
// the condition holds and implies the literals, but does not derive it.
func (l *lowerer) disjunct(head ground.Atom, e ground.Element) Literal {
	if len(e.Condition) == 0 && len(e.Literals) == 1 && e.Literals[0].Sign() == ast.Positive {
		return l.literal(e.Literals[0])
	}
	atom := l.newAtom()
	condition := l.all(e.Condition, nil)
	for _, literal := range e.Literals {
		l.rule([]ground.Literal{literal}, []Literal{atom, condition})
	}
	l.addRule(nil, atom, -condition)
	conclusion := l.all(e.Literals, nil)
	if l.isRecursive(head, e.Condition) {
		conclusion = l.implication(head, e.Condition, conclusion)
	}
	l.define(atom, conclusion, l.not(l.not(condition)))
	return atom
}

func (l *lowerer) formula(a ground.Atom) Literal {
	f := l.source.Formula(a)
	if f.Kind == ground.Aggregate {
		return l.and(l.guards(f, a)...)
	}
	var parts []Literal
	for _, e := range f.Elements {
		if f.Kind == ground.Projection {
			parts = append(parts, l.all(e.Condition, nil))
		} else {
			parts = append(parts, l.implication(a, e.Condition, l.or(l.appendAll(nil, e.Literals)...)))
		}
	}
	if f.Kind == ground.Projection {
		return l.or(parts...)
	}
	return l.and(parts...)
}

func (l *lowerer) outputs() error {
	ways := map[symbol.Symbol][]Literal{}
	l.Outputs = make([]Output, 0, l.Atoms)
	for _, shown := range l.source.Terms {
		ways[shown.Term] = append(ways[shown.Term], l.all(shown.Body, nil))
		if err := l.check(); err != nil {
			return err
		}
	}
	isShown := l.source.ShownFilter()
	for a := ground.Atom(1); int(a) <= l.source.Atoms(); a++ {
		if l.Of[a] == False || !isShown(a) {
			continue
		}
		s := l.source.Symbol(a)
		if len(ways) > 0 && ways[s] != nil {
			ways[s] = append(ways[s], l.Of[a])
		} else {
			l.Outputs = append(l.Outputs, Output{s, l.Of[a]})
		}
	}
	for _, s := range slices.Sorted(maps.Keys(ways)) {
		l.Outputs = append(l.Outputs, Output{s, l.or(ways[s]...)})
	}
	return nil
}

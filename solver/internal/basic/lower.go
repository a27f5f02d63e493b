package basic

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

type lowerer struct {
	*Program
	source     *ground.Program
	negations  map[Literal]Literal           // for "not a", the literal "not not a"
	components []int32                       // of the ground atoms; found when first needed
	shared     map[*ground.Element]*tupleSet // by first element: the instances of an assignment have the same
	scratch    Rule                          // the weight rule being built
	tupleAt    []int32                       // by symbol: its place in the tuple set being built
}

// Lower returns the basic program for source.
func Lower(ctx context.Context, source *ground.Program) (*Program, error) {
	l := &lowerer{
		Program: &Program{Atoms: 1, Of: make([]Literal, source.Atoms()+1)}, source: source,
		negations: map[Literal]Literal{}, shared: map[*ground.Element]*tupleSet{},
	}
	rules, literals := 1, 1 // estimates, since growing these tables takes longer than filling them
	derivable := make([]bool, len(l.Of))
	for rule := range source.Rules() {
		rules, literals = rules+1, literals+len(rule.Head)+len(rule.Body)
		for _, head := range source.Derivable(rule) {
			derivable[head.Atom()] = true
		}
	}
	// Atoms keep the grounder's order, which puts a guess before what follows from it.
	for a := ground.Atom(1); int(a) <= source.Atoms(); a++ {
		if source.IsFact(a) {
			l.Of[a] = True
		} else if f := source.Formula(a); f == nil {
			l.Of[a] = False
			if derivable[a] {
				l.Of[a] = l.newAtom()
			}
		} else {
			rules, literals = rules+2*len(f.Guards), literals+(len(f.Elements)+4)*max(1, 2*len(f.Guards)-1)
		}
	}
	l.rows = append(make([]row, 0, rules), row{body: 1, end: 1, sum: normalRow})
	l.literals = append(make([]Literal, 0, literals), True)
	var body []Literal
	for rule := range source.Rules() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		body = l.appendAll(body[:0], rule.Body)
		l.rule(rule.Head, body)
	}
	l.outputs()
	l.costs()
	for _, a := range source.Projected {
		l.Projected = append(l.Projected, l.Of[a])
	}
	return l.Program, nil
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
	l.add(Rule{Head: []Literal{atom}, Body: body})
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
	if len(some) == 0 && len(more) == 1 { // the common case, by far
		return l.literal(more[0])
	}
	var buffer [4]Literal
	return l.and(l.appendAll(l.appendAll(buffer[:0], some), more)...)
}

func (l *lowerer) rule(head []ground.Literal, body []Literal) {
	var atoms []Literal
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
	l.add(Rule{Head: slices.Compact(atoms), Body: body})
}

// choice splits a head aggregate into free choices and a constraint.
func (l *lowerer) choice(head ground.Atom, body []Literal) {
	f := l.source.Formula(head)
	unconditional := make([]Literal, 0, len(f.Elements))
	for _, e := range f.Elements {
		if len(e.Literals) == 0 || e.Literals[0].Sign() != ast.Positive {
			continue
		}
		if atom := l.literal(e.Literals[0]); len(e.Condition) == 0 {
			unconditional = append(unconditional, atom)
		} else {
			body = append(body[:0:0], l.and(slices.Clone(body)...))
			l.add(Rule{Choice: true, Head: []Literal{atom}, Body: l.appendAll(body, e.Condition)})
		}
	}
	l.add(Rule{Choice: true, Head: unconditional, Body: body})
	if len(f.Guards) > 0 {
		for _, holds := range l.guards(f, 0) {
			l.add(Rule{Body: append(body, -holds)}) // in a constraint, two nots do cancel
		}
	}
}

// disjunct returns an atom for "Literals : Condition" in a head. That says that
// the condition holds and implies the literals, but does not derive it.
func (l *lowerer) disjunct(head ground.Atom, e ground.Element) Literal {
	if len(e.Condition) == 0 && len(e.Literals) == 1 && e.Literals[0].Sign() == ast.Positive {
		return l.literal(e.Literals[0])
	}
	atom, condition := l.newAtom(), l.all(e.Condition, nil)
	for _, literal := range e.Literals {
		l.rule([]ground.Literal{literal}, []Literal{atom, condition})
	}
	l.add(Rule{Body: []Literal{atom, -condition}})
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

func (l *lowerer) outputs() {
	ways := map[symbol.Symbol][]Literal{}
	l.Outputs = make([]Output, 0, l.Atoms)
	for _, shown := range l.source.Terms {
		ways[shown.Term] = append(ways[shown.Term], l.all(shown.Body, nil))
	}
	for a := ground.Atom(1); int(a) <= l.source.Atoms(); a++ {
		if l.Of[a] == False || !l.source.IsShown(a) {
			continue
		}
		if s := l.source.Symbol(a); ways[s] != nil {
			ways[s] = append(ways[s], l.Of[a])
		} else {
			l.Outputs = append(l.Outputs, Output{s, l.Of[a]})
		}
	}
	for _, s := range slices.Sorted(maps.Keys(ways)) {
		l.Outputs = append(l.Outputs, Output{s, l.or(ways[s]...)})
	}
}

func (l *lowerer) costs() {
	ways := map[symbol.Symbol][]Literal{}
	for _, cost := range l.source.Costs {
		ways[cost.Tuple] = append(ways[cost.Tuple], l.all(cost.Body, nil))
	}
	levels := map[int32]Level{}
	for _, tuple := range slices.Sorted(maps.Keys(ways)) {
		weight, priority := l.source.Charge(ground.Cost{Tuple: tuple})
		level := levels[priority]
		levels[priority] = Level{priority, append(level.Literals, l.or(ways[tuple]...)), append(level.Weights, int64(weight))}
	}
	for _, priority := range slices.Backward(slices.Sorted(maps.Keys(levels))) {
		l.Levels = append(l.Levels, levels[priority])
	}
}

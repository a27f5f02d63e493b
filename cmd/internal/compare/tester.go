package compare

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A mirror is one side's program, and on top of it a copy of the other's that tests
// each answer for stability. Where the copy would guess a visible atom, or read it
// under "not", it reads the answer, so it derives the least model of the reduct.
// It forbids nothing: a broken constraint derives a fault, and so does a visible
// atom on which the copy and the answer disagree.
//
// A copy without a fault is an answer set of the other side. So if each answer has
// a copy and no copy has a fault, the other side accepts them all. The converse
// fails where hidden atoms are guessed, so a fault is only a lead.
type mirror struct {
	*ground.Program
	statements []*statement

	other     *side
	translate func(symbol.Symbol) symbol.Symbol
	answer    map[ground.Atom]ground.Atom // for each visible atom of other
	copies    []ground.Atom               // by atom of other
	elements  map[elementsKey][]ground.Element
	byOrigin  map[ground.Origin]*statement

	edges, strict []graph.Edge // of the copy; the strict ones need not be monotone
}

// A statement has a fault for each of its instances that can be broken.
type statement struct {
	faults []ground.Literal
	broken ground.Literal // one of them holds
}

// elementsKey lets the instances of an assignment go on sharing their elements.
type elementsKey struct {
	first  *ground.Element
	tested bool
}

// disagreement is the origin of the faults that say the copy is not the answer.
const disagreement ground.Origin = -1

func newMirror(s, other *side) *mirror {
	m := &mirror{
		Program: s.Blank(), other: other, translate: translator(other.Symbols, s.Symbols),
		answer: map[ground.Atom]ground.Atom{}, copies: make([]ground.Atom, other.Atoms()+1),
		elements: map[elementsKey][]ground.Element{}, byOrigin: map[ground.Origin]*statement{},
	}
	m.ShowAll, m.Shown = false, nil
	for a := ground.Atom(1); int(a) <= s.Atoms(); a++ {
		m.AddFact(a, s.FactOrigin(a))
	}
	for rule := range s.Rules() {
		m.AddRule(rule)
	}
	for i, a := range other.visible {
		m.answer[a] = s.visible[i]
	}
	for rule := range other.Rules() {
		m.copyRule(rule)
	}
	for i, a := range other.visible {
		derived, given := m.literal(positive(a), false), positive(s.visible[i])
		m.addFault(disagreement, given, derived.Not())
		m.addFault(disagreement, derived, given.Not())
	}
	return m
}

func (m *mirror) newAtom() ground.Atom {
	return m.Intern(m.Symbols.Function(m.Symbols.Functor("#copy"), m.Symbols.Number(int32(m.Atoms()))))
}

// literal copies l. One that is only tested, and supports nothing, reads the answer.
func (m *mirror) literal(l ground.Literal, tested bool) ground.Literal {
	a := l.Atom()
	if tested = tested || l.Sign() != ast.Positive; tested && m.answer[a] != 0 {
		return m.answer[a].Literal(l.Sign())
	} else if f := m.other.Formula(a); f != nil {
		return m.formula(*f, tested).Literal(l.Sign())
	}
	if m.copies[a] == 0 {
		m.copies[a] = m.newAtom()
		m.AddFact(m.copies[a], m.other.FactOrigin(a))
	}
	return m.copies[a].Literal(l.Sign())
}

func (m *mirror) literals(list []ground.Literal, tested bool) []ground.Literal {
	return convert(list, func(l ground.Literal) ground.Literal { return m.literal(l, tested) })
}

func (m *mirror) formula(f ground.Formula, tested bool) ground.Atom {
	f.Guards = convert(f.Guards, func(g ground.Guard) ground.Guard {
		return ground.Guard{Relation: g.Relation, Bound: m.translate(g.Bound)}
	})
	if len(f.Elements) > 0 {
		key := elementsKey{&f.Elements[0], tested}
		if m.elements[key] == nil {
			m.elements[key] = convert(f.Elements, func(e ground.Element) ground.Element {
				return ground.Element{Tuple: m.translate(e.Tuple), Literals: m.literals(e.Literals, tested), Condition: m.literals(e.Condition, tested)}
			})
		}
		f.Elements = m.elements[key]
	}
	a := m.AddFormula(f)
	for _, e := range f.Elements {
		m.depend(a, e.Literals)
		m.depend(a, e.Condition)
	}
	return a
}

func (m *mirror) copyRule(r ground.Rule) {
	var f *ground.Formula
	if len(r.Head) == 1 {
		f = m.other.Formula(r.Head[0].Atom())
	}
	derives := len(m.other.Derivable(r)) > 0
	switch {
	case f != nil && f.Kind == ground.Aggregate:
		m.copyChoice(f, r.Body)
		if len(f.Guards) > 0 {
			m.addFault(r.Origin, m.literals(unless(r.Body, r.Head...), true)...)
		}
	case f != nil: // a conditional disjunction stays whole, and may leave no copy
		head := m.literals(r.Head, false)
		m.AddRule(ground.Rule{Head: head, Body: m.literals(r.Body, false)})
		m.depend(head[0].Atom(), head)
	case !derives:
		m.addFault(r.Origin, m.literals(unless(r.Body, r.Head...), true)...)
	default: // a disjunction is shifted, which may lose answer sets but adds none
		for _, l := range m.other.Derivable(r) {
			rivals := slices.DeleteFunc(slices.Clone(r.Head), func(rival ground.Literal) bool { return rival == l })
			m.derive(m.literal(l, false), m.literals(unless(r.Body, rivals...), false))
		}
	}
}

// unless returns body with the negations of more.
func unless(body []ground.Literal, more ...ground.Literal) []ground.Literal {
	return slices.Concat(body, convert(more, ground.Literal.Not))
}

func (m *mirror) copyChoice(f *ground.Formula, body []ground.Literal) {
	applies := positive(m.newAtom())
	m.derive(applies, m.literals(body, false))
	for _, e := range f.Elements {
		if len(e.Literals) == 0 || e.Literals[0].Sign() != ast.Positive {
			continue
		}
		head, body := m.literal(e.Literals[0], false), append(m.literals(e.Condition, false), applies)
		if given := m.answer[e.Literals[0].Atom()]; given != 0 {
			m.derive(head, append(body, positive(given)))
			continue
		}
		// It needs no edges, since choosing nothing is always possible.
		textbook.Choose(m.Program, []ground.Literal{head}, body...)
	}
}

func (m *mirror) derive(head ground.Literal, body []ground.Literal) {
	m.AddRule(ground.Rule{Head: []ground.Literal{head}, Body: body})
	m.depend(head.Atom(), body)
}

func (m *mirror) depend(a ground.Atom, on []ground.Literal) {
	for _, l := range on {
		edge := graph.Edge{From: int32(a), To: int32(l.Atom())}
		if m.edges = append(m.edges, edge); l.Sign() != ast.Positive || m.Formula(l.Atom()) != nil {
			m.strict = append(m.strict, edge)
		}
	}
}

func (m *mirror) addFault(origin ground.Origin, body ...ground.Literal) {
	s := m.byOrigin[origin]
	if s == nil {
		s = &statement{broken: positive(m.newAtom())}
		m.byOrigin[origin], m.statements = s, append(m.statements, s)
	}
	fault := []ground.Literal{positive(m.newAtom())}
	s.faults = append(s.faults, fault...)
	m.AddRule(ground.Rule{Head: fault, Body: body})
	m.AddRule(ground.Rule{Head: []ground.Literal{s.broken}, Body: fault})
}

// othersKept returns the assumptions that no statement but s is broken.
func (m *mirror) othersKept(s *statement) (assumptions []ground.Literal) {
	for _, other := range m.statements {
		if other != s {
			assumptions = append(assumptions, other.broken.Not())
		}
	}
	return assumptions
}

// isTotal reports whether the copy is stratified, so that each answer has one.
func (m *mirror) isTotal() bool {
	component, _ := graph.Components(m.Atoms()+1, m.edges)
	return !slices.ContainsFunc(m.strict, func(e graph.Edge) bool { return component[e.From] == component[e.To] })
}

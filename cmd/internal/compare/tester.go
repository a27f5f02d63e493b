package compare

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/terms"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A tester is one program that generates the answers of one encoding and tests each
// against the other. It has the rules of the first, and on top a copy of the second.
//
// Where the copy would guess a visible atom, or read it under "not", it reads the
// generated answer. So it derives the least model of the reduct by that answer. It
// forbids nothing: a constraint derives a violation instead, and so does a visible
// atom on which the copy and the answer disagree. With a' for the copy of a,
//
//	{ a }.             a' :- a.
//	b :- a.      is    b' :- a'.
//	:- not b.          violation(1) :- not b.
//	                   violation(2) :- b, not b'.    (and three more like it)
//
// A copy without a violation is an answer set of the second encoding. So if each answer
// has a copy and no copy has a violation, the second accepts them all. The converse
// fails where hidden atoms are guessed, so a violation is only a lead.
type tester struct {
	program    *ground.Program
	statements []*statement // of the second encoding, as far as they can be violated

	original  *ground.Program             // the second encoding
	translate *terms.Copier               // from its terms
	answer    map[ground.Atom]ground.Atom // the generated atom for each of its visible ones
	copies    []ground.Atom               // by its atoms; 0 until one is needed
	elements  map[elementsKey][]ground.Element
	byOrigin  map[ground.Origin]*statement

	edges       []graph.Edge // the dependencies within the copy
	strictEdges []graph.Edge // those of them that need not be monotone
}

// A statement has a violation for each of its instances that can have one.
type statement struct {
	violations []ground.Literal
	violated   ground.Literal // one of them holds
}

// A use says why the copy of a rule reads a literal.
type use bool

const (
	toDerive use = false // as a support, so a positive atom must itself be derived in the copy
	toTest   use = true  // only for its truth, which the answer can tell
)

// elementsKey lets the instances of an assignment go on sharing their elements.
type elementsKey struct {
	first *ground.Element
	use   use
}

// disagreement is the origin of the violations that say that the copy is not the answer.
const disagreement ground.Origin = -1

func newTester(generating, testing *encoding) *tester {
	t := &tester{
		program:   generating.program.Blank(),
		original:  testing.program,
		translate: terms.NewCopier(testing.program.Symbols, generating.program.Symbols),
		answer:    map[ground.Atom]ground.Atom{},
		copies:    make([]ground.Atom, testing.program.Atoms()+1),
		elements:  map[elementsKey][]ground.Element{},
		byOrigin:  map[ground.Origin]*statement{},
	}
	t.program.ShowAll = false
	t.program.Shown = nil
	for _, a := range textbook.Atoms(generating.program, generating.program.IsFact) {
		t.program.AddFact(a, generating.program.FactOrigin(a))
	}
	for rule := range generating.program.Rules() {
		t.program.AddRule(rule)
	}
	for i, a := range testing.visible {
		t.answer[a] = generating.visible[i]
	}
	for rule := range testing.program.Rules() {
		t.copyRule(rule)
	}
	for _, a := range testing.visible {
		derived := t.copyLiteral(positive(a), toDerive)
		given := positive(t.answer[a])
		t.addViolation(disagreement, given, derived.Not())
		t.addViolation(disagreement, derived, given.Not())
	}
	return t
}

func (t *tester) newAtom() ground.Atom {
	symbols := t.program.Symbols
	serial := symbols.Number(int32(t.program.Atoms()))
	return t.program.Intern(symbols.Function(symbols.Functor("#copy"), serial))
}

func (t *tester) copyLiteral(l ground.Literal, u use) ground.Literal {
	if l.Sign() != ast.Positive {
		u = toTest
	}
	a := l.Atom()
	if u == toTest && t.answer[a] != 0 {
		return t.answer[a].Literal(l.Sign())
	}
	if f := t.original.Formula(a); f != nil {
		return t.copyFormula(*f, u).Literal(l.Sign())
	}
	if t.copies[a] == 0 {
		t.copies[a] = t.newAtom()
		if t.original.IsFact(a) {
			t.program.AddFact(t.copies[a], t.original.FactOrigin(a))
		}
	}
	return t.copies[a].Literal(l.Sign())
}

func (t *tester) copyLiterals(literals []ground.Literal, u use) []ground.Literal {
	return cite.Each(literals, func(l ground.Literal) ground.Literal { return t.copyLiteral(l, u) })
}

func (t *tester) copyFormula(f ground.Formula, u use) ground.Atom {
	f.Guards = cite.Each(f.Guards, func(g ground.Guard) ground.Guard {
		return ground.Guard{Relation: g.Relation, Bound: t.translate.Term(g.Bound)}
	})
	if len(f.Elements) > 0 {
		f.Elements = t.copyElements(f.Elements, u)
	}
	a := t.program.AddFormula(f)
	for _, e := range f.Elements {
		t.addEdges(a, e.Literals)
		t.addEdges(a, e.Condition)
	}
	return a
}

func (t *tester) copyElements(elements []ground.Element, u use) []ground.Element {
	key := elementsKey{&elements[0], u}
	if t.elements[key] == nil {
		t.elements[key] = cite.Each(elements, func(e ground.Element) ground.Element {
			return ground.Element{
				Tuple:     t.translate.Term(e.Tuple),
				Literals:  t.copyLiterals(e.Literals, u),
				Condition: t.copyLiterals(e.Condition, u),
			}
		})
	}
	return t.elements[key]
}

func (t *tester) copyRule(r ground.Rule) {
	var head *ground.Formula
	if len(r.Head) == 1 {
		head = t.original.Formula(r.Head[0].Atom())
	}
	derivable := t.original.Derivable(r)
	switch {
	case head != nil && head.Kind == ground.Aggregate:
		t.copyChoice(head, r.Body)
		if len(head.Guards) > 0 {
			t.copyAsConstraint(r)
		}
	case head != nil:
		// A conditional disjunction stays whole. It may leave an answer without a copy,
		// so a strict edge to itself rules out a proof.
		copied := t.copyLiterals(r.Head, toDerive)
		addRule(t.program, copied[0], t.copyLiterals(r.Body, toDerive)...)
		t.addEdges(copied[0].Atom(), copied)
	case len(derivable) == 0:
		t.copyAsConstraint(r)
	default: // a disjunction is shifted, which may lose answer sets but adds none
		for _, l := range derivable {
			others := slices.DeleteFunc(slices.Clone(r.Head), func(other ground.Literal) bool { return other == l })
			t.derive(t.copyLiteral(l, toDerive), t.copyLiterals(unless(r.Body, others), toDerive))
		}
	}
}

// copyAsConstraint makes it a violation if the body of r holds and its head does not.
func (t *tester) copyAsConstraint(r ground.Rule) {
	t.addViolation(r.Origin, t.copyLiterals(unless(r.Body, r.Head), toTest)...)
}

// unless returns body with the negations of more.
func unless(body, more []ground.Literal) []ground.Literal {
	return slices.Concat(body, cite.Each(more, ground.Literal.Not))
}

// copyChoice derives the visible atoms that the answer chose, and guesses hidden ones.
func (t *tester) copyChoice(choice *ground.Formula, body []ground.Literal) {
	applies := positive(t.newAtom())
	t.derive(applies, t.copyLiterals(body, toDerive))
	for _, e := range choice.Elements {
		if len(e.Literals) == 0 || e.Literals[0].Sign() != ast.Positive {
			continue
		}
		head := t.copyLiteral(e.Literals[0], toDerive)
		allowed := append(t.copyLiterals(e.Condition, toDerive), applies)
		if given := t.answer[e.Literals[0].Atom()]; given != 0 {
			t.derive(head, append(allowed, positive(given)))
		} else { // it needs no edges, since to choose nothing is always possible
			textbook.Choose(t.program, []ground.Literal{head}, allowed...)
		}
	}
}

func (t *tester) derive(head ground.Literal, body []ground.Literal) {
	addRule(t.program, head, body...)
	t.addEdges(head.Atom(), body)
}

func (t *tester) addEdges(from ground.Atom, to []ground.Literal) {
	for _, l := range to {
		edge := graph.Edge{From: int32(from), To: int32(l.Atom())}
		t.edges = append(t.edges, edge)
		if l.Sign() != ast.Positive || t.program.Formula(l.Atom()) != nil {
			t.strictEdges = append(t.strictEdges, edge)
		}
	}
}

func (t *tester) addViolation(origin ground.Origin, body ...ground.Literal) {
	s := t.byOrigin[origin]
	if s == nil {
		s = &statement{violated: positive(t.newAtom())}
		t.byOrigin[origin] = s
		t.statements = append(t.statements, s)
	}
	violation := positive(t.newAtom())
	s.violations = append(s.violations, violation)
	addRule(t.program, violation, body...)
	addRule(t.program, s.violated, violation)
}

// othersSatisfied returns the assumptions that no statement but s is violated.
func (t *tester) othersSatisfied(s *statement) []ground.Literal {
	var assumptions []ground.Literal
	for _, other := range t.statements {
		if other != s {
			assumptions = append(assumptions, other.violated.Not())
		}
	}
	return assumptions
}

// isStratified reports whether the copy is, so that each answer is sure to have one.
func (t *tester) isStratified() bool {
	component, _ := graph.Components(t.program.Atoms()+1, t.edges)
	return !slices.ContainsFunc(t.strictEdges, func(e graph.Edge) bool {
		return component[e.From] == component[e.To]
	})
}

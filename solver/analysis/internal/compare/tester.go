package compare

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/terms"
)

// A tester is one program that generates the answers of one encoding and tests each
// against the other. It has the rules of the first, and on top a copy of the second.
//
// The copy reads a visible atom from the generated answer, except where a positive loop
// needs it to be derived. So it derives the least model of the reduct by that answer. It
// forbids nothing: a constraint derives a violation instead, and so does a visible
// atom on which the copy and the answer disagree. With a' for the copy of a,
//
//	{ a }.             a' :- a.
//	b :- a.      is    b' :- a.
//	:- not b.          violation(1) :- not b.
//	                   violation(2) :- b, not b'.    (and three more like it)
//
// A copy without a violation is an answer set of the second encoding. So if each answer
// has a copy and no copy has a violation, the second accepts them all. The converse
// fails where hidden atoms are guessed, so a violation may be spurious. A [definition]
// gives such an atom its value, and the atom is then read like a visible one.
type tester struct {
	program    *ground.Program
	statements []*statement // of the second encoding, as far as they can be violated

	original  *ground.Program             // the second encoding
	translate *terms.Copier               // from the terms of original
	answer    map[ground.Atom]ground.Atom // the generated atom for each visible or defined one
	loops     []loop                      // of each atom of original, and then of each rule
	chosen    []ground.Atom               // the other atoms of original that the copy guesses in a choice
	copies    []ground.Atom               // of each atom of original; 0 until the copy is needed
	elements  map[elementsKey][]ground.Element
	byOrigin  map[ground.Origin]*statement

	edges       []graph.Edge // the dependencies within the copy
	strictEdges []graph.Edge // those of them that need not be monotone
}

// A statement has a violation for each of its instances that can have one.
type statement struct {
	origin     ground.Origin
	violations []ground.Literal
	violated   ground.Literal // one of them holds
}

// A loop numbers a strongly connected component of the positive dependency graph. An atom
// that a rule of its own loop reads as a support must itself be derived in the copy. Of
// any other, the answer can tell the truth.
type loop int32

// toTest is for reading a literal only for its truth. No atom is in that loop.
const toTest loop = -1

// elementsKey lets the instances of an assignment go on sharing their elements.
type elementsKey struct {
	first *ground.Element
	in    loop
}

// disagreement is the origin of the violations that say that the copy is not the answer.
const disagreement ground.Origin = -1

func newTester(generating, testing *encoding, definitions []definition) *tester {
	t := &tester{
		program:   generating.program.Blank(),
		original:  testing.program,
		translate: terms.NewCopier(testing.program.Symbols, generating.program.Symbols),
		answer:    map[ground.Atom]ground.Atom{},
		loops:     loopsOf(testing.program),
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
		t.program.AddRule(withoutSelfDenial(rule))
	}
	for i, a := range testing.visible {
		t.answer[a] = generating.visible[i]
	}
	given := slices.Clone(testing.visible)
	for _, d := range definitions {
		t.answer[d.atom] = t.define(d)
		given = append(given, d.atom)
	}
	node := testing.program.Atoms()
	for rule := range testing.program.Rules() {
		node++
		t.copyRule(withoutSelfDenial(rule), t.loops[node])
	}
	for _, a := range given {
		derived := t.copyAtom(a)
		generated := positive(t.answer[a])
		t.addViolation(disagreement, generated, derived.Not())
		t.addViolation(disagreement, derived, generated.Not())
	}
	return t
}

// withoutSelfDenial returns "f :- b, not f." as the constraint that it is, ":- b, not f."
// No answer set derives f by that rule.
func withoutSelfDenial(r ground.Rule) ground.Rule {
	if len(r.Head) == 1 && r.Head[0].Sign() == ast.Positive && slices.Contains(r.Body, r.Head[0].Not()) {
		r.Head = nil
	}
	return r
}

// loopsOf returns the loop of each atom of p, followed by that of each rule.
func loopsOf(p *ground.Program) []loop {
	var edges []graph.Edge
	needs := func(from int32, literals []ground.Literal) {
		for _, l := range literals {
			if l.Sign() == ast.Positive {
				edges = append(edges, graph.Edge{From: from, To: int32(l.Atom())})
			}
		}
	}
	node := int32(1)
	for ; int(node) <= p.Atoms(); node++ {
		if f := p.Formula(ground.Atom(node)); f != nil {
			for _, e := range f.Elements {
				needs(node, e.Literals)
				needs(node, e.Condition)
			}
		}
	}
	for rule := range p.Rules() {
		needs(node, rule.Body)
		for _, e := range textbook.Alternatives(p, rule) {
			needs(node, e.Condition)
		}
		for _, l := range p.Derivable(rule) {
			edges = append(edges, graph.Edge{From: int32(l.Atom()), To: node})
		}
		node++
	}
	components, _ := graph.Components(int(node), edges)
	return cite.Each(components, func(c int32) loop { return loop(c) })
}

// define returns an atom that has the value which d gives to a hidden one.
func (t *tester) define(d definition) ground.Atom {
	value := textbook.NewAtom(t.program)
	if d.isFree {
		textbook.Choose(t.program, []ground.Literal{value})
	} else {
		textbook.AddRule(t.program, value, d.literals...)
	}
	return value.Atom()
}

// copyAtom returns the atom that the copy derives in place of a.
func (t *tester) copyAtom(a ground.Atom) ground.Literal {
	if t.copies[a] == 0 {
		t.copies[a] = textbook.NewAtom(t.program).Atom()
		if t.original.IsFact(a) {
			t.program.AddFact(t.copies[a], t.original.FactOrigin(a))
		}
	}
	return positive(t.copies[a])
}

// copyLiteral returns what a rule of a loop reads in place of l.
func (t *tester) copyLiteral(l ground.Literal, in loop) ground.Literal {
	a := l.Atom()
	if l.Sign() != ast.Positive || t.loops[a] != in {
		in = toTest
	}
	if in == toTest && t.answer[a] != 0 {
		return t.answer[a].Literal(l.Sign())
	}
	if f := t.original.Formula(a); f != nil {
		return t.copyFormula(*f, in).Literal(l.Sign())
	}
	return t.copyAtom(a).Atom().Literal(l.Sign())
}

func (t *tester) copyLiterals(literals []ground.Literal, in loop) []ground.Literal {
	return cite.Each(literals, func(l ground.Literal) ground.Literal { return t.copyLiteral(l, in) })
}

func (t *tester) copyFormula(f ground.Formula, in loop) ground.Atom {
	f.Guards = cite.Each(f.Guards, func(g ground.Guard) ground.Guard {
		return ground.Guard{Relation: g.Relation, Bound: t.translate.Term(g.Bound)}
	})
	if len(f.Elements) > 0 {
		f.Elements = t.copyElements(f.Elements, in)
	}
	a := t.program.AddFormula(f)
	for _, e := range f.Elements {
		t.addEdges(a, e.Literals)
		t.addEdges(a, e.Condition)
	}
	return a
}

func (t *tester) copyElements(elements []ground.Element, in loop) []ground.Element {
	key := elementsKey{&elements[0], in}
	if t.elements[key] == nil {
		t.elements[key] = cite.Each(elements, func(e ground.Element) ground.Element {
			return ground.Element{
				Tuple:     t.translate.Term(e.Tuple),
				Literals:  t.copyLiterals(e.Literals, in),
				Condition: t.copyLiterals(e.Condition, in),
			}
		})
	}
	return t.elements[key]
}

func (t *tester) copyRule(r ground.Rule, in loop) {
	var head *ground.Formula
	if len(r.Head) == 1 {
		head = t.original.Formula(r.Head[0].Atom())
	}
	switch {
	case head != nil && head.Kind == ground.Aggregate:
		t.copyChoice(head, r.Body, in)
		if len(head.Guards) > 0 {
			t.copyAsConstraint(r)
		}
	case head == nil && len(t.original.Derivable(r)) == 0:
		t.copyAsConstraint(r)
	default:
		t.copyShifted(r, in)
	}
}

// copyShifted derives each disjunct of r if no other holds. That may lose answer sets,
// but adds none. A normal rule is the case of one disjunct.
func (t *tester) copyShifted(r ground.Rule, in loop) {
	disjuncts := textbook.Alternatives(t.original, r)
	body := t.copyLiterals(r.Body, in)
	holds := cite.Each(disjuncts, t.copyDisjunct)
	mustHold := false // shifting alone sees to it that one does
	for i, e := range disjuncts {
		others := slices.Delete(slices.Clone(holds), i, i+1)
		applies := unless(slices.Concat(body, t.copyLiterals(e.Condition, in)), others)
		for _, l := range e.Literals {
			if l.Sign() == ast.Positive {
				t.derive(t.copyAtom(l.Atom()), applies)
			}
		}
		mustHold = mustHold || len(e.Condition) == 0 && len(e.Literals) == 1 && e.Literals[0].Sign() == ast.Positive
	}
	if !mustHold {
		t.addViolation(r.Origin, unless(t.copyLiterals(r.Body, toTest), holds)...)
	}
}

// copyDisjunct returns a literal that is true if e and its condition are.
func (t *tester) copyDisjunct(e ground.Element) ground.Literal {
	parts := t.copyLiterals(slices.Concat(e.Literals, e.Condition), toTest)
	if len(parts) == 1 {
		return parts[0]
	}
	all := textbook.NewAtom(t.program)
	t.derive(all, parts)
	return all
}

// copyAsConstraint makes it a violation if the body of r holds and its head does not.
func (t *tester) copyAsConstraint(r ground.Rule) {
	t.addViolation(r.Origin, t.copyLiterals(unless(r.Body, r.Head), toTest)...)
}

// unless returns body with the negations of more.
func unless(body, more []ground.Literal) []ground.Literal {
	return slices.Concat(body, cite.Each(more, ground.Literal.Not))
}

// copyChoice derives the visible atoms that the answer chose, and guesses the others.
func (t *tester) copyChoice(choice *ground.Formula, body []ground.Literal, in loop) {
	applies := textbook.NewAtom(t.program)
	t.derive(applies, t.copyLiterals(body, in))
	for _, e := range choice.Elements {
		if len(e.Literals) == 0 || e.Literals[0].Sign() != ast.Positive {
			continue
		}
		head := t.copyAtom(e.Literals[0].Atom())
		allowed := append(t.copyLiterals(e.Condition, in), applies)
		if given := t.answer[e.Literals[0].Atom()]; given != 0 {
			t.derive(head, append(allowed, positive(given)))
		} else { // it needs no edges, since to choose nothing is always possible
			textbook.Choose(t.program, []ground.Literal{head}, allowed...)
			t.chosen = append(t.chosen, e.Literals[0].Atom())
		}
	}
}

func (t *tester) derive(head ground.Literal, body []ground.Literal) {
	textbook.AddRule(t.program, head, body...)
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
		s = &statement{origin: origin, violated: textbook.NewAtom(t.program)}
		t.byOrigin[origin] = s
		t.statements = append(t.statements, s)
	}
	violation := textbook.NewAtom(t.program)
	s.violations = append(s.violations, violation)
	textbook.AddRule(t.program, violation, body...)
	textbook.AddRule(t.program, s.violated, violation)
}

// unstratified returns the atoms of the copy that are on a cycle through "not" or through
// a formula. Without any, each answer is sure to have a copy.
func (t *tester) unstratified() map[ground.Atom]bool {
	component, count := graph.Components(t.program.Atoms()+1, t.edges)
	isStrict := make([]bool, count)
	for _, e := range t.strictEdges {
		if component[e.From] == component[e.To] {
			isStrict[component[e.From]] = true
		}
	}
	atoms := map[ground.Atom]bool{}
	for a, c := range component {
		if isStrict[c] {
			atoms[ground.Atom(a)] = true
		}
	}
	return atoms
}

// guesses returns the hidden atoms of the second encoding that the copy does not work out
// from the answer alone.
func (t *tester) guesses() []ground.Atom {
	atoms := slices.Clone(t.chosen)
	unstratified := t.unstratified()
	for a, copied := range t.copies {
		if unstratified[copied] && t.answer[ground.Atom(a)] == 0 {
			atoms = append(atoms, ground.Atom(a))
		}
	}
	slices.Sort(atoms)
	return slices.Compact(slices.DeleteFunc(atoms, t.original.IsFact))
}

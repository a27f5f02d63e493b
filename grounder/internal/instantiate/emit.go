package instantiate

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// instantiate adds the instances of r to the program. All that r reads is complete.
func (g *grounder) instantiate(r *rule) {
	g.current = r
	forget(r.body.literals)
	forget(r.head)
	if r.group != nil {
		g.emitGroups(r)
		return
	}
	g.each(r.body, func() {
		g.body = r.body.instance(g.body[:0])
		switch r.source.Kind {
		case ast.Plain:
			g.emitRule(r)
		case ast.Weak:
			g.emitCost(r)
		case ast.ShowTerm:
			if term := g.evaluate(r.terms[0]); term != symbol.None {
				g.program.Terms = append(g.program.Terms, ground.ShownTerm{Term: term, Body: g.keepBody()})
			}
		case ast.External:
			g.declareExternal(r)
		case ast.ProjectAtom:
			g.program.Projected = append(g.program.Projected, g.body[0].Atom())
		}
	})
	forget(r.body.literals)
	forget(r.head)
}

func (g *grounder) keepBody() []ground.Literal {
	g.words += wordsPerRow + len(g.body)
	return slices.Clone(g.body)
}

func (g *grounder) addRule(origin ground.Origin, head, body []ground.Literal) {
	g.words += wordsPerRow/2 + len(head) + len(body)
	g.program.AddRule(ground.Rule{Origin: origin, Head: head, Body: body})
}

// addFact makes the atom s of relation r a fact.
func (g *grounder) addFact(r *relation, s symbol.Symbol, origin ground.Origin) {
	atom := g.program.Intern(s)
	if g.pass == teach {
		g.addRule(origin, []ground.Literal{atom.Literal(ast.Positive)}, nil)
		return
	}
	g.derive(r, atom, fact)
	g.program.AddFact(atom, origin)
}

// evaluateHead gives l its instance, and reports whether that is defined.
func (g *grounder) evaluateHead(l *literal) bool {
	if l.symbol = g.evaluate(l.terms[0]); l.symbol == symbol.None {
		return false
	}
	l.ground = g.program.Intern(l.symbol).Literal(l.sign)
	return true
}

// deriveHead makes the atom of a positive l possible. In teaching it only notes it, or
// a recursion that facts had cut short would not end.
func (g *grounder) deriveHead(r *relation, l ground.Literal) {
	switch atom := l.Atom(); {
	case l.Sign() != ast.Positive || g.status(atom) != impossible:
	case g.pass == teach:
		g.pending = append(g.pending, atom)
	default:
		g.derive(r, atom, possible)
	}
}

func (g *grounder) emitRule(r *rule) {
	g.head = g.head[:0]
	if len(r.head) == 1 && r.head[0].kind == formulaLiteral {
		if g.headFormula(r.head[0].formula) {
			g.addRule(r.origin, g.head, g.body)
		}
		return
	}
	for _, l := range r.head {
		if !g.evaluateHead(l) || g.pass == emit && l.sign == ast.Positive && g.status(l.ground.Atom()) == fact {
			return
		}
		g.head = append(g.head, l.ground)
	}
	if len(g.body) == 0 && g.pass == emit && r.isDefinite() {
		g.addFact(r.head[0].relation, r.head[0].symbol, r.origin)
		return
	}
	for _, l := range r.head {
		g.deriveHead(l.relation, l.ground)
	}
	g.addRule(r.origin, g.head, g.body)
}

// headFormula sets g.head to the instance of f, and reports whether it has one.
func (g *grounder) headFormula(f *formula) bool {
	guards, defined := g.guards(f)
	if !defined {
		return false
	}
	g.elements = g.elements[:0]
	for _, e := range f.elements {
		if f.kind == ground.Aggregate {
			g.each(e.condition, func() { g.addChoice(f, e) })
		} else {
			g.each(e.condition, func() { g.addDisjunct(e) })
		}
	}
	if g.trimming && f.kind == ground.Aggregate && f.function == ast.Braces && len(g.body) == 0 {
		g.trimIfFilled(guards)
	}
	for i := 0; f.kind == ground.Aggregate && i < len(g.elements); i++ {
		if literals := g.elements[i].Literals; len(literals) > 0 {
			g.deriveHead(g.relationOf(f, literals[0].Atom()), literals[0])
		}
	}
	if f.kind == ground.Disjunction && !slices.ContainsFunc(g.elements, func(e ground.Element) bool {
		return len(e.Literals) != 1 || len(e.Condition) > 0
	}) {
		for _, e := range g.elements {
			g.head = append(g.head, e.Literals[0])
		}
		return true
	}
	atom := g.addFormula(ground.Formula{Kind: f.kind, Function: f.function, Guards: guards, Elements: slices.Clone(g.elements)})
	g.head = append(g.head, atom.Literal(ast.Positive))
	return len(guards) > 0 || len(g.elements) > 0 || f.kind == ground.Disjunction
}

// relationOf returns the relation of an atom that the head aggregate f chooses.
func (g *grounder) relationOf(f *formula, atom ground.Atom) *relation {
	if len(f.elements) == 1 {
		return f.elements[0].literal.relation
	}
	return g.relation(g.program.Signature(atom))
}

func (g *grounder) addChoice(f *formula, e *element) {
	if e.literal != nil && !g.evaluateHead(e.literal) {
		return
	}
	if tuple := g.tuple(e); tuple != symbol.None && g.weight(f, e, tuple) != symbol.None {
		g.elements = rows.Append(g.elements, g.element(tuple, e.literals(), e.condition))
	}
}

func (g *grounder) addDisjunct(e *element) {
	var literals []ground.Literal
	spoilt := false
	for _, alternative := range e.alternatives {
		g.each(alternative.condition, func() {
			if l := alternative.literal; l == nil {
				spoilt = true
			} else if g.evaluateHead(l) {
				g.deriveHead(l.relation, l.ground)
				literals = append(literals, l.ground)
			}
		})
	}
	if !spoilt {
		g.elements = append(g.elements, g.element(symbol.None, literals, e.condition))
	}
}

func (g *grounder) emitCost(r *rule) {
	tuple := g.evaluate(&term{kind: functionTerm, functor: symbol.Tuple, args: r.terms})
	_, terms := g.symbols.Split(tuple)
	for i, what := range []string{"weight", "priority"}[:min(2, len(terms))] {
		if g.symbols.Kind(terms[i]) != symbol.Number {
			g.ignore(r.source.Terms[i].Span, func() string {
				return fmt.Sprintf("this cost is ignored: its %s %s is no integer", what, g.symbols.Brief(terms[i]))
			})
			return
		}
	}
	if tuple != symbol.None {
		g.program.Costs = append(g.program.Costs, ground.Cost{Origin: r.origin, Tuple: tuple, Body: g.keepBody()})
	}
}

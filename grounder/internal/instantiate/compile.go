package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// compile prepares a rule without pools, and reports its unsafe variables.
func (g *grounder) compile(r *ast.Rule, origin ground.Origin) *rule {
	s := &scope{conjunction: &conjunction{}, g: g}
	compiled := &rule{source: r, origin: origin, body: s.conjunction, terms: s.terms(r.Terms)}
	// A variable is global if it occurs outside all elements.
	for _, part := range slices.Concat(r.Head, r.Body) {
		switch p := part.(type) {
		case *ast.Literal:
			for _, operand := range p.Operands() {
				s.declare(operand)
			}
		case *ast.Aggregate:
			for _, guard := range p.Guards {
				s.declare(guard.Bound)
			}
		}
	}
	c := compiler{g: g}
	for _, part := range r.Body {
		c.bodyPart(s, part)
	}
	compiled.head = c.head(s, r)
	// One unsafe variable makes others look so: report the first scope only.
	for _, inner := range append([]*scope{s}, c.scopes...) {
		if inner.isDead() && len(g.unbound(inner.conjunction)) > 0 {
			// In q(X+n), the fault is the missing #const, and the warning has said so.
			*inner.conjunction = conjunction{literals: []*literal{{kind: comparison, sign: ast.Not}}}
		} else if !inner.checkSafety() {
			break
		}
	}
	return compiled
}

// A compiler builds the formulas of one rule.
type compiler struct {
	g      *grounder
	scopes []*scope // of all elements, outer ones first
}

func (c *compiler) scope(parent *scope, f *formula, condition []*ast.Literal) *scope {
	s := parent.child(f)
	c.scopes = append(c.scopes, s)
	for _, l := range condition {
		s.require(l)
	}
	return s
}

func (c *compiler) bodyPart(s *scope, part ast.Part) {
	l := &literal{kind: formulaLiteral, source: part}
	switch p := part.(type) {
	case *ast.Literal:
		if atom := s.require(p); c.g.Fast && p.Atom != nil && atom.isPositiveAtom() {
			atom.wildcards = atom.terms[0].wildcards(nil)
		}
		return
	case *ast.Aggregate:
		l.sign, l.formula = p.Sign, c.aggregate(s, p, false)
	case *ast.Element:
		l.formula = &formula{kind: ground.Conjunction}
		c.conditional(s, l.formula, p)
	}
	s.literals = append(s.literals, l)
}

func (c *compiler) head(s *scope, r *ast.Rule) (head []*literal) {
	var disjunction *formula
	if slices.ContainsFunc(r.Head, func(p ast.Part) bool { _, conditional := p.(*ast.Element); return conditional }) {
		disjunction = &formula{kind: ground.Disjunction}
		head = []*literal{{kind: formulaLiteral, formula: disjunction}}
	}
	for _, part := range r.Head {
		switch p := part.(type) {
		case *ast.Aggregate:
			head = []*literal{{kind: formulaLiteral, formula: c.aggregate(s, p, true), source: p}}
		case *ast.Element:
			c.conditional(s, disjunction, p)
		case *ast.Literal:
			switch {
			case r.Kind == ast.ProjectAtom:
				atom := s.require(p)
				atom.keep = true
				s.literals[0], s.literals[len(s.literals)-1] = atom, s.literals[0]
			case p.Atom == nil || isProjection(p) && len(r.Head) > 1:
				s.require(negate(p)) // it derives nothing: the rule matters when it is false
			case disjunction != nil:
				c.conditional(s, disjunction, &ast.Element{Span: p.Span, Literal: p})
			default:
				head = append(head, s.atom(p))
			}
		}
	}
	return head
}

func negate(l *ast.Literal) *ast.Literal {
	negated := *l
	negated.Sign = l.Sign.Negate()
	return &negated
}

// conditional adds a conditional literal to a conjunction or a disjunction.
func (c *compiler) conditional(s *scope, f *formula, conditional *ast.Element) {
	outer := c.scope(s, f, conditional.Condition)
	e := &element{source: conditional, condition: outer.conjunction}
	for _, l := range rewrite.Alternatives(conditional.Literal) {
		inner := c.scope(outer, nil, nil)
		alternative := &element{condition: inner.conjunction}
		switch {
		case f.kind == ground.Conjunction:
			inner.require(l)
		case l.Atom != nil:
			alternative.literal = inner.atom(l)
		default:
			inner.require(negate(l)) // an instance of this spoils the disjunct
		}
		e.alternatives = append(e.alternatives, alternative)
	}
	f.elements = append(f.elements, e)
}

func (c *compiler) aggregate(s *scope, a *ast.Aggregate, inHead bool) *formula {
	f := &formula{kind: ground.Aggregate, function: a.Function}
	for _, written := range a.Guards {
		f.guards = append(f.guards, guard{written.Relation, s.term(written.Bound)})
	}
	for i, written := range a.Elements {
		inner := c.scope(s, f, written.Condition)
		e := &element{source: written, condition: inner.conjunction}
		if a.Function != ast.Braces {
			c.warnOfGlobals(s, written.Tuple, inHead)
			e.tuple = inner.function(symbol.Tuple, inner.terms(written.Tuple))
		}
		switch l := written.Literal; {
		case l == nil:
		case l.Atom == nil:
			if e.tuple == nil {
				e.tuple = inner.comparisonTuple(l, i)
			} else {
				inner.require(l)
			}
		case inHead:
			e.literal = inner.atom(l)
		default:
			e.literal = inner.require(l)
			e.literal.keep = true
		}
		f.elements = append(f.elements, e)
	}
	return f
}

// comparisonTuple requires a comparison that stands in braces, and returns what it
// counts as: its place there, and the values of its variables and intervals.
func (s *scope) comparisonTuple(l *ast.Literal, place int) *term {
	tuple, before := []*term{{value: s.g.symbols.Number(int32(-1 - place))}}, len(s.variables)
	s.require(l)
	for _, v := range s.variables[before:] {
		tuple = append(tuple, &term{kind: variableTerm, variable: v})
	}
	for _, operand := range l.Terms {
		for sub := range operand.Subterms() {
			if sub.Kind == ast.Variable && sub.Name != ast.Anonymous {
				tuple = append(tuple, s.variable(sub))
			}
		}
	}
	return s.function(symbol.Tuple, tuple)
}

func (c *compiler) warnOfGlobals(s *scope, tuple []*ast.Term, inHead bool) {
	for _, t := range tuple {
		for sub := range t.Subterms() {
			if sub.Kind == ast.Variable && s.names[sub.Name] != nil && !inHead {
				c.g.warn(source.Warningf("global-variable", sub.Span,
					"%s also occurs outside the aggregate, so it has one value in all of these tuples", sub.Name))
			}
		}
	}
}

package compile

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// This file compiles the parts of a rule that have elements. Its receivers are the
// global scope, except where they compile one element.

// requirePart adds one part of a body.
func (s *scope) requirePart(part ast.Part) {
	switch p := part.(type) {
	case *ast.Literal:
		l := s.require(p)
		if s.compiler.options.Wildcards && l != nil && l.IsPositiveAtom() {
			l.Wildcards = wildcards(nil, l.Atom())
		}
	case *ast.Aggregate:
		s.add(&join.Literal{Kind: join.Compound, Sign: p.Sign, Formula: s.aggregate(p, false), Source: p})
	case *ast.Element:
		f := &join.Formula{Kind: ground.Conjunction}
		s.addConditional(f, p)
		s.add(&join.Literal{Kind: join.Compound, Formula: f, Source: p})
	}
}

// head compiles the head of r. What derives nothing moves into the body.
func (s *scope) head(r *ast.Rule) (head []*join.Literal) {
	var disjunction *join.Formula // needed only if a disjunct has a condition
	if slices.ContainsFunc(r.Head, isConditional) {
		disjunction = &join.Formula{Kind: ground.Disjunction}
		head = []*join.Literal{{Kind: join.Compound, Formula: disjunction}}
	}
	for _, part := range r.Head {
		switch p := part.(type) {
		case *ast.Aggregate:
			head = []*join.Literal{{Kind: join.Compound, Formula: s.aggregate(p, true), Source: p}}
		case *ast.Element:
			s.addConditional(disjunction, p)
		case *ast.Literal:
			switch {
			case r.Kind == ast.ProjectAtom || r.Kind == ast.Preference:
				s.requireFirst(p)
			case p.Atom == nil || isProjection(p) && len(r.Head) > 1:
				s.require(negate(p)) // the rule matters only when it is false
			case disjunction != nil:
				s.addConditional(disjunction, &ast.Element{Span: p.Span, Literal: p})
			default:
				head = append(head, s.atom(p))
			}
		}
	}
	return head
}

func isConditional(part ast.Part) bool {
	_, isElement := part.(*ast.Element)
	return isElement
}

// requireFirst makes the atom l the first ground literal of every instance.
func (s *scope) requireFirst(l *ast.Literal) {
	s.require(l).Keep = true
	literals := s.conjunction.Literals
	last := len(literals) - 1
	literals[0], literals[last] = literals[last], literals[0]
}

// addConditional adds a conditional literal to a conjunction or a disjunction.
func (s *scope) addConditional(f *join.Formula, written *ast.Element) {
	condition := s.element(written, f)
	condition.requireAll(written.Condition)
	e := &join.Element{Source: written, Condition: condition.conjunction}
	for _, l := range rewrite.Alternatives(written.Literal) {
		inner := condition.element(l, nil)
		alternative := &join.Element{Condition: inner.conjunction}
		switch {
		case f.Kind == ground.Conjunction:
			inner.evaluates = true // the condition gives the values
			inner.require(l)
			inner.markConsequent()
		case l.Atom != nil:
			alternative.Literal = inner.atom(l)
		default:
			inner.require(negate(l)) // an instance of this makes the disjunct false
		}
		e.Alternatives = append(e.Alternatives, alternative)
	}
	f.Elements = append(f.Elements, e)
}

func (s *scope) markConsequent() {
	for _, l := range s.conjunction.Literals {
		l.IsConsequent = true
	}
}

func (s *scope) aggregate(a *ast.Aggregate, inHead bool) *join.Formula {
	f := &join.Formula{Kind: ground.Aggregate, Function: a.Function}
	for _, guard := range a.Guards {
		f.Guards = append(f.Guards, join.Guard{Relation: guard.Relation, Bound: s.term(guard.Bound)})
	}
	for position, written := range a.Elements {
		inner := s.element(written, f)
		inner.requireAll(written.Condition)
		e := &join.Element{Source: written, Condition: inner.conjunction}
		if !inHead {
			s.warnOfGlobals(written.Tuple)
		}
		if a.Function != ast.Braces {
			e.Tuple = inner.function(symbol.Tuple, inner.terms(written.Tuple))
		}
		switch l := written.Literal; {
		case l == nil:
		case l.Atom == nil && a.Function == ast.Braces:
			e.Tuple = inner.comparisonTuple(l, position)
		case l.Atom == nil:
			inner.require(l)
		case inHead:
			e.Literal = inner.atom(l)
		default:
			e.Literal = inner.require(l)
			e.Literal.Keep = true
		}
		f.Elements = append(f.Elements, e)
	}
	return f
}

// comparisonTuple requires a comparison that stands in braces, and returns what it
// counts as: its position there, and the values of its variables and intervals. The
// position is negative, so that it differs from the sign in a negated atom's tuple.
func (s *scope) comparisonTuple(l *ast.Literal, position int) *term.Term {
	tuple := []*term.Term{term.Of(s.compiler.Symbols.Number(int32(-1 - position)))}
	known := len(s.conjunction.Variables)
	s.require(l)
	for _, v := range s.conjunction.Variables[known:] {
		tuple = append(tuple, occurrence(v, nil))
	}
	eachVariable(l, func(t *ast.Term) { tuple = append(tuple, occurrence(s.resolve(t), t)) })
	return s.function(symbol.Tuple, tuple)
}

func (s *scope) warnOfGlobals(tuple []*ast.Term) {
	const message = "%s also occurs outside the aggregate, so it has one value in all of these tuples"
	for _, t := range tuple {
		eachVariable(t, func(v *ast.Term) {
			if s.names[v.Name] != nil {
				s.compiler.Reporter.Warn(source.Warningf(source.IDGlobalVariable, v.Span, message, v.Name))
			}
		})
	}
}

package predicates

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An Edge runs from a predicate in a body or a condition to one that the rule
// derives. A constraint derives none.
type Edge struct {
	From, To *Predicate
	Negative bool // From stands under "not"
}

// rule records the occurrences in r and the edges between them.
func (x *Index) rule(ctx context.Context, r *ast.Rule) {
	x.Rules = append(x.Rules, r)
	if r.Kind == ast.External && len(r.Terms) > 0 && r.Terms[0].Name == "free" {
		x.guesses = true
	}
	heads := x.head(r)
	if len(heads) > 0 && Guesses(r) {
		x.guesses = true
	}
	for _, part := range r.Body {
		x.bodyPart(ctx, r, part, heads)
	}
}

// head records the head of r, and returns the predicates that r derives, each once.
func (x *Index) head(r *ast.Rule) (heads []*Predicate) {
	seen := map[*Predicate]bool{}
	for _, part := range r.Head {
		for _, e := range Elements(part) {
			isHead := e.Literal.Sign == ast.Positive && r.Kind != ast.ProjectAtom
			derived := x.occur(r, e.Literal, isHead)
			if !isHead || r.Kind != ast.Plain {
				derived = nil
			}
			for _, l := range e.Condition {
				read := x.occur(r, l, false)
				x.depend(r, derived, read, l.Sign, false)
			}
			for _, p := range derived {
				if !seen[p] {
					seen[p] = true
					heads = append(heads, p)
				}
			}
		}
	}
	return heads
}

// bodyPart records a part of the body of r, on which heads depend.
func (x *Index) bodyPart(ctx context.Context, r *ast.Rule, part ast.Part, heads []*Predicate) {
	aggregate, isAggregate := part.(*ast.Aggregate)
	conditional, isConditional := part.(*ast.Element)
	ast.Walk(part, func(node ast.Node) bool {
		l, isLiteral := node.(*ast.Literal)
		if isLiteral && ctx.Err() == nil {
			sign := l.Sign
			if isAggregate {
				sign = nested(aggregate.Sign, sign)
			}
			collected := isAggregate || isConditional && l != conditional.Literal
			read := x.occur(r, l, false)
			x.depend(r, heads, read, sign, collected)
		}
		return !isLiteral
	})
}

// nested returns the sign of a literal within an aggregate. Three negations are one.
func nested(outer, inner ast.Sign) ast.Sign {
	switch {
	case outer == ast.Positive || inner == ast.Positive:
		return max(outer, inner)
	case outer == inner:
		return ast.NotNot
	}
	return ast.Not
}

// IsFact reports whether r states its one head without any condition.
func IsFact(r *ast.Rule) bool {
	return r.Kind == ast.Plain && len(r.Head) == 1 && len(r.Body) == 0 && !Guesses(r)
}

// FactAtom returns the atom of a rule that is nothing else, such as "n(1..3).", or nil.
func FactAtom(r *ast.Rule) *ast.Term {
	if !IsFact(r) {
		return nil
	}
	if l, isLiteral := r.Head[0].(*ast.Literal); isLiteral && l.Sign == ast.Positive {
		return l.Atom
	}
	return nil
}

// GlobalVariables returns the variables that have one value in each instance of r.
func GlobalVariables(r *ast.Rule) map[string]bool {
	global := map[string]bool{}
	ast.Walk(r, func(node ast.Node) bool {
		if t, isTerm := node.(*ast.Term); isTerm && t.Kind == ast.Variable && t.Name != ast.Anonymous {
			global[t.Name] = true
		}
		_, isElement := node.(*ast.Element)
		return !isElement
	})
	return global
}

// Guesses reports whether the head of r is a choice or a disjunction.
func Guesses(r *ast.Rule) bool {
	if len(r.Head) != 1 {
		return len(r.Head) > 1
	}
	switch head := r.Head[0].(type) {
	case *ast.Aggregate:
		return true
	case *ast.Element:
		return len(head.Condition) > 0
	}
	return false
}

// Elements returns a part of a head as the literals that it offers, each with its condition.
func Elements(head ast.Part) []*ast.Element {
	switch part := head.(type) {
	case *ast.Aggregate:
		return part.Elements
	case *ast.Element:
		return []*ast.Element{part}
	}
	return []*ast.Element{{Literal: head.(*ast.Literal)}}
}

// depend adds edges of r. collected says that the rule needs all atoms of a body
// predicate at once, as an aggregate does.
func (x *Index) depend(r *ast.Rule, heads, body []*Predicate, sign ast.Sign, collected bool) {
	negative := sign != ast.Positive
	for _, from := range body {
		for _, to := range heads {
			edge := Edge{from, to, negative}
			if x.FirstRule[edge] == nil {
				x.FirstRule[edge] = r
				x.Edges = append(x.Edges, edge)
			}
			if negative && !slices.Contains(x.Negations[edge], sign) {
				x.Negations[edge] = append(x.Negations[edge], sign)
			}
			if negative || collected {
				x.strict[edge] = true
			}
		}
	}
}

// Stratified reports whether the program has no choice, no disjunction, and no
// recursion through "not", an aggregate or the condition of a body literal. Such
// a program has at most one answer set.
func (x *Index) Stratified() bool {
	component := x.Components(x.Edges)
	for e := range x.strict {
		if component[e.From] == component[e.To] {
			return false
		}
	}
	return !x.guesses
}

// PositivelyRecursive returns the predicates that depend on themselves without a
// "not" on the way, in the order of their first mention.
func (x *Index) PositivelyRecursive() []*Predicate {
	positive := slices.DeleteFunc(slices.Clone(x.Edges), func(e Edge) bool { return e.Negative })
	component := x.Components(positive)
	recursive := map[*Predicate]bool{}
	for _, e := range positive {
		if component[e.From] == component[e.To] {
			recursive[e.From] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(x.All), func(p *Predicate) bool { return !recursive[p] })
}

// Components numbers the predicates so that two have the same number exactly if
// each depends on the other through the given edges.
func (x *Index) Components(edges []Edge) map[*Predicate]int32 {
	node := make(map[*Predicate]int32, len(x.All))
	for i, p := range x.All {
		node[p] = int32(i)
	}
	arcs := make([]graph.Edge, len(edges))
	for i, e := range edges {
		arcs[i] = graph.Edge{From: node[e.To], To: node[e.From]}
	}
	numbers, _ := graph.Components(len(x.All), arcs)
	component := make(map[*Predicate]int32, len(x.All))
	for i, p := range x.All {
		component[p] = numbers[i]
	}
	return component
}

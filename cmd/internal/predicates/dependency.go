package predicates

import (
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
func (x *Index) rule(r *ast.Rule) {
	x.Rules = append(x.Rules, r)
	x.guesses = x.guesses || r.Kind == ast.External && len(r.Terms) > 0 && r.Terms[0].Name == "free"
	var heads []*Predicate
	for _, part := range r.Head {
		_, chooses := part.(*ast.Aggregate)
		for _, e := range Elements(part) {
			head := e.Literal.Sign == ast.Positive && r.Kind != ast.ProjectAtom
			derived := x.occur(r, e.Literal, head)
			if !head || r.Kind != ast.Plain {
				derived = nil
			}
			for _, l := range e.Condition {
				x.depend(derived, x.occur(r, l, false), l.Sign != ast.Positive, false)
			}
			x.guesses = x.guesses || len(derived) > 0 && (chooses || len(r.Head) > 1 || len(e.Condition) > 0)
			for _, p := range derived {
				if !slices.Contains(heads, p) {
					heads = append(heads, p)
				}
			}
		}
	}
	for _, part := range r.Body {
		aggregate, isAggregate := part.(*ast.Aggregate)
		conditional, isConditional := part.(*ast.Element)
		for l := range part.Literals() {
			negative := l.Sign != ast.Positive || isAggregate && aggregate.Sign != ast.Positive
			x.depend(heads, x.occur(r, l, false), negative, isAggregate || isConditional && l != conditional.Literal)
		}
	}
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

// depend adds edges. collected says that the rule needs all atoms of a body
// predicate at once, as an aggregate does.
func (x *Index) depend(heads, body []*Predicate, negative, collected bool) {
	for _, from := range body {
		for _, to := range heads {
			edge := Edge{from, to, negative}
			if !x.edges[edge] {
				x.edges[edge] = true
				x.Edges = append(x.Edges, edge)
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
	node := map[*Predicate]int32{}
	for i, p := range x.All {
		node[p] = int32(i)
	}
	var edges []graph.Edge
	for _, e := range x.Edges {
		edges = append(edges, graph.Edge{From: node[e.To], To: node[e.From]})
	}
	component, _ := graph.Components(len(x.All), edges)
	for e := range x.strict {
		if component[node[e.From]] == component[node[e.To]] {
			return false
		}
	}
	return !x.guesses
}

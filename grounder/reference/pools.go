package reference

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Each function here returns the copies of a node, one for each pick from its pools.

// product returns each way to pick one copy of every item.
func product[Item, Copy any](g *grounder, items []Item, copies func(Item) []Copy) [][]Copy {
	picks := [][]Copy{nil}
	for _, item := range items {
		options := copies(item)
		var longer [][]Copy
		for _, pick := range picks {
			for _, option := range options {
				if !g.spend(1 + len(pick)) {
					return nil
				}
				longer = append(longer, append(slices.Clip(pick), option))
			}
		}
		picks = longer
	}
	return picks
}

func (g *grounder) unpoolRule(r *ast.Rule) (copies []*ast.Rule) {
	for _, head := range product(g, r.Head, g.unpoolPart) {
		for _, terms := range product(g, r.Terms, g.unpoolTerm) {
			for _, body := range product(g, r.Body, g.unpoolPart) {
				c := *r
				c.Head = slices.Concat(head...)
				c.Terms = terms
				c.Body = slices.Concat(body...)
				copies = append(copies, &c)
			}
		}
	}
	return copies
}

// unpoolPart returns copies that are lists: a pool in a condition does not multiply
// the rule, but gives several conditional literals side by side. A pool in the literal
// of a conditional literal stays for [grounder.picks].
func (g *grounder) unpoolPart(part ast.Part) (copies [][]ast.Part) {
	switch p := part.(type) {
	case *ast.Literal:
		for _, l := range g.unpoolLiteral(p) {
			copies = append(copies, []ast.Part{l})
		}
	case *ast.Element:
		var sideBySide []ast.Part
		for _, condition := range product(g, p.Condition, g.unpoolLiteral) {
			sideBySide = append(sideBySide, &ast.Element{Span: p.Span, Literal: p.Literal, Condition: condition})
		}
		copies = append(copies, sideBySide)
	case *ast.Aggregate:
		c := *p
		c.Elements = nil
		for _, e := range p.Elements {
			c.Elements = append(c.Elements, g.unpoolElement(e)...)
		}
		for _, guards := range product(g, p.Guards, g.unpoolGuard) {
			guarded := c
			guarded.Guards = guards
			copies = append(copies, []ast.Part{&guarded})
		}
	}
	return copies
}

func (g *grounder) unpoolGuard(guard ast.Guard) (copies []ast.Guard) {
	for _, bound := range g.unpoolTerm(guard.Bound) {
		copies = append(copies, ast.Guard{Relation: guard.Relation, Bound: bound})
	}
	return copies
}

func (g *grounder) unpoolElement(e *ast.Element) (copies []*ast.Element) {
	literals := []*ast.Literal{nil}
	if e.Literal != nil {
		literals = g.unpoolLiteral(e.Literal)
	}
	for _, tuple := range product(g, e.Tuple, g.unpoolTerm) {
		for _, l := range literals {
			if !g.spend(1) {
				return nil
			}
			for _, condition := range product(g, e.Condition, g.unpoolLiteral) {
				copies = append(copies, &ast.Element{Span: e.Span, Tuple: tuple, Literal: l, Condition: condition})
			}
		}
	}
	return copies
}

func (g *grounder) unpoolLiteral(l *ast.Literal) (copies []*ast.Literal) {
	for _, operands := range product(g, l.Operands(), g.unpoolTerm) {
		copies = append(copies, withOperands(l, operands))
	}
	return copies
}

func (g *grounder) unpoolTerm(t *ast.Term) (copies []*ast.Term) {
	if t.Kind == ast.Pool {
		for _, alternative := range t.Args {
			copies = append(copies, g.unpoolTerm(alternative)...)
		}
		return copies
	}
	for _, args := range product(g, t.Args, g.unpoolTerm) {
		c := *t
		c.Args = args
		copies = append(copies, &c)
	}
	return copies
}

// withOperands returns a copy of l with another atom, or other terms to compare.
func withOperands(l *ast.Literal, operands []*ast.Term) *ast.Literal {
	c := *l
	if l.Atom != nil {
		c.Atom = operands[0]
	} else {
		c.Terms = operands
	}
	return &c
}

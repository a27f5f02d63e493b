package parser

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A builder turns the grammar's nodes for one statement into a syntax tree. It
// rejects what the grammar lets through to stay simple, such as "1 :- a."
// This file builds statements, and part.go what stands in them.
type builder struct {
	file *source.File
	err  *source.Diagnostic // the first one; with it, the tree is of no use
}

func (b *builder) fail(d source.Diagnostic) {
	if b.err == nil {
		b.err = &d
	}
}

func (b *builder) span(tokens []lexer.Token) source.Span { return spanOf(b.file, tokens...) }

func (b *builder) statement(s *statement, at source.Span) ast.Statement {
	switch {
	case s.Normal != nil:
		return b.normal(s.Normal, at)
	case s.Rule != nil:
		return &ast.Rule{Span: at, Head: b.head(s.Rule.Head), Body: b.body(s.Rule.Body)}
	case s.Weak != nil:
		return b.weak(s.Weak, at)
	case s.Optimize != nil:
		return b.optimize(s.Optimize, at)
	case s.Show != nil:
		return b.show(s.Show, at)
	case s.Const != nil:
		return b.constant(s.Const, at)
	case s.External != nil:
		return b.external(s.External, at)
	case s.Heuristic != nil:
		return b.heuristic(s.Heuristic, at)
	case s.Defined != nil:
		return b.declaration(ast.Defined, s.Defined, at)
	case s.Project != nil:
		return b.project(s.Project, at)
	}
	return &ast.Section{Span: at, Name: s.Section.Name, Parameters: s.Section.Parameters}
}

func (b *builder) normal(n *normal, at source.Span) *ast.Rule {
	rule := &ast.Rule{Span: at}
	if n.Head != nil {
		rule.Head = []ast.Part{b.normalLiteral(n.Head)}
	}
	for _, l := range n.Body {
		rule.Body = append(rule.Body, b.normalLiteral(l))
	}
	return rule
}

func (b *builder) weak(w *weak, at source.Span) *ast.Rule {
	return &ast.Rule{
		Span:  at,
		Kind:  ast.Weak,
		Terms: b.cost(w.Cost),
		Body:  b.body(w.Body),
	}
}

func (b *builder) optimize(o *optimize, at source.Span) *ast.Optimize {
	result := &ast.Optimize{Span: at}
	for _, e := range o.Elements {
		rule := &ast.Rule{Span: b.span(e.Tokens), Kind: ast.Weak, Terms: b.cost(e.Cost)}
		if strings.HasPrefix(o.Keyword, "#max") {
			rule.Terms[0] = negated(rule.Terms[0])
			rule.Maximizes = true
		}
		for _, l := range e.Condition {
			rule.Body = append(rule.Body, b.literal(l))
		}
		result.Elements = append(result.Elements, rule)
	}
	return result
}

func negated(t *ast.Term) *ast.Term {
	return &ast.Term{Span: t.Span, Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{t}}
}

// cost returns the weight, the priority and the other terms. A priority that is left
// out is 0, and has the span of the weight.
func (b *builder) cost(c *cost) []*ast.Term {
	weight := b.term(c.Weight)
	priority := &ast.Term{Span: weight.Span, Kind: ast.Number}
	if c.Priority != nil {
		priority = b.term(c.Priority)
	}
	return append([]*ast.Term{weight, priority}, b.terms(c.Terms...)...)
}

func (b *builder) show(s *show, at source.Span) ast.Statement {
	if s.Signature != nil {
		return b.declaration(ast.Show, s.Signature, at)
	}
	if s.Term == nil {
		return &ast.Declaration{Span: at, Kind: ast.ShowNothing}
	}
	return &ast.Rule{
		Span:  at,
		Kind:  ast.ShowTerm,
		Terms: b.terms(s.Term),
		Body:  b.body(s.Body),
	}
}

func (b *builder) constant(c *constant, at source.Span) *ast.Const {
	return &ast.Const{
		Span:     at,
		Name:     c.Name,
		Value:    b.value(c.Value),
		Override: c.Mode == "override",
	}
}

func (b *builder) external(e *external, at source.Span) *ast.Rule {
	rule := b.selection(ast.External, e.Atom, at)
	if e.Value != nil {
		rule.Terms = b.terms(e.Value)
	}
	return rule
}

func (b *builder) heuristic(h *heuristic, at source.Span) *ast.Heuristic {
	rule := b.selection(ast.Preference, h.Atom, at)
	rule.Terms = b.cost(&cost{Weight: h.Bias, Priority: h.Priority, Terms: []term{h.Modifier}})
	return &ast.Heuristic{Span: at, Rule: rule}
}

func (b *builder) project(p *project, at source.Span) ast.Statement {
	if p.Signature != nil {
		return b.declaration(ast.Project, p.Signature, at)
	}
	return b.selection(ast.ProjectAtom, p.Atom, at)
}

func (b *builder) selection(kind ast.RuleKind, s *selection, at source.Span) *ast.Rule {
	atom := b.atom(s.Atom)
	return &ast.Rule{
		Span: at,
		Kind: kind,
		Head: []ast.Part{&ast.Literal{Span: atom.Span, Atom: atom}},
		Body: b.body(s.Body),
	}
}

func (b *builder) declaration(kind ast.DeclarationKind, s *signature, at source.Span) *ast.Declaration {
	arity, why := parseNumber(s.Arity.Value, 1)
	if why != nil {
		b.fail(why.at(spanOf(b.file, s.Arity)))
	}
	predicate := ast.Signature{Name: s.Name, Arity: int(arity), Negated: s.Negated}
	return &ast.Declaration{Span: at, Kind: kind, Signature: predicate}
}

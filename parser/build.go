package parser

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A builder turns the grammar's nodes for one statement into a syntax tree. It
// rejects what the grammar lets through to stay simple, such as "1 :- a."
type builder struct {
	file *source.File
	err  *source.Diagnostic // the first one
}

func (b *builder) fail(d source.Diagnostic) {
	if b.err == nil {
		b.err = &d
	}
}

func (b *builder) span(tokens []lexer.Token) source.Span {
	return source.Span{File: b.file, Start: tokens[0].Pos.Offset, End: endOf(tokens[len(tokens)-1])}
}

func (b *builder) statement(s *statement, at source.Span) ast.Statement {
	switch {
	case s.Normal != nil:
		return &ast.Rule{Span: at, Head: b.normal(s.Normal.Head), Body: b.normal(s.Normal.Body...)}
	case s.Rule != nil:
		return &ast.Rule{Span: at, Head: b.head(s.Rule.Head), Body: b.body(s.Rule.Body)}
	case s.Weak != nil:
		return &ast.Rule{Span: at, Kind: ast.Weak, Terms: b.cost(s.Weak.Cost), Body: b.body(s.Weak.Body)}
	case s.Optimize != nil:
		return b.optimize(s.Optimize, at)
	case s.Show != nil && s.Show.Signature != nil:
		return b.declaration(ast.Show, s.Show.Signature, at)
	case s.Show != nil && s.Show.Term == nil:
		return &ast.Declaration{Span: at, Kind: ast.ShowNothing}
	case s.Show != nil:
		return &ast.Rule{Span: at, Kind: ast.ShowTerm, Terms: b.terms(s.Show.Term), Body: b.body(s.Show.Body)}
	case s.Const != nil:
		return &ast.Const{Span: at, Name: s.Const.Name, Value: b.value(s.Const.Value), Override: s.Const.Mode == "override"}
	case s.External != nil:
		rule := b.selection(ast.External, s.External.Atom, at)
		if s.External.Value != nil {
			rule.Terms = b.terms(s.External.Value)
		}
		return rule
	case s.Defined != nil:
		return b.declaration(ast.Defined, s.Defined, at)
	case s.Project != nil && s.Project.Signature != nil:
		return b.declaration(ast.Project, s.Project.Signature, at)
	case s.Project != nil:
		return b.selection(ast.ProjectAtom, s.Project.Atom, at)
	}
	return &ast.Section{Span: at, Name: s.Section.Name, Parameters: s.Section.Parameters}
}

func (b *builder) normal(list ...*normalLiteral) (parts []ast.Part) {
	for _, l := range list {
		if l != nil {
			parts = append(parts, b.literal(&literal{Tokens: l.Tokens, Nots: l.Nots, Term: l.Atom}))
		}
	}
	return parts
}

func (b *builder) declaration(kind ast.DeclarationKind, s *signature, at source.Span) *ast.Declaration {
	arity, problem := parseNumber(s.Arity.Value, 1)
	if problem != "" {
		b.fail(source.Errorf(b.span([]lexer.Token{s.Arity}), "%s", problem))
	}
	return &ast.Declaration{Span: at, Kind: kind, Signature: ast.Signature{Name: s.Name, Arity: int(arity), Negated: s.Negated}}
}

func (b *builder) selection(kind ast.RuleKind, s *selection, at source.Span) *ast.Rule {
	atom := b.atom(s.Atom)
	return &ast.Rule{Span: at, Kind: kind, Head: []ast.Part{&ast.Literal{Span: atom.Span, Atom: atom}}, Body: b.body(s.Body)}
}

func (b *builder) optimize(o *optimize, at source.Span) *ast.Optimize {
	result := &ast.Optimize{Span: at}
	for _, e := range o.Elements {
		rule := &ast.Rule{Span: b.span(e.Tokens), Kind: ast.Weak, Terms: b.cost(e.Cost)}
		if weight := rule.Terms[0]; strings.HasPrefix(o.Keyword, "#max") {
			rule.Terms[0] = &ast.Term{Span: weight.Span, Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{weight}}
		}
		for _, l := range e.Condition {
			rule.Body = append(rule.Body, b.literal(l))
		}
		result.Elements = append(result.Elements, rule)
	}
	return result
}

func (b *builder) cost(c *cost) []*ast.Term {
	weight := b.term(c.Weight)
	priority := &ast.Term{Span: weight.Span, Kind: ast.Number}
	if c.Priority != nil {
		priority = b.term(c.Priority)
	}
	return append([]*ast.Term{weight, priority}, b.terms(c.Terms...)...)
}

func (b *builder) head(h *head) (parts []ast.Part) {
	if h == nil {
		return nil
	}
	if h.Aggregate != nil {
		return []ast.Part{b.aggregate(h.Aggregate, true)}
	}
	for _, c := range h.Disjuncts {
		parts = append(parts, b.conditional(c))
	}
	return parts
}

func (b *builder) body(body *body) (parts []ast.Part) {
	if body == nil {
		return nil
	}
	for _, part := range body.Parts {
		if part.Conditional != nil {
			parts = append(parts, b.conditional(part.Conditional))
			continue
		}
		a := b.aggregate(part.Aggregate, false)
		a.Span, a.Sign = b.span(part.Tokens), ast.Sign(len(part.Nots))
		parts = append(parts, a)
	}
	return parts
}

func (b *builder) conditional(c *conditional) ast.Part {
	if len(c.Condition) == 0 {
		return b.literal(c.Literal)
	}
	return b.element(c)
}

func (b *builder) element(c *conditional) *ast.Element {
	return &ast.Element{Span: b.span(c.Tokens), Literal: b.literal(c.Literal), Condition: b.literals(c.Condition)}
}

func (b *builder) aggregate(a *aggregate, inHead bool) *ast.Aggregate {
	result := &ast.Aggregate{Span: b.span(a.Tokens), Function: ast.AggregateFunction(a.Function)}
	if a.Left != nil {
		result.Guards = append(result.Guards, ast.Guard{Relation: relation(a.LeftRelation).Mirror(), Bound: b.term(a.Left)})
	}
	if a.Right != nil {
		result.Guards = append(result.Guards, ast.Guard{Relation: relation(a.RightRelation), Bound: b.term(a.Right)})
	}
	for _, c := range a.Literals {
		clean := b.err == nil
		result.Elements = append(result.Elements, b.element(c))
		if clean && b.err != nil && a.Left != nil && slices.Contains(functions, "#"+b.term(a.Left).Name) {
			*b.err = source.Errorf(b.term(a.Left).Span, "syntax error: an aggregate function starts with #").WithHint("write #%s", b.term(a.Left).Name)
		}
	}
	for _, e := range a.Elements {
		element := &ast.Element{Span: b.span(e.Tokens), Tuple: b.terms(e.Tuple...), Condition: b.literals(e.First)}
		switch {
		case inHead && len(e.First) == 1:
			element.Literal, element.Condition = element.Condition[0], b.literals(e.Second)
		case inHead:
			b.fail(source.Errorf(element.Span, "syntax error: in a head, an element reads \"tuple : atom : condition\""))
		case e.Colon:
			b.fail(source.Errorf(element.Span, "syntax error: in a body, an element reads \"tuple : condition\""))
		}
		result.Elements = append(result.Elements, element)
	}
	return result
}

// relation returns <= for a guard that is written without one.
func relation(text string) ast.Relation {
	switch text {
	case "<":
		return ast.Less
	case ">":
		return ast.Greater
	case ">=":
		return ast.GreaterEqual
	case "=", "==":
		return ast.Equal
	case "!=", "<>":
		return ast.NotEqual
	}
	return ast.LessEqual
}

func (b *builder) literals(list []*literal) (result []*ast.Literal) {
	for _, l := range list {
		result = append(result, b.literal(l))
	}
	return result
}

func (b *builder) literal(l *literal) *ast.Literal {
	result := &ast.Literal{Span: b.span(l.Tokens), Sign: ast.Sign(len(l.Nots))}
	switch {
	case l.Truth == "#false":
		result.Sign = result.Sign.Negate()
	case len(l.Relations) > 0:
		result.Terms = b.terms(l.Term)
		for _, link := range l.Relations {
			result.Relations = append(result.Relations, relation(link.Relation))
			result.Terms = append(result.Terms, b.term(link.Term))
		}
	case l.Term != nil:
		if result.Atom = b.atom(l.Term); result.Atom.End != result.End {
			b.fail(source.Errorf(result.Span, "syntax error: an atom cannot stand in parentheses").WithHint("remove them"))
		}
	}
	return result
}

func (b *builder) atom(t term) *ast.Term {
	atom := b.term(t)
	if atom.Signatures() == nil {
		d := source.Errorf(atom.Span, "syntax error: %s is a term, but an atom or a comparison must stand here", source.Shorten(atom.Text(), 40))
		d.Hint = map[ast.Operator]string{ast.Complement: "write not for ~", ast.And: "write a comma for &"}[atom.Operator]
		if atom.Kind == ast.Variable {
			d.Hint = lowerCaseHint
		}
		b.fail(d)
	}
	return atom
}

// value returns a term that must stand for exactly one value.
func (b *builder) value(t term) *ast.Term {
	value := b.term(t)
	for sub := range value.Subterms() {
		if sub.Kind == ast.Variable || sub.Kind == ast.Interval || sub.Kind == ast.Pool {
			b.fail(source.Errorf(sub.Span, "syntax error: one value must stand here, without variables, intervals or pools"))
		}
	}
	return value
}

func (b *builder) terms(list ...term) (result []*ast.Term) {
	for _, t := range list {
		result = append(result, b.term(t))
	}
	return result
}

func (b *builder) term(t term) *ast.Term {
	result := t.(*ast.Term)
	for sub := range result.Subterms() {
		sub.File = b.file
	}
	return result
}

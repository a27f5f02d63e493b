package parser

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

func (b *builder) head(h *head) (parts []ast.Part) {
	if h == nil {
		return nil
	}
	if h.Aggregate != nil {
		return []ast.Part{b.aggregate(h.Aggregate, b.headElement)}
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
		a := b.aggregate(part.Aggregate, b.bodyElement)
		a.Span = b.span(part.Tokens)
		a.Sign = ast.Sign(len(part.Nots))
		parts = append(parts, a)
	}
	return parts
}

// conditional returns a plain literal if there is no condition.
func (b *builder) conditional(c *conditional) ast.Part {
	if len(c.Condition) == 0 {
		return b.literal(c.Literal)
	}
	return b.literalElement(c)
}

// aggregate builds a with buildElement, since elements read differently in a head
// and in a body.
func (b *builder) aggregate(a *aggregate, buildElement func(*element) *ast.Element) *ast.Aggregate {
	result := &ast.Aggregate{Span: b.span(a.Tokens), Function: ast.AggregateFunction(a.Function)}
	if a.Left != nil {
		left := ast.Guard{Relation: relation(a.LeftRelation).Mirror(), Bound: b.term(a.Left)}
		result.Guards = append(result.Guards, left)
	}
	if a.Right != nil {
		right := ast.Guard{Relation: relation(a.RightRelation), Bound: b.term(a.Right)}
		result.Guards = append(result.Guards, right)
	}
	wasGood := b.err == nil
	for _, c := range a.Literals {
		result.Elements = append(result.Elements, b.literalElement(c))
	}
	if wasGood && b.err != nil && a.Left != nil {
		b.blameMissingHash(b.term(a.Left))
	}
	for _, e := range a.Elements {
		result.Elements = append(result.Elements, buildElement(e))
	}
	return result
}

// blameMissingHash replaces the error in "count { X : p(X) }". That reads as braces
// with the bound count, and so fails at X, but the cause is the missing #.
func (b *builder) blameMissingHash(bound *ast.Term) {
	if slices.Contains(functions, "#"+bound.Name) {
		d := syntaxErrorf(bound.Span, "an aggregate function starts with #")
		*b.err = writeInstead(d, "#"+bound.Name)
	}
}

func (b *builder) literalElement(c *conditional) *ast.Element {
	return &ast.Element{
		Span:      b.span(c.Tokens),
		Literal:   b.literal(c.Literal),
		Condition: b.literals(c.Condition),
	}
}

func (b *builder) headElement(e *element) *ast.Element {
	result := &ast.Element{Span: b.span(e.Tokens), Tuple: b.terms(e.Tuple...)}
	first := b.literals(e.First)
	if len(first) != 1 {
		b.fail(syntaxErrorf(result.Span, `in a head, an element reads "tuple : atom : condition"`))
		return result
	}
	result.Literal = first[0]
	result.Condition = b.literals(e.Second)
	return result
}

func (b *builder) bodyElement(e *element) *ast.Element {
	result := &ast.Element{
		Span:      b.span(e.Tokens),
		Tuple:     b.terms(e.Tuple...),
		Condition: b.literals(e.First),
	}
	if e.Colon {
		b.fail(syntaxErrorf(result.Span, `in a body, an element reads "tuple : condition"`))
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

func (b *builder) normalLiteral(l *normalLiteral) *ast.Literal {
	return b.literal(&literal{Tokens: l.Tokens, Nots: l.Nots, Term: l.Atom})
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
		result.Atom = b.atom(l.Term)
		if result.Atom.End != result.End {
			b.fail(syntaxErrorf(result.Span, "an atom cannot stand in parentheses").WithHint("remove them"))
		}
	}
	return result
}

// atom returns a term that must have the form of an atom.
func (b *builder) atom(t term) *ast.Term {
	atom := b.term(t)
	if atom.Signatures() != nil {
		return atom
	}
	quoted := source.Brief(atom.Text())
	d := syntaxErrorf(atom.Span, "%s is a term, but an atom or a comparison must stand here", quoted)
	switch {
	case atom.Kind == ast.Variable:
		d.Hint = lowerCaseHint
	case atom.Operator == ast.Complement:
		d.Hint = "write not for ~"
	case atom.Operator == ast.And:
		d.Hint = "write a comma for &"
	}
	b.fail(d)
	return atom
}

// value returns a term that must stand for exactly one value.
func (b *builder) value(t term) *ast.Term {
	value := b.term(t)
	for sub := range value.Subterms() {
		if sub.Kind == ast.Variable || sub.Kind == ast.Interval || sub.Kind == ast.Pool {
			b.fail(syntaxErrorf(sub.Span, "one value must stand here, without variables, intervals or pools"))
			break
		}
	}
	return value
}

// pattern is like value, but allows _.
func (b *builder) pattern(t term) *ast.Term {
	pattern := b.term(t)
	for sub := range pattern.Subterms() {
		if sub.Kind == ast.Variable && sub.Name != ast.Anonymous || sub.Kind == ast.Interval || sub.Kind == ast.Pool {
			b.fail(syntaxErrorf(sub.Span, "one value or _ must stand here, without variables, intervals or pools"))
			break
		}
	}
	return pattern
}

func (b *builder) terms(list ...term) (result []*ast.Term) {
	for _, t := range list {
		result = append(result, b.term(t))
	}
	return result
}

// term gives the spans of t their file, which the term parser does not know.
func (b *builder) term(t term) *ast.Term {
	result := t.(*ast.Term)
	for sub := range result.Subterms() {
		sub.File = b.file
	}
	return result
}

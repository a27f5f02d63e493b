package doc

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// warningID names the warning about a doc comment that describes nothing.
const warningID = "doc-comment"

// roles are in the order of the page.
var roles = []predicates.Role{predicates.Output, predicates.Input, predicates.Auxiliary}

// A glossary is what the page says about the predicates.
type glossary struct {
	entries []*entry // by role, then by name
	find    map[ast.Signature]*entry
	index   *predicates.Index
}

type entry struct {
	ast.Signature
	role          predicates.Role
	comment       docComment // zero if there is none
	defined, used []string   // the statements that mention it
}

func newGlossary(program *ast.Program) *glossary {
	// A page covers every #program section, grounded or not.
	flat := &ast.Program{Statements: slices.DeleteFunc(slices.Clone(program.Statements), func(s ast.Statement) bool {
		_, isSection := s.(*ast.Section)
		return isSection
	})}
	shown := deriveShownTerms(flat)
	whole := map[*ast.Rule]source.Span{} // an element of #minimize is quoted with the others
	for _, statement := range flat.Statements {
		if optimize, is := statement.(*ast.Optimize); is {
			for _, element := range optimize.Elements {
				whole[element] = optimize.Span
			}
		}
	}
	index := predicates.Of(flat)
	g := &glossary{find: map[ast.Signature]*entry{}, index: index}
	for _, p := range index.All {
		p.Shown = p.Shown || shown[p.Signature]
		g.find[p.Signature] = newEntry(p, whole)
		g.entries = append(g.entries, g.find[p.Signature])
	}
	slices.SortStableFunc(g.entries, func(a, b *entry) int {
		return cmp.Or(slices.Index(roles, a.role)-slices.Index(roles, b.role), cmp.Compare(a.Name, b.Name), a.Arity-b.Arity)
	})
	return g
}

// deriveShownTerms returns the signatures of what "#show p(X) : body." prints.
// To a reader p/1 is an output even if it is no predicate, so in that case the
// statement is replaced by the rule "p(X) :- body."
func deriveShownTerms(program *ast.Program) map[ast.Signature]bool {
	index, shown := predicates.Of(program), map[ast.Signature]bool{}
	for i, statement := range program.Statements {
		if rule, is := statement.(*ast.Rule); is && rule.Kind == ast.ShowTerm {
			for _, signature := range rule.Terms[0].Signatures() {
				if shown[signature] = true; index.Find(signature) == nil {
					program.Statements[i] = &ast.Rule{Span: rule.Span, Head: []ast.Part{&ast.Literal{Atom: rule.Terms[0]}}, Body: rule.Body}
				}
			}
		}
	}
	return shown
}

func newEntry(p *predicates.Predicate, whole map[*ast.Rule]source.Span) *entry {
	e := &entry{Signature: p.Signature, role: p.Role()}
	var last source.Span
	for _, o := range p.Occurrences { // a rule's head comes before its body
		statement := cmp.Or(whole[o.Rule], o.Rule.Span)
		switch {
		case statement == last:
		case o.More > 0:
			e.defined = append(e.defined, fmt.Sprintf("%s %% and %d more", statement.Text(), o.More))
		case o.Head:
			e.defined = append(e.defined, statement.Text())
		default:
			e.used = append(e.used, statement.Text())
		}
		last = statement
	}
	for _, declaration := range p.Declarations {
		e.used = append(e.used, declaration.Text())
	}
	return e
}

// describe reports whether comment is a doc comment that the glossary has taken.
func (g *glossary) describe(ctx context.Context, comment source.Span, warn func(source.Diagnostic)) bool {
	c := parseDocComment(ctx, comment.Text())
	if c == nil {
		return false
	}
	signature := c.signature
	switch e := g.find[signature]; {
	case e == nil:
		warn(g.unknown(comment, signature))
	case e.comment.atom != "":
		warn(source.Warningf(warningID, comment, "%s is described twice; the glossary has the first description", signature))
	default:
		e.comment = *c
		return true
	}
	return false
}

func (g *glossary) unknown(comment source.Span, signature ast.Signature) source.Diagnostic {
	d := source.Warningf(warningID, comment, "this comment describes %s, which the program never mentions", signature)
	if near := g.index.Near(signature); len(near) > 0 {
		return d.WithHint("did you mean %s?", cite.List(near, " or ", (*predicates.Predicate).String))
	}
	return d
}

// atom returns the predicate with names for its arguments: those of its comment,
// or else letters.
func (e *entry) atom() string {
	if e.comment.atom != "" {
		return e.comment.atom
	}
	name, _, _ := strings.Cut(e.String(), "/")
	if e.Arity == 0 {
		return name
	} else if e.Arity > 26 {
		return fmt.Sprintf("%s(A1,...,A%d)", name, e.Arity)
	}
	return name + "(" + strings.Join(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:e.Arity], ""), ",") + ")"
}

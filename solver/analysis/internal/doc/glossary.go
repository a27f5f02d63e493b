package doc

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// maxQuoted is how many statements one list of the glossary quotes: more than a person
// writes about one predicate, and far fewer than a generated program has.
const maxQuoted = 50

// Roles are in the order of the glossary.
var Roles = []predicates.Role{predicates.Output, predicates.Input, predicates.Auxiliary}

// A glossary gathers what is known about the predicates.
type glossary struct {
	index        *predicates.Index
	descriptions map[ast.Signature]*Description
	objectives   map[*ast.Rule]source.Span // for an element of #minimize, its whole statement
	phrases      []*ast.Phrase
	warn         func(source.Diagnostic)
}

func newGlossary(tree *ast.Program, warn func(source.Diagnostic)) *glossary {
	g := &glossary{
		descriptions: map[ast.Signature]*Description{},
		objectives:   map[*ast.Rule]source.Span{},
		phrases:      tree.Phrases,
		warn:         warn,
	}
	flat := &ast.Program{} // all #program sections as one, grounded or not
	for _, statement := range tree.Statements {
		switch s := statement.(type) {
		case *ast.Section:
			continue
		case *ast.Optimize:
			for _, element := range s.Elements {
				g.objectives[element] = s.Span
			}
		}
		flat.Statements = append(flat.Statements, statement)
	}
	shown := deriveShownTerms(flat)
	g.index = predicates.Of(flat)
	for _, p := range g.index.All {
		p.Shown = p.Shown || shown[p.Signature]
	}
	return g
}

// deriveShownTerms returns the signatures of what "#show p(X) : body." prints.
// To a reader p/1 is an output even if it is no predicate, so in that case the
// statement is replaced by the rule "p(X) :- body."
func deriveShownTerms(program *ast.Program) map[ast.Signature]bool {
	index := predicates.Of(program)
	shown := map[ast.Signature]bool{}
	for i, statement := range program.Statements {
		rule, isRule := statement.(*ast.Rule)
		if !isRule || rule.Kind != ast.ShowTerm {
			continue
		}
		term := rule.Terms[0]
		for _, signature := range term.Signatures() {
			shown[signature] = true
			if index.Find(signature) == nil {
				head := &ast.Literal{Span: term.Span, Atom: term}
				program.Statements[i] = &ast.Rule{Span: rule.Span, Head: []ast.Part{head}, Body: rule.Body}
			}
		}
	}
	return shown
}

// describe reports whether comment is a doc comment that the glossary has taken.
func (g *glossary) describe(ctx context.Context, comment source.Span) bool {
	c, isDoc := readDocComment(ctx, comment)
	switch {
	case !isDoc:
		return false
	case g.index.Find(c.signature) == nil:
		g.warn(g.unknown(comment, c.signature))
		return false
	case g.descriptions[c.signature] != nil:
		g.warn(source.Warningf(WarningID, comment, "%s is described twice; the glossary has the first description", c.signature))
		return false
	}
	g.descriptions[c.signature] = c.description
	return true
}

func (g *glossary) unknown(comment source.Span, signature ast.Signature) source.Diagnostic {
	d := source.Warningf(WarningID, comment, "this comment describes %s, which the program never mentions", signature)
	near := cite.First(g.index.Near(signature), cite.FewRows, (*predicates.Predicate).String)
	if near.Total == 0 {
		return d
	}
	return d.WithHint("did you mean %s?", strings.Join(near.Items, " or "))
}

// predicates returns the entries, by role and then by name.
func (g *glossary) predicates(ctx context.Context) []Predicate {
	sorted := slices.Clone(g.index.All)
	slices.SortStableFunc(sorted, func(a, b *predicates.Predicate) int {
		byRole := cmp.Compare(slices.Index(Roles, a.Role()), slices.Index(Roles, b.Role()))
		return cmp.Or(byRole, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Arity, b.Arity))
	})
	entries := []Predicate{}
	for _, p := range sorted {
		if ctx.Err() != nil {
			break
		}
		entries = append(entries, g.entry(p))
	}
	return entries
}

func (g *glossary) entry(p *predicates.Predicate) Predicate {
	mentions := g.mentions(p)
	definitions := cite.Filter(mentions, func(m mention) bool { return m.defines })
	uses := cite.Filter(mentions, func(m mention) bool { return !m.defines })
	return Predicate{
		Signature:   p.String(),
		Arity:       p.Arity,
		Role:        p.Role(),
		Place:       cite.At(firstMention(p)),
		Description: g.descriptions[p.Signature],
		Means:       g.meanings(p),
		DefinedBy:   cite.First(definitions, maxQuoted, mention.quoted),
		UsedIn:      cite.First(uses, maxQuoted, mention.quoted),
	}
}

func (g *glossary) meanings(p *predicates.Predicate) []Meaning {
	own := cite.Filter(g.phrases, func(phrase *ast.Phrase) bool { return phrase.Atom.Signatures()[0] == p.Signature })
	return cite.Each(own, func(phrase *ast.Phrase) Meaning { return Meaning{phrase.Atom.Text(), phrase.String()} })
}

func firstMention(p *predicates.Predicate) source.Span {
	if len(p.Occurrences) > 0 {
		return p.Occurrences[0].Span
	}
	return p.Declarations[0].Span
}

// A mention is a statement in which a predicate occurs, once or more.
type mention struct {
	statement source.Span
	means     *ast.Phrase
	defines   bool
	moreFacts int
}

func (m mention) quoted() Statement {
	written := cite.Written(m.statement)
	written.Means = m.means.String()
	return Statement{written, m.moreFacts}
}

func (g *glossary) mentions(p *predicates.Predicate) []mention {
	var all []mention
	for _, o := range p.Occurrences {
		statement := cmp.Or(g.objectives[o.Rule], o.Rule.Span)
		if len(all) == 0 || all[len(all)-1].statement != statement {
			all = append(all, mention{statement: statement, means: o.Rule.Means, moreFacts: o.More})
		}
		if o.Head {
			all[len(all)-1].defines = true
		}
	}
	for _, declaration := range p.Declarations {
		all = append(all, mention{statement: declaration.Span})
	}
	return all
}

// edges returns the edges of the index, each at its first rule.
func (g *glossary) edges(ctx context.Context) []Edge {
	edges := []Edge{}
	loops := loopsOf(g.index)
	for _, e := range g.index.Edges {
		if ctx.Err() != nil {
			break
		}
		edges = append(edges, Edge{e.From.String(), e.To.String(), e.Negative, g.index.Negations[e], loops[e], cite.At(g.index.FirstRule[e].Span)})
	}
	return edges
}

// loopsOf returns the kinds of cycle that each edge lies on. A cycle may pass a predicate twice.
func loopsOf(index *predicates.Index) map[predicates.Edge][]Loop {
	isNegative := func(e predicates.Edge) bool { return e.Negative }
	whole := index.Components(index.Edges)
	positive := index.Components(slices.DeleteFunc(slices.Clone(index.Edges), isNegative))
	hasNegation := map[int32]bool{} // by component, between two of its predicates
	for _, e := range index.Edges {
		if e.Negative && e.From != e.To && whole[e.From] == whole[e.To] {
			hasNegation[whole[e.From]] = true
		}
	}
	loops := map[predicates.Edge][]Loop{}
	for _, e := range index.Edges {
		if !e.Negative && positive[e.From] == positive[e.To] {
			loops[e] = append(loops[e], PositiveLoop)
		}
		if whole[e.From] == whole[e.To] && (e.Negative || e.From != e.To && hasNegation[whole[e.From]]) {
			loops[e] = append(loops[e], NegativeLoop)
		}
	}
	return loops
}

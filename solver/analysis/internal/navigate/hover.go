package navigate

import (
	"context"
	"iter"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/doc"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/markdown"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// Hover tells of the symbol at a byte of a file, and of the statement there. It has no blocks
// if there is nothing to tell. It grounds the program, within the workspace's limit and for
// as long as the context lasts, and leaves out what that does not show.
func (x *Index) Hover(ctx context.Context, file string, offset int) *document.Document {
	p := say.NewPage(say.Usual)
	if m, found := x.At(file, offset); found {
		x.describe(ctx, p, m.Symbol)
	}
	i := slices.IndexFunc(x.tree.Statements, func(s ast.Statement) bool { return touches(s.Where(), file, offset) })
	if i < 0 {
		return p.Document()
	}
	switch s := x.tree.Statements[i].(type) {
	case *ast.Rule:
		x.describeRules(ctx, p, s, []*ast.Rule{s})
	case *ast.Optimize:
		x.describeRules(ctx, p, s, s.Elements)
	}
	return p.Document()
}

func (x *Index) describe(ctx context.Context, p say.Page, s Symbol) {
	definitions := x.Definitions(s)
	switch {
	case s.IsConstant:
		p.Line(document.Sentence, p.Written(definitions[0].Statement.Text()))
		return
	case definitions == nil && x.mistakes == nil && !x.isBuiltIn(s):
		p.Say("%s is an input, without facts here. %s names an instance.", p.Atom(s.String()), say.Code("%! with: FILE"))
	default:
		p.Line(document.Sentence, p.Atom(s.String()))
	}
	for _, m := range x.Mentions(s) {
		if m.Role == Comment {
			quoteDocComment(ctx, p, m.Statement)
		}
	}
	for _, phrase := range x.tree.Phrases {
		if phrase.Atom.Signatures()[0] == s.Signature {
			p.Say("%s means: %s.", p.Atom(phrase.Atom.Text()), phrase.String())
		}
	}
}

func (x *Index) isBuiltIn(s Symbol) bool {
	incmode := x.tree.Incmode()
	return incmode != nil && incmode.Signature == s.Signature
}

// firstInput returns a predicate that is read, and neither derived nor given.
func (x *Index) firstInput() (Symbol, bool) {
	isDefined := map[Symbol]bool{}
	for _, m := range x.mentions {
		isDefined[m.Symbol] = isDefined[m.Symbol] || m.Defines()
	}
	for _, m := range x.mentions {
		if m.Role == Use && !isDefined[m.Symbol] && !x.isBuiltIn(m.Symbol) {
			return m.Symbol, true
		}
	}
	return Symbol{}, false
}

func quoteDocComment(ctx context.Context, p say.Page, comment source.Span) {
	const headingLevel = 4 // of the author's own, which must stay small in a tooltip
	_, description := doc.ReadComment(ctx, comment)
	if description == nil {
		return
	}
	text := markdown.Code(description.Atom) + "\n\n" + markdown.Prose(description.Text, headingLevel)
	for _, parameter := range description.Parameters {
		text += "\n\n" + markdown.Code(parameter.Name) + ": " + markdown.Plain(parameter.Text)
	}
	p.Line(document.Markup, document.Text{{Kind: document.Words, Text: text}})
}

func (x *Index) describeRules(ctx context.Context, p say.Page, statement ast.Statement, rules []*ast.Rule) {
	for i, rule := range rules {
		if rule.Means != nil && (i == 0 || rule.Means != rules[i-1].Means) {
			p.Say("This statement means: %s.", rule.Means.String())
		}
	}
	if x.mistakes != nil {
		return
	}
	var all []grounder.Work
	atLastCall, err := x.workspace.Quiet().AtLastCall(ctx)
	if err == nil {
		_, err = atLastCall.Ground(ctx, grounder.Options{Profile: func(work iter.Seq[grounder.Work]) { all = slices.Collect(work) }})
	}
	i := slices.IndexFunc(all, func(w grounder.Work) bool { return w.Statement == statement })
	if i < 0 {
		return
	}
	total := int64(0)
	for _, w := range all {
		total += w.Instances
	}
	instances := say.Figure(all[i].Instances) + " ground " + say.Plural(int(all[i].Instances), "instance")
	switch input, lacksFacts := x.firstInput(); {
	case err == nil && all[i].Instances == 0 && lacksFacts:
		p.Say("This statement has no ground instances. The input %s has no facts here.", p.Atom(input.String()))
	case err == nil:
		p.Say("This statement has %s, of %s in the program.", instances, say.Figure(total))
	case all[i].Unfinished:
		p.Say("The grounding was stopped in this statement, after %s and %s steps.", instances, say.Figure(all[i].Steps))
	case all[i].Instances > 0:
		p.Say("This statement had %s when the grounding was stopped in another.", instances)
	}
}

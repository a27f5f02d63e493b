package doc

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/markdown"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// The levels of the page's headings. A user's own go below the one that they stand under.
const (
	partLevel  = 2 // such as "Glossary"
	entryLevel = 3 // a predicate, or one of several files
)

// Document returns the page of a program. It is Markdown for each writer, as the user's comments are.
func (r *Result) Document() *document.Document {
	p := page{say.NewPage(say.Usual)}
	p.introduction(r)
	if len(r.Examples) > 0 {
		p.block("## Example instance")
		p.listings(r.Examples)
	}
	if len(r.Predicates) > 0 {
		p.block("## Predicates")
		p.summary(r.Predicates)
		p.block("## Dependency graph")
		p.graph(r)
	}
	p.block("## Encoding")
	p.encoding(r.Files)
	if len(r.Predicates) > 0 {
		p.block("## Glossary")
	}
	for _, predicate := range r.Predicates {
		p.entry(predicate)
	}
	p.block("## Source")
	p.listings(r.Files)
	return p.Document()
}

// A page gathers blocks of Markdown.
type page struct{ say.Page }

// block adds text after a blank line, unless it is empty. It lets no control character
// through but line ends and tabs.
func (p page) block(text string) {
	if text == "" {
		return
	}
	var safe strings.Builder
	for rest := text + "\n"; rest != ""; {
		end := strings.IndexAny(rest, "\n\t")
		safe.WriteString(source.Printable(rest[:end]))
		safe.WriteByte(rest[end])
		rest = rest[end+1:]
	}
	p.markup(say.Words(strings.TrimSuffix(safe.String(), "\n")))
}

func (p page) markup(text document.Text) {
	p.Gap()
	p.Line(document.Markup, text)
}

func (p page) prose(prose *Prose, top int) {
	if prose != nil {
		p.block(markdown.Prose(prose.Text, top))
	}
}

func (p page) code(text string) { p.block(markdown.Fence("clingo", text)) }

func (p page) table(rows []string, headings ...string) {
	top := markdown.Row(headings...) + "\n|" + strings.Repeat(" --- |", len(headings))
	p.block(top + "\n" + strings.Join(rows, "\n"))
}

func (p page) introduction(r *Result) {
	if r.Title != nil {
		p.block("# " + markdown.Inline(r.Title.Text))
	} else if len(r.Files) > 0 {
		p.block("# " + markdown.Plain(fileName(r.Files[0])))
	}
	p.prose(r.Lead, partLevel)
}

func (p page) summary(predicates []Predicate) {
	rows := cite.Each(predicates, func(predicate Predicate) string {
		link := fmt.Sprintf("[%s](#%s)", markdown.Code(predicate.Signature), anchorOf(predicate))
		firstParagraph := ""
		if predicate.Description != nil {
			firstParagraph, _, _ = strings.Cut(predicate.Description.Text, "\n\n")
		} else if len(predicate.Means) > 0 {
			firstParagraph = predicate.Means[0].Text
		}
		return markdown.Row(link, string(predicate.Role), markdown.Plain(firstParagraph))
	})
	p.table(rows, "Predicate", "Role", "Description")
	p.block("An input is derived by no rule, so an instance gives it. An output is shown. The rest are auxiliary.")
}

func (p page) encoding(files []File) {
	for _, file := range files {
		top := partLevel + 1
		if len(files) > 1 {
			p.block("### " + markdown.Code(fileName(file)))
			top = entryLevel + 1
		}
		for _, passage := range file.Passages {
			p.prose(passage.Prose, top)
			if len(passage.Rules) > 0 {
				texts := cite.Each(passage.Rules, func(rule cite.Rule) string { return rule.Text })
				p.code(strings.Join(texts, "\n\n"))
			}
		}
	}
}

func (p page) entry(predicate Predicate) {
	p.block(fmt.Sprintf(`<a id="%s"></a>`, anchorOf(predicate)))
	p.block(fmt.Sprintf("### %s (%s)", markdown.Code(atomOf(predicate)), predicate.Role))
	if description := predicate.Description; description != nil {
		p.prose(&description.Prose, entryLevel+1)
		p.parameters(description.Parameters)
	}
	for _, meaning := range predicate.Means {
		p.block(fmt.Sprintf("%s means: %s.", markdown.Code(meaning.Atom), markdown.Plain(meaning.Text)))
	}
	p.statements("Defined by:", predicate.DefinedBy)
	p.statements("Used in:", predicate.UsedIn)
}

func (p page) parameters(parameters []Parameter) {
	if len(parameters) == 0 {
		return
	}
	rows := cite.Each(parameters, func(parameter Parameter) string {
		return markdown.Row(markdown.Code(parameter.Name), markdown.Cell(parameter.Text))
	})
	p.table(rows, "Parameter", "Description")
}

func (p page) statements(caption string, statements cite.List[Statement]) {
	if statements.Total == 0 {
		return
	}
	lines := cite.Each(statements.Items, func(statement Statement) string {
		text := statement.Text
		if statement.Means != "" {
			text = fmt.Sprintf("%% %s\n%s", statement.Means, text)
		}
		if statement.MoreFacts > 0 {
			return fmt.Sprintf("%s %% and %d more", text, statement.MoreFacts)
		}
		return text
	})
	if statements.Omitted() > 0 {
		lines = append(lines, fmt.Sprintf("%% and %d more", statements.Omitted()))
	}
	p.block(caption)
	p.code(strings.Join(lines, "\n"))
}

func (p page) listings(files []File) {
	for _, file := range files {
		name := markdown.Code(fileName(file))
		text := strings.TrimSuffix(file.Text, "\n")
		if file.Table != "" || file.Records != "" {
			parts := "cells"
			if file.Records != "" {
				parts = "rows"
			}
			p.block(name + ", whose " + parts + " are the facts of " + markdown.Code(file.Table+file.Records) + ":")
			p.block(markdown.Fence("text", text))
			continue
		}
		p.block(name + ":")
		p.code(text)
	}
}

// atomOf returns a predicate with names for its arguments: those of its comments, or
// else letters.
func atomOf(predicate Predicate) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	name, _, _ := strings.Cut(predicate.Signature, "/")
	switch {
	case predicate.Description != nil:
		return predicate.Description.Atom
	case len(predicate.Means) == 1:
		return predicate.Means[0].Atom
	case predicate.Arity == 0:
		return name
	case predicate.Arity > len(letters):
		return fmt.Sprintf("%s(A1,...,A%d)", name, predicate.Arity)
	}
	arguments := strings.Split(letters[:predicate.Arity], "")
	return name + "(" + strings.Join(arguments, ",") + ")"
}

// anchorOf returns a name for an entry that needs no escapes in a link.
func anchorOf(predicate Predicate) string {
	anchor := strings.ReplaceAll(predicate.Signature, "/", "-")
	return strings.ReplaceAll(anchor, "'", ".")
}

func fileName(file File) string {
	if file.Name == "-" {
		return "standard input"
	}
	return strings.ReplaceAll(filepath.Base(file.Name), "\n", " ")
}

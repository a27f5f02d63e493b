package lsp

import (
	"context"
	"errors"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// maxItems are more than anybody scrolls through, and few enough for an editor to draw at once.
const maxItems = 1000

var errNoPredicate = errors.New("there is no predicate here to rename")

// A query is a request about an open file.
type query struct {
	*view
	file *source.File
	params
}

func queries() map[string]func(query, context.Context) (any, error) {
	return map[string]func(query, context.Context) (any, error){
		protocol.MethodTextDocumentDefinition:     query.definitions,
		protocol.MethodTextDocumentReferences:     query.references,
		protocol.MethodTextDocumentPrepareRename:  query.prepareRename,
		protocol.MethodTextDocumentRename:         query.rename,
		protocol.MethodTextDocumentDocumentSymbol: query.outline,
		protocol.MethodTextDocumentHover:          query.hover,
	}
}

func (q query) index(ctx context.Context) (*analysis.Index, error) {
	return analysis.Navigate(ctx, q.session(typingLimit, q.project.ProgramOf(ctx, q.file).Paths()))
}

// mention returns the one at the cursor, or nil.
func (q query) mention(ctx context.Context) (*analysis.Index, *analysis.Mention, error) {
	index, err := q.index(ctx)
	if err != nil {
		return nil, nil, err
	}
	if m, found := index.At(q.file.Name, offsetOf(q.file, q.Position)); found {
		return index, &m, nil
	}
	return index, nil, nil
}

func (q query) definitions(ctx context.Context) (any, error) {
	index, m, err := q.mention(ctx)
	if m == nil {
		return nil, err
	}
	var locations []protocol.Location
	for _, definition := range index.Definitions(m.Symbol) {
		locations = append(locations, q.locationOf(definition.Span))
	}
	return locations, nil
}

func (q query) references(ctx context.Context) (any, error) {
	_, m, err := q.mention(ctx)
	if m == nil {
		return nil, err
	}
	mentions, err := q.neighborhood(ctx, q.file).Mentions(ctx, q.file, m.Symbol)
	var uses, definitions []protocol.Location
	for _, other := range mentions {
		if !other.Defines() {
			uses = append(uses, q.locationOf(other.Span))
		} else if q.Context.IncludeDeclaration && len(definitions) < maxItems { // there can be a million facts
			definitions = append(definitions, q.locationOf(other.Span))
		}
	}
	return append(definitions, uses...), err
}

// renamed returns the predicate at the cursor.
func (q query) renamed(ctx context.Context) (*analysis.Mention, error) {
	_, m, err := q.mention(ctx)
	if err == nil && (m == nil || m.IsConstant) {
		err = errNoPredicate
	}
	return m, err
}

func (q query) prepareRename(ctx context.Context) (any, error) {
	m, err := q.renamed(ctx)
	if err != nil {
		return nil, err
	}
	return q.rangeOf(m.Span), nil
}

func (q query) rename(ctx context.Context) (any, error) {
	m, err := q.renamed(ctx)
	if err != nil {
		return nil, err
	}
	edits, err := q.neighborhood(ctx, q.file).Rename(ctx, q.file, m.Symbol, q.NewName)
	return q.editOf(edits...), err
}

func (q query) outline(ctx context.Context) (any, error) {
	index, err := q.index(ctx)
	if err != nil {
		return nil, err
	}
	symbols := []protocol.DocumentSymbol{}
	for _, m := range index.Outline(q.file.Name) {
		kind := protocol.SymbolKindFunction
		if m.IsConstant {
			kind = protocol.SymbolKindConstant
		}
		symbols = append(symbols, protocol.DocumentSymbol{Name: m.String(), Kind: kind, Range: q.rangeOf(m.Statement), SelectionRange: q.rangeOf(m.Span)})
	}
	return symbols, nil
}

func (q query) completions(ctx context.Context) (any, error) {
	index, err := q.index(ctx)
	if err != nil {
		return nil, err
	}
	word, all := index.Completions(q.file, offsetOf(q.file, q.Position))
	list := protocol.CompletionList{IsIncomplete: len(all) > maxItems, Items: []protocol.CompletionItem{}}
	for _, c := range all[:min(len(all), maxItems)] {
		kind := protocol.CompletionItemKindFunction
		if c.IsConstant {
			kind = protocol.CompletionItemKindConstant
		}
		list.Items = append(list.Items, protocol.CompletionItem{
			Label:      c.String(),
			Kind:       &kind,
			Detail:     &c.Detail,
			FilterText: &c.Name,
			TextEdit:   protocol.TextEdit{Range: q.rangeOf(word), NewText: c.Name},
		})
	}
	return list, nil
}

func (q query) hover(ctx context.Context) (any, error) {
	index, err := q.index(ctx)
	if err != nil {
		return nil, err
	}
	bounded, cancel := context.WithTimeout(ctx, typingTime)
	defer cancel()
	text := strings.TrimSpace(index.Hover(bounded, q.file.Name, offsetOf(q.file, q.Position)).Markdown(nil))
	if text == "" {
		return nil, ctx.Err()
	}
	return protocol.Hover{Contents: protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}}, ctx.Err()
}

package engine

import (
	"context"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

func (c *call) graph(ctx context.Context, program protocol.Program, result *protocol.Graph) error {
	s, err := c.open(program, quickLimit)
	if err != nil {
		return err
	}
	described, err := analysis.Describe(ctx, s)
	if err != nil {
		return err
	}
	for _, p := range described.Predicates {
		node := protocol.Node{Predicate: p.Signature, Role: p.Role}
		statements := p.DefinedBy.Items
		if len(statements) == 0 {
			statements = p.UsedIn.Items
		}
		var spans []source.Span
		for _, statement := range statements {
			spans = append(spans, statement.Span)
		}
		node.Ranges = c.files.ranges(spans)
		if p.Description != nil {
			node.Description = p.Description.Text
		}
		result.Nodes = append(result.Nodes, node)
	}
	for _, e := range described.Edges {
		negations := each(e.Negations, func(sign ast.Sign) string { return strings.TrimSpace(sign.String()) })
		result.Edges = append(result.Edges, protocol.Edge{From: e.From, To: e.To, Negations: negations, Loops: e.Loops, Range: c.files.rangeOf(e.Span)})
	}
	return nil
}

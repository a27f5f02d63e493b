package engine

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// quickLimit is the ground limit of what runs as one types: a fraction of a second.
const quickLimit = 100_000

// check ends before the search for answers. A limit is no error here, since a run has higher ones.
func (c *call) check(ctx context.Context, program protocol.Program, result *protocol.Checked) error {
	s, err := c.open(program, quickLimit)
	if err != nil {
		return err
	}
	if tree, _ := parser.Load(ctx, c.files.loader(), roots(program)...); tree != nil { // the check below gives the error
		result.Constants = c.definitions(tree)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	review, err := analysis.Check(ctx, s, analysis.CheckRequest{Names: controls, Reviewed: func(*analysis.Review) { cancel() }})
	for _, finding := range review.Findings {
		c.warn(finding.Diagnostic())
	}
	switch {
	case review.Diagnosis != nil:
		return nil
	case session.Interruption(err) != "" || source.HasID(err, source.IDGroundLimit):
		c.warn(source.Diagnostic{
			Severity: source.Note,
			ID:       "partial-check",
			Message:  "the program is too large to ground as you type, so some checks were left out",
		})
		return nil
	}
	return err
}

func (c *call) definitions(tree *ast.Program) (constants []protocol.Definition) {
	for _, statement := range tree.Statements {
		if definition, isConst := statement.(*ast.Const); isConst {
			constant := protocol.Constant{Name: definition.Name, Value: definition.Value.Text()}
			constants = append(constants, protocol.Definition{Constant: constant, Range: c.files.rangeOf(definition.Span)})
		}
	}
	return constants
}

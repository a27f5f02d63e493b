package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

func (c *call) compare(ctx context.Context, request protocol.CompareRequest, result *protocol.Compared) error {
	result.Verdict = analysis.Undecided
	isEncoding := func(name string) bool { return name == request.First || name == request.Second }
	others := slices.DeleteFunc(slices.Clone(roots(request.Program)), isEncoding)
	first := request.Program
	first.Roots = append(slices.Clip(others), request.First)
	s, err := c.open(first, groundLimit)
	if err != nil {
		return err
	}
	question := analysis.CompareRequest{
		Encodings:   [2]string{request.First, request.Second},
		Strong:      request.Strong,
		Strict:      request.Strict,
		IgnoreCosts: request.IgnoreCosts,
	}
	var drawn drawing
	if !request.Strong {
		drawn = likeliestGrid(ctx, s)
		question.Grid = drawn.predicate
	}
	question.Instances = asOneInstance(s, others)
	compared, err := analysis.Compare(ctx, s, question)
	if compared == nil {
		return err
	}
	result.Verdict = compared.Verdict
	if request.Strong {
		for _, uncovered := range compared.Strong.Uncovered {
			result.Scope.Uncovered = append(result.Scope.Uncovered, uncovered.Kind)
		}
	} else {
		c.detail(compared, drawn, result)
	}
	result.Document, result.Marks = c.marked(compared.Document(), nil)
	return err
}

// detail gives result the scope and the witnesses of a plain comparison.
func (c *call) detail(compared *analysis.Comparison, drawn drawing, result *protocol.Compared) {
	for _, instance := range compared.Plain.Instances { // at most one
		result.Scope = protocol.Scope{
			Predicates:  instance.Predicates,
			Ignored:     instance.Ignored,
			EmptyInputs: compared.Plain.EmptyInputs,
			Optimal:     compared.Plain.HasCosts,
			CostsDiffer: instance.CostsDiffer,
		}
		for _, d := range instance.Directions {
			if d.Witness != nil {
				result.Witnesses = append(result.Witnesses, c.witness(d, drawn))
				d.Witness.Grid = nil // the page draws it
			}
		}
	}
}

// asOneInstance gives s a file which includes all the named ones, and returns its name. A
// comparison would take each of them for an instance of its own.
func asOneInstance(s *session.Session, names []string) []string {
	if len(names) < 2 {
		return names
	}
	var includes strings.Builder
	for _, name := range names {
		fmt.Fprintf(&includes, "#include \"%s\".\n", strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name))
	}
	joined := strings.Join(names, " and ")
	s.Add(joined, includes.String())
	return []string{joined}
}

// likeliestGrid returns what a run of s would draw, or the zero value.
func likeliestGrid(ctx context.Context, s *session.Session) drawing {
	program, err := s.Ground(ctx)
	if err != nil { // the comparison will meet it too
		return drawing{}
	}
	if all := drawings(program); len(all) > 0 {
		all[0].boxes = all[0].frame.Boxes()
		return all[0]
	}
	return drawing{}
}

func (c *call) witness(d *analysis.Direction, drawn drawing) protocol.Witness {
	witness := protocol.Witness{From: d.From, To: d.To, Atoms: d.Witness.Answer}
	if g := d.Witness.Grid; g != nil {
		witness.Grid = drawn.grid(g.Grid)
		for _, cell := range g.Marked {
			witness.Marked = append(witness.Marked, protocol.Position{Row: g.Rows[cell.Row], Column: g.Columns[cell.Column]})
		}
	}
	if reason := d.Witness.Reason; reason != nil {
		var spans []source.Span
		for _, rule := range reason.Rules {
			spans = append(spans, rule.Span)
		}
		for _, fact := range reason.Facts {
			spans = append(spans, fact.Span)
		}
		witness.Ranges = c.files.ranges(spans)
	}
	return witness
}

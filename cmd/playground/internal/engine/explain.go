package engine

import (
	"context"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
)

func (c *call) explain(ctx context.Context, request protocol.ExplainRequest, result *protocol.Explanation) error {
	w, err := c.open(request.Program, groundLimit)
	if err != nil {
		return err
	}
	explained, err := explain.Run(ctx, w, questionOf(request))
	result.Text = render.Explain(explained)
	return err
}

func questionOf(request protocol.ExplainRequest) explain.Request {
	question := explain.Request{View: string(request.View), Rows: cite.Rows(request.Rows)}
	if request.Why != "" {
		question.Why = &request.Why
	} else if request.WhyNot != "" {
		question.WhyNot = &request.WhyNot
	}
	if set := request.Set; set != nil {
		line := strings.Join(set.Atoms, " ")
		question.Model = &line
		question.Exact = set.Exact
	}
	return question
}

// maxAtoms is the most of either kind that the page offers: all of a Sudoku's, several times over.
const maxAtoms = 5000

func (c *call) atoms(ctx context.Context, program protocol.Program, result *protocol.Atoms) error {
	w, err := c.open(program, groundLimit)
	if err != nil {
		return err
	}
	vocabulary, err := explain.VocabularyOf(ctx, w)
	if err != nil {
		return err
	}
	certain := cite.Cut(vocabulary.Certain, maxAtoms)
	open := cite.Cut(vocabulary.Open, maxAtoms)
	result.Facts = certain.Items
	result.Open = open.Items
	result.Omitted = certain.Omitted() + open.Omitted()
	return nil
}

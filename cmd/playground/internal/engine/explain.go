package engine

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// foldedRows is how long the lists of a question may be where the page folds or steps through
// them, and so has room for more than a terminal.
const foldedRows = 200

var steppedViews = []analysis.View{"least", "fitting", "wellfounded"}

func (c *call) explain(ctx context.Context, request protocol.ExplainRequest, result *protocol.Explanation) error {
	s, err := c.openSubject(request.Subject)
	if err != nil {
		return err
	}
	explained, err := analysis.Explain(ctx, s, questionOf(request))
	if request.Rows == 0 {
		explained.Rows = 0 // a list within a sentence stays short
	}
	if explained.Atom != nil {
		explained.Set = nil // it is an answer that the page shows, and needs no comment
	}
	drawn := drawnAtoms(explained.Arguments(request.Drawn))
	result.NoAnswer = explained.Outcome == solver.Unsatisfiable
	explained.Outcome = "" // the page has a headline for it
	answer := explained.Document()
	result.Cut = answer.IsCut()
	result.Document, result.Marks = c.marked(answer, drawn)
	result.Blamed = drawn.blamed(explained.Conflict.Atoms())
	result.LastStep = explained.LastStep()
	result.Values = explained.Values(maxAtoms)
	if atom := explained.Atom; atom != nil {
		result.Holds = &atom.Holds
		result.Blamed = drawn.blamed(atom.Conflict.Atoms())
	}
	if set := explained.Set; set != nil {
		isStable := set.Verdict == analysis.Stable
		result.Stable = &isStable
		result.Judged = set.Atoms
	}
	return err
}

func (c *call) openSubject(subject protocol.Subject) (*session.Session, error) {
	s, err := c.open(subject.Program, groundLimit)
	if err == nil && subject.Horizon != nil {
		s.SetHorizon(*subject.Horizon)
	}
	return s, err
}

func questionOf(request protocol.ExplainRequest) analysis.Question {
	question := analysis.Question{Why: request.Why, WhyNot: request.WhyNot, View: request.View, Rows: request.Rows}
	isFolded := request.Why+request.WhyNot != "" || slices.Contains(steppedViews, request.View)
	if isFolded && request.Rows == 0 {
		question.Rows = foldedRows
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

func (c *call) atoms(ctx context.Context, subject protocol.Subject, result *protocol.Atoms) error {
	s, err := c.openSubject(subject)
	if err != nil {
		return err
	}
	vocabulary, err := analysis.VocabularyOf(ctx, s)
	if err != nil {
		return err
	}
	result.Facts = vocabulary.Certain[:min(len(vocabulary.Certain), maxAtoms)]
	result.Open = vocabulary.Open[:min(len(vocabulary.Open), maxAtoms)]
	result.Omitted = len(vocabulary.Certain) + len(vocabulary.Open) - len(result.Facts) - len(result.Open)
	return nil
}

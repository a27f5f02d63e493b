package grade

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

const (
	// maxRecordedTerms keep a file to some tens of megabytes.
	maxRecordedTerms = 1_000_000
	// fewAnswers are recorded if all are too many. A part proves no pass however long it
	// is, and each submission would have to be asked for each of its answers.
	fewAnswers = 100
)

// Record returns the answers of the reference on instance i, as clingo would print them
// with --opt-mode=optN and --project. It says nothing else of the reference. It warns if
// the output cannot prove a pass.
func Record(ctx context.Context, w *workspace.Workspace, part *Part, i int) (*Output, error) {
	w = part.naming(w)
	instance := part.Instances[i]
	l, err := compare.List(ctx, discreet(ctx, w, part), part.comparison(i, part.Reference, ""), maxRecordedTerms)
	if errors.Is(err, workspace.ErrBudget) {
		mistake := source.Errorf(source.Span{}, "the budget was spent before the reference had an answer to record for %s", instance)
		raise := source.Advice{Setting: source.Budget, Phrase: "raise %s, or "}
		return nil, source.Diagnostics{mistake.WithID("budget").WithHint("%stake a smaller instance", raise)}
	}
	if err != nil {
		return nil, err
	}
	if !l.Complete {
		l.Answers = l.Answers[:min(len(l.Answers), fewAnswers)]
		warn(w, "%s has too many answers to list, so only %d are recorded: these can fail a submission, but not pass one", instance, len(l.Answers))
	} else if l.Open {
		warn(w, "%s leaves the input open, and a list does not say which input gave which answer: it can fail a submission, but not pass one", instance)
	}
	return outputOf(l, instance), nil
}

func outputOf(l *compare.Listing, instance string) *Output {
	o := &Output{
		Input:  []string{instance},
		Result: unsatisfiable,
		Models: Models{More: "yes"},
		Calls:  1,
		Shows:  slices.Sorted(slices.Values(cite.Each(l.Predicates, ast.Signature.String))),
	}
	models := cite.Each(l.Answers, func(answer []symbol.Symbol) Model {
		return Model{Value: cite.Each(answer, l.Symbols.Text), Costs: l.Cost}
	})
	if l.Complete {
		o.Models.More = "no"
	}
	if l.Satisfiable {
		o.Result = satisfiable
	}
	if l.Cost != nil {
		o.Result = optimumFound
		o.Models.Optimum = "yes"
		o.Models.Optimal = len(models)
		o.Models.Costs = l.Cost
		models = slices.Concat(models[:1], models) // the answer that proved the optimum comes first
	}
	o.Call = []Call{{Witnesses: models}}
	o.Models.Number = len(models)
	return o
}

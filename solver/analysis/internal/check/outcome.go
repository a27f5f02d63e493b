package check

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Quantity says roughly how many answers there are.
type Quantity string

// The quantities.
const (
	None      Quantity = "none"
	Unique    Quantity = "unique"
	Several   Quantity = "several"
	Undecided Quantity = "undecided"
)

// An Outcome is about the answer sets or, if there are costs, the optimal ones.
type Outcome struct {
	Result   Quantity `json:"result"`
	Answers  int      `json:"answers"`  // that were found
	Complete bool     `json:"complete"` // there are no more answers
	Cost     []int64  `json:"cost,omitempty"`
	// Only holds what the first answer has and the second lacks, and the reverse.
	Only [][]string `json:"only,omitempty"`
	// Hidden says that these are hidden atoms, since no shown ones differ.
	Hidden bool `json:"hidden,omitempty"`
	// Conflict is the reason why there is no answer.
	Conflict *conflict.Result `json:"reason,omitempty"`
}

// maxAnswers is where counting stops: enough to tell "two" from "more".
const maxAnswers = 3

// find fills o in as the search goes, so that an interrupt leaves what is known.
func (o *Outcome) find(ctx context.Context, w *workspace.Workspace, program *ground.Program, s *solver.Solver) error {
	var first *solver.Model
	for model, err := range s.Models(ctx) {
		if err != nil {
			return err
		}
		if s.Optimizes() && !model.Optimal {
			continue
		}
		o.Answers++
		o.Cost = model.Cost
		switch o.Answers {
		case 1:
			first = model
		case 2:
			o.Result = Several
			o.contrast(program, first, model)
		case maxAnswers:
			o.Complete = model.Last
			return nil
		}
	}
	o.Complete = true
	switch o.Answers {
	case 0:
		o.Result = None
		return o.findConflict(ctx, w)
	case 1:
		o.Result = Unique
	}
	return nil
}

// contrast records how two answers differ.
func (o *Outcome) contrast(p *ground.Program, a, b *solver.Model) {
	first := a.Shown()
	second := b.Shown()
	o.Hidden = slices.Equal(first, second)
	if o.Hidden {
		first = cite.Each(cite.Sorted(p, textbook.Atoms(p, a.Holds)), p.Symbol)
		second = cite.Each(cite.Sorted(p, textbook.Atoms(p, b.Holds)), p.Symbol)
	}
	// The order in which they were found means nothing.
	if slices.CompareFunc(first, second, p.Symbols.Compare) > 0 {
		first, second = second, first
	}
	o.Only = [][]string{difference(p.Symbols, first, second), difference(p.Symbols, second, first)}
}

// difference returns the texts of the terms in a that b lacks.
func difference(symbols *symbol.Table, a, b []symbol.Symbol) []string {
	shared := cite.Set(b)
	return cite.Each(cite.Filter(a, func(s symbol.Symbol) bool { return !shared[s] }), symbols.Text)
}

func (o *Outcome) findConflict(ctx context.Context, w *workspace.Workspace) error {
	program, err := w.Quiet().Ground(ctx, grounder.Options{Setting: grounder.Teaching})
	if workspace.IsInterrupt(err) {
		return err
	}
	if err != nil { // it has been ground once, so the cause is a limit
		o.Conflict = &conflict.Result{Ending: conflict.TooLarge}
		return nil
	}
	o.Conflict, err = conflict.Run(ctx, w, conflict.Request{Program: program})
	return err
}

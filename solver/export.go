package solver

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// WriteAspif writes program in the format that gringo writes and clasp solves.
func WriteAspif(ctx context.Context, w io.Writer, program *ground.Program) error {
	lowered, err := basic.Lower(ctx, program)
	if err != nil {
		return err
	}
	return lowered.WriteAspif(w, program.Symbols)
}

// WriteDIMACS writes the clauses that gini starts from. Comments give the literal
// of each shown term, and say what the clauses leave out.
func (s *Solver) WriteDIMACS(ctx context.Context, w io.Writer) error {
	search := s.newSearch()
	if err := search.load(ctx); err != nil {
		return err
	}
	var comments strings.Builder
	if len(s.loops) > 0 {
		comments.WriteString("c The program has positive loops: these clauses give its supported models,\nc and need loop formulas to give only the stable ones.\n")
	}
	if s.Optimizes() {
		comments.WriteString("c The program's costs are left out.\n")
	}
	for i := 0; !s.problem.Refuted && i < len(s.outputs); i++ {
		o, value := s.sortedOutputs()[i], "true"
		if o.lit != logic.True {
			value = fmt.Sprint(sat.Dimacs(o.lit))
		}
		fmt.Fprintf(&comments, "c %s %s\n", value, s.program.Symbols.Text(o.symbol))
	}
	if _, err := io.WriteString(w, comments.String()); err != nil {
		return err
	}
	return search.encoder.WriteDIMACS(w)
}

package solver

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/basic"
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/search"
)

// WriteAspif writes program in the format that gringo writes and clasp solves.
func WriteAspif(ctx context.Context, w io.Writer, program *ground.Program) error {
	return basic.WriteAspif(budget.New(ctx, nil), w, program, Options{Limit: -1}.termLimit())
}

// WriteDIMACS writes the clauses that gini starts from. Comments give the literal
// of each shown term, and say what the clauses leave out.
func (s *Solver) WriteDIMACS(ctx context.Context, w io.Writer) error {
	s, err := s.whole(ctx)
	if err != nil {
		return err
	}
	problem, err := search.Clauses(budget.New(ctx, nil), s.task)
	if err != nil {
		return s.options.located(s.program, err)
	}
	out := bufio.NewWriter(w) // its errors stick, so Flush gives them
	s.writeComments(out)
	_, _ = fmt.Fprintf(out, "p cnf %d %d\n", problem.Vars, problem.Clauses.Len())
	var line []byte
	for clause := range problem.Clauses.All() {
		line = line[:0]
		for _, l := range clause {
			line = append(strconv.AppendInt(line, dimacs(l), 10), ' ')
		}
		line = append(line, "0\n"...)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (s *Solver) writeComments(out *bufio.Writer) {
	if s.stats.Loops > 0 {
		_, _ = out.WriteString("c The program has positive loops: these clauses give its supported models,\nc and need loop formulas to give only the stable ones.\n")
	}
	if s.Optimizes() {
		_, _ = out.WriteString("c The program's costs are left out.\n")
	}
	if s.stats.Refuted {
		return
	}
	for _, o := range s.sortedOutputs() {
		value := "true"
		if o.lit != logic.True {
			value = strconv.FormatInt(dimacs(o.lit), 10)
		}
		_, _ = fmt.Fprintf(out, "c %s %s\n", value, s.program.Symbols.Text(o.symbol))
	}
}

// dimacs returns the number of l in a DIMACS file.
func dimacs(l logic.Lit) int64 {
	if l.IsNegated() {
		return -int64(l.Var())
	}
	return int64(l.Var())
}

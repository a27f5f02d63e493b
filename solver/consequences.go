package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// consequences asks, for each term in doubt, for a witness: a model that shows it
// (brave), or one that does not (cautious). One model settles many terms.
func (s *search) consequences(ctx context.Context, report func(*Model) error) error {
	outputs, brave := s.sortedOutputs(), s.options.Consequences == Brave
	witness := func(i int) logic.Lit {
		if brave {
			return outputs[i].lit
		}
		return outputs[i].lit.Not()
	}
	estimate := make([]bool, len(outputs))
	var open []int
	for i, o := range outputs {
		if o.asked {
			open, estimate[i] = append(open, i), !brave
		}
	}
	values, _, err := s.solve(ctx)
	for values != nil {
		// The terms take turns, from the last one that a model has settled.
		turn := 0
		var rest []int
		for _, i := range open {
			if values[witness(i)] {
				estimate[i], turn = brave, len(rest)
			} else if witness(i) != logic.False {
				rest = append(rest, i)
			}
		}
		open = slices.Concat(rest[turn:], rest[:turn])
		m := s.newModel(values)
		m.estimate, m.Undecided, m.Last = slices.Clone(estimate), len(open), len(open) == 0
		if err := report(m); err != nil {
			return err
		}
		for values = nil; values == nil && err == nil && len(open) > 0; {
			if values, _, err = s.solve(ctx, witness(open[0])); values == nil && err == nil {
				s.encoder.Add(witness(open[0]).Not()) // which helps to refute the others
				open = open[1:]
			}
		}
	}
	return err
}

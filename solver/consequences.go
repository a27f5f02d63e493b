package solver

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// consequences asks for a model that changes the estimate, until there is none.
// A witness against "all answers show it" is a model that does not show it.
func (s *search) consequences(ctx context.Context, report func(*Model) error) error {
	outputs, brave := s.sortedOutputs(), s.options.Consequences == Brave
	witness := func(i int) logic.Lit {
		if brave {
			return outputs[i].lit
		}
		return outputs[i].lit.Not()
	}
	// As in clingo, #project narrows the question to its atoms.
	asked := map[logic.Lit]bool{logic.True: true}
	for _, l := range s.projected {
		asked[l] = true
	}
	estimate := make([]bool, len(outputs))
	var open []int
	for i, o := range outputs {
		if len(s.projected) == 0 || asked[o.lit] {
			open, estimate[i] = append(open, i), !brave
		}
	}
	for {
		values, _, err := s.solve(ctx)
		if values == nil {
			return err
		}
		var change []logic.Lit
		open = slices.DeleteFunc(open, func(i int) bool {
			if values[witness(i)] {
				estimate[i] = brave
			} else if witness(i) != logic.False {
				change = append(change, witness(i))
				return false
			}
			return true
		})
		m := s.newModel(values)
		m.estimate, m.Undecided, m.Last = slices.Clone(estimate), len(open), len(open) == 0
		if err := report(m); err != nil || m.Last {
			return err
		}
		s.encoder.Add(change...)
	}
}

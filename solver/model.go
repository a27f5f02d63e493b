package solver

import (
	"sync"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Model is an answer set, or an estimate of the consequences.
type Model struct {
	// Cost has one entry for each priority, the highest first.
	Cost []int64
	// Optimal marks the answers that [AllOptimal] lists once it knows the optimum.
	Optimal bool
	// Last says that no other model follows. It may be false of the last one.
	Last bool
	// Undecided counts the shown terms of which an estimate is not yet sure.
	Undecided int

	solver   *Solver
	values   logic.Model
	estimate []bool // by sorted output

	derived    []bool // the unread atoms, once one is asked about
	deriveOnce sync.Once
}

// A modelPool is models to fill in. Allocating each by itself would take a fifth of the time
// in which millions are counted.
type modelPool []Model

// poolBytes is how much is allocated at once, and so what one model that is kept can hold on to.
const poolBytes = 4096

// newModel returns a copy of values as a model of s.
func (p *modelPool) newModel(s *Solver, values logic.Model) *Model {
	if literals := len(values); len(*p) == 0 {
		*p = make(modelPool, 1+poolBytes/(literals+128))
		room := make(logic.Model, len(*p)*literals)
		for i := range *p {
			(*p)[i].values = room[i*literals : (i+1)*literals]
		}
	}
	m := &(*p)[0]
	*p = (*p)[1:]
	m.solver = s
	copy(m.values, values)
	for _, cost := range s.task.Problem.Costs {
		m.Cost = append(m.Cost, cost.Value(values))
	}
	return m
}

// Holds reports whether one of the user's atoms is in the answer set.
func (m *Model) Holds(atom ground.Atom) bool {
	return atom > 0 && int(atom) < len(m.solver.atoms) && m.isTrue(m.solver.atoms[atom])
}

// Shown returns the shown atoms and terms, in the order of terms.
func (m *Model) Shown() []symbol.Symbol {
	var shown []symbol.Symbol
	for i, o := range m.solver.sortedOutputs() {
		if m.estimate == nil && m.isTrue(o.lit) || m.estimate != nil && m.estimate[i] {
			shown = append(shown, o.symbol)
		}
	}
	return shown
}

// String returns what is shown on one line, as an answer is printed.
func (m *Model) String() string {
	var text []byte
	for i, s := range m.Shown() {
		if i > 0 {
			text = append(text, ' ')
		}
		text = m.solver.program.Symbols.Append(text, s)
	}
	return string(text)
}

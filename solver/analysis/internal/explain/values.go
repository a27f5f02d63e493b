package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Value is what an operator makes of an atom.
type Value struct {
	Atom string `json:"atom"`
	// Step is the one that decides it, from 1. It is missing if the atom stays undefined.
	Step  int  `json:"step,omitempty"`
	Holds bool `json:"holds"`
}

// operator returns the steps of a view with an operator, and the atoms that they leave undefined.
func (r *Result) operator() (steps Steps, undefined []string) {
	switch {
	case r.Least != nil:
		return r.Least.Steps, nil
	case r.Approximation != nil:
		return r.Steps, r.Undefined
	}
	return Steps{}, nil
}

// LastStep returns the number of the step that changes nothing, in a view with an operator.
func (r *Result) LastStep() int {
	steps, _ := r.operator()
	return steps.Count + 1
}

// Values returns what a view with an operator makes of each atom, sorted as its steps are. There
// are none if the steps are cut, or if more atoms than limit stay undefined.
func (r *Result) Values(limit int) (values []Value) {
	steps, undefined := r.operator()
	isCut := func(s Step) bool { return s.True.Omitted()+s.False.Omitted() > 0 }
	if len(steps.First) < steps.Count || slices.ContainsFunc(steps.First, isCut) || len(undefined) > limit {
		return nil
	}
	for i, step := range steps.First {
		for _, derived := range step.True.Items {
			values = append(values, Value{Atom: derived.Atom, Step: i + 1, Holds: true})
		}
		for _, refuted := range step.False.Items {
			values = append(values, Value{Atom: refuted.Atom, Step: i + 1})
		}
	}
	return append(values, cite.Each(undefined, func(atom string) Value { return Value{Atom: atom} })...)
}

package logic

import (
	"context"
	"slices"
)

// A Renaming gives, for each variable of a problem, the literal or constant that
// stands for it in the simplified problem.
type Renaming []Lit

// Of returns what stands for l.
func (r Renaming) Of(l Lit) Lit { return r[l.Var()] ^ l&1 }

// Terms returns a renamed copy of terms.
func (r Renaming) Terms(terms []Term) []Term {
	renamed := make([]Term, len(terms))
	for i, t := range terms {
		renamed[i] = Term{r.Of(t.Lit), t.Weight}
	}
	return renamed
}

// Simplified is a problem reduced to what is still open, densely numbered. Its
// models match those of the original one to one.
type Simplified struct {
	*Problem
	Renaming Renaming
	Refuted  bool // it has no model
	// Pigeonholes counts the all-different structures that counting has found.
	Pigeonholes int
}

// maxRounds ends a simplification that gains a little in every round.
const maxRounds = 20

// Simplify propagates units and, if counting is set, applies the counting
// argument, in turns until neither finds more. It uses problem up.
func Simplify(ctx context.Context, problem *Problem, counting bool) (*Simplified, error) {
	s := &Simplified{Problem: problem, Renaming: make(Renaming, problem.Vars+1)}
	for v := range s.Renaming {
		s.Renaming[v] = Var(v).Lit()
	}
	for round, families := 0, maxFamilies; round < maxRounds; round, families = round+1, 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p, consistent := NewPropagator(s.Problem)
		if !consistent {
			s.Problem, s.Refuted = &Problem{}, true
			s.Add()
			clear(s.Renaming)
			break
		}
		derived := &Problem{}
		if counting {
			s.Pigeonholes += countAll(s.Problem, p, families, derived)
		}
		if p.Mark() > 0 || len(derived.ends)+len(derived.Sums) > 0 {
			s.reduce(p.Model, derived)
		}
		if !s.hasUnit() {
			break
		}
	}
	return s, nil
}

func (p *Problem) hasUnit() bool {
	for clause := range p.Clauses() {
		if len(clause) < 2 {
			return true
		}
	}
	return false
}

// reduce adds the derived clauses, and drops what model has decided.
func (s *Simplified) reduce(model Model, derived *Problem) {
	// Nothing grows, so the new clauses can be written over the old ones.
	reduced, renaming := &Problem{literals: s.literals[:0], ends: s.ends[:0]}, make(Renaming, s.Vars+1)
	for v := range renaming {
		if l := Var(v).Lit(); model.IsOpen(l) {
			renaming[v] = reduced.NewLit()
		} else if !model[l] {
			renaming[v] = False
		}
	}
	var renamed []Lit
	for _, part := range []*Problem{s.Problem, derived} {
		for clause := range part.Clauses() {
			renamed = renamed[:0]
			for _, l := range clause {
				renamed = append(renamed, renaming.Of(l))
			}
			if slices.Sort(renamed); !isTautology(renamed) {
				reduced.Add(slices.Compact(renamed)...)
			}
		}
	}
	for _, sum := range append(s.Sums, derived.Sums...) {
		open := sum.Terms[:0]
		for _, t := range sum.Terms {
			if l := renaming.Of(t.Lit); l != False {
				open = append(open, Term{l, t.Weight})
			}
		}
		reduced.AddSum(Sum{renaming.Of(sum.Holds), open, sum.Bound})
	}
	for v, l := range s.Renaming {
		s.Renaming[v] = renaming.Of(l)
	}
	s.Problem = reduced
}

func isTautology(sorted []Lit) bool {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1].Not() {
			return true
		}
	}
	return false
}

// Tidy brings sums that were appended to p.Sums into the form that AddSum gives.
// Most of them a unit clause requires or forbids, and so they become plain bounds.
func (p *Problem) Tidy() {
	units := make(Model, 2*p.Vars+2)
	for clause := range p.Clauses() {
		if len(clause) == 1 {
			units[clause[0]] = true
		}
	}
	sums := p.Sums
	p.Sums = nil
	for _, s := range sums {
		if units[s.Holds] {
			s.Holds = True
		} else if units[s.Holds.Not()] {
			s.Holds = False
		}
		p.AddSum(s)
	}
}

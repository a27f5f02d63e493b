package simplify

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// reduce drops what the propagator has assigned, replaces each literal by the one that
// equals gives for it, and adds the derived clauses and groups. equals may be nil.
// It returns how many sums have become groups.
func (s *simplifier) reduce(equals *equivalences, derived *logic.Problem) (newGroups int) {
	old := s.Problem
	model := s.propagator.Model
	s.propagator = nil
	// No clause or group grows, so the new ones can be written over the old.
	reduced := &logic.Problem{Clauses: old.Clauses.Recycle(), Groups: old.Groups.Recycle()}
	renaming := make(logic.Renaming, old.Vars+1)
	for v := range renaming {
		switch l := logic.Var(v).Lit(); {
		case model.IsTrue(l):
			renaming[v] = logic.True
		case model.IsFalse(l):
			renaming[v] = logic.False
		case equals != nil && equals.first(l) != l:
			renaming[v] = renaming.Of(equals.first(l))
		default:
			renaming[v] = reduced.NewLit()
		}
	}
	for _, part := range []*logic.Problem{old, derived} {
		renameClauses(part, renaming, reduced)
	}
	for _, part := range []*logic.Problem{old, derived} {
		renameGroups(part, renaming, reduced)
	}
	groups := reduced.Groups.Len()
	for _, sum := range old.Sums {
		for i, b := range sum.Bounds {
			sum.Bounds[i].Holds = renaming.Of(b.Holds)
		}
		sum.Sum = renameSum(sum.Sum, renaming)
		reduced.AddSum(sum)
	}
	for _, cost := range old.Costs {
		reduced.Costs = append(reduced.Costs, renameSum(cost, renaming))
	}
	for v, l := range s.Renaming {
		s.Renaming[v] = renaming.Of(l)
	}
	s.Problem = reduced
	return reduced.Groups.Len() - groups
}

func renameClauses(from *logic.Problem, renaming logic.Renaming, to *logic.Problem) {
	var renamed []logic.Lit
	isTrue := func(l logic.Lit) bool { return renaming.Of(l) == logic.True }
	for clause := range from.Clauses.All() {
		if slices.ContainsFunc(clause, isTrue) {
			continue
		}
		renamed = rename(renamed[:0], clause, renaming)
		renamed = slices.Compact(renamed)
		if !repeatsVariable(renamed) {
			to.Add(renamed...)
		}
	}
}

func renameGroups(from *logic.Problem, renaming logic.Renaming, to *logic.Problem) {
	var renamed []logic.Lit
	for group := range from.Groups.All() {
		renamed = rename(renamed[:0], group, renaming)
		if len(renamed) < 2 || renamed[0] != logic.True && !repeatsVariable(renamed) {
			to.AddGroup(renamed)
			continue
		}
		var count logic.Sum // which knows what to make of constants and repeats
		for _, l := range renamed {
			count.Terms = append(count.Terms, logic.Term{Lit: l, Weight: 1})
		}
		to.AddSum(count.AtMost(1))
	}
}

// rename fills out with the renamed literals that are not false, in order.
func rename(out, literals []logic.Lit, renaming logic.Renaming) []logic.Lit {
	for _, l := range literals {
		if renamed := renaming.Of(l); renamed != logic.False {
			out = append(out, renamed)
		}
	}
	if !slices.IsSorted(out) {
		slices.Sort(out)
	}
	return out
}

func repeatsVariable(sorted []logic.Lit) bool {
	for i := 1; i < len(sorted); i++ {
		if sorted[i].Var() == sorted[i-1].Var() {
			return true
		}
	}
	return false
}

// renameSum changes the terms of s in place, and forgets its parts.
func renameSum(s logic.Sum, renaming logic.Renaming) logic.Sum {
	open := s.Terms[:0]
	for _, t := range s.Terms {
		if l := renaming.Of(t.Lit); l != logic.False {
			open = append(open, logic.Term{Lit: l, Weight: t.Weight})
		}
	}
	renamed := logic.Sum{Terms: open, Offset: s.Offset, Origin: s.Origin}
	renamed.Normalize()
	return renamed
}

// mergeEqualSums gathers the bounds on equal terms in one sum, and so in one encoding.
func (s *simplifier) mergeEqualSums() {
	problem := s.Problem
	var merged []logic.BoundedSum
	places := map[uint64]int{}
	for _, sum := range problem.Sums {
		key := flat.Hash(logic.Literals(sum.Terms)) + uint64(logic.Total(sum.Terms))
		if i, found := places[key]; found && slices.Equal(merged[i].Terms, sum.Terms) {
			merged[i].Bounds = append(merged[i].Bounds, sum.Bounds...)
		} else {
			places[key] = len(merged)
			merged = append(merged, sum)
		}
	}
	if len(merged) < len(problem.Sums) {
		s.propagator = nil
		problem.Sums = nil
		for _, sum := range merged {
			problem.AddSum(sum)
		}
	}
}

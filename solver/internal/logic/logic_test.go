package logic

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const testVars = 6

func assignments(vars int) (models []Model) {
	for bits := range 1 << vars {
		m := NewModel(vars)
		for v := range vars {
			m.Set(Var(v+1).Lit() ^ Lit(bits>>v&1))
		}
		models = append(models, m)
	}
	return models
}

func keeps(s BoundedSum, m Model) bool {
	return !slices.ContainsFunc(s.Bounds, func(b Bound) bool { return m.IsTrue(b.Holds) != (s.Value(m) >= b.Value) })
}

func holds(p *Problem, m Model) bool {
	for clause := range p.Clauses.All() {
		if !slices.ContainsFunc(clause, m.IsTrue) {
			return false
		}
	}
	for group := range p.Groups.All() {
		if first := slices.IndexFunc(group, m.IsTrue); first >= 0 && slices.ContainsFunc(group[first+1:], m.IsTrue) {
			return false
		}
	}
	return !slices.ContainsFunc(p.Sums, func(s BoundedSum) bool { return !keeps(s, m) })
}

func randomSum(random *rand.Rand) Sum {
	s := Sum{Offset: random.Int64N(3) - 1}
	spread := 1 + 3*random.Int64N(3)
	for range random.IntN(7) {
		s.Terms = append(s.Terms, Term{Lit(random.IntN(2*testVars + 2)), 1 + random.Int64N(spread) - spread/2})
	}
	return s
}

func TestNormalFormsKeepTheValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	models := assignments(testVars)
	for range 500 {
		s := randomSum(random)
		normal := Sum{Terms: slices.Clone(s.Terms), Offset: s.Offset}
		normal.Normalize()
		seen := map[Var]bool{0: true}
		for i, term := range normal.Terms {
			if term.Weight <= 0 || seen[term.Lit.Var()] || i > 0 && term.Weight > normal.Terms[i-1].Weight {
				t.Fatalf("%v is not normal", normal)
			}
			seen[term.Lit.Var()] = true
		}
		parts, least := normal.Integers()
		for _, m := range models {
			if normal.Value(m) != s.Value(m) || least+m.Weigh(slices.Concat(parts...)) != s.Value(m) {
				t.Fatalf("%v became %v", s, normal)
			}
		}
	}
}

func TestAddSumKeepsTheModels(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	models := assignments(testVars)
	groups, sums := 0, 0
	for range 4000 {
		s := BoundedSum{Sum: randomSum(random)}
		for range 1 + random.IntN(3) {
			s.Bounds = append(s.Bounds, Bound{random.Int64N(7) - 1, Lit(random.IntN(2 + random.IntN(2)*2*testVars))})
		}
		p := &Problem{Vars: testVars}
		p.AddSum(BoundedSum{Sum{Terms: slices.Clone(s.Terms), Offset: s.Offset}, slices.Clone(s.Bounds)})
		groups += p.Groups.Len()
		sums += len(p.Sums)
		for _, m := range models {
			if holds(p, m) != keeps(s, m) {
				t.Fatalf("%v became %v", s, p)
			}
		}
	}
	if groups == 0 || sums == 0 {
		t.Errorf("%d groups and %d sums", groups, sums)
	}
}

func TestAndIsDeterminedInAFork(t *testing.T) {
	for _, literals := range [][]Lit{nil, {True, 3}, {2, 5}, {2, 3}, {False, 4}, {2, True, 4}} {
		original := &Problem{Vars: 2}
		p := original.Fork()
		and := p.And(literals...)
		models := slices.DeleteFunc(assignments(p.Vars), func(m Model) bool { return !holds(p, m) })
		if len(models) != 4 || original.Size() != 0 {
			t.Errorf("%v: %d models, and the original has size %d", literals, len(models), original.Size())
		}
		for _, m := range models {
			if m.IsTrue(and) == slices.ContainsFunc(literals, m.IsFalse) {
				t.Errorf("%v is wrong in %v", literals, m)
			}
		}
	}
}

package logic_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
)

const testVars = 6

func assignments(vars int) (models []logic.Model) {
	for bits := range 1 << vars {
		m := logic.NewModel(vars)
		for v := range vars {
			m.Set(logic.Var(v+1).Lit() ^ logic.Lit(bits>>v&1))
		}
		models = append(models, m)
	}
	return models
}

func keeps(s logic.BoundedSum, m logic.Model) bool {
	return !slices.ContainsFunc(s.Bounds, func(b logic.Bound) bool { return m.IsTrue(b.Holds) != (s.Value(m) >= b.Value) })
}

func randomSum(random *rand.Rand) logic.Sum {
	s := logic.Sum{Offset: random.Int64N(3) - 1}
	spread := 1 + 3*random.Int64N(3)
	for range random.IntN(7) {
		s.Terms = append(s.Terms, logic.Term{logic.Lit(random.IntN(2*testVars + 2)), 1 + random.Int64N(spread) - spread/2})
	}
	return s
}

func TestNormalFormsKeepTheValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	models := assignments(testVars)
	for range 500 {
		s := randomSum(random)
		normal := logic.Sum{Terms: slices.Clone(s.Terms), Offset: s.Offset}
		normal.Normalize()
		seen := map[logic.Var]bool{0: true}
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
		s := logic.BoundedSum{Sum: randomSum(random)}
		for range 1 + random.IntN(3) {
			s.Bounds = append(s.Bounds, logic.Bound{random.Int64N(7) - 1, logic.Lit(random.IntN(2 + random.IntN(2)*2*testVars))})
		}
		p := &logic.Problem{Vars: testVars}
		p.AddSum(logic.BoundedSum{logic.Sum{Terms: slices.Clone(s.Terms), Offset: s.Offset}, slices.Clone(s.Bounds)})
		groups += p.Groups.Len()
		sums += len(p.Sums)
		for _, m := range models {
			if solvertest.Holds(p, m) != keeps(s, m) {
				t.Fatalf("%v became %v", s, p)
			}
		}
	}
	if groups == 0 || sums == 0 {
		t.Errorf("%d groups and %d sums", groups, sums)
	}
}

func TestAndIsDeterminedInAFork(t *testing.T) {
	for _, literals := range [][]logic.Lit{nil, {logic.True, 3}, {2, 5}, {2, 3}, {logic.False, 4}, {2, logic.True, 4}} {
		original := &logic.Problem{Vars: 2}
		p := original.Fork()
		and := p.And(literals...)
		models := solvertest.BruteForce(p)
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

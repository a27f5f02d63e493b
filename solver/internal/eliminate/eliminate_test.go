package eliminate

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

const testVars = 9

func unlimited() *budget.Budget { return budget.New(context.Background(), nil) }

func holds(clauses *flat.Lists[logic.Lit], m logic.Model) bool {
	for clause := range clauses.All() {
		if !slices.ContainsFunc(clause, m.IsTrue) {
			return false
		}
	}
	return true
}

func randomClauses(random *rand.Rand, count int) *flat.Lists[logic.Lit] {
	literals := func(count int) (list []logic.Lit) {
		for range count {
			list = append(list, logic.Lit(2+random.IntN(2*testVars)))
		}
		return list
	}
	p := &logic.Problem{}
	for range random.IntN(4) {
		p.Define(literals(1)[0], literals(2+random.IntN(2)))
	}
	for range count {
		p.Add(literals(min(3, 1+random.IntN(12)) + random.IntN(2))...)
	}
	return &p.Clauses
}

// compare checks that each model of the original is one of the rest, and that each
// model of the rest extends to one of the original by its eliminated variables alone.
func compare(t *testing.T, seed uint64, original, rest *flat.Lists[logic.Lit], record *Record) {
	t.Helper()
	m := logic.NewModel(testVars)
	for bits := range 1 << testVars {
		for v := range testVars {
			m.Set(logic.Var(v+1).Lit() ^ logic.Lit(bits>>v&1))
		}
		if !holds(rest, m) {
			if holds(original, m) {
				t.Fatalf("seed %d: the model %v is lost", seed, m)
			}
			continue
		}
		before := slices.Clone(m)
		record.Extend(m)
		if !holds(original, m) {
			t.Fatalf("seed %d: %v is extended to no model", seed, before)
		}
		for v := range logic.Var(testVars + 1) {
			if !record.Has(v) && m[v.Lit()] != before[v.Lit()] {
				t.Fatalf("seed %d: extending changed variable %d", seed, v)
			}
		}
	}
}

func TestModelsExtendBeforeAndAfterRestoring(t *testing.T) {
	restored := 0
	for seed := range uint64(800) {
		random := rand.New(rand.NewPCG(seed, 0))
		original := randomClauses(random, random.IntN(30))
		frozen := make([]bool, testVars+1)
		for range random.IntN(testVars) {
			frozen[1+random.IntN(testVars)] = true
		}
		rest, record, err := Run(unlimited(), original, frozen)
		if err != nil || rest.Len() > original.Len() {
			t.Fatalf("seed %d: %d clauses became %d, %v", seed, original.Len(), rest.Len(), err)
		}
		compare(t, seed, original, &rest, record)
		for _, i := range random.Perm(testVars) {
			v := logic.Var(i + 1)
			if !record.Has(v) {
				continue
			}
			restored++
			record.Restore(v, rest.Add)
			if frozen[v] || record.Has(v) {
				t.Fatalf("seed %d: variable %d was frozen, or is not back", seed, v)
			}
			for clause := range rest.All() {
				if slices.ContainsFunc(clause, func(l logic.Lit) bool { return record.Has(l.Var()) }) {
					t.Fatalf("seed %d: %v has an eliminated variable", seed, clause)
				}
			}
			compare(t, seed, original, &rest, record)
		}
	}
	if restored < 500 {
		t.Errorf("only %d variables were restored", restored)
	}
}

func TestAnInterruptedRunLeavesASoundResult(t *testing.T) {
	interrupted := 0
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		original := randomClauses(random, random.IntN(25))
		distinct := original.Len()
		for i := 0; distinct > 0 && i < int(seed); i++ { // repeats make the budget end at another point
			original.Add(original.At(i % distinct)...)
		}
		rest, record, err := Run(unlimited().Limit(1), original, make([]bool, testVars+1))
		if errors.Is(err, budget.ErrSpent) {
			interrupted++
		}
		compare(t, seed, original, &rest, record)
	}
	if interrupted < 20 {
		t.Errorf("only %d runs were interrupted", interrupted)
	}
}

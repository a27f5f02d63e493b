package simplify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

func simplified(t *testing.T, p *logic.Problem, off ...tuning.Technique) Result {
	t.Helper()
	result, err := Simplify(budget.New(context.Background(), nil), p, tuning.Tuning{Off: off})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func addPairs(p *logic.Problem, literals []logic.Lit) {
	for i, a := range literals {
		for _, b := range literals[:i] {
			p.Add(a.Not(), b.Not())
		}
	}
}

func randomProblem(seed int) *logic.Problem {
	const vars = 9
	d := solvertest.NewDice(seed)
	p := &logic.Problem{Vars: vars}
	cells := d.Literals(vars, vars)
	for i := range 3 {
		if d.IntN(4) > 0 {
			p.Add(cells[3*i : 3*i+2+d.IntN(2)]...)
		}
		column := []logic.Lit{cells[i], cells[i+3], cells[i+6]}
		switch d.IntN(5) {
		case 0, 1:
			p.AddGroup(column)
		case 2, 3:
			addPairs(p, column)
		}
	}
	for range d.IntN(3) {
		p.Add(d.Literals(vars, 1+d.IntN(3))...)
	}
	if d.IntN(2) == 0 {
		cells[0] = p.And(cells[0], d.Literals(vars, 1)[0])
	}
	shared := d.Sum(cells[:3+d.IntN(7)], 1+d.Int64N(6))
	for range d.IntN(3) {
		s := logic.Sum{Terms: slices.Clone(shared.Terms)}
		bound := logic.Bound{Value: 1 + d.Int64N(logic.Total(s.Terms)), Holds: logic.Lit(d.IntN(2 + d.IntN(2)*2*vars))}
		p.AddSum(logic.BoundedSum{Sum: s, Bounds: []logic.Bound{bound}})
	}
	p.Costs = []logic.Sum{d.Sum(cells[:d.IntN(vars+1)], 9)}
	return p
}

func describe(p *logic.Problem, models []logic.Model, renaming logic.Renaming) (lines []string) {
	for _, m := range models {
		bits := 0
		for v, l := range renaming {
			if m.IsTrue(l) {
				bits |= 1 << v
			}
		}
		lines = append(lines, fmt.Sprint(bits, p.Costs[0].Value(m)))
	}
	slices.Sort(lines)
	return lines
}

func partsAgree(s logic.Sum, m logic.Model) bool {
	parts, value := s.Integers()
	for _, part := range parts {
		chosen := slices.DeleteFunc(slices.Clone(part), func(option logic.Term) bool { return m.IsFalse(option.Lit) })
		if len(chosen) != 1 || part[0].Weight != 0 {
			return false
		}
		value += chosen[0].Weight
	}
	return value == s.Value(m)
}

func TestModelsMatchOneToOne(t *testing.T) {
	techniques := []tuning.Technique{tuning.Counting, tuning.Probing, tuning.SharedSums, tuning.IntegerSums}
	mattered := map[tuning.Technique]bool{}
	for seed := range 500 {
		original := randomProblem(seed)
		want := describe(original, solvertest.BruteForce(original), logic.Identity(original.Vars))
		var usual string
		for i, off := range append([]tuning.Technique{"none"}, techniques...) {
			result := simplified(t, randomProblem(seed), off)
			p := result.Problem
			shape := fmt.Sprint(*p)
			if i == 0 {
				usual = shape
			} else if shape == usual {
				continue
			}
			mattered[off] = true
			models := solvertest.BruteForce(p)
			if got := describe(p, models, result.Renaming); !slices.Equal(got, want) {
				t.Fatalf("seed %d without %s: got %v, want %v", seed, off, got, want)
			}
			for _, s := range (&simplifier{Result: result}).allSums() {
				if slices.ContainsFunc(models, func(m logic.Model) bool { return !partsAgree(*s, m) }) {
					t.Fatalf("seed %d without %s: the parts of %v are wrong", seed, off, *s)
				}
			}
		}
	}
	for _, technique := range techniques {
		if !mattered[technique] {
			t.Errorf("%s never changed a result", technique)
		}
	}
}

func pigeonholes(pigeons, holes int) *logic.Problem {
	p := &logic.Problem{}
	columns := make([][]logic.Lit, holes)
	for range pigeons {
		var row []logic.Lit
		for hole := range holes {
			row = append(row, p.NewLit())
			columns[hole] = append(columns[hole], row[hole])
		}
		p.Add(row...)
	}
	for _, column := range columns {
		p.AddGroup(column)
	}
	return p
}

func TestCountingRefutesPigeons(t *testing.T) {
	if !simplified(t, pigeonholes(12, 11)).Refuted {
		t.Error("12 pigeons fit in 11 holes")
	}
	if simplified(t, pigeonholes(12, 11), tuning.Counting).Refuted {
		t.Error("counting was not needed")
	}
	if tight := simplified(t, pigeonholes(11, 11)); tight.Refuted || tight.Problem.Groups.Len() != 22 {
		t.Errorf("%d of 11 pigeons are confined", tight.Problem.Groups.Len()-11)
	}
}

func TestProbingMergesAConjunctionWithItsStrongerPart(t *testing.T) {
	p := &logic.Problem{}
	chosen, seat := p.NewLit(), p.NewLit()
	p.Add(chosen.Not(), seat)
	both := p.And(chosen, seat)
	p.Costs = []logic.Sum{{Terms: []logic.Term{{Lit: chosen, Weight: 1}, {Lit: both, Weight: 1}}}}
	if r := simplified(t, p).Renaming; r.Of(both) != r.Of(chosen) {
		t.Errorf("the renaming is %v", r)
	}
}

func TestASpentBudgetIsReported(t *testing.T) {
	_, err := Simplify(budget.New(context.Background(), nil).Limit(1), pigeonholes(5, 5), tuning.Tuning{})
	if !errors.Is(err, budget.ErrSpent) {
		t.Error(err)
	}
}

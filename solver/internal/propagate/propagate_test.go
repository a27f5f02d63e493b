package propagate

import (
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/solvertest"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

const testVars = 9

// addIntegers adds two choices of one in three, and returns a sum over them.
func addIntegers(d solvertest.Dice, p *logic.Problem, heaviest int64) (s logic.Sum) {
	for options := range slices.Chunk(d.Literals(testVars, 6), 3) {
		p.Add(options...)
		p.AddGroup(options)
		middle := d.Int64N(heaviest)
		part := logic.Integer{{Lit: options[0]}, {Lit: options[1], Weight: middle}, {Lit: options[2], Weight: middle + 1 + d.Int64N(heaviest)}}
		s.Parts = append(s.Parts, part)
		s.Terms = append(s.Terms, part...)
	}
	s.Normalize()
	return s
}

func randomProblem(d solvertest.Dice) *logic.Problem {
	p := &logic.Problem{Vars: testVars}
	for range d.IntN(6) {
		var clause []logic.Lit
		for range 1 + d.IntN(5) {
			clause = append(clause, d.Literals(testVars, 1)...)
		}
		p.Add(clause...)
	}
	p.AddGroup(d.Literals(testVars, d.IntN(7)))
	for range d.IntN(3) {
		heaviest := []int64{1, 5, 200, 1 << 31}[d.IntN(4)]
		s := logic.BoundedSum{Sum: d.Sum(d.Literals(testVars, 3+d.IntN(5)), heaviest)}
		if d.IntN(3) == 0 {
			s.Sum = addIntegers(d, p, heaviest)
		}
		value := s.Offset + logic.Total(s.Terms[d.IntN(len(s.Terms)):])
		for range 1 + d.IntN(3) {
			s.Bounds = append(s.Bounds, logic.Bound{Value: value, Holds: logic.Lit(d.IntN(2*testVars + 2))})
			value += 1 + d.Int64N(2)*d.Int64N(heaviest)
		}
		p.Sums = append(p.Sums, s)
	}
	return p
}

// leaves visits the complete assignments that meet no conflict.
func leaves(t *testing.T, d solvertest.Dice, p *Propagator, visit func()) {
	if p.IsComplete() {
		visit()
		return
	}
	literals := d.Literals(testVars, testVars)
	decision := literals[slices.IndexFunc(literals, p.Model.IsOpen)]
	mark, before := p.Mark(), slices.Clone(p.Model)
	p.Assign(decision)
	p.Probe(d.IntN(4))
	p.Undo(mark)
	for _, l := range []logic.Lit{decision, decision.Not()} {
		p.Assign(l)
		if p.Propagate() {
			leaves(t, d, p, visit)
		}
		p.Undo(mark)
		if !slices.Equal(p.Model, before) {
			t.Fatal("undoing did not restore the assignment")
		}
	}
}

func TestTheLeavesAreTheModels(t *testing.T) {
	for seed := range 2000 {
		d := solvertest.NewDice(seed)
		problem := randomProblem(d)
		count := 0
		if p, consistent := New(problem, tuning.Tuning{}); consistent {
			leaves(t, d, p, func() {
				count++
				if !solvertest.Holds(problem, p.Model) {
					t.Fatalf("seed %d: %v is no model", seed, p.Trail())
				}
			})
		}
		if want := len(solvertest.BruteForce(problem)); count != want {
			t.Fatalf("seed %d: %d models, want %d", seed, count, want)
		}
	}
}

func TestDomainsHaveTheSameModelsAndCountTheirOptions(t *testing.T) {
	counted := 0
	for seed := range 2000 {
		d := solvertest.NewDice(seed)
		problem := randomProblem(d)
		for range 1 + d.IntN(3) {
			options := d.Literals(testVars, 3+d.IntN(4))
			problem.Add(options...)
			problem.AddGroup(options)
		}
		count := 0
		if p, _, consistent := NewForSearch(problem, nil, tuning.Tuning{}); consistent {
			leaves(t, d, p, func() {
				count++
				if !solvertest.Holds(problem, p.Model) {
					t.Fatalf("seed %d: %v is no model", seed, p.Trail())
				}
			})
			counted += checkLeft(t, problem, p)
		}
		if want := len(solvertest.BruteForce(problem)); count != want {
			t.Fatalf("seed %d: %d models, want %d", seed, count, want)
		}
	}
	if counted == 0 {
		t.Error("no domain was found")
	}
}

// checkLeft compares each domain with its clause, and returns how many there are.
func checkLeft(t *testing.T, problem *logic.Problem, p *Propagator) (domains int) {
	for i := range problem.Clauses.Len() {
		if p.DomainOf(i) == NoDomain {
			continue
		}
		domains++
		left := slices.DeleteFunc(slices.Clone(problem.Clauses.At(i)), p.Model.IsFalse)
		if got := p.Left(p.DomainOf(i)); int(got) != len(left) {
			t.Fatalf("%d options are left of %v", got, left)
		}
	}
	return domains
}

func TestADomainFillsAWordAtMost(t *testing.T) {
	for _, size := range []int{maxOptions, maxOptions + 1} {
		problem := &logic.Problem{Vars: size}
		options := logic.Identity(size)[1:]
		problem.Add(options...)
		problem.AddGroup(options)
		p, _, _ := NewForSearch(problem, nil, tuning.Tuning{})
		if isDomain := p.DomainOf(0) != NoDomain; isDomain != (size == maxOptions) {
			t.Errorf("%d options are a domain: %v", size, isDomain)
		}
		for _, l := range options[:size-1] {
			p.Assign(l.Not())
		}
		if !p.Propagate() || !p.Model.IsTrue(options[size-1]) {
			t.Errorf("the last of %d options does not follow", size)
		}
	}
}

func TestACeilingLeadsDownToTheLeastSum(t *testing.T) {
	for seed := range 500 {
		d := solvertest.NewDice(seed)
		problem := randomProblem(d)
		cost := d.Sum(d.Literals(testVars, d.IntN(testVars)), 20)
		if seed%2 == 0 {
			cost = addIntegers(d, problem, 20)
		}
		got, want := int64(beyondAllSums), int64(beyondAllSums)
		for _, m := range solvertest.BruteForce(problem) {
			want = min(want, cost.Value(m))
		}
		if p, ceilings, consistent := NewForSearch(problem, []logic.Sum{cost}, tuning.Tuning{}); consistent {
			leaves(t, d, p, func() {
				if cost.Value(p.Model) >= got {
					t.Fatalf("seed %d: %d is not below %d", seed, cost.Value(p.Model), got)
				}
				got = cost.Value(p.Model)
				ceilings[0].Lower(got - 1)
			})
		}
		if got != want {
			t.Fatalf("seed %d: got %d, want %d", seed, got, want)
		}
	}
}

// For one bound, and for one equation, propagation finds all that holds in every model.
func TestOneSumIsPropagatedFully(t *testing.T) {
	for seed := range 600 {
		d := solvertest.NewDice(seed)
		s := d.Sum(d.Literals(testVars, testVars), []int64{4, 60, 300}[seed%3])
		value := 1 + d.Int64N(logic.Total(s.Terms)-1)
		equation := []logic.Bound{{Value: value, Holds: logic.True}, {Value: value + 1, Holds: logic.False}}
		bounds := [][]logic.Bound{equation, equation, equation[:1], equation[1:]}[d.IntN(4)]
		problem := &logic.Problem{Vars: testVars, Sums: []logic.BoundedSum{{Sum: s, Bounds: bounds}}}
		for _, l := range d.Literals(testVars, d.IntN(4)) {
			problem.Add(l)
		}
		models := solvertest.BruteForce(problem)
		p, consistent := New(problem, tuning.Tuning{})
		if consistent != (len(models) > 0) {
			t.Fatalf("seed %d: consistent is %t with %d models", seed, consistent, len(models))
		}
		for l := logic.Lit(0); consistent && int(l) < len(p.Model); l++ {
			if p.Model.IsFalse(l) == slices.ContainsFunc(models, func(m logic.Model) bool { return m.IsTrue(l) }) {
				t.Fatalf("seed %d: literal %d is wrong", seed, l)
			}
		}
	}
}

func TestExcludesSeesPairsAndGroups(t *testing.T) {
	problem := &logic.Problem{Vars: 7}
	problem.AddGroup([]logic.Lit{2, 4, 6, 8, 10})
	problem.AddGroup([]logic.Lit{10, 12})
	p, _ := New(problem, tuning.Tuning{})
	for pair, want := range map[[2]logic.Lit]bool{{2, 10}: true, {12, 10}: true, {2, 12}: false, {3, 4}: false} {
		if p.Excludes(pair[0], pair[1]) != want {
			t.Errorf("%v: want %t", pair, want)
		}
	}
}

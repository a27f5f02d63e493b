package explain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
)

// A charge is a weak constraint on one atom of p(0..3). Those with one weight, priority and tag count once.
type charge struct {
	atom                  int
	isNegated             bool
	weight, priority, tag int
}

// A market is a choice among p(0..3), in which a set is a bit mask.
type market struct {
	forbidden []int
	charges   []charge
}

const goods = 4

func randomMarket(random *rand.Rand) (m market) {
	for range random.IntN(4) {
		m.forbidden = append(m.forbidden, 1+random.IntN(1<<goods-1))
	}
	for range 1 + random.IntN(6) {
		m.charges = append(m.charges, charge{random.IntN(goods), random.IntN(3) == 0, random.IntN(7) - 3, random.IntN(2), random.IntN(2)})
	}
	return m
}

func atomsOf(set int) (atoms []string) {
	for i := range goods {
		if set&(1<<i) != 0 {
			atoms = append(atoms, fmt.Sprintf("p(%d)", i))
		}
	}
	return atoms
}

func maskOf(atoms []string) (set int) {
	for i := range goods {
		if slices.Contains(atoms, fmt.Sprintf("p(%d)", i)) {
			set |= 1 << i
		}
	}
	return set
}

func (m market) text() string {
	text := "{ p(0..3) }.\n"
	for _, set := range m.forbidden {
		text += ":- " + strings.Join(atomsOf(set), ", ") + ".\n"
	}
	for _, c := range m.charges {
		sign := map[bool]string{true: "not "}[c.isNegated]
		text += fmt.Sprintf(":~ %sp(%d). [%d@%d,%d]\n", sign, c.atom, c.weight, c.priority, c.tag)
	}
	return text
}

func (m market) cost(set int, priorities []Priority) (cost []int64) {
	for _, priority := range priorities {
		var sum int64
		paid := map[[2]int]bool{}
		for _, c := range m.charges {
			if tuple := [2]int{c.weight, c.tag}; c.priority == int(priority.Level) && (set&(1<<c.atom) == 0) == c.isNegated && !paid[tuple] {
				paid[tuple] = true
				sum += int64(c.weight)
			}
		}
		cost = append(cost, sum)
	}
	return cost
}

func (m market) allows(set int) bool {
	return !slices.ContainsFunc(m.forbidden, func(forbidden int) bool { return set&forbidden == forbidden })
}

// least returns the least cost of the answer sets that pass a test, or nil.
func (m market) least(priorities []Priority, passes func(set int) bool) (least []int64) {
	for set := range 1 << goods {
		if cost := m.cost(set, priorities); m.allows(set) && passes(set) && (least == nil || slices.Compare(cost, least) < 0) {
			least = cost
		}
	}
	return least
}

// changed returns a cost after the penalties of c have come and gone.
func (c *Costs) changed(cost []int64) []int64 {
	cost = slices.Clone(cost)
	for i, priority := range c.Priorities {
		cost[i] += total(c.Come, priority.Level) - total(c.Go, priority.Level)
	}
	return cost
}

func TestPricesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	dearer := 0
	for range 300 {
		m := randomMarket(random)
		atom := random.IntN(goods)
		request := Request{Why: atomsOf(1 << atom)[0]}
		if random.IntN(2) == 0 {
			request = Request{WhyNot: request.Why}
		}
		result := analysistest.Must(Run(ctx, analysistest.Workspace(m.text()), request))
		c := result.Costs
		set := maskOf(result.Atom.Set)
		optimum := m.least(c.Priorities, func(int) bool { return true })
		alternative := m.least(c.Priorities, func(other int) bool { return (other^set)&(1<<atom) != 0 })
		switch {
		case !c.Proved || !slices.Equal(c.Optimum, optimum) || !slices.Equal(m.cost(set, c.Priorities), optimum):
			t.Fatalf("%+v in %v is not the optimum %v of\n%s", c, result.Atom.Set, optimum, m.text())
		case !slices.Equal(c.of(c.Penalties), optimum) || !slices.Equal(c.Alternative, alternative):
			t.Fatalf("%+v of %+v is not %v or %v in\n%s", c, request, optimum, alternative, m.text())
		case alternative == nil:
		case !slices.Equal(c.changed(optimum), alternative) || !slices.Equal(m.cost(maskOf(result.Atom.Other), c.Priorities), alternative):
			t.Fatalf("%+v does not lead to %v in\n%s", c, alternative, m.text())
		case !slices.Equal(alternative, optimum):
			dearer++
		}
	}
	if dearer < 50 {
		t.Errorf("only %d alternatives were dearer", dearer)
	}
}

func TestAGivenSetIsHeldAgainstTheOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		m := randomMarket(random)
		set := random.IntN(1 << goods)
		if !m.allows(set) {
			continue
		}
		model := strings.Join(atomsOf(set), " ")
		c := analysistest.Must(Run(ctx, analysistest.Workspace(m.text()), Request{Model: &model})).Costs
		optimum := m.least(c.Priorities, func(int) bool { return true })
		if !slices.Equal(c.Optimum, optimum) || !slices.Equal(c.Given, m.cost(set, c.Priorities)) || !slices.Equal(c.changed(optimum), c.Given) {
			t.Fatalf("{%s} has %+v in\n%s", model, c, m.text())
		}
	}
}

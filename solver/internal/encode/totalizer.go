package encode

import "github.com/gringo-lite/gringo-lite/solver/internal/logic"

// A Totalizer counts true literals in unary, up a binary tree, after Bailleux and
// Boufkhad. It grows only as far as it is asked to count.
type Totalizer struct {
	sink        logic.ClauseSink
	exact       bool
	left, right *Totalizer
	inputs      int
	counts      []logic.Lit // counts[k] is true if at least k literals are
}

// NewTotalizer returns a totalizer over one or more literals.
func (e *Encoder) NewTotalizer(literals []logic.Lit) *Totalizer {
	return newTotalizer(e, literals, false)
}

func newTotalizer(sink logic.ClauseSink, literals []logic.Lit, exact bool) *Totalizer {
	t := &Totalizer{sink: sink, exact: exact, inputs: len(literals), counts: []logic.Lit{logic.True}}
	if half := len(literals) / 2; half == 0 {
		t.counts = append(t.counts, literals[0])
	} else {
		t.left = newTotalizer(sink, literals[:half], exact)
		t.right = newTotalizer(sink, literals[half:], exact)
	}
	return t
}

// AtLeast returns a literal that is true if k or more of the literals are.
func (t *Totalizer) AtLeast(k int) logic.Lit {
	if k > t.inputs {
		return logic.False
	}
	for n := len(t.counts); n <= k; n++ {
		count := t.sink.NewLit()
		t.counts = append(t.counts, count)
		for i := max(0, n-t.right.inputs); i <= min(n, t.left.inputs); i++ {
			t.sink.Add(t.left.AtLeast(i).Not(), t.right.AtLeast(n-i).Not(), count)
		}
		for i := max(1, n-t.right.inputs); t.exact && i <= min(n, t.left.inputs+1); i++ {
			t.sink.Add(t.left.AtLeast(i), t.right.AtLeast(n+1-i), count.Not())
		}
	}
	return t.counts[k]
}

// A counter is a totalizer over rungs of equal weight.
type counter struct {
	*Totalizer
	weight int64
}

func newCounter(sink logic.ClauseSink, ladders []Ladder, exact bool) counter {
	var literals []logic.Lit
	for _, ladder := range ladders {
		literals = append(literals, ladder[0].Lit)
	}
	return counter{newTotalizer(sink, literals, exact), ladders[0][0].Weight}
}

func (c counter) count(bound int64) int { return int((bound + c.weight - 1) / c.weight) }

func (c counter) reaches(bound int64) logic.Lit { return c.AtLeast(c.count(bound)) }

func (c counter) size(_, high int64, _ int) int64 {
	size := int64(c.inputs) * int64(max(0, c.count(high)+1-len(c.counts)))
	if c.exact {
		return 2 * size
	}
	return size
}

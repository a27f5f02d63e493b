package encode

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Gauge gives literals for bounds on one sum.
type Gauge struct {
	encoder *Encoder
	ladders []Ladder
	least   int64 // the sum, if all ladders are at 0
	total   int64 // what they can add to that
	origin  int32
	exact   bool
	circuit circuit
}

// NewGauge returns a gauge for s. It writes the ladders of s, but no circuit yet.
func (e *Encoder) NewGauge(s logic.Sum) *Gauge {
	g := &Gauge{encoder: e, origin: s.Origin}
	g.ladders, g.least = e.Ladders(s)
	for _, ladder := range g.ladders {
		g.total += logic.Total(ladder)
	}
	return g
}

// Reaches returns a literal that is true if the sum is at least value.
func (g *Gauge) Reaches(value int64) (logic.Lit, error) {
	if err := g.prepare(value, value, 1); err != nil {
		return logic.False, err
	}
	return g.literal(value), nil
}

// prepare picks the circuit for so many bounds, from low to high.
func (g *Gauge) prepare(low, high int64, bounds int) error {
	low = max(low-g.least, 1)
	high = min(high-g.least, g.total)
	if low > high {
		return nil
	}
	e := g.encoder
	c := e.choose(g, low, high, bounds)
	size := c.size(low, high, bounds)
	if size > e.limit {
		return logic.TooLarge{Origin: g.origin}
	}
	e.limit -= size
	g.circuit = c
	return nil
}

func (g *Gauge) literal(value int64) logic.Lit {
	switch {
	case value <= g.least:
		return logic.True
	case value > g.least+g.total:
		return logic.False
	}
	return g.circuit.reaches(value - g.least)
}

// prefersNegation reports whether it is cheaper to bound what the sum lacks of its
// total. Upper bounds need half the clauses, and a counter grows with its bounds.
func (g *Gauge) prefersNegation(bounds []logic.Bound) bool {
	low := bounds[0].Value - g.least
	high := bounds[len(bounds)-1].Value - g.least
	if isCount(g.ladders) && low > g.total-g.total/4 {
		return true
	}
	if isCount(g.ladders) && high < g.total/4 {
		return false
	}
	return bounds[len(bounds)-1].Holds == logic.True
}

// negate returns a gauge for minus the sum, and the same bounds in its terms.
func (g *Gauge) negate(bounds []logic.Bound) (*Gauge, []logic.Bound) {
	negated := &Gauge{encoder: g.encoder, least: -g.least - g.total, total: g.total, origin: g.origin}
	for _, ladder := range g.ladders {
		negated.ladders = append(negated.ladders, ladder.upsideDown())
	}
	var opposites []logic.Bound
	for _, b := range slices.Backward(bounds) {
		opposites = append(opposites, logic.Bound{Value: 1 - b.Value, Holds: b.Holds.Not()})
	}
	return negated, opposites
}

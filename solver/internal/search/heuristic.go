package search

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A cursor says how far each fixed order is assigned. It only grows along a branch.
type cursor struct {
	distinct, preferred int32
	founded             loops.Place
	variable            logic.Var
}

// pick gives d its literal: the first that one of these rules finds.
//
//  1. A literal by which models must differ.
//  2. In a constructive run, a preferred literal, or else a body that extends what is founded.
//  3. An option of the most pressing choice: the target's, if that is open.
//  4. The negation of any open variable.
func (t *Backtracker) pick(d *decision) {
	model := t.Model()
	d.lit = firstOpen(model, t.plan.Distinct, &d.cursor.distinct)
	if d.lit != logic.True {
		return
	}
	d.distinct = t.plan.Distinct == nil
	if t.runs.style() == constructive {
		d.lit = t.pickConstructively(&d.cursor)
	}
	if d.lit != logic.True {
		return
	}
	if options, open := t.choices.pick(t.isAdaptive()); open > 0 {
		d.lit = t.pickOption(options, open)
		d.options = open
		return
	}
	for !model.IsOpen(d.cursor.variable.Lit()) {
		d.cursor.variable++
	}
	d.lit = d.cursor.variable.Lit().Not()
}

// isAiming reports whether this run follows the target.
func (t *Backtracker) isAiming() bool { return t.target != nil && !t.runs.isFirst() }

// isAdaptive also holds of a constructive run that aims, since that has nothing to construct.
func (t *Backtracker) isAdaptive() bool {
	return t.runs.style() == adaptive || t.runs.style() == constructive && t.isAiming()
}

// pickConstructively returns True if it has nothing to suggest.
func (t *Backtracker) pickConstructively(at *cursor) logic.Lit {
	l := firstOpen(t.Model(), t.plan.Preferred, &at.preferred)
	if l == logic.True && t.sources != nil && t.tuning.Uses(tuning.FoundedFirst) {
		l = t.sources.Frontier(&at.founded)
	}
	return l
}

// firstOpen returns the first open literal from a place on, which it moves there, or True.
func firstOpen(model logic.Model, literals []logic.Lit, place *int32) logic.Lit {
	for ; int(*place) < len(literals); *place++ {
		if l := literals[*place]; model.IsOpen(l) {
			return l
		}
	}
	return logic.True
}

// pickOption returns one of so many open options. The first run takes the first, which is
// the cheapest. Later ones vary, unless they are to stay near the target or the best model.
func (t *Backtracker) pickOption(options []logic.Lit, open int32) logic.Lit {
	model := t.Model()
	var skip int32
	if t.isAiming() {
		if l := openIn(model, options, t.target.values); l != logic.True {
			return l
		}
	}
	if t.best != nil && t.runs.style() == adaptive {
		if l := openIn(model, options, t.best); l != logic.True {
			return l
		}
	} else if !t.runs.isFirst() && (t.plan.Preferred == nil || t.runs.style() == plain) {
		skip = t.random.Int32N(open)
	}
	place := int32(0)
	for range skip {
		firstOpen(model, options, &place)
		place++
	}
	return firstOpen(model, options, &place)
}

// openIn returns the first open option that is true in wanted, or True.
func openIn(model logic.Model, options []logic.Lit, wanted logic.Model) logic.Lit {
	for _, l := range options {
		if wanted.IsTrue(l) && model.IsOpen(l) {
			return l
		}
	}
	return logic.True
}

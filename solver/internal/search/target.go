package search

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
)

// A target is the values with which the search has lately come furthest. Most of a long
// assignment is usually right, so a later run that takes these values first only has to
// repair the rest. This is Biere and Fleury's target phases.
type target struct {
	values logic.Model // partial
	length int         // of the trail that replaces them
}

// note takes over the assignment at a failure, if it is long enough.
func (t *target) note(p *propagate.Propagator) {
	trail := p.Trail()
	if len(trail) < t.length {
		return
	}
	for _, l := range trail {
		t.values.Set(l)
	}
	t.length = len(trail) + 1
	p.Count(len(trail) / valuesPerVisit)
}

// valuesPerVisit are copied in the time of one visit to a constraint.
const valuesPerVisit = 4

// fade lowers the bar by a tenth, so that a dead end does not stay the target for ever.
func (t *target) fade() { t.length -= t.length / 10 }

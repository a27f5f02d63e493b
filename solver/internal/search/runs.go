package search

import (
	"math"

	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A search without learning cannot get away from a bad early decision, so it goes in runs.
// Their lengths follow the sequence of Luby, Sinclair and Zuckerman, 1 1 2 1 1 2 4 1 ...,
// which spends equally long on runs of each length. Those of one length take turns in style.
type runs struct {
	opening style // of the first run
	unit    int   // the failures in a run of length 1
	block   int   // the sequence is blocks 1, 1 2, 1, 1 2 4, ...: each doubles up to its number's lowest bit
	length  int

	failures int     // in this run
	steps    int     // in this run
	cutoff   int     // the failures at which it may end
	done     float64 // its progress at the last look
}

// A style is a way to decide.
type style uint8

const (
	// constructive builds the answer that the program suggests.
	constructive style = iota
	// adaptive begins with the choices at which the search has failed most.
	adaptive
	// plain takes the choice with the fewest options.
	plain
)

var styles = [...]style{adaptive, constructive, adaptive, plain}

const (
	// shortestRun is the failures of a run of length 1. Short runs favour finding an answer.
	shortestRun = 12
	// A run goes on if, at its latest pace, it ends within so many more stretches. That
	// spares a refutation most restarts.
	stretchesWorthWaiting = 48
)

func newRuns(t tuning.Tuning) runs {
	unit := int(t.Patience(shortestRun))
	if !t.Uses(tuning.Restarts) {
		unit = math.MaxInt
	}
	return runs{unit: unit, cutoff: unit}
}

// isFirst reports whether this is the run before the sequence begins.
func (r *runs) isFirst() bool { return r.block == 0 }

func (r *runs) style() style {
	if r.isFirst() {
		return r.opening
	}
	return styles[(r.block/r.length-1)%len(styles)]
}

// isOver reports whether the run that has made these decisions should end.
func (r *runs) isOver(decisions []decision) bool {
	if r.failures == r.cutoff/2 {
		r.done = progress(decisions)
	}
	if r.failures < r.cutoff {
		return false
	}
	done := progress(decisions)
	if (done-r.done)*stretchesWorthWaiting < 1-done {
		return true
	}
	r.done = done
	r.cutoff += r.cutoff/2 + 1
	return false
}

// progress estimates the part of a tree that is done, as if all options were equally large.
func progress(decisions []decision) (done float64) {
	size := 1.0
	for _, d := range decisions {
		first := size / float64(d.options)
		if d.flipped {
			done += first
			size -= first
		} else {
			size = first
		}
	}
	return done
}

func (r *runs) next() {
	*r = runs{opening: r.opening, unit: r.unit, block: r.block, length: 2 * r.length}
	if r.isFirst() || r.block%r.length != 0 {
		r.block++
		r.length = 1
	}
	r.cutoff = r.unit * r.length
}

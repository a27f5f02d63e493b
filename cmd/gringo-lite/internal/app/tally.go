package app

import (
	"fmt"
	"sync/atomic"
	"time"
)

// fewJobs are enough to estimate the rest from.
const fewJobs = 10

// A tally counts the jobs of a run for the progress line.
type tally struct {
	done  atomic.Int64
	total int
	jobs  string // what they are called
	start time.Time
}

func (t *tally) line() string {
	done := t.done.Load()
	seconds := time.Since(t.start).Seconds()
	times := fmt.Sprintf("%.0f s", seconds)
	if left := seconds / float64(done) * float64(int64(t.total)-done); done >= fewJobs && left >= 1 {
		times += fmt.Sprintf(", about %.0f s left", left)
	}
	return fmt.Sprintf("%d of %d %s (%s)", done, t.total, t.jobs, times)
}

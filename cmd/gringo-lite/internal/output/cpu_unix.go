//go:build unix

package output

import (
	"syscall"
	"time"
)

// cpuSeconds returns the processor time used so far, or else elapsed.
func cpuSeconds(elapsed float64) float64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return elapsed
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

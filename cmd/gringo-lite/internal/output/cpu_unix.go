//go:build unix

package output

import (
	"syscall"
	"time"
)

// cpuTime returns the processor time used so far, or else elapsed.
func cpuTime(elapsed seconds) seconds {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		return elapsed
	}
	used := time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	return seconds(used.Seconds())
}

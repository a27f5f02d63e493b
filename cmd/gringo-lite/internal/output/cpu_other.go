//go:build !unix

package output

// cpuTime returns elapsed, which is close: a run keeps about one core busy.
func cpuTime(elapsed seconds) seconds { return elapsed }

//go:build !unix

package output

// cpuSeconds returns elapsed, which is close: a run keeps about one core busy.
func cpuSeconds(elapsed float64) float64 { return elapsed }

//go:build !unix

package main

import "os"

// peakMemory is unknown here, since a process's state does not hold it.
func peakMemory(*os.ProcessState) int64 { return 0 }

package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneMemory suits the collector to a run that builds large tables and then
// ends. The user's GOGC or GOMEMLIMIT wins.
func tuneMemory() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// The first collection waits for 24 MiB, which most runs never reach.
	debug.SetGCPercent(600)
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) { debug.SetGCPercent(100) })
}

package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// firstPercent makes the first collection wait for 24 MiB, which most runs never reach.
	firstPercent = 600
	// leastGarbage is how many bytes any later collection waits for.
	leastGarbage = 8 << 20
	// leastPercent is how much of the live heap it waits for.
	leastPercent = 15
)

// tuneMemory suits the collector to a run that builds large tables without pointers.
// These cost a collection nothing, so they need not double the heap before the next.
// The user's GOGC or GOMEMLIMIT wins.
func tuneMemory() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(firstPercent)
		paceAfterCollection()
	}
}

// paceAfterCollection lets as much garbage gather as the next collection has to scan.
func paceAfterCollection() {
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) {
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
		metrics.Read(samples)
		live, scanned := samples[0].Value.Uint64(), samples[1].Value.Uint64()
		percent := 100 * max(leastGarbage, min(scanned, live)) / max(live, 1)
		debug.SetGCPercent(int(max(leastPercent, min(percent, firstPercent))))
		paceAfterCollection()
	})
}

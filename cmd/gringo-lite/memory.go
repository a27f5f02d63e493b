package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// firstPercent makes the first collection wait for 32 MiB, which most runs never reach.
	firstPercent = 800
	// leastGarbage is how many bytes any later collection waits for, so that a small
	// heap is not collected over and over.
	leastGarbage = 8 << 20
	// leastPercent is how much of the live heap it waits for, since even a heap without
	// pointers has to be swept.
	leastPercent = 15
)

// tuneMemory suits the collector to a run that builds large tables without pointers.
// These cost a collection nothing, so they need not double the heap before the next.
// The user's GOGC or GOMEMLIMIT wins.
func tuneMemory() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		useHugePages()
		debug.SetGCPercent(firstPercent)
		paceAfterCollection()
	}
}

// A canary is garbage whose finalizer tells that a collection has run. It is too large
// for the runtime to pack it with other small objects, which could keep it alive.
type canary [64]byte

// paceAfterCollection sets the pace anew after each collection.
func paceAfterCollection() {
	runtime.SetFinalizer(new(canary), func(*canary) {
		debug.SetGCPercent(nextPercent())
		paceAfterCollection()
	})
}

// nextPercent lets as much garbage gather as the next collection has to scan.
func nextPercent() int {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(samples)
	live := samples[0].Value.Uint64()
	scanned := samples[1].Value.Uint64()
	garbage := max(leastGarbage, min(scanned, live))
	percent := 100 * garbage / max(live, 1)
	return int(max(leastPercent, min(percent, firstPercent)))
}

package main

import (
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// hugeHeap is how many bytes of the heap get huge pages: all that most runs need.
const hugeHeap = 32 << 20

// useHugePages spares a short run thousands of page faults, which take a quarter of its time.
// Go has no setting for that. So one block is marked and freed, and the heap grows into it.
func useHugePages() {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))             // the block would start a collection too early
	_ = unix.Madvise(make([]byte, hugeHeap), unix.MADV_HUGEPAGE) // a kernel may have none
	runtime.GC()
}

package main

import (
	"runtime"
	"syscall"
)

// preferHugePages marks the start of the heap for huge pages, by allocating it,
// advising the kernel and freeing it untouched. With small pages, a short run
// spends half of its time in page faults.
func preferHugePages() {
	_ = syscall.Madvise(make([]byte, 256<<20), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}

// Package isolate does a job in a child process, so that whatever befalls it costs only
// that job. A stack overflow, a lack of memory and gini's log.Fatalf cannot be recovered
// from within a process.
//
// The child is this same program. [Run] starts it, writes the job to its standard input,
// and reads its reports from its standard output, one JSON value each. [Serve] is the
// child's side. Nothing here depends on the operating system:
//
//   - The parent kills a child that outlasts its context.
//   - The child watches its own memory, and exits when that passes the limit.
//   - The child's standard input stays open as long as the parent lives, and the child
//     exits when it closes. So none is left behind, however the parent ends.
package isolate

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The child's exit codes, apart from those of the Go runtime and of the commands.
const (
	exitOutOfMemory = 90
	exitOrphaned    = 91
)

// watchEvery is how often the child looks at its memory. It can fill some tens of
// megabytes in that time.
const watchEvery = 20 * time.Millisecond

// The ways in which a child can end early.
var (
	ErrMemory  = errors.New("the child passed its limit of memory")
	ErrCrashed = errors.New("the child crashed")
)

// An order is what a child is sent. As gob it keeps names and texts that are not UTF-8.
type order[Job any] struct {
	Job    Job
	Memory int64 // in bytes; 0 is no limit
}

// Run starts this program with args, which must lead it to [Serve], and gives each of
// its reports to take. memory is the child's limit in bytes, or 0.
//
// The error is the context's, [ErrMemory] or [ErrCrashed]. Any other says that no child
// could be started.
func Run[Job, Report any](ctx context.Context, args []string, job Job, memory int64, take func(Report)) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.CommandContext(ctx, self, args...)
	in, err := child.StdinPipe() // Wait closes it
	if err != nil {
		return err
	}
	out, err := child.StdoutPipe()
	if err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	// If the child ends before it has read the job, its exit code says why.
	_ = gob.NewEncoder(in).Encode(order[Job]{job, memory})
	isWhole := readReports(out, take)
	err = child.Wait()
	switch {
	case err == nil && isWhole:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case child.ProcessState.ExitCode() == exitOutOfMemory:
		return ErrMemory
	}
	return ErrCrashed
}

// readReports reads to the end, and reports whether all was JSON.
func readReports[Report any](out io.Reader, take func(Report)) bool {
	decoder := json.NewDecoder(out)
	for {
		var report Report
		if err := decoder.Decode(&report); err != nil {
			_, _ = io.Copy(io.Discard, out) // the child may be waiting to write
			return errors.Is(err, io.EOF)
		}
		take(report)
	}
}

// Serve reads the job that [Run] has sent to this process, and calls work with it. It may
// end the process at any time.
func Serve[Job, Report any](work func(job Job, report func(Report)) error) error {
	var sent order[Job]
	if err := gob.NewDecoder(os.Stdin).Decode(&sent); err != nil {
		return fmt.Errorf("no job on standard input: %w", err)
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // any end of it means the same
		os.Exit(exitOrphaned)
	}()
	if sent.Memory > 0 {
		go watchMemory(sent.Memory)
	}
	encoder := json.NewEncoder(os.Stdout)
	return work(sent.Job, func(report Report) {
		if encoder.Encode(report) != nil {
			os.Exit(exitOrphaned)
		}
	})
}

// watchMemory ends the process once it holds more than limit bytes. The collector is told
// to stay a quarter below that, so that garbage alone does not get there.
func watchMemory(limit int64) {
	debug.SetMemoryLimit(limit - limit/4)
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/heap/free:bytes"}, // much of it has never been touched
	}
	for range time.Tick(watchEvery) {
		metrics.Read(samples)
		if held := samples[0].Value.Uint64() - samples[1].Value.Uint64() - samples[2].Value.Uint64(); held > uint64(limit) {
			os.Exit(exitOutOfMemory)
		}
	}
}

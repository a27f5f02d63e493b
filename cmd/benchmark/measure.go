package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A measurement is of a whole process.
type measurement struct {
	Time     time.Duration // the limit, if it timed out
	Peak     int64         // resident bytes; 0 where the system does not tell
	ExitCode int
	TimedOut bool

	output string // what it printed; the launcher passes that on in a file
}

// measure returns the last run of command, with the median time and the highest
// peak of all. A run into the limit is the last one, and keeps its time.
func (b *benchmark) measure(ctx context.Context, command []string) (measurement, error) {
	var last measurement
	var times []time.Duration
	var peak int64
	for len(times) < b.runs && !last.TimedOut {
		m, err := b.once(ctx, b.limit, command)
		if err != nil {
			return m, err
		}
		last = m
		times = append(times, m.Time)
		peak = max(peak, m.Peak)
	}
	last.Peak = peak
	if !last.TimedOut {
		last.Time = median(times)
	}
	return last, nil
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	lower := times[(len(times)-1)/2]
	upper := times[len(times)/2]
	return (lower + upper) / 2
}

// launchWord, as the first argument, makes this program the launcher.
const launchWord = "-launch"

// once runs command through a launcher: a new copy of this program. On Linux a
// child's peak memory starts from its parent's, and ours grows with the instances.
func (b *benchmark) once(ctx context.Context, limit time.Duration, command []string) (m measurement, err error) {
	self, err := os.Executable()
	if err != nil {
		return m, err
	}
	path := filepath.Join(b.scratch, "output")
	args := append([]string{launchWord, limit.String(), path}, command...)
	report, err := output(ctx, self, args...)
	if err != nil {
		return m, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return m, err
	}
	m.output = string(text)
	err = json.Unmarshal([]byte(report), &m)
	return m, err
}

// launch takes a limit, a file for the output and a command. It prints the
// measurement of one run.
func launch(ctx context.Context, args []string) error {
	if len(args) < 3 {
		return errors.New(launchWord + " is for the benchmark's own use")
	}
	limit, err := time.ParseDuration(args[0])
	if err != nil {
		return err
	}
	file, err := os.Create(args[1])
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	command := exec.CommandContext(ctx, args[2], args[3:]...)
	command.Stdout = file
	start := time.Now()
	err = command.Run()
	elapsed := time.Since(start)
	if command.ProcessState == nil { // it never started; any other error is only its exit code
		return err
	}
	m := measurement{
		Time:     elapsed,
		Peak:     peakMemory(command.ProcessState),
		ExitCode: command.ProcessState.ExitCode(),
	}
	if ctx.Err() != nil {
		m.Time = limit
		m.TimedOut = true
	}
	return json.NewEncoder(os.Stdout).Encode(m)
}

package app

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Console writes results to standard output and messages to standard error.
// Results are buffered, but never wait long. On a terminal, a run of over a
// second shows a progress line.
type Console struct {
	mutex    sync.Mutex
	out      *bufio.Writer
	written  bool  // something has gone to out
	err      error // of the first failed write
	stderr   io.Writer
	terminal bool // standard error is one
	progress string
	tally    *tally // if set, it stands in for progress
	shown    int    // the length of the progress line on the screen
	start    time.Time
	timer    *time.Timer // nil once closed
}

const (
	// tick is how long a result may wait in the buffer: too short for a person to notice.
	tick = 100 * time.Millisecond
	// bufferSize is the capacity of a pipe on Linux, so that one write can fill it.
	bufferSize = 1 << 16
)

// colours gives each severity gcc's colour, as the terminal numbers it.
var colours = map[source.Severity]int{source.Error: 31, source.Warning: 35, source.Note: 36}

func newConsole(stdout, stderr io.Writer) *Console {
	c := &Console{
		out:      bufio.NewWriterSize(stdout, bufferSize),
		stderr:   stderr,
		terminal: isTerminal(stderr),
		start:    time.Now(),
	}
	c.mutex.Lock() // refresh reads the timer
	defer c.mutex.Unlock()
	c.timer = time.AfterFunc(tick, c.refresh)
	return c
}

func isTerminal[Stream any](stream Stream) bool {
	file, isFile := any(stream).(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Write adds to the results.
func (c *Console) Write(data []byte) (n int, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(data) > c.out.Available() && c.shown > 0 { // the buffer is about to reach the screen
		c.hideProgress()
		defer c.showProgress()
		defer c.flush()
	}
	c.written = true
	n, c.err = c.out.Write(data)
	return n, c.err
}

// Printf adds to the results. A failure is kept for [Console.Err].
func (c *Console) Printf(format string, args ...any) { _, _ = fmt.Fprintf(c, format, args...) }

// Print adds text to the results. A failure is kept for [Console.Err].
func (c *Console) Print(text string) { _, _ = io.WriteString(c, text) }

// IsBlank reports whether no result has been written yet.
func (c *Console) IsBlank() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return !c.written
}

// Err returns the error of the first write that failed.
func (c *Console) Err() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.err
}

// SetProgress says what the run is busy with. "" shows no progress line.
func (c *Console) SetProgress(text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.progress = text
}

// Count makes the progress line count jobs, as in "120 of 300 submissions", whatever these
// say of themselves. Any goroutine may call done once a job has ended, and stop ends the line.
func (c *Console) Count(total int, jobs string) (done, stop func()) {
	t := &tally{total: total, jobs: jobs, start: time.Now()}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.tally = t
	return func() { t.done.Add(1) }, func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.tally = nil
		c.progress = ""
	}
}

// Close writes what is left of the results.
func (c *Console) Close() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.timer.Stop()
	c.timer = nil
	c.flush()
	return c.err
}

func (c *Console) refresh() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.timer == nil {
		return
	}
	c.flush()
	c.showProgress()
	c.timer.Reset(tick)
}

func (c *Console) showProgress() {
	switch elapsed := time.Since(c.start); {
	case !c.terminal || elapsed <= time.Second:
	case c.tally != nil:
		c.shown, _ = io.WriteString(c.stderr, c.tally.line())
	case c.progress != "":
		c.shown, _ = fmt.Fprintf(c.stderr, "%s (%.0f s)", c.progress, elapsed.Seconds())
	}
}

func (c *Console) flush() {
	c.hideProgress()
	c.err = c.out.Flush()
}

func (c *Console) hideProgress() {
	if c.shown > 0 {
		_, _ = fmt.Fprintf(c.stderr, "\r%*s\r", c.shown+len("^C"), "") // the terminal may have echoed a Ctrl-C
		c.shown = 0
	}
}

// Remark writes a line to standard error, after all results so far.
func (c *Console) Remark(line string) { c.remark(line + "\n") }

func (c *Console) message(d source.Diagnostic) {
	place := "gringo-lite"
	if d.Span.File != nil {
		line, column := d.Span.Position()
		place = fmt.Sprintf("%s:%d:%d", d.Span.File.Name, line, column)
	}
	label := string(d.Severity) + ":"
	if c.terminal && wantsColour() {
		label = fmt.Sprintf("\x1b[1;%dm%s\x1b[0m", colours[d.Severity], label)
	}
	text := fmt.Sprintf("%s: %s %s\n%s", source.Printable(place), label, source.Printable(d.Message), d.Excerpt())
	c.remark(text)
}

// remark writes text to standard error, after the results so far.
func (c *Console) remark(text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.flush()
	_, _ = io.WriteString(c.stderr, text) // there is nowhere left to report a failure
}

func wantsColour() bool {
	kind := os.Getenv("TERM")
	return os.Getenv("NO_COLOR") == "" && kind != "dumb" && kind != ""
}

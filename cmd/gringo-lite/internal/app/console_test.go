package app

import (
	"bufio"
	"strings"
	"testing"
	"time"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// screen returns a console whose clock never ticks, and all that it writes.
func screen(terminal bool, age time.Duration) (*Console, *strings.Builder) {
	var text strings.Builder
	return &Console{
		out: bufio.NewWriter(&text), stderr: &text, terminal: terminal, start: time.Now().Add(-age), timer: time.NewTimer(time.Hour),
	}, &text
}

func TestProgressIsWipedBeforeResults(t *testing.T) {
	c, text := screen(true, time.Hour)
	c.SetProgress("solving")
	c.refresh()
	progress := text.String()
	c.Printf("a b\n")
	if err := c.Close(); err != nil || !strings.HasPrefix(progress, "solving (36") ||
		text.String() != progress+"\r"+strings.Repeat(" ", len(progress)+2)+"\ra b\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestProgressNeedsATerminalAndALongRun(t *testing.T) {
	for terminal, age := range map[bool]time.Duration{false: time.Hour, true: -time.Hour} {
		c, text := screen(terminal, age)
		c.SetProgress("solving")
		if c.refresh(); text.Len() > 0 {
			t.Errorf("terminal %v shows %q", terminal, text)
		}
	}
}

func TestACountStandsInForOtherProgress(t *testing.T) {
	c, text := screen(true, time.Hour)
	done, stop := c.Count(3*fewJobs, "jobs")
	c.tally.start = c.start
	for range fewJobs {
		done()
	}
	c.SetProgress("solving")
	if c.refresh(); !strings.HasPrefix(text.String(), "10 of 30 jobs (36") || !strings.Contains(text.String(), ", about 72") {
		t.Errorf("got %q", text)
	}
	stop()
	if c.refresh(); !strings.HasSuffix(text.String(), " \r") {
		t.Errorf("after the end: %q", text)
	}
}

func TestColour(t *testing.T) {
	for _, c := range []struct {
		terminal            bool
		term, noColor, want string
	}{
		{true, "xterm", "", "\x1b[1;31merror:\x1b[0m"},
		{true, "xterm", "1", "error:"},
		{true, "dumb", "", "error:"},
		{false, "xterm", "", "error:"},
	} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		console, text := screen(c.terminal, 0)
		if console.message(source.Errorf(source.Span{}, "bad")); text.String() != "gringo-lite: "+c.want+" bad\n" {
			t.Errorf("%+v gives %q", c, text)
		}
	}
}

func TestMessagesAreBoundedBySeverity(t *testing.T) {
	var text strings.Builder
	env := NewEnv(nil, &text, &text)
	for i := range 2 * maxMessages {
		env.Report(source.Warningf("other", source.Span{}, "number %d", i/2*2))
		env.Report(source.Warningf("other", source.Span{}, "number %d", i))
	}
	env.Report(source.Errorf(source.Span{}, "bad"))
	const end = "number 999\ngringo-lite: note: further warnings are left out\ngringo-lite: error: bad\n"
	if err := env.Console.Close(); err != nil || strings.Count(text.String(), "\n") != maxMessages+2 || !strings.HasSuffix(text.String(), end) {
		t.Errorf("the messages end in %q", text.String()[text.Len()-len(end):])
	}
}

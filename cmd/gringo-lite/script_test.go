package main

import (
	"errors"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the command on the PATH, so that tests can run it as a process.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gringo-lite": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": scriptExits, "prints": scriptPrints, "lines": scriptLines},
	})
}

// "exits CODE ARG..." runs gringo-lite and checks its exit code.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec("gringo-lite", args[1:]...)
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		code, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d", code)
	}
}

// "prints FILE" compares standard output with FILE, where T stands for a time or
// a version and N for any other number.
func scriptPrints(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.QuoteMeta(ts.ReadFile(args[0]))
	pattern = regexp.MustCompile(`\bT(s?)\b`).ReplaceAllString(pattern, `\d+\.[\d.]+$1`)
	pattern = regexp.MustCompile(`\bN\b`).ReplaceAllString(pattern, `\d+`)
	if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(ts.ReadFile("stdout")) {
		ts.Fatalf("the output is not like %s", args[0])
	}
}

// "lines LINE..." checks that standard output is these lines, in any order.
func scriptLines(ts *testscript.TestScript, _ bool, want []string) {
	got := strings.Split(strings.TrimSuffix(ts.ReadFile("stdout"), "\n"), "\n")
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		ts.Fatalf("the lines are %q", got)
	}
}

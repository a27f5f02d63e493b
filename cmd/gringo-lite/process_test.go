//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// ramsey has answers at once, but no search will prove the best one optimal.
const ramsey = `n(1..18). { red(X,Y) } :- n(X), n(Y), X < Y. #show red/2.
four(A,B,C,D) :- n(A), n(B), n(C), n(D), A < B < C < D.
:~ four(A,B,C,D), not 1 { red(A,B); red(A,C); red(A,D); red(B,C); red(B,D); red(C,D) } 5. [1,A,B,C,D]`

// endlessJoin warns of q/1, and then grounds for ever.
const endlessJoin = `:- q(1). n(1..9999). :- n(A), n(B), n(C), n(D), A+B+C+D < 0.`

func process(t *testing.T, program string, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.Command("gringo-lite", args...)
	command.Stdin = strings.NewReader(program)
	t.Cleanup(func() { _ = command.Process.Kill() })
	return command
}

func TestCtrlC(t *testing.T) {
	for _, c := range []struct {
		name, program, flag, cue, want string
		code                           int
	}{
		{"optimising", ramsey, "--quiet=1,0", "Optimization:",
			`Answer: \d+\n(red\(.*)?\n(Optimization: \d+\n)?SATISFIABLE\n\nINTERRUPTED  : 1\nModels       : \d+\+\n  Optimum    : unknown\nOptimization : \d+\n`, 11},
		{"enumerating", "{ a(1..60) }.", "-n0", "Answer:", `\nSATISFIABLE\n\nINTERRUPTED  : 1\nModels       : \d+\+\n`, 11},
		{"grounding", endlessJoin, "--exit-zero", "warning:", `\nUNKNOWN\n\nINTERRUPTED  : 1\nModels       : 0\+\n`, 1},
		{"grounding for JSON", endlessJoin, "--outf=2", "warning:", `"Result": "UNKNOWN",\n  "INTERRUPTED": 1,`, 1},
		{"grounding for text", endlessJoin, "--text", "warning:", `interrupted\nGrounding by statement(?s:.*)total\n$`, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			command := process(t, c.program, c.flag, "--ground-limit=0")
			pipe, _ := command.StdoutPipe()
			command.Stderr = command.Stdout
			if err := command.Start(); err != nil {
				t.Fatal(err)
			}
			out := bufio.NewReader(pipe)
			for line, err := "", error(nil); err == nil && !strings.Contains(line, c.cue); {
				line, err = out.ReadString('\n')
			}
			_ = command.Process.Signal(os.Interrupt)
			rest, _ := io.ReadAll(out)
			_ = command.Wait()
			if code := command.ProcessState.ExitCode(); code != c.code || !regexp.MustCompile(c.want).Match(rest) {
				t.Errorf("exit code %d after\n%s", code, rest[max(0, len(rest)-2000):])
			}
		})
	}
}

func TestClosedPipeEndsTheRunQuietly(t *testing.T) {
	for _, script := range []string{"gringo-lite 0 | head -n 1", "trap '' PIPE; gringo-lite 0 | head -n 1"} {
		command := exec.Command("sh", "-c", script)
		command.Stdin = strings.NewReader("{ a(1..60) }.")
		if out, err := command.CombinedOutput(); err != nil || !regexp.MustCompile(`^gringo-lite version \S+\n$`).Match(out) {
			t.Errorf("%s gives %q, %v", script, out, err)
		}
	}
}

func TestFailedWriteIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer func() { _ = full.Close() }()
	for _, flag := range []string{"-n1", "-n0", "--outf=2", "--text", "--mode=gringo", "--dimacs", "--exit-zero", "--help", "--version"} {
		var messages strings.Builder
		command := process(t, "{ a(1..60) }.", flag)
		command.Stdout, command.Stderr = full, &messages
		_ = command.Run()
		const want = "gringo-lite: error: cannot write the output: no space left on device\n"
		if code := command.ProcessState.ExitCode(); code != 65 || messages.String() != want {
			t.Errorf("%s gives the exit code %d and %q", flag, code, &messages)
		}
	}
}

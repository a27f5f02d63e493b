package cli

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const gradeExample = "gringo-lite grade --reference reference.lp --on instances "

// enterHomework works in a copy of the example.
func enterHomework(t *testing.T) {
	enter(t, t.TempDir())
	if err := os.CopyFS(".", os.DirFS(filepath.Join(repository, "examples/homework"))); err != nil {
		t.Fatal(err)
	}
}

func TestMarksDoNotDependOnOrderOrCores(t *testing.T) {
	enterHomework(t)
	paths, err := filepath.Glob("submissions/*.lp")
	if err != nil || len(paths) < 2 {
		t.Fatal(paths, err)
	}
	rows := func(cores int) []string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return slices.Sorted(slices.Values(strings.Split(shell(t, gradeExample+strings.Join(paths, " ")).stdout, "\n")))
	}
	one := rows(1)
	slices.Reverse(paths)
	if many := rows(4); !slices.Equal(one, many) || len(one) < len(paths) {
		t.Errorf("one core gives %q, and four %q", one, many)
	}
}

func TestARunawayCostsOnlyItsOwnRow(t *testing.T) {
	enterHomework(t)
	// It never ends on the first instance, and has a wrong answer on the others.
	runaway := "n(0) :- given(1,3,x). n(X+1) :- n(X). #show mark/3."
	if err := os.WriteFile("runaway.lp", []byte(runaway), 0o666); err != nil {
		t.Fatal(err)
	}
	s := shell(t, gradeExample+"runaway.lp submissions/even-loop.lp --ground-limit 0 --memory-limit 150")
	lines := strings.Split(s.stdout, "\n")
	if s.code != 1 || !strings.HasSuffix(lines[1], "error on clash: it needs more than 150 MB of memory") || !strings.Contains(lines[1], "fail:") || !strings.HasSuffix(lines[2], "pass") {
		t.Errorf("exit %d:\n%s", s.code, s.terminal)
	}
	s = shell(t, gradeExample+"runaway.lp --ground-limit 0 --time-limit 1")
	if s.code != 2 || !strings.HasSuffix(s.stdout, "undecided: stopped at the time limit\n") {
		t.Errorf("exit %d:\n%s", s.code, s.terminal)
	}
}

func TestASlowReferenceIsNamed(t *testing.T) {
	enterHomework(t)
	if err := os.WriteFile("endless.lp", []byte("n(0). n(X+1) :- n(X). #show n/1."), 0o666); err != nil {
		t.Fatal(err)
	}
	s := shell(t, "gringo-lite grade --reference endless.lp submissions --ground-limit 0 --time-limit 0.05")
	if s.code != 65 || s.stdout != "" || !strings.Contains(s.terminal, "the reference endless.lp takes more than the time limit") {
		t.Errorf("exit %d:\n%s", s.code, s.terminal)
	}
}

// An interrupter ends the run when the first row is printed.
type interrupter struct{ cancel func() }

func (i interrupter) Write(data []byte) (int, error) {
	i.cancel()
	return len(data), nil
}

func TestAnInterruptLeavesNoEmptyGradebook(t *testing.T) {
	enterHomework(t)
	if err := os.WriteFile("z.lp", []byte("n(0). n(X+1) :- n(X)."), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	args := strings.Fields(gradeExample + "submissions/even-loop.lp z.lp --csv marks.csv")[1:]
	code := Run(ctx, args, &bytes.Buffer{}, interrupter{cancel}, &bytes.Buffer{})
	if _, err := os.Stat("marks.csv"); code != 1 || err == nil {
		t.Errorf("exit %d, and the gradebook gives %v", code, err)
	}
}

func TestAnInterruptWritesNoMarks(t *testing.T) {
	enterHomework(t)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var stdout, stderr bytes.Buffer
	code := Run(ctx, strings.Fields(gradeExample + "submissions --json")[1:], &bytes.Buffer{}, &stdout, &stderr)
	if code != 1 || !strings.Contains(stdout.String(), `"interrupted"`) || strings.Contains(stdout.String(), "verdict") {
		t.Errorf("exit %d:\n%s", code, &stdout)
	}
}

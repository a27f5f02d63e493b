package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSuitesOfTheExamplesPass(t *testing.T) {
	enter(t, filepath.Join(repository, "examples"))
	for _, command := range []string{
		"gringo-lite test sudoku/encoding.lp --on sudoku/tests",
		"gringo-lite test roster/roster.lp --on roster/tests",
	} {
		if run := shell(t, command); run.code != 0 || run.terminal != run.stdout {
			t.Errorf("$ %s\n%s", command, run.terminal)
		}
	}
}

func TestSavedInstancesLeaveNoSlipOfTheHomework(t *testing.T) {
	enter(t, filepath.Join(repository, "examples", "homework"))
	const command = "gringo-lite test reference.lp --mutants --on instances/small.lp every-puzzle.lp"
	saved := " '" + t.TempDir() + "'"
	if run := shell(t, command+" --save"+saved); run.code != 1 || !strings.Contains(run.stdout, "the statement left out") {
		t.Fatalf("the smallest instance misses no rule:\n%s", run.terminal)
	}
	if run := shell(t, command+saved); run.code != 0 {
		t.Errorf("with the saved instances:\n%s", run.terminal)
	}
}

func TestABadExpectationWritesNothing(t *testing.T) {
	enter(t, t.TempDir())
	run := shell(t, `printf 'a.\n%! expect: an answer\n%! expect: allways a' | gringo-lite test --junit out/report.xml`)
	if files, _ := os.ReadDir("."); run.code != 65 || run.stdout != "" || len(files) > 0 {
		t.Errorf("it exits with %d, writes %v and prints:\n%s", run.code, files, run.terminal)
	}
}

package isolate

import (
	"context"
	"encoding/gob"
	"errors"
	"log"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"testing"
	"time"
)

const childWord = "child"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childWord {
		if err := Serve(misbehave); err != nil {
			log.Fatal(err)
		}
		return
	}
	os.Exit(m.Run())
}

// misbehave reports once before the fate that job names, and once after.
func misbehave(job string, report func(int)) error {
	report(1)
	switch job {
	case "fatal":
		log.Fatalf("as gini does")
	case "overflow":
		debug.SetMaxStack(1 << 20)
		report(descend(0))
	case "garbage":
		_, _ = os.Stdout.WriteString("not JSON")
	case "greed":
		hoard = make([]byte, 300<<20)
		time.Sleep(time.Hour)
	case "hang":
		time.Sleep(time.Hour)
	}
	report(2)
	return nil
}

var hoard []byte

func descend(depth int) int {
	if depth < 0 {
		return len(hoard)
	}
	return 1 + descend(depth+1)
}

func TestAChildsEndKeepsItsReportsSoFar(t *testing.T) {
	for job, want := range map[string]error{
		"fatal":    ErrCrashed,
		"overflow": ErrCrashed,
		"garbage":  ErrCrashed,
		"greed":    ErrMemory,
	} {
		var reports []int
		err := Run(context.Background(), []string{childWord}, job, 200e6, func(n int) { reports = append(reports, n) })
		if !errors.Is(err, want) || !slices.Equal(reports, []int{1}) {
			t.Errorf("%s: %v after the reports %v", job, err, reports)
		}
	}
}

func TestAGoodChildGivesAllReports(t *testing.T) {
	var reports []int
	err := Run(context.Background(), []string{childWord}, "good", 0, func(n int) { reports = append(reports, n) })
	if err != nil || !slices.Equal(reports, []int{1, 2}) {
		t.Errorf("%v after the reports %v", err, reports)
	}
}

func TestAChildEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if err := Run(ctx, []string{childWord}, "hang", 0, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// When a parent dies, all that its child sees is the end of standard input.
func TestAChildEndsWithItsInput(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	child := exec.Command(self, childWord)
	in, err := child.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(child.Start(), gob.NewEncoder(in).Encode(order[string]{Job: "hang"}), in.Close()); err != nil {
		t.Fatal(err)
	}
	if err := child.Wait(); child.ProcessState.ExitCode() != exitOrphaned {
		t.Errorf("got %v", err)
	}
}

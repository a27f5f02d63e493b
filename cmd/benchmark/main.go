// Benchmark times gringo-lite beside clingo, checks that they agree, and prints a
// Markdown table. It needs clingo on the PATH, and runs inside the repository:
//
//	go run ./cmd/benchmark [-seed N] [-runs N] [-limit S] [-puzzles FILE] [-programs FOLDER] [GROUP|WORKLOAD...]
//
// It exits with 1 if gringo-lite was wrong or ran into the limit.
//
// It builds gringo-lite, and then takes each workload through four steps:
//
//  1. The instance is generated from the seed and the workload's name.
//  2. Each solver runs as a whole process, several times. The median time counts.
//  3. The two must agree on the verdict, the optimum and the number of all answers.
//  4. They may well print different answers, so clingo solves the program once more,
//     held to the atoms of ours.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	if len(os.Args) > 1 && os.Args[1] == launchWord {
		err = launch(ctx, os.Args[2:])
	} else {
		err = run(ctx, os.Args[1:], os.Stdout)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

// maxLimit, in seconds, is as good as no limit, and far from overflowing a duration.
const maxLimit = 1e6

// A benchmark is the settings and the places of one call.
type benchmark struct {
	seed    uint64        // of the instances
	runs    int           // of each solver on each workload
	limit   time.Duration // of one run
	puzzles string        // a file for the puzzles group, or "" to make some
	root    string        // of the repository
	scratch string        // holds the binary, the instances and the output
	binary  string        // gringo-lite, once it is built
}

func run(ctx context.Context, args []string, out io.Writer) error {
	b := &benchmark{}
	chosen, err := b.readFlags(args)
	if err != nil {
		return err
	}
	version, err := output(ctx, "clingo", "--version")
	if err != nil {
		return fmt.Errorf("%w\nclingo must be on the PATH; conda-forge has it", err)
	}
	b.scratch, err = os.MkdirTemp("", "benchmark")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := b.build(ctx); err != nil {
		return err
	}
	t := newTable(out, b.method(version))
	for _, w := range chosen {
		r, err := b.race(ctx, w)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		t.add(r)
	}
	return t.finish()
}

// method says how the figures are taken, given what clingo prints as its version.
func (b *benchmark) method(version string) string {
	clingo, _, _ := strings.Cut(version, "\n")
	machine := fmt.Sprintf("%s on %s/%s, %d cores", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	settings := fmt.Sprintf("seed %d; median of %d runs; limit %g s", b.seed, b.runs, b.limit.Seconds())
	return fmt.Sprintf("%s; %s; %s.", strings.TrimSpace(clingo), machine, settings)
}

// readFlags sets b from args, and returns the workloads that they name.
func (b *benchmark) readFlags(args []string) ([]workload, error) {
	flags := flag.NewFlagSet("benchmark", flag.ExitOnError)
	flags.Uint64Var(&b.seed, "seed", 1, "the `number` from which the instances are generated")
	flags.IntVar(&b.runs, "runs", 3, "take the median of `N` runs")
	flags.StringVar(&b.puzzles, "puzzles", "", "give the puzzles group the Sudokus in `file`, one a line")
	folder := flags.String("programs", "", "run the programs in `folder`, in place of our own")
	limit := flags.Float64("limit", 30, "stop a run after so many `seconds`")
	flags.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: go run ./cmd/benchmark [flags] [GROUP|WORKLOAD...]\n%s\n\n", catalogue())
		flags.PrintDefaults()
	}
	var names []string
	for len(args) > 0 { // flags may follow a name
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		names = append(names, flags.Arg(0))
		args = flags.Args()[1:]
	}
	b.limit = time.Duration(min(*limit, maxLimit) * float64(time.Second))
	if b.runs < 1 || b.limit <= 0 {
		return nil, errors.New("-runs and -limit must be positive")
	}
	if *folder == "" {
		return choose(names)
	}
	if len(names) > 0 {
		return nil, errors.New("-programs runs the whole folder, so name no group or workload")
	}
	return givenPrograms(*folder)
}

func (b *benchmark) build(ctx context.Context) error {
	const module = "github.com/gringo-lite/gringo-lite"
	root, err := output(ctx, "go", "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return fmt.Errorf("%w\nrun the benchmark inside the repository", err)
	}
	b.root = root
	b.binary = filepath.Join(b.scratch, "gringo-lite.exe") // Windows needs the suffix, and the others allow it
	_, err = output(ctx, "go", "build", "-o", b.binary, module+"/cmd/gringo-lite")
	return err
}

// output runs a command that is not being measured, and returns what it prints.
func output(ctx context.Context, name string, args ...string) (string, error) {
	var messages strings.Builder
	command := exec.CommandContext(ctx, name, args...)
	command.Stderr = &messages
	// A launcher that is killed could not end its own child.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	text, err := command.Output()
	if ctx.Err() != nil {
		return "", errors.New("interrupted")
	}
	if err != nil {
		failure := fmt.Sprintf("%s: %v\n%s", filepath.Base(name), err, &messages)
		return "", errors.New(strings.TrimSpace(failure))
	}
	return strings.TrimSpace(string(text)), nil
}

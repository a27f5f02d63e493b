// Package app is the surroundings that all commands share: the console, the flags that
// steer reading and grounding, and the exit codes. From these it makes the session
// that a command hands to an analysis.
package app

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// Larger limits are as good as none, and would overflow when they are multiplied.
const (
	maxSeconds     = 1e9
	maxGroundLimit = 1 << 50
)

// An Env is the surroundings of one run.
type Env struct {
	Console *Console    // results are written to it
	Name    clingo.Name // that the program was started under
	// Wanted says which warnings and notes the command prints, if -W lets it.
	Wanted func(source.Diagnostic) bool

	stdin       io.Reader
	stdout      io.Writer
	definitions []string        // the words of -c
	tableWords  []string        // those of --table
	factsWords  []string        // of --facts
	blankWords  []string        // and of --blank
	tables      []session.Table // what they say
	warnings    []string        // the words of -W
	groundLimit uint64
	timeLimit   float64

	messages []source.Diagnostic     // printed so far
	rendered map[string]bool         // their texts
	printed  map[source.Severity]int // how many there are of each severity
}

// NewEnv returns the surroundings with these three streams.
func NewEnv(stdin io.Reader, stdout, stderr io.Writer) *Env {
	return &Env{
		Console:  newConsole(stdout, stderr),
		Name:     clingo.Own,
		Wanted:   func(d source.Diagnostic) bool { return d.ID != source.IDHeuristic },
		stdin:    stdin,
		stdout:   stdout,
		rendered: map[string]bool{},
		printed:  map[source.Severity]int{},
	}
}

// Attach gives command the shared flags, and makes it call run once they are
// checked, with a context that ends at the time limit. ids are the kinds of
// warning that the command adds to the usual ones.
func (e *Env) Attach(command *cobra.Command, run func(ctx context.Context, args []string) error, ids ...string) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&e.definitions, "const", "c", nil, "give a constant a value, as `name=term`")
	flags.StringArrayVar(&e.tableWords, "table", nil, "read a CSV file or a text grid as facts, as `name/3=file`")
	flags.StringArrayVar(&e.factsWords, "facts", nil, "read one fact a row from CSV, as `name(heading,...)=file` or name/N=file")
	flags.StringArrayVar(&e.blankWords, "blank", nil, "the `marks` of a blank cell in a table, with commas between")
	flags.StringSliceVarP(&e.warnings, "warn", "W", nil, "turn warnings on or off by `kind`: none, all, no-ID or ID")
	flags.Float64Var(&e.timeLimit, "time-limit", 0, "stop after so many `seconds`")
	flags.Uint64Var(&e.groundLimit, "ground-limit", grounder.DefaultLimit, "stop grounding at `N` atoms and rules; 0 lifts the limit")
	command.RunE = func(command *cobra.Command, args []string) error {
		if e.timeLimit < 0 || math.IsNaN(e.timeLimit) {
			return clingo.BadValue("time-limit", fmt.Sprint(e.timeLimit), "a number of seconds")
		}
		if err := e.checkWarnings(slices.Concat(warningIDs, ids)); err != nil {
			return err
		}
		if err := e.readTables(args); err != nil {
			return err
		}
		ctx := command.Context()
		if e.timeLimit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Duration(min(e.timeLimit, maxSeconds)*float64(time.Second)))
			defer cancel()
		}
		return run(ctx, args)
	}
}

// Streams returns standard input and output, for a dialogue that cannot wait for the console's buffer.
func (e *Env) Streams() (io.Reader, io.Writer) { return e.stdin, e.stdout }

// IsInteractive reports whether standard input is a terminal.
func (e *Env) IsInteractive() bool { return isTerminal(e.stdin) }

// Session returns a session for the files at paths, under the flags. "-", or no path at
// all, stands for standard input, unless a table comes from there. Its reading ends with ctx.
func (e *Env) Session(ctx context.Context, paths ...string) (*session.Session, error) {
	return e.SessionWith(e.Loader(ctx), paths...)
}

// SessionWith is like [Env.Session], but reads all files through load.
func (e *Env) SessionWith(load parser.Loader, paths ...string) (*session.Session, error) {
	if len(paths) == 0 && !e.hasTableOnStdin() {
		paths = []string{stdinName}
	}
	limit := int64(min(e.groundLimit, maxGroundLimit))
	if limit == 0 {
		limit = -1
	}
	s := session.New(session.Options{Load: load, GroundLimit: limit, Warn: e.Report, Progress: e.Console.SetProgress})
	s.Load(paths...)
	for _, t := range e.tables {
		if err := s.AddTable(t); err != nil {
			return nil, err
		}
	}
	for _, definition := range e.definitions {
		name, value, hasValue := strings.Cut(definition, "=")
		if !hasValue {
			return nil, source.Diagnostics{source.Errorf(source.Span{}, "-c takes name=term, such as n=8, not %s", definition).WithID(source.IDConstant)}
		}
		name = strings.TrimSpace(name)
		if err := s.ParseConstant(name, source.NewFile("<-c "+name+">", value)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

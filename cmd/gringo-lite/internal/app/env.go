// Package app holds what all commands share: the console, the flags that steer
// reading and grounding, and the way from file names to a ground program.
package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// Version is that of this release.
const Version = "0.1.0"

// warningIDs are clingo's names for the kinds of warning.
var warningIDs = []string{"atom-undefined", "file-included", "operation-undefined", "global-variable", "other"}

// An Env is the surroundings of one run.
type Env struct {
	Console *Console // results are written to it
	// Constants are the values of -c, once the command runs.
	Constants map[string]*ast.Term

	stdin       io.Reader
	definitions []string
	warnings    []string
	groundLimit uint64
	timeLimit   float64
	reported    map[string]bool
	printed     map[source.Severity]int
}

// NewEnv returns the surroundings with these three streams.
func NewEnv(stdin io.Reader, stdout, stderr io.Writer) *Env {
	return &Env{Console: newConsole(stdout, stderr), stdin: stdin, reported: map[string]bool{}, printed: map[source.Severity]int{}}
}

// Attach gives command the shared flags, and makes it call run once they are
// checked, with a context that ends at the time limit. ids are the kinds of
// warning that the command adds to the usual ones.
func (e *Env) Attach(command *cobra.Command, run func(ctx context.Context, args []string) error, ids ...string) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&e.definitions, "const", "c", nil, "give a constant a value, as `name=term`")
	flags.StringSliceVarP(&e.warnings, "warn", "W", nil, "turn warnings on or off by `kind`: none, all, no-ID or ID")
	flags.Float64Var(&e.timeLimit, "time-limit", 0, "stop after so many `seconds`")
	flags.Uint64Var(&e.groundLimit, "ground-limit", grounder.DefaultLimit, "stop grounding at `N` atoms and rules; 0 lifts the limit")
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := cmp.Or(e.checkFlags(slices.Concat(warningIDs, ids)), e.readConstants()); err != nil {
			return err
		}
		ctx := command.Context()
		if e.timeLimit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Duration(min(e.timeLimit, 1e9)*float64(time.Second)))
			defer cancel()
		}
		return run(ctx, args)
	}
}

func (e *Env) checkFlags(ids []string) error {
	if e.timeLimit < 0 || math.IsNaN(e.timeLimit) {
		return fmt.Errorf("--time-limit takes a number of seconds, not %v", e.timeLimit)
	}
	for _, word := range e.warnings {
		if word != "none" && word != "all" && !slices.Contains(ids, strings.TrimPrefix(word, "no-")) {
			return fmt.Errorf("-W takes none, all, ID or no-ID, not %q; the IDs are %s", word, strings.Join(ids, ", "))
		}
	}
	return nil
}

func (e *Env) readConstants() error {
	e.Constants = map[string]*ast.Term{}
	for _, definition := range e.definitions {
		name, value, _ := strings.Cut(definition, "=")
		name = strings.TrimSpace(name)
		terms, err := parser.ParseTerms(source.NewFile("<-c "+name+">", value))
		switch {
		case err != nil:
			return err
		case !regexp.MustCompile(`^[_']*[a-z][\w']*$`).MatchString(name) || len(terms) != 1:
			return source.Diagnostics{source.Errorf(source.Span{}, "-c takes name=term, such as n=8, not %s", definition)}
		case e.Constants[name] != nil:
			return source.Diagnostics{source.Errorf(source.Span{}, "constant %s is given twice on the command line", name)}
		}
		e.Constants[name] = terms[0]
	}
	return nil
}

// Enabled reports whether -W leaves the warnings of the kind id on.
func (e *Env) Enabled(id string) bool {
	for _, word := range slices.Backward(e.warnings) {
		if word == "none" || word == "no-"+id {
			return false
		} else if word == "all" || word == id {
			break
		}
	}
	return true
}

// maxMessages of each severity are printed: a generated program can earn millions.
const maxMessages = 1000

// Report prints a message once, unless -W has turned it off.
func (e *Env) Report(d source.Diagnostic) {
	if d.Severity != source.Error && !e.Enabled(d.ID) || e.printed[d.Severity] > maxMessages || e.reported[d.Render()] {
		return
	}
	e.reported[d.Render()] = true
	if e.printed[d.Severity]++; e.printed[d.Severity] > maxMessages {
		d = source.Diagnostic{Severity: source.Note, Message: fmt.Sprintf("further %ss are left out", d.Severity)}
	}
	e.Console.message(d)
}

// IsInteractive reports whether standard input is a terminal.
func (e *Env) IsInteractive() bool { return isTerminal(e.stdin) }

// Parse reads files as one program, and reports its warnings. "-", or no path at
// all, stands for standard input.
func (e *Env) Parse(ctx context.Context, paths []string) (*ast.Program, error) {
	e.Console.SetProgress("reading")
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	var files []*source.File
	var missing source.Diagnostics
	for _, path := range paths {
		file, err := e.read(ctx, path)
		if IsInterrupt(err) {
			return nil, err
		} else if err != nil {
			missing = append(missing, source.Errorf(source.Span{}, "cannot read %s: %v", path, err))
		}
		files = append(files, file)
	}
	if len(missing) > 0 {
		return nil, missing
	}
	program, err := parser.Parse(ctx, files...)
	if err != nil {
		return nil, err
	}
	for _, d := range program.Warnings {
		e.Report(d)
	}
	return program, nil
}

// read gives up when ctx ends, since a pipe can keep a reader waiting for ever.
func (e *Env) read(ctx context.Context, path string) (*source.File, error) {
	var file *source.File
	var err error
	done := make(chan struct{})
	if path == "-" && e.IsInteractive() {
		e.Console.SetProgress("")
	}
	go func() {
		defer close(done)
		if path == "-" {
			file, err = source.Read(path, e.stdin)
		} else {
			file, err = source.Open(path)
		}
	}()
	select {
	case <-done:
		return file, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Ground grounds program with the constants and the limit of the flags. Warnings
// are reported, unless options takes them.
func (e *Env) Ground(ctx context.Context, program *ast.Program, options grounder.Options) (*ground.Program, error) {
	e.Console.SetProgress("grounding")
	defer e.Console.SetProgress("solving")
	options.Constants = e.Constants
	options.Limit = e.limit()
	if options.Warn == nil {
		options.Warn = e.Report
	}
	return grounder.Ground(ctx, program, options)
}

// limit returns that of --ground-limit, or a negative one for none.
func (e *Env) limit() int64 { return cmp.Or(int64(min(e.groundLimit, 1<<50)), -1) }

// NewSolver prepares program. A limit above the default raises the solver's with it.
func (e *Env) NewSolver(ctx context.Context, program *ground.Program, options solver.Options) (*solver.Solver, error) {
	if limit := e.limit(); limit < 0 {
		options.Limit = limit
	} else if limit > grounder.DefaultLimit {
		options.Limit = limit / 2
	}
	return solver.New(ctx, program, options)
}

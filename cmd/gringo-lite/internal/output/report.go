// Package output prints the answers and the summary of a run in clingo's shapes.
package output

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// Format is the shape of the output.
type Format uint8

// The formats.
const (
	Text Format = iota
	JSON
	Silent
)

// Amount says which answers, or which costs, are printed.
type Amount uint8

// The amounts.
const (
	All  Amount = iota
	Last        // and each optimal one, where these are listed
	None
)

// Style says what a [Report] prints.
type Style struct {
	Format         Format
	Answers, Costs Amount
	Terse          bool // no banner, headings or summary
	Stats          bool
	Grid           ast.Signature // the predicate to draw, if it has a name
}

// A Report prints one run as it goes.
type Report struct {
	Models    int
	Exhausted bool
	Stats     solver.Stats

	console *app.Console
	style   Style
	options solver.Options
	printer printer
	inputs  []string
	program *ground.Program // nil until solving starts
	grid    *grid

	last      *solver.Model
	number    int // of the last model; optimal ones are numbered anew
	optimal   int
	interrupt string // clingo's name for what cut the run short

	started, solving, firstModel, lastModel time.Time
}

// A printer writes the parts of a report in one format.
type printer interface {
	header()
	model(atoms, cost bool)
	summary()
}

// NewReport starts the clock. Nothing is printed until solving starts.
func NewReport(console *app.Console, style Style, paths []string, options solver.Options) *Report {
	r := &Report{console: console, style: style, options: options, started: time.Now()}
	for _, path := range paths {
		r.inputs = append(r.inputs, cmp.Or(map[string]string{"-": "stdin"}[path], path))
	}
	if len(paths) == 0 {
		r.inputs = []string{"stdin"}
	}
	switch style.Format {
	case Text:
		r.printer = textPrinter{r}
	case JSON:
		r.printer = &jsonPrinter{Report: r}
	}
	return r
}

// Start notes that grounding is done. Its error says why a grid that is asked
// for cannot be drawn; the answers are then printed as atoms.
func (r *Report) Start(program *ground.Program) (err error) {
	r.program, r.solving = program, time.Now()
	if r.printer != nil {
		r.printer.header()
	}
	if r.style.Grid.Name != "" {
		r.grid, err = newGrid(program, r.style.Grid)
	}
	return err
}

// Add prints a model, as far as the style wants it now.
func (r *Report) Add(m *solver.Model) error {
	r.Models++
	r.last, r.number = m, r.Models
	if m.Optimal {
		r.optimal++
		r.number = r.optimal
	}
	if r.Models == 1 {
		r.firstModel = time.Now()
	}
	if r.Models < 1000 || r.Models%256 == 0 { // reading the clock would show in a long enumeration
		r.lastModel = time.Now()
	}
	now := func(amount Amount) bool { return amount == All || amount == Last && r.listsOptimal() }
	return r.print(now(r.style.Answers), now(r.style.Costs))
}

func (r *Report) listsOptimal() bool {
	return r.optimal > 0 && r.options.Consequences == solver.AnswerSets
}

func (r *Report) print(atoms, cost bool) error {
	if cost = cost && r.last.Cost != nil; r.printer == nil || !atoms && !cost {
		return nil
	}
	r.printer.model(atoms, cost)
	return r.console.Err()
}

// Finish prints the result. interrupt is the context's error, if that ended the run.
func (r *Report) Finish(interrupt error) {
	if r.printer == nil {
		return
	}
	if errors.Is(interrupt, context.DeadlineExceeded) {
		r.interrupt = "TIME LIMIT"
	} else if interrupt != nil {
		r.interrupt = "INTERRUPTED"
	}
	if r.program == nil {
		r.solving = time.Now()
		r.printer.header()
	}
	if r.last != nil && !r.listsOptimal() {
		_ = r.print(r.style.Answers == Last, r.style.Costs == Last) // the console keeps the error
	}
	r.printer.summary()
}

func (r *Report) hasCost() bool { return r.last != nil && r.last.Cost != nil }

func (r *Report) isOptimum() bool { return r.hasCost() && (r.Exhausted || r.optimal > 0) }

// hasBest reports whether the cost of the last model is the best one found.
func (r *Report) hasBest() bool { return r.hasCost() && r.options.Costs != solver.EveryCost }

func (r *Report) result() string {
	switch {
	case r.isOptimum():
		return "OPTIMUM FOUND"
	case r.Models > 0:
		return "SATISFIABLE"
	case r.Exhausted:
		return "UNSATISFIABLE"
	}
	return "UNKNOWN"
}

// isEstimate reports whether the last model is one of consequences.
func (r *Report) isEstimate() bool {
	return r.last != nil && r.options.Consequences != solver.AnswerSets && (!r.hasBest() || r.last.Optimal)
}

// consequences returns how many of them are sure, and how many more there may be.
func (r *Report) consequences() (kind string, sure, open int) {
	kind, sure, open = "Brave", len(r.last.Shown()), r.last.Undecided
	if r.options.Consequences == solver.Cautious {
		kind, sure = "Cautious", sure-open
	}
	if r.Exhausted {
		sure, open = len(r.last.Shown()), 0
	}
	return kind, sure, open
}

// times returns the seconds in all, of solving, to the first model, and after the last.
func (r *Report) times() (total, solve, model, unsat float64) {
	total, solve = time.Since(r.started).Seconds(), time.Since(r.solving).Seconds()
	if r.Exhausted {
		unsat = solve
	}
	if r.Models > 0 {
		model, unsat = r.firstModel.Sub(r.solving).Seconds(), min(unsat, time.Since(r.lastModel).Seconds())
	}
	return total, solve, model, unsat
}

// A statistic is one line of --stats.
type statistic struct {
	name  string
	value int
}

func (r *Report) statistics() []statistic {
	s := r.Stats
	return []statistic{
		{"Rules", s.Rules}, {"Atoms", s.Atoms}, {"Loops", s.Loops}, {"Head cycles", s.HeadCycles},
		{"Pigeonholes", s.Pigeonholes}, {"Variables", s.Variables}, {"Clauses", s.Clauses}, {"Sums", s.Sums},
		{"Searches", s.Searches}, {"Loop lemmas", s.LoopFormulas}, {"Cores", s.Cores},
	}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

package output

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/internal/render"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// nameWidth is that of the first column of clingo's summary.
const nameWidth = 13

// A textPrinter writes what clingo does by default.
type textPrinter struct{ *Report }

func (p textPrinter) header() {
	if p.style.Terse {
		return
	}
	more := either(len(p.inputs) > 1, " ...", "")
	p.console.Printf("gringo-lite version %s\n", app.Version)
	p.console.Printf("Reading from %s%s\n", source.Printable(p.inputs[0]), more)
}

func (p textPrinter) startCall() {
	if !p.style.Terse && p.program != nil {
		p.console.Printf("Solving...\n")
	}
}

func (p textPrinter) stopCall() {}

func (p textPrinter) model(atoms, cost bool) {
	if !p.style.Terse {
		p.console.Printf("Answer: %d\n", p.number)
	}
	if atoms && p.frame != nil {
		p.grid()
	} else if atoms {
		p.console.Printf("%s\n", p.last)
	}
	if p.isEstimate() {
		e := p.estimate()
		p.console.Printf("Consequences: [%d;%d]\n", e.True, e.True+e.Open)
	}
	if cost {
		p.console.Printf("Optimization: %s\n", CostText(p.last.Cost))
	}
}

// grid draws the last model, after a line with whatever else it shows.
func (p textPrinter) grid() {
	holds := p.last.Holds
	if p.isEstimate() { // it says nothing about hidden atoms
		holds = nil
	}
	filled := p.frame.Fill(p.last.Shown(), holds)
	if len(filled.Others) > 0 {
		p.console.Printf("%s\n", strings.Join(filled.Others, " "))
	}
	p.console.Print(render.Grid(filled))
}

// CostText returns the costs of a model as clingo prints them, with spaces between.
func CostText(cost []int64) string { return strings.Trim(fmt.Sprint(cost), "[]") }

func (p textPrinter) summary() {
	p.console.Printf("%s\n", p.result())
	if p.style.Terse && !p.style.Stats {
		return
	}
	p.console.Printf("\n")
	if p.interrupt != "" {
		p.line(p.interrupt, "1")
	}
	p.models()
	p.line("Calls", "%d", p.calls)
	t := p.times()
	p.line("Time", "%.3fs (Solving: %.2fs 1st Model: %.2fs Unsat: %.2fs)", t.Total, t.Solve, t.Model, t.Unsat)
	p.line("CPU Time", "%.3fs", t.CPU)
	if p.style.Stats {
		p.console.Printf("\n")
		p.line("Tight", "%s", either(p.Stats.Loops == 0, "Yes", "No"))
		for _, s := range p.statistics() {
			p.line(s.name, "%d", s.value)
		}
	}
}

// models writes the part of the summary that says what was found.
func (p textPrinter) models() {
	p.line("Models", "%d%s", p.total, either(p.Exhausted, "", "+"))
	if p.isEstimate() {
		kind := either(p.isCautious(), "  Cautious", "  Brave")
		p.line(kind, "%s", either(p.Exhausted, "yes", "unknown"))
	}
	if p.hasCost() {
		p.line("  Optimum", "%s", either(p.isOptimum(), "yes", "unknown"))
	}
	if p.optimal > 1 {
		p.line("  Optimal", "%d", p.optimal)
	}
	if p.hasBest() {
		p.line("Optimization", "%s", CostText(p.last.Cost))
	}
	if p.isEstimate() {
		e := p.estimate()
		p.line("Consequences", "%d%s", e.True, either(e.Open > 0, "+", ""))
	}
}

// line writes one of the summary.
func (p textPrinter) line(name, format string, args ...any) {
	p.console.Printf("%-*s: %s\n", nameWidth, name, fmt.Sprintf(format, args...))
}

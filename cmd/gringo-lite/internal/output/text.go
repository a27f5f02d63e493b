package output

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A wording is what sets one of clingo's formats of text apart.
type wording struct {
	comment   string            // opens each line that is no answer, cost or result
	answer    string            // stands before the atoms
	cost      string            // and before the costs
	results   map[string]string // those that have another name, or none
	nameWidth int               // of the first column of the summary
}

var (
	usual       = wording{cost: "Optimization: ", nameWidth: 13}
	competition = wording{
		comment:   "% ",
		answer:    "ANSWER\n",
		cost:      "COST ",
		results:   map[string]string{"SATISFIABLE": "", "UNSATISFIABLE": "INCONSISTENT", "OPTIMUM FOUND": "OPTIMUM"},
		nameWidth: 15,
	}
)

// A textPrinter writes what clingo does by default, or with --outf=1.
type textPrinter struct {
	*Report
	*wording
}

func (p textPrinter) header() {
	if p.style.Terse {
		return
	}
	more := either(len(p.inputs) > 1, " ...", "")
	p.remark(p.style.Name.Banner(app.Version))
	p.remark("Reading from " + source.Printable(p.firstInput()) + more)
}

// firstInput returns the name of the first file, or only its end where clingo would.
func (p textPrinter) firstInput() string {
	const long, kept = 40, 38
	name := p.inputs[0]
	if p.style.Name.StandsIn() && len(name) >= long {
		return "..." + strings.ToValidUTF8(name[len(name)-kept:], "")
	}
	return name
}

// The lines that set calls apart.
const (
	callRule = "------------------------------------------------------------------------------------------|"
	runRule  = "====================================== Accumulation ======================================|"
)

// rule writes such a line, if calls have summaries.
func (p textPrinter) rule(line string) {
	if p.style.Calls != NoCall && !p.style.Terse {
		p.remark(line)
	}
}

func (p textPrinter) startCall() {
	p.rule(callRule)
	if !p.style.Terse && p.Program != nil {
		p.remark("Solving...")
	}
}

func (p textPrinter) stopSearch() { p.rule(callRule) }

func (p textPrinter) stopCall() {}

func (p textPrinter) model(atoms, cost bool) {
	switch {
	case p.style.Terse:
	case p.style.Name.StandsIn():
		p.remark(fmt.Sprintf("Answer: %d (Time: %.3fs)", p.number, since(p.started)))
	default:
		p.remark("Answer: " + strconv.Itoa(p.number))
	}
	if atoms && p.frame != nil {
		p.grid()
	} else if atoms {
		_, _ = p.console.Write(p.appendAtoms([]byte(p.answer))) // the console keeps the error
	}
	if p.isEstimate() {
		e := p.estimate()
		p.remark(fmt.Sprintf("Consequences: [%d;%d]", e.True, e.True+e.Open))
	}
	if cost {
		p.costs()
	}
}

// costs writes the costs of the last model. If each gets a line, it gets the label too.
func (p textPrinter) costs() {
	separator := p.style.Atoms.separator()
	if separator == "\n" {
		separator += p.cost
	}
	p.console.Print(p.cost + strings.ReplaceAll(CostText(p.last.Cost), " ", separator) + "\n")
}

// remark writes a line that is no answer, cost or result.
func (p textPrinter) remark(line string) { p.console.Print(p.comment + line + "\n") }

// grid draws the last model, after a line with whatever else it shows.
func (p textPrinter) grid() {
	holds := p.last.Holds
	if p.isEstimate() { // it says nothing about hidden atoms
		holds = nil
	}
	filled := p.frame.Fill(p.shown(), holds)
	if len(filled.Others) > 0 {
		p.console.Printf("%s\n", strings.Join(filled.Others, " "))
	}
	p.console.Print(filled.Text())
}

// CostText returns the costs of a model as clingo prints them, with spaces between.
func CostText(cost []int64) string { return strings.Trim(fmt.Sprint(cost), "[]") }

func (p textPrinter) callSummary() { p.summarise(p.callTally()) }

func (p textPrinter) summary() {
	p.rule(runRule)
	p.summarise(p.runTally())
}

func (p textPrinter) summarise(tally tally) {
	result, isRenamed := p.results[p.result()]
	if !isRenamed {
		result = p.result()
	}
	if result != "" {
		p.console.Print(result + "\n")
	}
	if p.style.Terse && !p.style.Stats {
		return
	}
	p.remark("")
	if p.interrupt != "" {
		p.line(p.interrupt, "1")
	}
	p.models(tally.models)
	if tally.calls > 0 {
		p.line("Calls", "%d", tally.calls)
	}
	t := tally.times
	p.line("Time", "%.3fs (Solving: %.2fs 1st Model: %.2fs Unsat: %.2fs)", t.Total, t.Solve, t.Model, t.Unsat)
	p.line("CPU Time", "%.3fs", t.CPU)
	if p.style.Stats {
		p.remark("")
		p.line("Tight", "%s", either(p.Stats().Tight, "Yes", "No"))
		for _, s := range p.statistics() {
			p.line(s.name, "%d", s.value)
		}
	}
}

// models writes the part of the summary that says what was found.
func (p textPrinter) models(count int) {
	p.line("Models", "%d%s", count, either(p.Exhausted, "", "+"))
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

// line writes a line of the summary.
func (p textPrinter) line(name, format string, args ...any) {
	p.remark(fmt.Sprintf("%-*s: %s", p.nameWidth, name, fmt.Sprintf(format, args...)))
}

package output

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

type textPrinter struct{ *Report }

func (p textPrinter) header() {
	if p.style.Terse {
		return
	}
	p.console.Printf("gringo-lite version %s\nReading from %s%s\n%s", app.Version,
		source.Printable(p.inputs[0]), either(len(p.inputs) > 1, " ...", ""), either(p.program != nil, "Solving...\n", ""))
}

func (p textPrinter) model(atoms, cost bool) {
	if !p.style.Terse {
		p.console.Printf("Answer: %d\n", p.number)
	}
	if atoms && p.grid != nil {
		p.console.Printf("%s", p.grid.draw(p.last, !p.isEstimate()))
	} else if atoms {
		p.console.Printf("%s\n", p.last)
	}
	if p.isEstimate() {
		_, sure, open := p.consequences()
		p.console.Printf("Consequences: [%d;%d]\n", sure, sure+open)
	}
	if cost {
		p.console.Printf("Optimization: %s\n", p.cost())
	}
}

func (p textPrinter) cost() string { return strings.Trim(fmt.Sprint(p.last.Cost), "[]") }

func (p textPrinter) summary() {
	p.console.Printf("%s\n", p.result())
	if p.style.Terse && !p.style.Stats {
		return
	}
	line := func(wanted bool, name, value string) {
		if wanted {
			p.console.Printf("%-13s: %s\n", name, value)
		}
	}
	p.console.Printf("\n")
	line(p.interrupt != "", p.interrupt, "1")
	line(true, "Models", fmt.Sprint(p.Models, either(p.Exhausted, "", "+")))
	consequences := ""
	if p.isEstimate() {
		kind, sure, open := p.consequences()
		line(true, "  "+kind, either(p.Exhausted, "yes", "unknown"))
		consequences = fmt.Sprint(sure, either(open > 0, "+", ""))
	}
	line(p.hasCost(), "  Optimum", either(p.isOptimum(), "yes", "unknown"))
	line(p.optimal > 1, "  Optimal", fmt.Sprint(p.optimal))
	if p.hasBest() {
		line(true, "Optimization", p.cost())
	}
	line(p.isEstimate(), "Consequences", consequences)
	line(true, "Calls", "1")
	total, solve, model, unsat := p.times()
	line(true, "Time", fmt.Sprintf("%.3fs (Solving: %.2fs 1st Model: %.2fs Unsat: %.2fs)", total, solve, model, unsat))
	line(true, "CPU Time", fmt.Sprintf("%.3fs", cpuSeconds(total)))
	if p.style.Stats {
		p.console.Printf("\n")
		line(true, "Tight", either(p.Stats.Loops == 0, "Yes", "No"))
		for _, s := range p.statistics() {
			line(true, s.name, fmt.Sprint(s.value))
		}
	}
}

package output

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
)

// A jsonPrinter writes the frame of the document by hand, so that each answer
// goes out when it is found.
type jsonPrinter struct {
	*Report
	witnesses int
}

type witness struct {
	Time         seconds
	Value        *[]string     `json:",omitempty"`
	Consequences *consequences `json:",omitempty"`
	Costs        []int64       `json:",omitempty"`
}

type consequences struct{ True, Open int }

type models struct {
	Number       int
	More         string
	Brave        string        `json:",omitempty"`
	Cautious     string        `json:",omitempty"`
	Consequences *consequences `json:",omitempty"`
	Optimum      string        `json:",omitempty"`
	Optimal      *int          `json:",omitempty"`
	Costs        []int64       `json:",omitempty"`
}

type seconds float64

func (s seconds) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(s), 'f', 3, 64), nil
}

// encode returns value as JSON for a place that is depth levels deep.
func encode[T any](value T, depth int) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(strings.Repeat("  ", depth), "  ")
	_ = encoder.Encode(value) // the types above always encode
	return bytes.TrimSpace(text.Bytes())
}

func (p *jsonPrinter) now() seconds { return seconds(time.Since(p.started).Seconds()) }

func (p *jsonPrinter) header() {
	p.console.Printf("{\n  \"Solver\": \"gringo-lite version %s\",\n  \"Input\": %s,\n  \"Call\": [\n    {\n      \"Start\": 0.000,",
		app.Version, encode(p.inputs, 1))
}

func (p *jsonPrinter) model(atoms, cost bool) {
	w := witness{Time: p.now(), Consequences: p.estimate()}
	if atoms {
		w.Value = &[]string{}
		for _, s := range p.last.Shown() {
			*w.Value = append(*w.Value, p.program.Symbols.Text(s))
		}
	}
	if cost {
		w.Costs = p.last.Cost
	}
	p.console.Printf("%s\n        %s", either(p.witnesses > 0, ",", "\n      \"Witnesses\": ["), encode(w, 4))
	p.witnesses++
}

func (p *jsonPrinter) estimate() *consequences {
	if !p.isEstimate() {
		return nil
	}
	_, sure, open := p.consequences()
	return &consequences{sure, open}
}

func (p *jsonPrinter) summary() {
	p.console.Printf("%s\n      \"Stop\": %s\n    }\n  ],\n  \"Result\": %q,\n", either(p.witnesses > 0, "\n      ],", ""), encode(p.now(), 0), p.result())
	if p.interrupt != "" {
		p.console.Printf("  %q: 1,\n", p.interrupt)
	}
	m := models{Number: p.Models, More: either(p.Exhausted, "no", "yes"), Consequences: p.estimate()}
	if p.isEstimate() {
		kind, _, _ := p.consequences()
		*map[string]*string{"Brave": &m.Brave, "Cautious": &m.Cautious}[kind] = either(p.Exhausted, "yes", "unknown")
	}
	if p.hasBest() {
		optimal := p.optimal
		if p.isOptimum() {
			optimal = max(optimal, 1)
		}
		m.Optimum, m.Optimal = either(p.isOptimum(), "yes", "unknown"), &optimal
		m.Costs = p.last.Cost
	}
	total, solve, model, unsat := p.times()
	times := struct{ Total, Solve, Model, Unsat, CPU seconds }{
		seconds(total), seconds(solve), seconds(model), seconds(unsat), seconds(cpuSeconds(total)),
	}
	p.console.Printf("  \"Models\": %s,\n  \"Calls\": 1,\n  \"Time\": %s", encode(m, 1), encode(times, 1))
	if p.style.Stats {
		stats := map[string]int{}
		for _, s := range p.statistics() {
			stats[s.name] = s.value
		}
		p.console.Printf(",\n  \"Stats\": %s", encode(stats, 1))
	}
	p.console.Printf("\n}\n")
}

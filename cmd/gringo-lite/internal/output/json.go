package output

import (
	"bytes"
	"encoding/json"
	"slices"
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
	p.console.Printf("%s\n        {\n          \"Time\": %s", either(p.witnesses > 0, ",", "\n      \"Witnesses\": ["), encode(p.now(), 0))
	if atoms {
		p.value()
	}
	if estimate := p.estimate(); estimate != nil {
		p.console.Printf(",\n          \"Consequences\": %s", encode(estimate, 5))
	}
	if cost && len(p.last.Cost) > 0 {
		p.console.Printf(",\n          \"Costs\": %s", encode(p.last.Cost, 5))
	}
	p.console.Printf("\n        }")
	p.witnesses++
}

// value writes the atoms one by one. An answer is printed whole even after an
// interrupt, and the encoder would take seconds for millions.
func (p *jsonPrinter) value() {
	needsEscape := func(c byte) bool { return c < ' ' || c > '~' || c == '"' || c == '\\' }
	shown := p.last.Shown()
	p.console.Printf(",\n          \"Value\": [")
	var atom, line []byte
	for i, s := range shown {
		atom = p.program.Symbols.Append(atom[:0], s)
		line = append(line[:0], either(i > 0, ",\n            ", "\n            ")...)
		if slices.ContainsFunc(atom, needsEscape) {
			line = append(line, encode(string(atom), 0)...)
		} else {
			line = append(append(append(line, '"'), atom...), '"')
		}
		_, _ = p.console.Write(line) // the console keeps the error
	}
	p.console.Printf("%s]", either(len(shown) > 0, "\n          ", ""))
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

package output

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
)

// A jsonPrinter writes what clingo does with --outf=2. It writes the frame of the
// document by hand, so that each answer goes out when it is found.
type jsonPrinter struct {
	*Report
	witnesses int     // how many answers of this call have been written
	stopped   seconds // when the call before this one ended
}

// The pieces of the frame, in their order.
const (
	jsonHeader = `{
  "Solver": %q,
  "Input": %s,
  "Call": [`
	jsonCall = `%s
    {
      "Start": %s,`
	jsonWitnesses = `
      "Witnesses": [`
	jsonWitness = `%s
        {
          "Time": %s`
	jsonWitnessField = `,
          "%s": %s`
	jsonAtom = `
            `
	jsonAtomsEnd = `
          `
	jsonWitnessEnd = `
        }`
	jsonWitnessesEnd = `
      ],`
	jsonCallEnd = `
      "Stop": %s
    }`
	jsonResult = `
  ],
  "Result": %q`
	jsonField = `,
  %q: %s`
)

// How many levels deep the frame has its fields.
const (
	fieldDepth        = 1
	witnessFieldDepth = 5
)

// jsonModels is the part of the summary that says what was found.
type jsonModels struct {
	Number       int
	More         string
	Brave        string    `json:",omitempty"`
	Cautious     string    `json:",omitempty"`
	Consequences *estimate `json:",omitempty"`
	Optimum      string    `json:",omitempty"`
	Optimal      *int      `json:",omitempty"`
	Costs        []int64   `json:",omitempty"`
}

// json returns s with three decimals, as clingo does.
func (s seconds) json() []byte { return strconv.AppendFloat(nil, float64(s), 'f', 3, 64) }

func (s seconds) MarshalJSON() ([]byte, error) { return s.json(), nil }

// encode returns value as JSON for a place that is depth levels deep.
func encode[T any](value T, depth int) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(strings.Repeat("  ", depth), "  ")
	_ = encoder.Encode(value) // the types of this package always encode
	return bytes.TrimSpace(text.Bytes())
}

func (p *jsonPrinter) now() []byte { return since(p.started).json() }

func (p *jsonPrinter) header() {
	p.console.Printf(jsonHeader, p.style.Name.Banner(app.Version), encode(p.inputs, fieldDepth))
}

func (p *jsonPrinter) startCall() {
	p.witnesses = 0
	p.console.Printf(jsonCall, either(p.calls > 1, ",", ""), p.stopped.json())
}

func (p *jsonPrinter) stopCall() {
	if p.witnesses > 0 {
		p.console.Printf(jsonWitnessesEnd)
	}
	p.stopped = since(p.started)
	p.console.Printf(jsonCallEnd, p.stopped.json())
}

func (p *jsonPrinter) model(atoms, cost bool) {
	p.console.Printf(jsonWitness, either(p.witnesses > 0, ",", jsonWitnesses), p.now())
	if atoms {
		p.atoms()
	}
	if p.isEstimate() {
		p.console.Printf(jsonWitnessField, "Consequences", encode(p.estimate(), witnessFieldDepth))
	}
	if cost && len(p.last.Cost) > 0 {
		p.console.Printf(jsonWitnessField, "Costs", encode(p.last.Cost, witnessFieldDepth))
	}
	p.console.Printf(jsonWitnessEnd)
	p.witnesses++
}

// atoms writes them one by one. An answer is printed whole even after an interrupt,
// and the encoder would take seconds for millions.
func (p *jsonPrinter) atoms() {
	shown := p.shown()
	p.console.Printf(jsonWitnessField, "Value", "[")
	var atom, line []byte
	for i, s := range shown {
		atom = p.program.Symbols.Append(atom[:0], s)
		line = append(line[:0], either(i > 0, ","+jsonAtom, jsonAtom)...)
		line = appendString(line, atom)
		_, _ = p.console.Write(line) // the console keeps the error
	}
	p.console.Printf("%s]", either(len(shown) > 0, jsonAtomsEnd, ""))
}

// appendString adds text to out as a JSON string.
func appendString(out, text []byte) []byte {
	if slices.ContainsFunc(text, needsEncoder) {
		return append(out, encode(string(text), 0)...)
	}
	out = append(out, '"')
	out = append(out, text...)
	return append(out, '"')
}

func needsEncoder(c byte) bool { return c < ' ' || c > '~' || c == '"' || c == '\\' }

func (p *jsonPrinter) summary() {
	p.console.Printf(jsonResult, p.result())
	if p.interrupt != "" {
		p.console.Printf(jsonField, p.interrupt, "1")
	}
	p.console.Printf(jsonField, "Models", encode(p.models(), fieldDepth))
	p.console.Printf(jsonField, "Calls", strconv.Itoa(p.calls))
	p.console.Printf(jsonField, "Time", encode(p.times(), fieldDepth))
	if p.style.Stats {
		stats := map[string]int{}
		for _, s := range p.statistics() {
			stats[s.name] = s.value
		}
		p.console.Printf(jsonField, "Stats", encode(stats, fieldDepth))
	}
	p.console.Printf("\n}\n")
}

func (p *jsonPrinter) models() jsonModels {
	m := jsonModels{Number: p.total, More: either(p.Exhausted, "no", "yes")}
	if p.isEstimate() {
		consequences := p.estimate()
		m.Consequences = &consequences
		isFinal := either(p.Exhausted, "yes", "unknown")
		if p.isCautious() {
			m.Cautious = isFinal
		} else {
			m.Brave = isFinal
		}
	}
	if p.hasBest() {
		optimal := p.optimal
		if p.isOptimum() {
			optimal = max(optimal, 1) // the last model, which was not yet known to be optimal
		}
		m.Optimum = either(p.isOptimum(), "yes", "unknown")
		m.Optimal = &optimal
		m.Costs = p.last.Cost
	}
	return m
}

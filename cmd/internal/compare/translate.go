package compare

import (
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// A translator gives the terms of one grounding in the table of another.
type translator struct {
	from, to *symbol.Table
	// known has the functions translated so far, by their index. Written out, a term
	// can be exponentially larger than its table.
	known []symbol.Symbol
}

// newTranslator returns one for the terms that from has by now.
func newTranslator(from, to *ground.Program) *translator {
	return &translator{
		from:  from.Symbols,
		to:    to.Symbols,
		known: make([]symbol.Symbol, from.Symbols.Len()),
	}
}

func (t *translator) term(s symbol.Symbol) symbol.Symbol {
	switch t.from.Kind(s) {
	case symbol.Extreme:
		return s
	case symbol.Number:
		n, _ := t.from.Int(s)
		return t.to.Number(n)
	case symbol.String:
		return t.to.String(t.from.Name(s))
	}
	if t.known[s.Index()] == symbol.None {
		original, args := t.from.Split(s)
		functor := t.to.Functor(t.from.Name(s))
		if original.Negated() {
			functor = functor.Negate()
		}
		t.known[s.Index()] = t.to.Function(functor, t.terms(args)...)
	}
	return t.known[s.Index()]
}

func (t *translator) terms(list []symbol.Symbol) []symbol.Symbol { return cite.Each(list, t.term) }

package compare

import "github.com/gringo-lite/gringo-lite/grounder/symbol"

// translator returns a function that gives each term of one table in another.
func translator(from, to *symbol.Table) func(symbol.Symbol) symbol.Symbol {
	var translate func(symbol.Symbol) symbol.Symbol
	known := make([]symbol.Symbol, from.Len()) // a term can be far larger than its table
	translate = func(s symbol.Symbol) symbol.Symbol {
		switch n, _ := from.Int(s); from.Kind(s) {
		case symbol.Extreme:
			return s
		case symbol.Number:
			return to.Number(n)
		case symbol.String:
			return to.String(from.Name(s))
		}
		if known[s.Index()] == symbol.None {
			original, args := from.Split(s)
			functor := to.Functor(from.Name(s))
			if original.Negated() {
				functor = functor.Negate()
			}
			known[s.Index()] = to.Function(functor, convert(args, translate)...)
		}
		return known[s.Index()]
	}
	return translate
}

func convert[From, To any](list []From, f func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = f(item)
	}
	return converted
}

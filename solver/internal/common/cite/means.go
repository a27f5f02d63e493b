package cite

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Purpose returns the author's words for the statement at origin, or "". values are those of an
// instance, as in [ground.Rule]. A variable without one keeps its name.
func Purpose(p *ground.Program, origin ground.Origin, values symbol.Symbol) string {
	written := p.Source(origin)
	if written == nil || written.Means == nil {
		return ""
	}
	known := reference.Substitution{}
	if values != symbol.None {
		_, pairs := p.Symbols.Split(values)
		for _, pair := range pairs {
			_, value := p.Symbols.Split(pair)
			known[p.Symbols.Name(pair)] = value[0]
		}
	}
	return fill(written.Means, p.Symbols, known)
}

// PhraseFor returns the first of phrases that fits atom, or nil, and the values of its variables.
func PhraseFor(phrases []*ast.Phrase, symbols *symbol.Table, atom symbol.Symbol) (*ast.Phrase, reference.Substitution) {
	if atom == symbol.None {
		return nil, nil
	}
	for _, phrase := range phrases {
		if known, fits := reference.Match(symbols, phrase.Atom, atom, nil); fits {
			return phrase, known
		}
	}
	return nil, nil
}

// Meaning returns the author's words for atom, or "".
func Meaning(phrases []*ast.Phrase, symbols *symbol.Table, atom symbol.Symbol) string {
	phrase, known := PhraseFor(phrases, symbols, atom)
	if phrase == nil {
		return ""
	}
	return fill(phrase, symbols, known)
}

func fill(phrase *ast.Phrase, symbols *symbol.Table, known reference.Substitution) string {
	return phrase.Fill(func(t *ast.Term) string {
		switch value, isDefined := reference.Evaluate(symbols, t, known); {
		case !isDefined:
			return t.Text()
		case symbols.Kind(value) == symbol.String: // a name from a spreadsheet needs no quotes in a sentence
			return symbols.Name(value)
		default:
			return symbols.Text(value)
		}
	})
}

package pattern

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// Of returns a pattern, such as p(1,_,2..4), that fits these atoms of p and no others. It
// returns "" if there is none. An argument is _ wherever that lets no other atom in.
func Of(p *ground.Program, atoms []ground.Atom) string {
	signature := p.Signature(atoms[0])
	isMember := cite.Set(atoms)
	allowed := make([]map[symbol.Symbol]bool, signature.Arity) // nil for _
	for i := range allowed {
		allowed[i] = map[symbol.Symbol]bool{}
	}
	var others [][]symbol.Symbol
	for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
		if p.Formula(a) != nil || p.Signature(a) != signature {
			continue
		}
		_, arguments := p.Symbols.Split(p.Symbol(a))
		if !isMember[a] {
			others = append(others, arguments)
			continue
		}
		delete(isMember, a)
		for i, argument := range arguments {
			allowed[i][argument] = true
		}
	}
	fits := func(arguments []symbol.Symbol) bool {
		for i, argument := range arguments {
			if allowed[i] != nil && !allowed[i][argument] {
				return false
			}
		}
		return true
	}
	if len(isMember) > 0 || signature.Arity == 0 || slices.ContainsFunc(others, fits) {
		return ""
	}
	texts := make([]string, len(allowed))
	for i, values := range allowed {
		allowed[i] = nil
		texts[i] = "_"
		if len(values) == 1 || slices.ContainsFunc(others, fits) {
			allowed[i] = values
			texts[i] = alternatives(p.Symbols, values)
		}
	}
	name := signature.Name
	if signature.Negated {
		name = "-" + name
	}
	return name + "(" + strings.Join(texts, ",") + ")"
}

// alternatives returns a value, an interval or a pool.
func alternatives(symbols *symbol.Table, set map[symbol.Symbol]bool) string {
	values := slices.SortedFunc(maps.Keys(set), symbols.Compare)
	if len(values) == 1 {
		return symbols.Text(values[0])
	}
	first, startsWithNumber := symbols.Int(values[0])
	last, endsWithNumber := symbols.Int(values[len(values)-1])
	if startsWithNumber && endsWithNumber && int(last)-int(first) == len(values)-1 {
		return fmt.Sprintf("%d..%d", first, last)
	}
	return "(" + strings.Join(cite.Each(values, symbols.Text), ";") + ")"
}

package strong

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// computed returns the arguments of the given atoms that are not in the universe.
func (in *instantiation) computed(universe []symbol.Symbol) []string {
	symbols := in.program.Symbols
	values := map[symbol.Symbol]bool{}
	for _, a := range in.given {
		_, args := symbols.Split(in.program.Symbol(a))
		for _, arg := range args {
			values[arg] = true
		}
	}
	for _, constant := range universe {
		delete(values, constant)
	}
	return cite.Each(slices.SortedFunc(maps.Keys(values), symbols.Compare), symbols.Text)
}

// idleRules returns the rules with variables that have no instance.
func (p *problem) idleRules() (idle []cite.Rule) {
	for i, s := range p.sides {
		hasInstance := map[source.Span]bool{}
		for _, r := range p.rules[i] {
			hasInstance[p.program.Source(r.Origin).Span] = true
		}
		for _, r := range s.rules {
			if !hasInstance[r.Span] && len(variablesOf(r)) > 0 {
				idle = append(idle, cite.Written(r.Span))
			}
		}
	}
	return idle
}

// frontier returns an atom beyond the given ones, or nil if there is none.
func (in *instantiation) frontier() *Frontier {
	if len(in.beyond) == 0 {
		return nil
	}
	atom := in.beyond[0]
	var mentions func(l ground.Literal) bool
	mentions = func(l ground.Literal) bool {
		f := in.program.Formula(l.Atom())
		return l.Atom() == atom || f != nil && slices.ContainsFunc(f.Elements, func(e ground.Element) bool {
			return slices.ContainsFunc(e.Literals, mentions) || slices.ContainsFunc(e.Condition, mentions)
		})
	}
	rules := slices.Concat(in.rules[:]...)
	i := slices.IndexFunc(rules, func(r ground.Rule) bool {
		return slices.ContainsFunc(r.Head, mentions) || slices.ContainsFunc(r.Body, mentions)
	})
	return &Frontier{cite.Atom(in.program, atom), cite.Statement(in.program, rules[i].Origin)}
}

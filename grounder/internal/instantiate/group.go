package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A group is a compiled [rewrite.Group]. Its rule's body is guard and copy.
type group struct {
	guard, copy *conjunction
	key         []*term
	member      *term
}

// asGroup returns the half of the safe rule r if that is a pairwise constraint,
// and otherwise r.
func (g *grounder) asGroup(r *rule) *rule {
	half := rewrite.FindGroup(r.source)
	if half == nil {
		return r
	}
	s := &scope{conjunction: &conjunction{}, g: g}
	for _, l := range half.Guard {
		s.require(l)
	}
	guard := len(s.literals)
	for _, l := range half.Copy {
		s.require(l)
	}
	compiled := &group{key: s.terms(half.Key), member: s.function(symbol.Tuple, []*term{s.term(half.Member)})}
	if len(g.unbound(s.conjunction)) > 0 {
		return r // one copy needs the other for its values
	}
	compiled.guard, compiled.copy = &conjunction{literals: s.literals[:guard]}, &conjunction{literals: s.literals[guard:]}
	return &rule{source: r.source, origin: r.origin, body: s.conjunction, group: compiled}
}

// emitGroups adds ":- guard, #count{ member : copy } > 1." for each key.
func (g *grounder) emitGroups(r *rule) {
	type instance struct {
		guard    []ground.Literal
		elements []ground.Element
	}
	var keys rows.Set[symbol.Symbol]
	var instances []instance
	var key []symbol.Symbol
	longest := 0
	g.each(r.body, func() {
		key = key[:0]
		for _, t := range r.group.key {
			key = append(key, g.evaluate(t))
		}
		member := g.evaluate(r.group.member)
		if member == symbol.None || slices.Contains(key, symbol.None) {
			return
		}
		// A guard with _ or an interval has several instances for one key.
		g.body = r.group.guard.instance(g.body[:0])
		for _, l := range g.body {
			key = append(key, symbol.Symbol(l))
		}
		number := keys.Add(key)
		if number == len(instances) {
			instances = append(instances, instance{guard: g.keepBody()})
		}
		elements := &instances[number].elements
		if len(*elements) == cap(*elements) && len(*elements) < longest {
			*elements = slices.Grow(*elements, min(longest-len(*elements), 8*len(*elements)+8)) // groups tend to be alike
		}
		*elements = append(*elements, g.element(member, nil, r.group.copy))
		longest = max(longest, len(*elements))
	})
	overOne := []ground.Guard{{Relation: ast.Greater, Bound: g.symbols.Number(1)}}
	for _, instance := range instances {
		if len(instance.elements) > 1 {
			atom := g.addFormula(ground.Formula{Kind: ground.Aggregate, Function: ast.Count, Guards: overOne, Elements: instance.elements})
			g.addRule(r.origin, nil, append(instance.guard, atom.Literal(ast.Positive)))
		}
	}
}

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
	var keys rows.Set[symbol.Symbol]
	var groups []groupInstance
	var members []member
	var conditions []ground.Literal
	var key []symbol.Symbol
	g.each(r.body, func() {
		key = key[:0]
		for _, t := range r.group.key {
			key = append(key, g.evaluate(t))
		}
		tuple := g.evaluate(r.group.member)
		if tuple == symbol.None || slices.Contains(key, symbol.None) {
			return
		}
		// A guard with _ or an interval has several instances for one key.
		g.body = r.group.guard.instance(g.body[:0])
		for _, l := range g.body {
			key = append(key, symbol.Symbol(l))
		}
		number := keys.Add(key)
		if number == len(groups) {
			groups = rows.Append(groups, groupInstance{guard: g.keepBody()})
		}
		groups[number].size++
		g.body = r.group.copy.instance(g.body[:0])
		conditions = rows.Append(conditions, g.body...)
		members = rows.Append(members, member{int32(number), tuple, uint32(len(conditions))})
		g.words += wordsPerRow + len(g.body)
	})
	elements := make([]ground.Element, len(members))
	for i := range groups {
		groups[i].elements, elements = elements[:0:groups[i].size], elements[groups[i].size:]
	}
	var start uint32
	for _, m := range members {
		groups[m.group].elements = append(groups[m.group].elements, ground.Element{Tuple: m.tuple, Condition: conditions[start:m.end:m.end]})
		start = m.end
	}
	overOne := []ground.Guard{{Relation: ast.Greater, Bound: g.symbols.Number(1)}}
	for _, group := range groups {
		if group.size > 1 {
			atom := g.addFormula(ground.Formula{Kind: ground.Aggregate, Function: ast.Count, Guards: overOne, Elements: group.elements})
			g.addRule(r.origin, nil, append(group.guard, atom.Literal(ast.Positive)))
		}
	}
}

type groupInstance struct {
	guard    []ground.Literal
	size     int
	elements []ground.Element
}

// A member is an instance of the copy, kept until the size of its group is known.
type member struct {
	group int32
	tuple symbol.Symbol
	end   uint32 // of its condition
}

package instantiate

import (
	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A component is rules and relations that depend on one another.
type component struct {
	rules     []*rule
	relations []*relation
}

func (c component) isRecursive() bool { return len(c.rules) > 0 && len(c.relations) > 0 }

// components orders the rules so that each comes after all that it reads. A
// rule depends on the relations it reads, and a relation on the rules for it.
func (g *grounder) components() []component {
	// Rules are numbered first, so that independent ones keep the user's order.
	var edges []graph.Edge
	first := int32(len(g.rules))
	for i, r := range g.rules {
		g.spend(1)
		r.reads(func(l *literal) { edges = append(edges, graph.Edge{From: int32(i), To: first + l.relation.node}) })
		for _, head := range r.heads() {
			edges = append(edges, graph.Edge{From: first + head.atom.relation.node, To: int32(i)})
		}
	}
	numbers, count := graph.Components(len(g.rules)+len(g.relations), edges)
	components := make([]component, count)
	for i, r := range g.rules {
		components[numbers[i]].rules = append(components[numbers[i]].rules, r)
	}
	for _, r := range g.relations {
		components[numbers[first+r.node]].relations = append(components[numbers[first+r.node]].relations, r)
	}
	return components
}

// groundComponent finds the atoms of a recursive component before it emits any
// rule, so that every rule is instantiated over complete relations.
func (g *grounder) groundComponent(c component) {
	g.pass = discover
	done := c.isRecursive() && g.discover(c.rules)
	for _, r := range c.relations {
		r.complete, r.triggers = true, nil
	}
	g.pass = emit
	for i := 0; !done && i < len(c.rules); i++ {
		g.instantiate(c.rules[i])
	}
}

// teachAll starts a new program, and instantiates each rule once more with every
// literal kept, over the possible atoms and the extra ones.
func (g *grounder) teachAll(components []component, extra []*ast.Term) {
	g.pass, g.program = teach, g.program.Blank()
	for _, atom := range extra {
		if s := g.evaluate((&scope{g: g}).term(atom)); atom.Signatures() != nil && s != 0 {
			g.pending = append(g.pending, g.program.Intern(s))
		}
	}
	g.addPlainFacts()
	for _, c := range append([]component{{}}, components...) {
		for _, r := range c.rules {
			g.instantiate(r)
		}
		for _, atom := range g.pending {
			g.derive(g.relation(g.program.Signature(atom)), atom, possible)
		}
		g.pending = g.pending[:0]
	}
}

// forbidContradictions adds ":- p, -p." for each such pair of possible atoms.
func (g *grounder) forbidContradictions() {
	for _, r := range g.relations {
		for i := 0; r.signature.Negated && i < len(r.rows); i++ {
			g.spend(1)
			functor, args := g.symbols.Split(g.program.Symbol(r.rows[i]))
			if twin := g.program.Lookup(g.symbols.Find(functor.Negate(), args...)); g.status(twin) != impossible {
				g.addRule(0, nil, []ground.Literal{twin.Literal(ast.Positive), r.rows[i].Literal(ast.Positive)})
			}
		}
	}
}

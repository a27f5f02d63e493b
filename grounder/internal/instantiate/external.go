package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An external is an atom that gets its value from outside the rules.
type external struct {
	atom   ground.Atom
	origin ground.Origin
	value  string // true, false, free or release
}

func (g *grounder) declareExternal(r *rule) {
	if g.pass == teach || !g.evaluateHead(r.head[0]) {
		return
	}
	value := "false"
	if len(r.terms) > 0 {
		s := g.evaluate(r.terms[0])
		if value = g.symbols.Brief(s); !slices.Contains([]string{"true", "false", "free", "release"}, value) {
			if s != symbol.None {
				g.ignore(r.source.Terms[0].Span, func() string { return "this #external is ignored: its value must be true, false or free" })
			}
			return
		}
	}
	g.deriveHead(r.head[0].relation, r.head[0].ground)
	g.externals = append(g.externals, external{r.head[0].ground.Atom(), r.origin, value})
}

// dropDefinedExternals keeps the first declaration of each atom that no rule can
// derive. For the others, the rules decide.
func (g *grounder) dropDefinedExternals() {
	if len(g.externals) == 0 {
		return
	}
	settled := map[ground.Atom]bool{}
	for rule := range g.program.Rules() {
		g.spend(1)
		for _, l := range g.program.Derivable(rule) {
			if !slices.Contains(rule.Body, l) && !slices.Contains(rule.Body, l.Not()) {
				settled[l.Atom()] = true
			}
		}
	}
	g.externals = slices.DeleteFunc(g.externals, func(e external) bool {
		drop := settled[e.atom] || g.status(e.atom) == fact
		settled[e.atom] = true
		return drop
	})
}

// emitExternals states a true external as a rule and a free one as a choice.
func (g *grounder) emitExternals() {
	for _, e := range g.externals {
		head := []ground.Literal{e.atom.Literal(ast.Positive)}
		if e.value == "free" {
			choice := g.addFormula(ground.Formula{Elements: []ground.Element{{Tuple: g.program.Symbol(e.atom), Literals: head}}})
			head = []ground.Literal{choice.Literal(ast.Positive)}
		}
		if e.value == "true" || e.value == "free" {
			g.addRule(e.origin, head, nil)
		}
	}
}

package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A choice is filled if facts use up its upper bound, as a clue does in its cell.
// Its other atoms are then in no answer set. In a puzzle they are most of all
// atoms, so the fast setting does not make them possible in the first place.

// An exclusion is an atom that a filled choice has no room for.
type exclusion struct {
	atom   ground.Atom
	origin ground.Origin
}

// prepareTrimming moves the rules that can give facts before the others. It leaves
// trimming off where an impossible atom would show: a priority or a projection
// that has no atom left is not the same as one whose atoms are false.
func (g *grounder) prepareTrimming() {
	g.trimming = g.Fast && !g.Without.Trimming &&
		!slices.ContainsFunc(g.rules, func(r *rule) bool { return r.source.Kind == ast.Weak || r.source.Kind == ast.ProjectAtom }) &&
		!slices.ContainsFunc(g.declarations, func(d *ast.Declaration) bool { return d.Kind == ast.Project })
	if !g.trimming {
		return
	}
	others := slices.DeleteFunc(slices.Clone(g.rules), (*rule).isDefinite)
	g.rules = append(slices.DeleteFunc(g.rules, func(r *rule) bool { return !r.isDefinite() }), others...)
}

// trimIfFilled drops the excluded atoms from g.elements, which are those of a
// choice in braces whose body is certain.
func (g *grounder) trimIfFilled(guards []ground.Guard) {
	plain := func(e ground.Element) bool {
		return len(e.Condition) == 0 && len(e.Literals) == 1 && e.Literals[0].Sign() == ast.Positive
	}
	var facts int64
	g.stamp++
	for _, e := range g.elements {
		if plain(e) && g.status(e.Literals[0].Atom()) == fact && g.isNew(e.Tuple) {
			facts++
		}
	}
	if facts == 0 || !slices.ContainsFunc(guards, func(guard ground.Guard) bool {
		return guard.Relation&ast.Greater == 0 && facts >= ground.NumericBound(g.symbols, guard.Bound)
	}) {
		return
	}
	g.elements = slices.DeleteFunc(g.elements, func(e ground.Element) bool {
		excluded := plain(e) && g.status(e.Literals[0].Atom()) != fact
		if excluded {
			g.exclusions = rows.Append(g.exclusions, exclusion{e.Literals[0].Atom(), g.current.origin})
		}
		return excluded
	})
}

// emitExclusions forbids the excluded atoms that some other rule can derive.
func (g *grounder) emitExclusions() {
	for _, e := range g.exclusions {
		if g.status(e.atom) != impossible {
			g.addRule(e.origin, nil, []ground.Literal{e.atom.Literal(ast.Positive)})
		}
	}
}

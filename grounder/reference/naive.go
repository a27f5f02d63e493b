package reference

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// findUniverse returns the values that variables take in a naive grounding. All
// instances must have been made.
func (g *grounder) findUniverse() []symbol.Symbol {
	// A variable may have a value that is nowhere else, as in "big :- d(X), Y = X+5, Y > 3."
	universe := maps.Clone(g.taken)
	for atom := range g.known {
		_, args := g.symbols.Split(atom)
		for _, arg := range args {
			universe[arg] = true
		}
	}
	for _, r := range g.rules {
		for _, t := range r.arguments() {
			g.addWritten(t, universe)
		}
	}
	return slices.SortedFunc(maps.Keys(universe), g.symbols.Compare)
}

// addWritten adds the values of the ground terms in t. Operands count only through
// their result, so that -1 does not bring in 1.
func (g *grounder) addWritten(t *ast.Term, universe map[symbol.Symbol]bool) {
	value, err := g.evaluate(t, g.constants)
	if err == nil && t != addedZero {
		universe[value] = true
	}
	if err != nil || t.Kind == ast.Function {
		for _, arg := range t.Args {
			g.addWritten(arg, universe)
		}
	}
}

// noteValues keeps the values of a complete substitution for the universe.
func (g *grounder) noteValues(sc scope, s Substitution) {
	for _, variable := range sc.variables {
		g.taken[s[variable]] = true
		g.payForText(s[variable])
	}
}

// naiveExtensions gives one more variable each value of the universe. An interval is
// no variable of the user's, and still runs between its ends.
func (g *grounder) naiveExtensions(sc scope, unbound []string, s Substitution) []Substitution {
	for _, variable := range unbound {
		if !standsForInterval(variable) {
			return g.matches(binder{&ast.Term{Kind: ast.Variable, Name: variable}, g.universe}, s)
		}
	}
	return g.extensionsByBounds(sc, unbound, s)
}

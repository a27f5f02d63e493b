package loops

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// maxSmallLoop is the most atoms of a component that is taken for one loop.
const maxSmallLoop = 8

// SmallFormulas returns the formulas of the small components, which gini would
// otherwise have to violate one by one.
func (l *Loops) SmallFormulas() (formulas []Formula) {
	for number, c := range l.components {
		if c.end-c.first <= maxSmallLoop {
			formulas = append(formulas, l.generalFormula(number, c.atoms()))
		}
	}
	return formulas
}

// generalFormula has the body of each rule that can do without the atoms of set.
func (l *Loops) generalFormula(component int, set []Atom) Formula {
	formula := Formula{Component: component}
	for _, a := range set {
		formula.Atoms = append(formula.Atoms, l.lits[a])
	}
	for _, r := range l.rulesFor(set) {
		reachable := logic.Total(l.outside.At(int(r)))
		for _, need := range l.inside.At(int(r)) {
			if !slices.Contains(set, need.Atom) {
				reachable += need.Weight
			}
		}
		if reachable >= l.rules[r].bound {
			formula.Supports = append(formula.Supports, l.rules[r].body)
		}
	}
	return formula
}

package grade

import (
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
)

// maxSide is the most rows or columns of a grid that a page can hold.
const maxSide = 40

// gridOf returns the first predicate whose atoms in a right answer form a grid: there is
// one for each row and column, and these are numbers. It is zero if none does.
func gridOf(symbols *symbol.Table, answer []symbol.Symbol) ast.Signature {
	var candidates []ast.Signature
	atoms := map[ast.Signature][]symbol.Symbol{}
	for _, term := range answer {
		predicate := compare.PredicateOf(symbols, term)
		if predicate.Arity == 3 && atoms[predicate] == nil {
			candidates = append(candidates, predicate)
		}
		atoms[predicate] = append(atoms[predicate], term)
	}
	for _, predicate := range candidates {
		if fillsRectangle(symbols, atoms[predicate]) {
			return predicate
		}
	}
	return ast.Signature{}
}

func fillsRectangle(symbols *symbol.Table, atoms []symbol.Symbol) bool {
	rows := map[symbol.Symbol]bool{}
	columns := map[symbol.Symbol]bool{}
	cells := map[[2]symbol.Symbol]bool{}
	for _, a := range atoms {
		_, args := symbols.Split(a)
		if symbols.Kind(args[0]) != symbol.Number || symbols.Kind(args[1]) != symbol.Number {
			return false
		}
		rows[args[0]] = true
		columns[args[1]] = true
		cells[[2]symbol.Symbol(args)] = true
	}
	return min(len(rows), len(columns)) > 1 && len(cells) == len(atoms) && len(cells) == len(rows)*len(columns)
}

// readable returns d, or nil if it is too large for a page or has nothing in it.
func readable(d *compare.Drawing) *compare.Drawing {
	if d == nil || len(d.Cells) == 0 || max(len(d.Rows), len(d.Columns)) > maxSide {
		return nil
	}
	return d
}

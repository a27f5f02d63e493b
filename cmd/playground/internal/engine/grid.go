package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// maxSide is the most rows or columns that a screen shows with legible values.
const maxSide = 64

// A drawing is a predicate whose atoms form a grid.
type drawing struct {
	predicate ast.Signature
	frame     *analysis.Frame
	boxes     *analysis.Boxes // found only for the one that is drawn
	isBoard   bool
	// rank is lower where a grid is likelier to be meant: if it is a board, then if rows and
	// columns are numbers, and then if the cells have values.
	rank int
}

// drawings returns those of the shown predicates, the likeliest first.
func drawings(program *ground.Program) (all []drawing) {
	for _, predicate := range shownPredicates(program) {
		frame, _ := analysis.NewFrame(program, predicate)
		if frame == nil {
			continue
		}
		full := frame.Fill(nil, func(ground.Atom) bool { return true })
		if min(len(full.Rows), len(full.Columns)) < 2 || max(len(full.Rows), len(full.Columns)) > maxSide {
			continue
		}
		d := drawing{predicate: predicate, frame: frame, rank: 3 - predicate.Arity}
		d.isBoard = isBoard(full, predicate)
		if hasNames(full) {
			d.rank += 2
		}
		if !d.isBoard {
			d.rank += 4
		}
		all = append(all, d)
	}
	slices.SortStableFunc(all, func(a, b drawing) int { return cmp.Compare(a.rank, b.rank) })
	return all
}

// isBoard reports whether most cells of a full grid can hold an atom. Any relation has pairs, so
// these must also be numbers that span nearly a square, as the places of queens do.
func isBoard(full analysis.Grid, predicate ast.Signature) bool {
	rows, columns := len(full.Rows), len(full.Columns)
	isSquarish := 2*max(rows, columns) < 3*min(rows, columns)
	return 2*len(full.Cells) > rows*columns && (predicate.Arity == 3 || isSquarish && !hasNames(full))
}

func hasNames(g analysis.Grid) bool {
	return slices.ContainsFunc(slices.Concat(g.Rows, g.Columns), isName)
}

func isName(label string) bool {
	_, err := strconv.Atoi(label)
	return err != nil
}

// shownPredicates returns those of the shown atoms and terms, the latest first, since what
// is grounded last is likely the result.
func shownPredicates(program *ground.Program) (shown []ast.Signature) {
	add := func(term symbol.Symbol) {
		predicate, _ := split(program.Symbols, term)
		if predicate.Name != "" && (predicate.Arity == 2 || predicate.Arity == 3) && !slices.Contains(shown, predicate) {
			shown = append(shown, predicate)
		}
	}
	for _, t := range program.Terms {
		add(t.Term)
	}
	isShown := program.ShownFilter()
	for a := ground.Atom(program.Atoms()); a > 0; a-- {
		if isShown(a) {
			add(program.Symbol(a))
		}
	}
	return shown
}

// split returns the predicate and the arguments of a term. That of a number, say, has no name.
func split(symbols *symbol.Table, term symbol.Symbol) (ast.Signature, []symbol.Symbol) {
	if symbols.Kind(term) != symbol.Function {
		return ast.Signature{}, nil
	}
	functor, args := symbols.Split(term)
	return ast.Signature{Name: symbols.Name(term), Arity: len(args), Negated: functor.Negated()}, args
}

func frameOf(predicate ast.Signature, g analysis.Grid, boxes *analysis.Boxes) protocol.Frame {
	return protocol.Frame{Predicate: predicate.String(), Rows: g.Rows, Columns: g.Columns, Boxes: boxes}
}

// grid returns g with labels in place of indexes, and with the atoms of its cells.
func (d *drawing) grid(g analysis.Grid) *protocol.Grid {
	name := d.predicate.Name
	if d.predicate.Negated {
		name = "-" + name
	}
	drawn := &protocol.Grid{Frame: frameOf(d.predicate, g, d.boxes), IsBoard: d.isBoard}
	for _, cell := range g.Cells {
		at := protocol.Position{Row: g.Rows[cell.Row], Column: g.Columns[cell.Column]}
		start := fmt.Sprintf("%s(%s,%s", name, at.Row, at.Column)
		atoms := []string{start + ")"}
		if d.predicate.Arity == 3 {
			atoms = each(cell.Values, func(value string) string { return start + "," + value + ")" })
		}
		drawn.Cells = append(drawn.Cells, protocol.Cell{Position: at, Values: cell.Values, Atoms: atoms})
	}
	return drawn
}

package output

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A grid draws the atoms of one predicate as a table. Its rows and columns are
// those of all possible atoms, so every answer gets the same frame.
type grid struct {
	program       *ground.Program
	terms         []symbol.Symbol // that can be drawn, sorted
	rows, columns []symbol.Symbol
	box           int // the side of a Sudoku's boxes, or 0
}

// A grid is bounded, since a few atoms far apart would span a vast one.
const (
	maxCells    = 1_000_000
	maxCellText = 200
)

// newGrid fails if program has nothing to draw, or too much.
func newGrid(program *ground.Program, predicate ast.Signature) (*grid, error) {
	g, symbols := &grid{program: program}, program.Symbols
	functor, numeric := symbols.Functor(predicate.Name), predicate.Arity == 3
	if predicate.Negated {
		functor = functor.Negate()
	}
	add := func(s symbol.Symbol) {
		if f, args := symbols.Split(s); f == functor && len(args) == predicate.Arity {
			g.terms, g.rows, g.columns = append(g.terms, s), append(g.rows, args[0]), append(g.columns, args[1])
			numeric = numeric && !slices.ContainsFunc(args, func(arg symbol.Symbol) bool { return symbols.Kind(arg) != symbol.Number })
		}
	}
	for a := range ground.Atom(program.Atoms()) {
		add(program.Symbol(a + 1))
	}
	for _, shown := range program.Terms {
		add(shown.Term)
	}
	if len(g.terms) == 0 {
		return nil, fmt.Errorf("--grid has nothing to draw: the program has no atom of %s", predicate)
	}
	g.terms, g.rows, g.columns = g.sorted(g.terms), g.axis(g.rows), g.axis(g.columns)
	if len(g.rows) > maxCells/len(g.columns) {
		return nil, fmt.Errorf("--grid draws at most %d cells, but %s spans %d by %d", maxCells, predicate, len(g.rows), len(g.columns))
	}
	if side := int(math.Sqrt(float64(len(g.rows)))); numeric && side > 1 && side*side == len(g.rows) && len(g.rows) == len(g.columns) {
		g.box = side
	}
	return g, nil
}

func (g *grid) sorted(list []symbol.Symbol) []symbol.Symbol {
	slices.SortFunc(list, g.program.Symbols.Compare)
	return slices.Compact(list)
}

// axis returns the distinct labels in order, with small gaps between numbers filled.
func (g *grid) axis(labels []symbol.Symbol) []symbol.Symbol {
	labels = g.sorted(labels)
	low, isNumber := g.program.Symbols.Int(labels[0])
	if high, bothNumbers := g.program.Symbols.Int(labels[len(labels)-1]); isNumber && bothNumbers && int64(high)-int64(low) < 100 {
		for n := low; n < high; n++ {
			labels = append(labels, g.program.Symbols.Number(n))
		}
	}
	return g.sorted(labels)
}

// draw returns the table for m, after a line with whatever else m shows.
func (g *grid) draw(m *solver.Model, hiddenToo bool) string {
	symbols := g.program.Symbols
	shown := map[symbol.Symbol]bool{}
	var others []string
	for _, s := range m.Shown() {
		if _, drawn := slices.BinarySearchFunc(g.terms, s, symbols.Compare); drawn {
			shown[s] = true
		} else {
			others = append(others, symbols.Text(s))
		}
	}
	cells, width := map[[2]symbol.Symbol]string{}, 1
	for _, s := range g.terms {
		if !shown[s] && (!hiddenToo || !m.Holds(g.program.Lookup(s))) {
			continue
		}
		_, args := symbols.Split(s)
		cell, text := [2]symbol.Symbol(args), "X"
		if len(args) == 3 {
			text = source.Printable(symbols.Brief(args[2]))
		}
		cells[cell] = source.Shorten(strings.TrimPrefix(cells[cell]+"/"+text, "/"), maxCellText)
		width = max(width, source.Width(cells[cell]))
	}
	var out strings.Builder
	if len(others) > 0 {
		out.WriteString(strings.Join(others, " ") + "\n")
	}
	for i, row := range g.rows {
		if g.box > 0 && i > 0 && i%g.box == 0 {
			out.WriteString(strings.Join(slices.Repeat([]string{strings.Repeat("-", g.box*(width+1)-1)}, g.box), "-+-") + "\n")
		}
		var line []string
		for j, column := range g.columns {
			if g.box > 0 && j > 0 && j%g.box == 0 {
				line = append(line, "|")
			}
			text := cells[[2]symbol.Symbol{row, column}]
			if text == "" {
				text = "."
			}
			line = append(line, strings.Repeat(" ", width-source.Width(text))+text)
		}
		out.WriteString(strings.Join(line, " ") + "\n")
	}
	return out.String()
}

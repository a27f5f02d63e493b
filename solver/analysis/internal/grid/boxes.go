package grid

import (
	"image"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
)

// Boxes are the size of the rectangles that a program divides its grid into.
type Boxes struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

// Boxes returns those of the program of f, or nil.
func (f *Frame) Boxes() *Boxes {
	side := len(f.rows.terms)
	first, isNumber := f.program.Symbols.Int(f.rows.terms[0])
	if !isNumber || side != len(f.columns.terms) || len(f.arguments(f.terms[0])) != 3 {
		return nil
	}
	return BoxesOf(f.program, int(first), side)
}

// BoxesOf returns the boxes of a square grid whose rows and columns count from first, or nil.
// A box has as many cells as a row. Some rules span a rectangle of just its size, and each of
// these is a box. So a Latin square has none, and a 6×6 Sudoku has those that it states.
func BoxesOf(program *ground.Program, first, side int) *Boxes {
	areas := areasOf(program)
	for rows := 2; rows < side; rows++ {
		if size := image.Pt(side/rows, rows); side%rows == 0 && tiles(areas, image.Pt(first, first), size) {
			return &Boxes{Rows: size.Y, Columns: size.X}
		}
	}
	return nil
}

// tiles reports whether several areas have this size, and all of them lie on one lattice from origin.
func tiles(areas map[image.Rectangle]bool, origin, size image.Point) bool {
	found := 0
	for area := range areas {
		if area.Size() != size {
			continue
		}
		if corner := area.Min.Sub(origin); corner.X%size.X != 0 || corner.Y%size.Y != 0 {
			return false
		}
		found++
	}
	return found > 1
}

// areasOf returns the rectangle around the cells of each rule, and around those of all rules for one head.
func areasOf(program *ground.Program) map[image.Rectangle]bool {
	areas := map[image.Rectangle]bool{}
	byHead := map[ground.Literal]image.Rectangle{}
	for rule := range program.Rules() {
		body := areaOf(program, rule.Body)
		areas[body] = true
		areas[areaOf(program, rule.Head)] = true
		for _, head := range rule.Head {
			byHead[head] = byHead[head].Union(body)
		}
	}
	for _, area := range byHead {
		areas[area] = true
	}
	return areas
}

// areaOf takes each atom with two numbers and further arguments for a cell, since the rules need
// not speak of the predicate that is drawn.
func areaOf(program *ground.Program, literals []ground.Literal) (area image.Rectangle) {
	for _, l := range literals {
		if formula := program.Formula(l.Atom()); formula != nil {
			for _, element := range formula.Elements {
				area = area.Union(areaOf(program, element.Literals))
				area = area.Union(areaOf(program, element.Condition))
			}
			continue
		}
		_, args := program.Symbols.Split(program.Symbol(l.Atom()))
		if len(args) < 3 {
			continue
		}
		row, isRow := program.Symbols.Int(args[0])
		column, isColumn := program.Symbols.Int(args[1])
		if isRow && isColumn {
			area = area.Union(image.Rect(int(column), int(row), int(column)+1, int(row)+1))
		}
	}
	return area
}

package table

import (
	"maps"
	"slices"
)

// Sixteen lines of sixteen cells are one grid, or a list of sixteen squares of four.
// This file tells them apart.

// maxListValues is how many values a list of small squares may use: the digits.
const maxListValues = 9

// mayBeSquare reports whether l has enough cells to be a square by itself.
func (l *line) mayBeSquare() bool {
	if l.kind != rowLine || l.length < minRun {
		return false
	}
	return !l.isProse || runIn(l.text).isPuzzle() || len(l.fields) >= minRun && isSquare(len(l.fields)) && !areNames(l.fields)
}

// fitsList reports whether l is just as many characters as each square of a list has.
// Then it is one of them, though it may look like a title or a box line.
func (l *line) fitsList(width int) bool {
	return (l.kind == rowLine || l.kind == dashLine) && len(l.fields) == 1 && l.width() == width && sideOf(width)*sideOf(width) == width
}

// listWidth returns the usual number of cells of the lines that may be squares.
func (b block) listWidth() int {
	var widths []int
	for _, l := range b {
		if l.isListed {
			widths = append(widths, l.length)
		}
	}
	if slices.ContainsFunc(widths, isSquare) {
		widths = slices.DeleteFunc(widths, func(width int) bool { return !isSquare(width) })
	}
	return commonest(widths)
}

// isList reports whether the rows of b are squares on one line each, some perhaps of
// a wrong length. A grid uses about as many values as it is wide, and a square on one
// line about the root of that.
func (b block) isList() bool {
	width := b.listWidth()
	if width == 0 {
		return false
	}
	values := map[Value]int{}
	height := 0
	isOurs := true // as OneLine writes wide values
	for _, l := range b {
		if !l.isListed || l.length != width {
			continue
		}
		height++
		for _, cell := range l.cells() {
			if value, isBlank := ParseValue(cell.text); !isBlank {
				values[value]++
			}
			isOurs = isOurs && l.separator == ',' && cell.text != "" && cell.text != "0"
		}
	}
	isNearGrid := max(b.height()-width, width-b.height()) <= maxExtra
	switch {
	case !isSquare(width):
		return b.isGrouped() && (b.height() == 1 || width > maxRow && !isNearGrid)
	case 2*height < b.height() && b.width() != width:
		return false
	case b.height() <= 1:
		return true
	case strays(values, sideOf(width)) <= maxExtra:
		return height != width || width <= maxRow || b.isGrouped()
	}
	return !isNearGrid && (len(values) <= maxListValues || isOurs || width > maxRow)
}

// strays returns how many cells have none of the n commonest values.
func strays(counts map[Value]int, n int) (cells int) {
	sorted := slices.Sorted(maps.Values(counts))
	for _, count := range sorted[:max(0, len(sorted)-n)] {
		cells += count
	}
	return cells
}

package table

import (
	"cmp"
	"slices"
	"strings"
)

// A block is lines that may be one table, with its titles.
type block []*line

// rows returns the lines that count for the size of b: no titles, unless all are words.
func (b block) rows() block {
	rows := slices.DeleteFunc(slices.Clone(b), func(l *line) bool { return l.kind != rowLine })
	if slices.ContainsFunc(rows, func(l *line) bool { return !l.isProse }) {
		return slices.DeleteFunc(rows, func(l *line) bool { return l.isProse })
	}
	return rows
}

// height returns the number of rows that surely are no titles.
func (b block) height() int {
	height := 0
	for _, l := range b {
		if l.kind == rowLine && (!l.isProse || l.isListed) {
			height++
		}
	}
	return height
}

// width returns the usual number of cells in a row.
func (b block) width() int { return commonest(each(b.rows(), (*line).width)) }

// isGrouped reports whether most rows seem to have one character a cell.
func (b block) isGrouped() bool {
	return commonest(each(b.rows(), func(l *line) int {
		if l.isGrouped() || l.holdsRun(runIn(l.text)) {
			return 1
		}
		return 0
	})) == 1
}

// isProse reports whether b can be passed over: it has only titles and empty rows,
// and is not so regular that it looks like a table of words.
func (b block) isProse() bool {
	var shapes []int
	for _, l := range b {
		switch {
		case l.kind != rowLine || l.isEmpty():
		case !l.isProse || l.isListed:
			return false
		default:
			shapes = append(shapes, l.width())
		}
	}
	usual := commonest(shapes)
	alike := len(slices.DeleteFunc(shapes, func(width int) bool { return width != usual }))
	return alike <= maxExtra || usual < minSide || 2*alike <= usual || 2*alike <= len(shapes)
}

// isSmallProse reports whether b is words that are a table only if nothing else is.
func (b block) isSmallProse() bool { return b.width() < minSide && b.isProse() }

// isWhole reports whether b has enough rows for a square, and can be read.
func (b block) isWhole() bool {
	if len(b) < max(2, b.width()) || b.isSmallProse() {
		return false
	}
	_, mistake := b.square()
	return mistake == nil || b.height() >= b.width() && b.isGrouped() && b.isList()
}

// A cutter splits a line into cells.
type cutter func(*line) []field

// cutters returns the ways in which the lines of b may be meant, the likeliest first.
func (b block) cutters() []cutter {
	rows := b.rows()
	if len(rows) == 0 {
		rows = b
	}
	separator := commonest(each(rows, func(l *line) rune { return l.separator }))
	byFields := func(l *line) []field { return l.fields }
	if separator != 0 {
		return []cutter{byFields}
	}
	byCharacters := func(l *line) []field { return characters(l.fields) }
	isUneven := func(l *line) bool { return l.wordLength() == 0 }
	switch {
	case b.hasBarAtEachCell():
		return []cutter{func(l *line) []field { return barred(l.text) }}
	case commonest(each(rows, func(l *line) int { return len(l.fields) })) == 1, slices.ContainsFunc(rows, hasPackedWord):
		return []cutter{byCharacters}
	case slices.ContainsFunc(rows, isUneven) && !b.isGrouped():
		return []cutter{byFields}
	}
	return []cutter{byFields, byCharacters}
}

// hasPackedWord reports whether l has a word such as ..7 that can only be several cells.
func hasPackedWord(l *line) bool {
	return !l.isProse && slices.ContainsFunc(l.fields, func(f field) bool {
		isPlain := strings.Trim(f.text, ".0123456789") == "" && strings.Trim(f.text, ".") != ""
		return isPlain && len(f.text) > 1 && (f.text[0] == '.' || strings.Count(f.text, ".") > 1)
	})
}

// hasBarAtEachCell reports whether bars part the cells of b, and not its boxes.
func (b block) hasBarAtEachCell() bool {
	rows := b.rows()
	for _, l := range rows {
		cells := barred(l.text)
		if len(cells) < 2 || slices.ContainsFunc(cells, func(f field) bool { return len(words(f.text)) > 1 }) {
			return false
		}
	}
	return len(rows) > 0 && !slices.ContainsFunc(rows, func(l *line) bool { return l.isGrouped() && l.width() > 1 })
}

// doubts returns the kinds of line that may be rows of b after all. The first is none.
func (b block) doubts() []kind {
	doubts := []kind{rowLine}
	has := func(holds func(*line) bool) bool { return slices.ContainsFunc(b, holds) }
	hasKind := func(k kind) bool { return has(func(l *line) bool { return l.kind == k }) }
	if hasKind(blankLine) && has(func(l *line) bool { return l.separator != 0 && !l.isProse }) {
		doubts = append(doubts, blankLine)
	}
	usesDashes := has(func(l *line) bool { return l.kind == rowLine && !l.isProse && strings.ContainsAny(l.text, "-_") })
	if hasKind(dashLine) && (usesDashes || b.height() == 0 || has(isBlankRow)) {
		doubts = append(doubts, dashLine)
	}
	hasWalls := has(func(l *line) bool {
		text := strings.TrimSpace(l.text)
		return strings.Contains(strings.TrimLeft(text, "#"), "#") && !hasWord(text)
	})
	if hasKind(hashLine) && (hasWalls || b.height() > 0) {
		doubts = append(doubts, hashLine)
	}
	return doubts
}

// isBlankRow reports whether l is dashes with spaces between them all.
func isBlankRow(l *line) bool { return l.kind == dashLine && len(l.fields) > 1 && !l.isGrouped() }

// square returns the one square that b can be read as.
func (b block) square() (*Table, *Mistake) {
	var readings []frame
	var firstMistake *Mistake
	for _, cut := range b.cutters() {
		for _, doubt := range b.doubts() {
			f, mistake := newFrame(b, cut, doubt)
			if mistake == nil {
				squares := f.squares()
				readings = append(readings, squares...)
				mistake = f.notSquare()
			}
			firstMistake = cmp.Or(firstMistake, mistake)
		}
	}
	if len(readings) == 0 {
		return nil, firstMistake
	}
	return choose(readings)
}

// choose returns the table of readings if they agree, or if those of a Sudoku's size do.
func choose(readings []frame) (*Table, *Mistake) {
	differs := func(f frame) bool { return !f.agrees(readings[0]) }
	if slices.ContainsFunc(readings, differs) && slices.ContainsFunc(readings, frame.isSudoku) {
		readings = slices.DeleteFunc(readings, func(f frame) bool { return !f.isSudoku() })
	}
	first := readings[0]
	if other := slices.IndexFunc(readings, differs); other >= 0 {
		return nil, twoWays(first, readings[other])
	}
	if first.mayHaveTotals() {
		return nil, twoWays(first, first.crop(0, 1, first.width-1, first.width-1))
	}
	return first.table()
}

func twoWays(f, g frame) *Mistake {
	mistake := mistakef(f.rows[0].number, "the table can be read in two ways: %s, or %s", f, g)
	return mistake.withHint("delete what is around the table, or write . in its blank cells")
}

// rectangle returns b as a table of any shape, if it has no square in it and every line
// is a row.
func (b block) rectangle() (t *Table, isFound bool) {
	cut := b.cutters()[0]
	for _, doubt := range slices.Backward(b.doubts()) {
		f, mistake := newFrame(b, cut, doubt)
		if mistake != nil || doubt == blankLine || f.isCut || len(f.rows) == 1 && f.rows[0].isProse {
			continue
		}
		if b.hasSquare() || f.heading() > 0 {
			return nil, false
		}
		t, mistake = f.table()
		return t, mistake == nil
	}
	return nil, false
}

func (b block) hasSquare() bool {
	for _, cut := range b.cutters() {
		for _, doubt := range b.doubts() {
			if f, mistake := newFrame(b, cut, doubt); mistake == nil && len(f.squares()) > 0 {
				return true
			}
		}
	}
	return false
}

// commonest returns the most frequent of items, and of several such the greatest.
func commonest[T cmp.Ordered](items []T) T {
	var best T
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
		if counts[item] > counts[best] || counts[item] == counts[best] && item > best {
			best = item
		}
	}
	return best
}

func each[T any](b block, of func(*line) T) []T {
	results := make([]T, len(b))
	for i, l := range b {
		results[i] = of(l)
	}
	return results
}

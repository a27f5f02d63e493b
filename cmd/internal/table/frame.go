package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A frame is a rectangle of cells in a block: one reading of it, or a step towards one.
type frame struct {
	rows        []row
	left, width int  // the cells of each row that are inside
	isCut       bool // something around it was skipped
}

// A row is a line that is cut into cells.
type row struct {
	*line
	cells []field
}

// newFrame cuts the rows of b into cells, and skips titles of another width above and
// below them. Lines of the kind doubt are rows too, if they fit.
func newFrame(b block, cut cutter, doubt kind) (frame, *Mistake) {
	models := b.rows()
	if len(models) == 0 {
		models = b
	}
	f := frame{width: commonest(each(models, func(l *line) int { return len(cut(l)) }))}
	for i, l := range b {
		cells := cut(l)
		isInner := len(f.rows) > 0 && slices.ContainsFunc(b[i:], func(l *line) bool { return l.kind == rowLine })
		switch {
		case l.kind == rowLine, l.kind == doubt && len(cells) == f.width:
			f.rows = append(f.rows, row{l, cells})
		case l.kind == blankLine && doubt == blankLine && (isInner || l.number == 1):
			f.rows = append(f.rows, row{l, make([]field, f.width)})
		case l.kind == blankLine && isInner, l.kind == hashLine && isInner:
			f.isCut = true
		}
	}
	if len(f.rows) == 0 || f.width == 0 {
		return f, mistakef(1, "there is no row")
	}
	for len(f.rows) > 1 && f.isAside(f.rows[0]) {
		f = f.crop(1, 0, len(f.rows)-1, f.width)
	}
	for len(f.rows) > 1 && f.isAside(f.rows[len(f.rows)-1]) {
		f = f.crop(0, 0, len(f.rows)-1, f.width)
	}
	return f, f.checkRows()
}

// isAside reports whether r does not fit f, and is more like a title than a bad row.
func (f frame) isAside(r row) bool {
	if len(r.cells) == f.width && !r.badQuotes {
		return false
	}
	return r.isProse || r.isEmpty() || r.isNumbering(f.width) || r.separator == 0 && counts(r.cells)
}

func (f frame) checkRows() *Mistake {
	for _, r := range f.rows {
		if r.badQuotes {
			return r.strayQuote()
		}
		if len(r.cells) == f.width {
			continue
		}
		mistake := mistakef(r.number, "this row has %s, but others have %d", count(len(r.cells), "cell"), f.width)
		if len(r.cells) < f.width {
			mistake.Hint = "write . for each blank cell"
		}
		return mistake
	}
	return nil
}

// crop returns a part of f. top and left count from 0.
func (f frame) crop(top, left, height, width int) frame {
	isCut := f.isCut || height < len(f.rows) || width < f.width
	return frame{rows: f.rows[top : top+height], left: f.left + left, width: width, isCut: isCut}
}

func (f frame) row(i int) []field { return f.rows[i].cells[f.left : f.left+f.width] }

func (f frame) column(j int) []field {
	cells := make([]field, len(f.rows))
	for i := range cells {
		cells[i] = f.row(i)[j]
	}
	return cells
}

// A box is the rows from top up to bottom, and the columns from left up to right.
type box struct{ top, left, bottom, right int }

// filled returns the smallest box around the cells that have any text.
func (f frame) filled() box {
	b := box{top: len(f.rows), left: f.width}
	for i := range f.rows {
		for j, cell := range f.row(i) {
			if cell.isFilled() {
				b = box{min(b.top, i), min(b.left, j), max(b.bottom, i+1), max(b.right, j+1)}
			}
		}
	}
	return b
}

// squares returns each square that f may be, once titles, labels and margins are skipped.
func (f frame) squares() []frame {
	body := f.withoutTitles()
	squares := body.labelledSquares()
	if len(squares) == 0 && f.heading() == 0 {
		return f.labelledSquares()
	}
	return squares
}

// withoutTitles skips the rows of words above and below rows that are mostly without.
func (f frame) withoutTitles() frame {
	isData := func(r row) bool { return !r.isTitle() && !r.isEmpty() }
	top := slices.IndexFunc(f.rows, isData)
	if top < 0 {
		return f
	}
	bottom := len(f.rows)
	for !isData(f.rows[bottom-1]) {
		bottom--
	}
	if !f.crop(top, 0, bottom-top, f.width).hasFew(hasWord) {
		return f
	}
	for top > 0 && !f.rows[top-1].isTitle() {
		top--
	}
	for bottom < len(f.rows) && !f.rows[bottom].isTitle() {
		bottom++
	}
	return f.crop(top, 0, bottom-top, f.width)
}

// isTitle reports whether r may be a title though it is as wide as the other rows: it
// is mostly empty, or all words.
func (r row) isTitle() bool {
	filled := slices.DeleteFunc(slices.Clone(r.cells), field.isEmpty)
	isWords := !slices.ContainsFunc(filled, func(cell field) bool { return !hasWord(cell.text) })
	isCutUp := len(r.cells) != len(r.fields) // into characters
	return r.isProse && (isWords || isCutUp || 2*len(filled) <= len(r.cells))
}

// fewShare of the values or less may be slips, and do not tell what kind a table is.
const fewShare = 0.1

// hasFew reports whether holds is true of few values of f.
func (f frame) hasFew(holds func(text string) bool) bool {
	all := 0
	few := 0
	for i := range f.rows {
		for _, cell := range f.row(i) {
			if cell.isEmpty() || isBlankMark(cell.text) {
				continue
			}
			all++
			if holds(cell.text) {
				few++
			}
		}
	}
	return float64(few) <= fewShare*float64(all)
}

// heading returns the number of a line of f that cannot be meant as values, or 0. That
// is a title, or the names of the columns. In a small table nothing is sure to be one.
func (f frame) heading() int {
	if f.width < minSide {
		return 0
	}
	body := f.withoutTitles()
	isText := func(cell field) bool { return hasWord(cell.text) && !IsConstant(cell.text) }
	isValue := func(cell field) bool { return isNumber(cell.text) }
	for _, r := range f.rows {
		isOutside := r.number < body.rows[0].number || r.number > body.rows[len(body.rows)-1].number
		isSure := slices.ContainsFunc(r.cells, isText) && !slices.ContainsFunc(r.cells, isValue)
		if isOutside && (isSure || areNames(r.cells)) {
			return r.number
		}
	}
	if body.hasNamesAboveNumbers() {
		return body.rows[body.filled().top].number
	}
	return 0
}

func (f frame) hasNamesAboveNumbers() bool {
	top := f.filled().top
	if top >= len(f.rows)-1 || !areNames(f.row(top)) {
		return false
	}
	below := f.crop(top+1, 0, len(f.rows)-top-1, f.width)
	if counts(f.row(top)[:minSide]) {
		below.width = minSide // later columns may hold remarks
	}
	return below.hasFew(func(text string) bool { return !isNumber(text) })
}

// areNames reports whether cells may name columns: nearly all are filled, all differ, and
// none is a number or a blank.
func areNames(cells []field) bool {
	names := map[string]bool{}
	for _, cell := range cells {
		if names[cell.text] || isNumber(cell.text) || isBlankMark(cell.text) {
			return false
		}
		if cell.isFilled() {
			names[cell.text] = true
		}
	}
	return len(names) >= max(minSide, len(cells)-maxExtra)
}

// labelledSquares returns the squares of f with and without its labels. Labels fix
// the place of a square, so no margin is skipped along them.
func (f frame) labelledSquares() []frame {
	b := f.filled()
	if b.bottom == 0 {
		return f.marginSquares(0)
	}
	left, right := labels(f.row(b.top))
	top, bottom := labels(f.column(b.left))
	hasHeader := left < right && right == b.right
	hasIndex := top < bottom && bottom == b.bottom
	if hasHeader && hasIndex && left == b.left+1 && top == b.top+1 && right-left == bottom-top {
		return []frame{f.crop(top, left, bottom-top, right-left)}
	}
	if f.mayHaveShortLabels() {
		return []frame{f, f.crop(1, 1, f.width-1, f.width-1)}
	}
	var squares []frame
	if hasHeader && left == b.left && !f.isAllLike(f.row(b.top)[left]) {
		squares = append(squares, f.crop(b.top+1, left, len(f.rows)-b.top-1, right-left).marginSquares(right-left)...)
	}
	if hasIndex && top == b.top && !f.isAllLike(f.row(top)[b.left]) {
		squares = append(squares, f.crop(top, b.left+1, bottom-top, f.width-b.left-1).marginSquares(bottom-top)...)
	}
	if f.hasNamesAboveNumbers() {
		if hasHeader {
			return squares
		}
		return f.crop(b.top+1, 0, len(f.rows)-b.top-1, f.width).labelledSquares()
	}
	return append(squares, f.marginSquares(0)...)
}

// isAllLike reports whether label is a letter, and so are all values of f, in the same
// case. Then nothing sets it apart from them.
func (f frame) isAllLike(label field) bool {
	isLetter := func(text string) bool {
		return len(text) == 1 && unicode.IsLetter(rune(text[0])) && IsConstant(text) == IsConstant(label.text)
	}
	return isLetter(label.text) && f.hasFew(func(text string) bool { return !isLetter(text) })
}

// mayHaveShortLabels reports whether f is a square with 1 2 3 along two edges and an empty
// corner. So few numbers may as well be values.
func (f frame) mayHaveShortLabels() bool {
	if f.width != minSide || len(f.rows) != minSide || f.row(0)[0].isFilled() {
		return false
	}
	for i := 1; i < minSide; i++ {
		if f.row(0)[i].text != strconv.Itoa(i) || f.row(i)[0].text != strconv.Itoa(i) {
			return false
		}
	}
	return true
}

// mayHaveTotals reports whether the square f, which has a title, may be a smaller one
// with a margin to its left and a full row, as of sums, below it.
func (f frame) mayHaveTotals() bool {
	last := f.width - 1
	if !f.isCut || last < minSide {
		return false
	}
	return !slices.ContainsFunc(f.column(0)[:last], field.isFilled) && !slices.ContainsFunc(f.row(last)[1:], field.isEmpty)
}

// labels returns the range of cells that count, as A B C do, or an empty one. Before
// them there may be a word for the corner.
func labels(cells []field) (from, to int) {
	from = slices.IndexFunc(cells, field.isFilled)
	if from < 0 {
		return 0, 0
	}
	to = len(cells)
	for cells[to-1].isEmpty() {
		to--
	}
	switch {
	case counts(cells[from:to]):
		return from, to
	case hasWord(cells[from].text) && counts(cells[from+1:to]):
		return from + 1, to
	}
	return 0, 0
}

// counts reports whether cells are A B C, or 1 2 3 4, or c1 c2 c3, or so from 0.
// A few bare numbers are too often in order by chance.
func counts(cells []field) bool {
	if len(cells) < 2 {
		return false
	}
	first := cells[0].text
	prefix := strings.TrimRightFunc(first, unicode.IsDigit)
	start, err := strconv.Atoi(first[len(prefix):])
	label := func(i int) string { return prefix + strconv.Itoa(start+i) }
	switch {
	case first == "A" || first == "a":
		label = func(i int) string { return string(rune(int(first[0]) + i)) }
	case err != nil || start > 1 || prefix == "" && len(cells) < minSide:
		return false
	}
	for i, cell := range cells {
		if cell.text != label(i) {
			return false
		}
	}
	return true
}

// marginSquares returns the squares that leave out only empty cells of f, the largest
// first. If side is not 0, they have that side.
func (f frame) marginSquares(side int) []frame {
	height := len(f.rows)
	b := f.filled()
	smallest := max(1, side, b.bottom-b.top, b.right-b.left)
	if largest := f.largestNumber(); side == 0 && largest <= max(height, f.width) {
		smallest = max(smallest, largest) // an 8 by 8 puzzle has no 9
	}
	if !f.isCut {
		smallest = max(smallest, minSide) // a small table is often empty at an edge
	}
	isBare := height == f.width && !f.isCut
	var squares []frame
	if height == f.width && (side == 0 || side == height) {
		squares = append(squares, f)
	}
	for n := min(height, f.width); n >= smallest; n-- {
		if side != 0 && n != side {
			continue
		}
		// The first and the last place are enough to show that there are two.
		for _, top := range []int{max(0, b.bottom-n), min(b.top, height-n)} {
			for _, left := range []int{max(0, b.right-n), min(b.left, f.width-n)} {
				if !isBare || top > 0 && left > 0 {
					squares = append(squares, f.crop(top, left, n, n))
				}
			}
		}
	}
	return squares
}

func (f frame) largestNumber() int {
	largest := 0
	for i := range f.rows {
		for _, cell := range f.row(i) {
			value, _ := ParseValue(cell.text)
			largest = max(largest, int(value.integer))
		}
	}
	return largest
}

// isSudoku reports whether side is 9, 16, 25 or such. Those sizes are so much the
// commonest that they decide between two readings.
func isSudoku(side int) bool { return side > minSide && sideOf(side)*sideOf(side) == side }

func (f frame) isSudoku() bool { return isSudoku(f.width) }

// agrees reports whether the squares f and g give the same facts.
func (f frame) agrees(g frame) bool {
	isSamePlace := f.rows[0].line == g.rows[0].line && f.left == g.left && len(f.rows[0].cells) == len(g.rows[0].cells)
	if isSamePlace && f.width == g.width && f.rows[f.width-1].line == g.rows[g.width-1].line {
		return true
	}
	a, _ := f.table()
	b, _ := g.table()
	return a != nil && b != nil && slices.Equal(a.Cells, b.Cells) || a == nil && b == nil
}

func (f frame) table() (*Table, *Mistake) {
	t := &Table{Rows: len(f.rows), Columns: f.width, Line: f.rows[0].number}
	for i, r := range f.rows {
		for j, cell := range f.row(i) {
			if mistake := r.enter(t, i+1, j+1, cell); mistake != nil {
				return nil, mistake
			}
		}
	}
	return t, nil
}

func (f frame) notSquare() *Mistake {
	body := f.withoutTitles()
	if body.hasNamesAboveNumbers() {
		top := body.filled().top + 1
		body = body.crop(top, 0, len(body.rows)-top, body.width)
	}
	mistake := mistakef(body.rows[0].number, "the table that starts here has %s of %s, which is no square",
		count(len(body.rows), "row"), count(body.width, "cell"))
	if heading := f.heading(); heading > 0 {
		mistake.Message += fmt.Sprintf("; line %d is taken for a heading", heading)
	}
	if len(body.rows) > body.width && len(body.rows)%body.width == 0 {
		return mistake.withHint("if these are several tables, put a blank line between them")
	}
	return mistake.withHint("a table of another shape must be alone in its file, with no title or gap")
}

// String says where f lies, for a message.
func (f frame) String() string {
	return fmt.Sprintf("%d by %d from cell %d of line %d", len(f.rows), f.width, f.left+1, f.rows[0].number)
}

package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/parser/ast"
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
	isNumbering := r.separator == 0 && 2*len(r.cells) < f.width
	return r.isProse || r.isEmpty() || isNumbering || r.separator == 0 && counts(r.cells)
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
	if len(squares) == 0 && !f.hasHeading() {
		return f.labelledSquares()
	}
	return squares
}

// withoutTitles skips the rows with words above and below rows that have none.
func (f frame) withoutTitles() frame {
	isData := func(r row) bool { return !r.isProse && !r.isEmpty() }
	first := slices.IndexFunc(f.rows, isData)
	if first < 0 {
		return f
	}
	top := 0
	bottom := len(f.rows)
	for i, r := range f.rows {
		switch {
		case i < first && r.isProse:
			top = i + 1
		case r.isProse:
			bottom = min(bottom, i)
		case isData(r) && (i > bottom || r.hasWords()):
			return f
		}
	}
	return f.crop(top, 0, bottom-top, f.width)
}

func (r row) hasWords() bool {
	return slices.ContainsFunc(r.cells, func(cell field) bool { return hasWord(cell.text) })
}

// hasHeading reports whether f has a row that cannot be meant as values: a title with
// capitals or spaces, or the letters of the columns above numbers.
func (f frame) hasHeading() bool {
	body := f.withoutTitles()
	for _, r := range f.rows {
		isOutside := r.number < body.rows[0].number || r.number > body.rows[len(body.rows)-1].number
		isText := func(cell field) bool { return hasWord(cell.text) && !IsConstant(cell.text) }
		if isOutside && slices.ContainsFunc(r.cells, isText) || isOutside && r.isProse && f.width > minSide {
			return true
		}
	}
	return body.hasLettersAboveNumbers()
}

func (f frame) hasLettersAboveNumbers() bool {
	top := f.filled().top
	if top >= len(f.rows)-1 {
		return false
	}
	from, to := labels(f.row(top))
	if from == to || isNumber(f.row(top)[from].text) {
		return false
	}
	for i := top + 1; i < len(f.rows); i++ {
		for _, cell := range f.row(i)[from:to] {
			if value, _ := ParseValue(cell.text); value.kind != ast.Number {
				return false
			}
		}
	}
	return true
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
	var squares []frame
	if hasHeader && left == b.left {
		squares = append(squares, f.crop(b.top+1, left, len(f.rows)-b.top-1, right-left).marginSquares(right-left)...)
	}
	if hasIndex && top == b.top {
		squares = append(squares, f.crop(top, b.left+1, bottom-top, f.width-b.left-1).marginSquares(bottom-top)...)
	}
	if f.hasLettersAboveNumbers() {
		return squares
	}
	return append(squares, f.marginSquares(0)...)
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
	if largest := f.largestNumber(); largest <= max(height, f.width) && side == 0 && height != f.width || largest <= height && side == 0 {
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
	for n := min(height, f.width); n >= smallest && (side == 0 || n >= side); n-- {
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

// isSudoku reports whether f is 9, 16, 25 or so wide. Those sizes are so much the
// commonest that they decide between two readings.
func (f frame) isSudoku() bool {
	return f.width > minSide && sideOf(f.width)*sideOf(f.width) == f.width
}

// agrees reports whether f and g give the same facts.
func (f frame) agrees(g frame) bool {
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
	if body.hasLettersAboveNumbers() {
		top := body.filled().top + 1
		body = body.crop(top, 0, len(body.rows)-top, body.width)
	}
	mistake := mistakef(body.rows[0].number, "the table that starts here has %s of %s, which is no square",
		count(len(body.rows), "row"), count(body.width, "cell"))
	if len(body.rows) > body.width && len(body.rows)%body.width == 0 {
		return mistake.withHint("if these are several tables, put a blank line between them")
	}
	return mistake.withHint("a table of another shape must be alone in its file, with no title or gap")
}

// String says where f lies, for a message.
func (f frame) String() string {
	return fmt.Sprintf("%d by %d from cell %d of line %d", len(f.rows), f.width, f.left+1, f.rows[0].number)
}

package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// maxHeld lines wait for the end of their block: enough for the largest grid of a
	// stream, with a line between each two rows.
	maxHeld = 3 * maxRow
	// maxExtra rows of a block are taken for labels or slips, and not for more puzzles.
	maxExtra = 2
)

// A scanner gathers lines into blocks, and yields their tables.
//
// A paragraph is the rows between two breaks: blank lines, comments or titles. Most
// are a table. One that has too few rows is held, since a break may also stand inside
// a grid, as between the bands of a Sudoku.
type scanner struct {
	file  *source.File // the file of one table, or nil for a stream of many
	yield func(*Table, error) bool
	// expects is that of [Many], or nil.
	expects func(side int) bool

	held      block // earlier paragraphs that are no table yet
	paragraph block
	last      *line // the last row of the paragraph
	listWidth int   // the length of the lines before, if each was a square
	listed    line  // the last of those lines
	isLost    bool  // a grid in bands was bad, so it is unknown where the next starts
	hasOutput bool  // something was yielded
	hasTitles bool  // lines were passed over that could have been rows
	isStopped bool  // yield wants no more
}

func (s *scanner) scan(lines iter.Seq[string]) {
	next := line{file: s.file}
	for text := range lines {
		next.number++
		next.text = strings.TrimRight(text, "\r\n")
		if next.number == 1 && startsWorkbook(text) {
			s.emit(nil, mistakef(1, "this is a workbook; save it as CSV"))
			return
		}
		if next.number == 1 {
			next.text = strings.TrimPrefix(next.text, "\uFEFF")
			next.offset = len(text) - len(strings.TrimPrefix(text, "\uFEFF"))
		}
		s.take(next)
		if s.isStopped {
			return
		}
		next.offset += len(next.text) + 1
	}
	s.finish()
}

func (s *scanner) emit(t *Table, mistake *Mistake) {
	s.hasOutput = true
	switch {
	case s.isStopped:
	case mistake != nil:
		s.isStopped = !s.yield(nil, mistake)
	default:
		s.isStopped = !s.yield(t, nil)
	}
}

// take handles a line. The first case is that of millions, and does not split it.
func (s *scanner) take(l line) {
	if r := runIn(l.text); s.isPuzzle(&l, r) {
		s.listWidth = r.length // so that short lines before it count as puzzles too
		s.flush()
		s.emit(l.readRun(r))
		s.listWidth = r.length
		s.listed = l
		return
	}
	kept := l // only this copy is on the heap
	kept.classify()
	cells, isWhole := s.wholeSquare(&kept)
	if !isWhole {
		s.gather(&kept)
		return
	}
	s.listWidth = len(cells)
	s.flush()
	s.emit(kept.readCells(cells))
	s.listWidth = len(cells)
	s.listed = l
}

// wholeSquare returns the cells of l if they are as many as those of the puzzles before
// it, or of the expected square. Then its values do not matter.
func (s *scanner) wholeSquare(l *line) (cells []field, isWhole bool) {
	if l.fitsList(s.listWidth) {
		return characters(l.fields), true
	}
	if l.kind != rowLine || l.badQuotes || runIn(l.text).rival {
		return nil, false
	}
	cells = l.cells()
	if len(cells) == 1 && !s.isExpected(1) {
		cells = characters(cells)
	}
	side := sideOf(len(cells))
	mayBeTitle := l.isProse && side > 1 && (len(l.fields) > 1 && !l.isListed || side < minSide)
	return cells, side*side == len(cells) && !mayBeTitle && s.isExpected(side)
}

func (s *scanner) isExpected(side int) bool { return s.expects != nil && s.expects(side) }

// isPuzzle reports whether the run r of l is a square, or was meant as one, whatever
// lines follow.
func (s *scanner) isPuzzle(l *line, r run) bool {
	switch {
	case r.length == 0 || isComment(strings.TrimSpace(l.text)):
		return false
	case r.length <= maxRow:
		return r.length == s.listWidth && r.isTame && !isDrawing(r.text)
	case isSquare(r.length):
		return !isDrawing(r.text) || strings.Trim(r.text, "-_") == ""
	}
	return s.file == nil && !isDrawing(r.text)
}

func (s *scanner) gather(l *line) {
	switch {
	case l.kind == blankLine || l.kind == commentLine:
		s.listWidth = 0
		s.endParagraph()
		if l.kind == blankLine && (len(s.held) > 0 || l.number == 1) {
			s.held = append(s.held, l)
		}
	case l.kind != rowLine:
		s.addStroke(l)
	case s.file == nil && len(l.spread()) > maxRow && !areNames(l.fields):
		s.flush()
		s.emit(l.readAlone())
	case s.lacksItsPuzzle(l):
		s.flush()
		s.emit(nil, l.wrongLength(len(l.longestDigits()), "character"))
	default:
		s.addRow(l)
	}
	if len(s.held) > maxHeld || s.file == nil && len(s.paragraph) > maxHeld {
		s.flush()
	}
}

// lacksItsPuzzle reports whether l has the fields of the puzzles before it, such as an
// id and a source, but little or nothing in place of a puzzle. It would pass for a title.
func (s *scanner) lacksItsPuzzle(l *line) bool {
	if s.listWidth == 0 || s.listed.number == 0 || !l.isProse || l.isListed {
		return false
	}
	s.listed.classify()
	isAlike := l.separator == s.listed.separator && len(l.fields) == len(s.listed.fields)
	return isAlike && (len(l.longestDigits()) > minSide || slices.ContainsFunc(l.fields, field.isEmpty))
}

// addStroke adds a line of dashes or hashes, which may also stand between two grids.
func (s *scanner) addStroke(l *line) {
	mayBeWall := l.kind == hashLine && s.last != nil && l.width() == s.last.width()
	if s.last != nil && !mayBeWall && s.paragraph.isWhole() {
		s.endParagraph()
	}
	if l.kind != boxLine {
		s.paragraph = append(s.paragraph, l)
	}
}

func (s *scanner) addRow(l *line) {
	switch {
	case s.last == nil:
	case isTitleAfter(l, s.last):
		s.endParagraph()
	case s.last.isEmpty() && !l.isEmpty():
		s.cutAtEmptyRow()
	}
	if l.isProse {
		s.listWidth = 0
	}
	s.paragraph = append(s.paragraph, l)
	s.last = l
	if (s.file == nil || l.isGrouped()) && len(s.paragraph) == l.length+maxExtra+1 && s.paragraph.isList() {
		s.flush() // too long for a grid, so there is no need to wait
	}
}

// isTitleAfter reports whether l is unlike the row before it, in the way of a title.
func isTitleAfter(l, before *line) bool {
	if !l.isProse {
		return !before.isProse && l.isNumbering(before.width()) && !before.isListed
	}
	if len(l.fields) != len(before.fields) || before.isGrouped() && !before.isProse && l.width() != before.width() {
		return true
	}
	// A spreadsheet pads a title to the width of the rows.
	filled := slices.DeleteFunc(slices.Clone(l.fields), field.isEmpty)
	isPadded := len(l.fields) >= minSide && len(filled) <= maxExtra
	return (isPadded || areNames(l.fields)) && !hasWord(before.text)
}

// cutAtEmptyRow ends a table of a stream at an empty row of CSV, which is how a
// spreadsheet saves the gap between two.
func (s *scanner) cutAtEmptyRow() {
	start := slices.IndexFunc(s.paragraph, func(l *line) bool { return !l.isEmpty() && !l.isProse })
	if s.file != nil || start < 0 || len(s.paragraph)-start < s.last.width() {
		return
	}
	t, mistake := s.paragraph[:len(s.paragraph)-1].square()
	if mistake != nil && len(s.paragraph)-start <= s.last.width()+maxExtra {
		return
	}
	s.settle(s.held)
	s.emit(t, mistake)
	s.held = nil
	// Empty rows after the gap may be the first of the next table.
	s.paragraph = slices.DeleteFunc(s.paragraph, func(l *line) bool { return t == nil || l.number <= t.Line+t.Rows })
}

// endParagraph yields what the paragraph completes, or else holds it.
func (s *scanner) endParagraph() {
	held := s.held
	paragraph := s.paragraph
	if len(paragraph) == 0 {
		return
	}
	s.held = nil
	s.paragraph = nil
	s.last = nil
	if paragraph[0].isProse {
		s.isLost = false
	}
	joined := slices.Concat(held, paragraph)
	width := joined.width()
	switch {
	case held.height() > 0 && !s.isLost && joined.isWhole():
		s.settle(joined)
	case paragraph.isWhole():
		s.settle(held)
		s.settle(paragraph)
		s.isLost = false
	case held.height() > 0 && paragraph[0].isProse && 2*paragraph.height() > width && 2*held.height() > width:
		s.settle(held)
		s.held = paragraph
	case held.height() == 0 || joined.height() <= width+maxExtra-1:
		s.held = joined
	case 2*paragraph.height() > width:
		s.settle(held)
		s.held = paragraph
	default:
		s.settle(joined)
		s.isLost = true
	}
}

// flush yields all that waits.
func (s *scanner) flush() {
	if len(s.held) == 0 && len(s.paragraph) == 0 {
		return
	}
	s.endParagraph()
	s.settle(s.held)
	s.held = nil
}

// finish yields what waits at the end. Only here may a table be other than square.
func (s *scanner) finish() {
	s.endParagraph()
	rest := s.held
	if s.hasOutput || s.hasTitles || s.isListOf(rest) && (s.file == nil || rest.height() == 1 || rest.isGrouped()) {
		s.settle(rest)
		return
	}
	if t, isFound := rest.rectangle(); isFound && !s.mayBeStack(t) {
		s.emit(t, nil)
		return
	}
	if t, _ := rest.square(); t != nil && t.Rows > 1 {
		s.emit(t, nil)
		return
	}
	s.settle(rest)
}

// mayBeStack reports whether t is likely several squares without a gap between them.
func (s *scanner) mayBeStack(t *Table) bool {
	isPuzzleSize := isSudoku(t.Columns) || s.file == nil && t.Columns >= minSide
	return isPuzzleSize && t.Rows%t.Columns == 0
}

// isListOf reports whether each row of b is to be read by itself.
func (s *scanner) isListOf(b block) bool {
	if s.file != nil && b.height() == b.width() && b.height() <= maxRow && b.height() > 1 {
		return false // this is the only way for b to be one table
	}
	isGrid := b.height() == b.width() && b.width() >= minSide
	if isGrid && s.isExpected(b.width()) {
		return false
	}
	if b.height() == 0 && slices.ContainsFunc(b, func(l *line) bool { return l.fitsList(s.listWidth) }) {
		return true
	}
	isAmongPuzzles := s.listWidth > 0 && !isGrid || s.hasOutput && b.height() == 1
	return b.isList() || isAmongPuzzles && b.isGrouped()
}

// settle yields the tables of b, or why it is none. Mere titles yield nothing.
func (s *scanner) settle(b block) {
	if len(b) == 0 {
		return
	}
	if s.isListOf(b) {
		width := cmp.Or(b.listWidth(), s.listWidth)
		for _, l := range b {
			if l.kind == rowLine && (!l.isProse || l.isListed) || l.fitsList(width) {
				s.emit(l.readAlone())
			}
		}
		s.listWidth = b.listWidth()
		return
	}
	t, mistake := b.square()
	if b.isProse() && (mistake != nil || b.isSmallProse()) {
		s.hasTitles = s.hasTitles || b.height() > 0 || slices.ContainsFunc(b, func(l *line) bool { return l.isProse })
		return
	}
	s.listWidth = 0
	s.emit(t, mistake)
}

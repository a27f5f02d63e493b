package table

import (
	"iter"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// maxHeld lines of a stream wait for the end of their block: many times the rows
	// of the largest grid.
	maxHeld = 1024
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

	held      block // earlier paragraphs that are no table yet
	paragraph block
	last      *line // the last row of the paragraph
	listWidth int   // the length of the lines before, if each was a square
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
		s.flush()
		s.emit(l.readRun(r))
		s.listWidth = r.length
		return
	}
	kept := l // only this copy is on the heap
	kept.classify()
	s.gather(&kept)
}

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
	case l.kind == boxLine:
	case l.kind != rowLine:
		s.paragraph = append(s.paragraph, l)
	case s.file == nil && len(l.spread()) > maxRow && !isHeader(l):
		s.flush()
		s.emit(l.readAlone())
	default:
		s.addRow(l)
	}
	if s.file == nil && len(s.held)+len(s.paragraph) > maxHeld {
		s.flush()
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
	if s.file == nil && len(s.paragraph) == len(l.cells())+maxExtra+1 && s.paragraph.isList() {
		s.flush() // too long for a grid, so there is no need to wait
	}
}

// isTitleAfter reports whether l is unlike the row before it, in the way of a title.
func isTitleAfter(l, before *line) bool {
	if before.isProse {
		return l.isProse && len(l.fields) != len(before.fields)
	}
	return l.isProse || l.separator == 0 && before.separator == 0 && 2*l.width() < before.width() && !isListed(before)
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
	s.paragraph = nil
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
	joined := append(held, paragraph...)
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
	case held.height() == 0 || joined.height() <= width+maxExtra-1 || s.file != nil && paragraph.isProse():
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
	if t, isFound := rest.rectangle(); isFound {
		s.emit(t, nil)
		return
	}
	s.settle(rest)
}

// isListOf reports whether each row of b is to be read by itself.
func (s *scanner) isListOf(b block) bool {
	if s.file != nil && b.height() == b.width() && b.height() <= maxRow {
		return false // this is the only way for b to be one table
	}
	return b.isList() || s.listWidth > 0 && b.isGrouped() && b.height() != b.width() && 2*b.height() <= b.width()+maxExtra
}

// settle yields the tables of b, or why it is none. Mere titles yield nothing.
func (s *scanner) settle(b block) {
	if len(b) == 0 {
		return
	}
	if s.isListOf(b) {
		for _, l := range b {
			if l.kind == rowLine && (!l.isProse || isListed(l)) {
				s.emit(l.readAlone())
			}
		}
		s.listWidth = b.listWidth()
		return
	}
	t, mistake := b.square()
	if mistake != nil && b.isProse() {
		s.hasTitles = s.hasTitles || b.height() > 0 || slices.ContainsFunc(b, func(l *line) bool { return l.isProse })
		return
	}
	s.listWidth = 0
	s.emit(t, mistake)
}

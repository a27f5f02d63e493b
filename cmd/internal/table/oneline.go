package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// minSide is that of the smallest square on one line. Nine characters are a row.
	minSide = 4
	// maxRow is the most cells that are taken for a row of a grid in a stream. With
	// more, a line is a puzzle of 9 by 9 or larger, or was meant to be one.
	maxRow = 64
	// minRun characters without a gap may be a puzzle that lacks a few.
	minRun = 12
)

// OneLine returns a square on one line. cells are its texts row by row, with "" for a
// blank. There are commas between them unless each is one plain character.
func OneLine(cells []string) string {
	texts := cells
	if slices.ContainsFunc(cells, isWide) {
		texts = make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = cell
			if value, isBlank := ParseValue(cell); !isBlank {
				texts[i] = value.String() // so that "A" loses its quotes
			}
		}
	}
	needsCommas := slices.ContainsFunc(texts, isWide)
	var out strings.Builder
	out.Grow(len(texts))
	for i, text := range texts {
		if needsCommas && i > 0 {
			out.WriteByte(',')
		}
		switch {
		case text == "":
			out.WriteByte('.')
		case needsCommas && !isNumber(text) && strings.ContainsFunc(text, isSpecial):
			out.WriteString(`"` + strings.ReplaceAll(text, `"`, `""`) + `"`)
		default:
			out.WriteString(text)
		}
	}
	return out.String()
}

// isWide reports whether a cell cannot stand in a run of characters.
func isWide(text string) bool {
	if len(text) == 1 && isDigit(text[0]) {
		return false
	}
	return utf8.RuneCountInString(text) > 1 || strings.ContainsFunc(text, isSpecial)
}

// isSpecial reports whether r has a meaning of its own on a line.
func isSpecial(r rune) bool { return partsCells(r) || strings.ContainsRune("#%/:=()[]'`", r) }

// endsRun reports whether the byte c stands between a puzzle and the rest of its line.
func endsRun(c byte) bool {
	switch c {
	case ' ', '\t', ',', ';', '|', '"', '\'', ':', '=', '/', '[', ']':
		return true
	}
	return false
}

// A run is characters without a gap, which may be a square.
type run struct {
	field
	length int  // in characters
	isTame bool // it has no more values than a Sudoku of its size, unlike a word or a hash
	rival  bool // the line has another such run, which is not its solution
}

// isPuzzle reports whether r cannot well be a word or a path.
func (r run) isPuzzle() bool {
	return r.isTame && (r.length > maxRow || isSquare(r.length) || !hasWord(r.text))
}

// runIn returns the run of text that is most likely a puzzle, or one of length 0.
func runIn(text string) run {
	var best run
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && !endsRun(text[end]) {
			end++
		}
		if end-start >= minRun {
			if text[start] == '#' || text[start] == '%' { // a comment follows
				break
			}
			best = likelier(best, newRun(field{text[start:end], start, end}))
		}
		start = end
	}
	return best
}

func newRun(f field) run {
	r := run{field: f, length: utf8.RuneCountInString(f.text)}
	var isSeen [256]bool
	values := 0
	for _, c := range []byte(f.text) {
		if !isSeen[c] && c != '.' && c != '0' && c != '_' && c != '-' {
			values++
		}
		isSeen[c] = true
	}
	r.isTame = r.length > maxRow || values <= sideOf(r.length-1)+1
	return r
}

// likelier returns the run that is the puzzle, and not its id or its solution.
func likelier(a, b run) run {
	switch {
	case a.isTame && !b.isTame:
		return a
	case b.isTame && !a.isTame, b.length > a.length:
		return b
	case a.length > b.length, completes(b.text, a.text):
		return a
	case completes(a.text, b.text):
		b.rival = a.rival
		return b
	}
	a.rival = true
	return a
}

// completes reports whether solution has each value of puzzle in the same place.
func completes(solution, puzzle string) bool {
	for _, r := range puzzle {
		other, size := utf8.DecodeRuneInString(solution)
		solution = solution[size:]
		if r != other && !strings.ContainsRune(".0_-", r) {
			return false
		}
	}
	return true
}

// sideOf returns the side of the largest square that so many cells fill.
func sideOf(cells int) int { return int(math.Sqrt(float64(cells))) }

// isSquare reports whether so many cells are a square that may stand on one line.
func isSquare(cells int) bool {
	side := sideOf(cells)
	return side >= minSide && side*side == cells
}

// readRun returns the square that r, a part of l, spells.
func (l *line) readRun(r run) (*Table, *Mistake) {
	if !isSquare(r.length) {
		return nil, l.wrongLength(r.length, "character")
	}
	if r.rival {
		mistake := mistakef(l.number, "the line has two puzzles of %d characters, and neither is the solution of the other", r.length)
		return nil, mistake.withHint("give each its own line")
	}
	side := sideOf(r.length)
	t := &Table{Rows: side, Columns: side, Line: l.number}
	t.Cells = make([]Cell, 0, r.length-strings.Count(r.text, ".")-strings.Count(r.text, "0"))
	t.HasOtherBlank = strings.Contains(r.text, ".")
	if strings.Contains(r.text, "0") {
		t.ZeroLine = l.number
	}
	index := 0
	for i, c := range r.text {
		if c != '.' && c != '0' {
			_, size := utf8.DecodeRuneInString(r.text[i:])
			cell := field{r.text[i : i+size], r.start + i, r.start + i + size}
			if mistake := l.enter(t, index/side+1, index%side+1, cell); mistake != nil {
				return nil, mistake
			}
		}
		index++
	}
	return t, nil
}

// spread returns the cells of l if it is a square with gaps in it, or was meant as one.
// That takes many fields, or one for each row.
func (l *line) spread() []field {
	if l.isGrouped() && len(l.fields) > 1 {
		return characters(l.fields)
	}
	return l.fields
}

// holdsRun reports whether r is what matters in l, and not one of many cells.
func (l *line) holdsRun(r run) bool {
	if r.length == 0 || len(l.fields) >= minRun {
		return false
	}
	return len(l.fields) == 1 || r.isPuzzle() && !l.isGrouped()
}

// cells returns those of l as a square on one line, however many they are.
func (l *line) cells() []field {
	if r := runIn(l.text); l.holdsRun(r) {
		return characters([]field{r.field})
	}
	return l.spread()
}

// readAlone returns the square that l is by itself.
func (l *line) readAlone() (*Table, *Mistake) {
	if r := runIn(l.text); l.holdsRun(r) {
		return l.readRun(r)
	}
	cells := l.spread()
	switch {
	case len(cells) == 1:
		return nil, l.wrongLength(l.width(), "character")
	case l.badQuotes:
		return nil, l.strayQuote()
	case !isSquare(len(cells)):
		return nil, l.wrongLength(len(cells), "cell")
	}
	return l.readCells(cells)
}

// readCells returns the square that cells, which are those of l, fill.
func (l *line) readCells(cells []field) (*Table, *Mistake) {
	side := sideOf(len(cells))
	t := &Table{Rows: side, Columns: side, Line: l.number}
	for i, cell := range cells {
		if mistake := l.enter(t, i/side+1, i%side+1, cell); mistake != nil {
			return nil, mistake
		}
	}
	return t, nil
}

func (l *line) wrongLength(length int, unit string) *Mistake {
	mistake := mistakef(l.number, "the puzzle on this line has %s, which is no square of %d by %[2]d or more",
		count(length, unit), minSide)
	side := max(minSide, int(math.Round(math.Sqrt(float64(length)))))
	return mistake.withHint(fmt.Sprintf("%d by %[1]d takes %d; write . for a blank", side, side*side))
}

func (l *line) strayQuote() *Mistake {
	mistake := mistakef(l.number, "a quote in this row is not closed, or stands inside a cell")
	return mistake.withHint(`put the cell in quotes, and write "" for a quote in it`)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

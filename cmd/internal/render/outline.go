package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
)

// An Outline is a text for a screen that can fold lines and point to places. It has the
// sentences of the terminal's text, and is made by the same code.
//
// What a terminal shows by indentation is a depth here. While a line is put together, the
// user's own words stand between control characters, which they cannot hold themselves since
// they are made printable. So "\x01a\x05 is true" becomes the atom a and the words " is true".
type Outline struct {
	Lines []Line
	IsCut bool // some list lacks items

	places  []cite.Place // that the marks refer to by their index
	indents []int        // of the latest line and of those that it stands under
}

// A Line stands under the latest one with a lesser depth.
type Line struct {
	Kind  LineKind
	Depth int
	Cells [][]Piece // one, unless it is from a table
}

// A LineKind is the part that a line plays.
type LineKind string

// The kinds of line.
const (
	Sentence LineKind = "sentence"
	Topic    LineKind = "topic"  // it opens a section, and its first sentence says of what
	Step     LineKind = "step"   // it opens one application of an operator
	Header   LineKind = "header" // it names the columns of the rows that follow
	Row      LineKind = "row"
)

// A Piece is a part of a line.
type Piece struct {
	Kind  PieceKind
	Text  string
	Place cite.Place // of a [Pointer]
}

// A PieceKind says whose words a piece has. Its value is the character that opens its mark.
type PieceKind byte

// The kinds of piece.
const (
	Words   PieceKind = iota // ours
	Atom                     // a ground term, or a predicate
	Code                     // a statement, a ground rule or a literal
	Setting                  // a whole answer set
	Pointer                  // the name of a place
	endMark
)

// mark returns a printable text as a piece of an outline, if one is being made.
func (c cut) mark(kind PieceKind, text string) string {
	if c.outline == nil {
		return text
	}
	return string(rune(kind)) + text + string(rune(endMark))
}

// pointer returns a label that stands for a place.
func (c cut) pointer(at cite.Place, label string) string {
	if c.outline == nil {
		return label
	}
	c.outline.places = append(c.outline.places, at)
	return c.mark(Pointer, strconv.Itoa(len(c.outline.places)-1)+" "+label)
}

// addSentence undoes the line breaks that a terminal needs.
func (o *Outline) addSentence(kind LineKind, text string) {
	text = strings.ReplaceAll(strings.Trim(text, "\n"), "\n", " ")
	if text != "" {
		o.add(kind, indentOf(text), row{text})
	}
}

// tableIndent is that of each row in a terminal.
const tableIndent = 2

// addItems repeats a first cell that a terminal leaves empty for being the one above.
func (o *Outline) addItems(rows []row) {
	for i, cells := range rows {
		if cells[0] == "" && i > 0 {
			cells[0] = rows[i-1][0]
		}
		isEmpty := func(cell string) bool { return cell == "" }
		o.add(Sentence, tableIndent+indentOf(cells[0]), slices.DeleteFunc(slices.Clone(cells), isEmpty))
	}
}

func (o *Outline) addTable(rows []row) {
	o.add(Header, tableIndent, rows[0])
	for _, cells := range rows[1:] {
		o.add(Row, tableIndent, cells)
	}
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

func (o *Outline) add(kind LineKind, indent int, cells row) {
	depth, _ := slices.BinarySearch(o.indents, indent)
	o.indents = append(o.indents[:depth], indent)
	o.Lines = append(o.Lines, Line{kind, depth, cite.Each(cells, o.pieces)})
}

// omission matches the words that count what a list lacks.
var omission = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\.\.\. (and |\()\d+ more`) })

func (o *Outline) pieces(cell string) (pieces []Piece) {
	for rest := strings.TrimSpace(cell); rest != ""; {
		start := strings.IndexFunc(rest, func(r rune) bool { return r < rune(endMark) })
		if start < 0 {
			start = len(rest)
		}
		if start > 0 {
			o.IsCut = o.IsCut || omission().MatchString(rest[:start])
			pieces = append(pieces, Piece{Kind: Words, Text: rest[:start]})
			rest = rest[start:]
			continue
		}
		piece := Piece{Kind: PieceKind(rest[0])}
		piece.Text, rest, _ = strings.Cut(rest[1:], string(rune(endMark)))
		if piece.Kind == Pointer {
			index, label, _ := strings.Cut(piece.Text, " ")
			i, _ := strconv.Atoi(index) // pointer wrote it
			piece.Text = label
			piece.Place = o.places[i]
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// Package source holds program text, places in it, and messages about those places.
//
// A [File] is a text with a name, and a [Span] is a range of its bytes. A
// [Diagnostic] is a message about a span. It is data until [Diagnostic.Render] turns
// it into text:
//
//	birds.lp:1:22: error: syntax error: \+ is not an operator of this language
//	    1 | flies(X) :- bird(X), \+ penguin(X).
//	      |                      ^^ write not
//
// A span holds only offsets, since most are never shown. The first question for a
// line or a column indexes the file in one pass, and each later one is a binary search.
// The user's text passes through [Printable], so it cannot steer a terminal.
//
// Several goroutines may use one file at once.
package source

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// A File is a named program text whose lines end in "\n".
type File struct {
	Name string
	Text string
	// Atom is nil in a program. In a file of data, such as a table, it returns the
	// atom that the piece at a span stands for.
	Atom func(Span) string
	// Setting is set if the text is the value of a setting, after which a front end then names it.
	Setting Setting

	// The index, built when first needed:
	once        sync.Once
	lineStarts  []int        // the offset of each line
	checkpoints []checkpoint // in rising order
}

// A checkpoint saves counting characters from the start of a line, which in a
// generated file can be megabytes away.
type checkpoint struct {
	offset     int
	characters int // before offset
}

// checkpointGap characters are counted in about the time of the search for their
// checkpoint, and the checkpoints take a sixteenth of the room of the text.
const checkpointGap = 256

// NewFile returns a file that holds text, with its line ends made uniform.
func NewFile(name, text string) *File {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	return &File{Name: name, Text: text}
}

func (f *File) buildIndex() {
	f.lineStarts = []int{0}
	f.checkpoints = []checkpoint{{}}
	characters := 0
	for offset, r := range f.Text {
		if r == '\n' {
			f.lineStarts = append(f.lineStarts, offset+1)
		}
		if characters == len(f.checkpoints)*checkpointGap {
			f.checkpoints = append(f.checkpoints, checkpoint{offset, characters})
		}
		characters++
	}
}

// line returns the number of the line that holds offset, and where it starts.
func (f *File) line(offset int) (number, start int) {
	f.once.Do(f.buildIndex)
	number, _ = slices.BinarySearch(f.lineStarts, offset+1)
	return number, f.lineStarts[number-1]
}

// At returns the character at a line and a byte of it, which count from 1 as the readers of
// CSV and TOML have them. Past the end of the text it is empty.
func (f *File) At(line, column int) Span {
	f.once.Do(f.buildIndex)
	start := min(f.lineStarts[min(line, len(f.lineStarts))-1]+column-1, len(f.Text))
	_, size := utf8.DecodeRuneInString(f.Text[start:])
	return Span{File: f, Start: start, End: start + size}
}

// charactersBefore counts a byte that is not UTF-8 as one character.
func (f *File) charactersBefore(offset int) int {
	f.once.Do(f.buildIndex)
	next := sort.Search(len(f.checkpoints), func(i int) bool { return f.checkpoints[i].offset > offset })
	last := f.checkpoints[next-1]
	return last.characters + utf8.RuneCountInString(f.Text[last.offset:offset])
}

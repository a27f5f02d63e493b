// Package source holds program text, places in it, and messages about those
// places. A message is data until [Diagnostic.Render] turns it into text.
package source

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A File is a named program text whose lines end in "\n".
type File struct {
	Name string
	Text string

	once   sync.Once
	starts []int // offset of each line, built when first needed
}

// NewFile returns a file that holds text, with its line ends made uniform.
func NewFile(name, text string) *File {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return &File{Name: name, Text: strings.ReplaceAll(text, "\r", "\n")}
}

// Decode returns the file that data spells: UTF-8, or UTF-16 with a byte-order
// mark. Bytes that are not UTF-8 are kept, since they are harmless in comments.
func Decode(name string, data []byte) (*File, error) {
	if bytes.HasPrefix(data, []byte("%PDF-")) {
		return nil, errors.New("it is a PDF document; copy the program into a plain text file")
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is a binary file; save the program as plain text in UTF-8")
	}
	return NewFile(name, string(data)), nil
}

// line returns the number of the line that holds offset, and where it starts.
func (f *File) line(offset int) (number, start int) {
	f.once.Do(func() {
		f.starts = []int{0}
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.starts = append(f.starts, i+1)
			}
		}
	})
	number, _ = slices.BinarySearch(f.starts, offset+1)
	return number, f.starts[number-1]
}

// A Span is the bytes of File from Start up to End. The zero Span is no place.
type Span struct {
	File       *File
	Start, End int
}

// Where returns s. A syntax node that embeds a Span gains this method.
func (s Span) Where() Span { return s }

// Text returns what the user wrote at s.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Position returns the line and the column, in characters, at which s starts.
// Both count from 1, and are 0 for no place.
func (s Span) Position() (line, column int) {
	if s.File == nil {
		return 0, 0
	}
	line, start := s.File.line(s.Start)
	return line, len([]rune(s.File.Text[start:s.Start])) + 1
}

// Line returns the number of the line on which s starts, or 0 for no place.
func (s Span) Line() int {
	if s.File == nil {
		return 0
	}
	line, _ := s.File.line(s.Start)
	return line
}

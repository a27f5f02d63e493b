// Package source holds program text, places in it, and messages about those
// places. A message is data until [Diagnostic.Render] turns it into text.
package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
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

// Open reads the file at path, as [Read] does. Its error is the bare cause,
// without the path.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return nil, pathError.Err
	}
	defer func() { _ = file.Close() }()
	var size int64
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder; name the files in it")
	} else if err == nil {
		size = info.Size()
	}
	return read(path, file, size)
}

// Read returns the file that r spells: UTF-8, or UTF-16 with a byte-order mark.
// Bytes that are not UTF-8 are kept, since they are harmless in comments.
func Read(name string, r io.Reader) (*File, error) { return read(name, r, 0) }

// maxSize bounds a text, so that an endless stream cannot use up the memory.
const maxSize = 1 << 30

func read(name string, r io.Reader, size int64) (*File, error) {
	var text strings.Builder
	text.Grow(int(min(size, 64<<20)))
	r = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	for block := make([]byte, 4096); ; {
		n, err := r.Read(block)
		switch text.Write(block[:n]); {
		case strings.HasPrefix(text.String(), "%PDF-"):
			return nil, errors.New("it is a PDF document; copy the program into a plain text file")
		case strings.HasPrefix(text.String(), `{\rtf`):
			return nil, errors.New("it is rich text (RTF); save the program as plain text")
		case bytes.IndexByte(block[:n], 0) >= 0:
			return nil, errors.New("it is a binary file; save the program as plain text in UTF-8")
		case text.Len() > maxSize:
			return nil, errors.New("it is larger than 1 GiB")
		case err == io.EOF:
			return NewFile(name, text.String()), nil
		case err != nil:
			return nil, err
		}
	}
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

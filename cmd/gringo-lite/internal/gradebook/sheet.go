package gradebook

import (
	"encoding/csv"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// asDownloaded is the cure for whatever a spreadsheet has done to the file.
	asDownloaded  = "take Moodle's grading worksheet or Canvas's export, as it was downloaded"
	byteOrderMark = "\uFEFF"
)

// A sheet is a CSV file that knows where its cells lie, so that some can be replaced while
// all other bytes stay. Moodle takes even another line end within a comment for a change.
type sheet struct {
	text      string
	opening   string       // the byte-order mark that stood before text, if any
	file      *source.File // for messages
	separator rune
	rows      []row // without the empty ones
}

type row []cell

type cell struct {
	text       string // without its quotes and the space around it
	start, end int    // in the text of the sheet
	span       source.Span
}

func readSheet(path string) (*sheet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, source.Diagnostics{source.Unreadable(path, errors.Unwrap(err))}
	}
	s := &sheet{}
	s.text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), string(data)) // it replaces what it cannot decode
	if s.text != string(data) {
		s.opening = byteOrderMark
	}
	if strings.ContainsRune(s.text, 0) {
		return nil, source.Diagnostics{source.Unreadable(path, errors.New("it is not CSV")).WithHint(asDownloaded)}
	}
	s.file = source.NewFile(path, s.text)
	if !strings.Contains(s.text, "\n") {
		s.text = s.file.Text // its lines may end in carriage returns
	}
	heading, _, _ := strings.Cut(strings.TrimSpace(s.text), "\n")
	s.separator = slices.MaxFunc([]rune(",;\t"), func(a, b rune) int {
		return strings.Count(heading, string(a)) - strings.Count(heading, string(b))
	})
	return s, s.readRows()
}

func (s *sheet) readRows() error {
	lineStarts := []int{0}
	for _, line := range strings.SplitAfter(s.text, "\n") {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(strings.NewReader(s.text))
	reader.Comma = s.separator
	reader.FieldsPerRecord = -1
	for {
		texts, err := reader.Read()
		if syntax := new(csv.ParseError); errors.As(err, &syntax) {
			return mistake(s.file.At(syntax.StartLine, 1), "a quote in this row is not closed, or stands inside a cell")
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		r := make(row, len(texts))
		end := len(strings.TrimRight(s.text[:reader.InputOffset()], "\r\n"))
		for i, text := range slices.Backward(texts) {
			line, column := reader.FieldPos(i)
			r[i] = cell{text: strings.TrimSpace(text), start: lineStarts[line-1] + column - 1, end: end, span: s.file.At(line, column)}
			r[i].span.End = min(r[i].span.Start+end-r[i].start, len(s.file.Text))
			end = r[i].start - 1
			if !utf8.ValidString(text) {
				return mistake(r[i].span, "this cell is not UTF-8")
			}
		}
		if slices.ContainsFunc(r, func(c cell) bool { return c.text != "" }) {
			s.rows = append(s.rows, r)
		}
	}
}

// with returns the file with other texts in some cells, which are in its order.
func (s *sheet) with(cells []cell) string {
	var text strings.Builder
	text.WriteString(s.opening)
	done := 0
	for _, c := range cells {
		if strings.ContainsRune(c.text, s.separator) {
			c.text = `"` + c.text + `"`
		}
		text.WriteString(s.text[done:c.start] + c.text)
		done = c.end
	}
	return text.String() + s.text[done:]
}

// mistake returns an error that a fresh download would mend.
func mistake(at source.Span, format string, args ...any) error {
	return refusal(source.Errorf(at, format, args...).WithHint(asDownloaded))
}

func refusal(d source.Diagnostic) error { return source.Diagnostics{d.WithID("gradebook")} }

package engine

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// files are those of a request. They turn spans, which count bytes, into ranges.
type files struct {
	texts map[string]string // by name
	wide  map[*source.File][]wideCharacter
}

// A wideCharacter takes more bytes than code units of UTF-16.
type wideCharacter struct {
	end    int // the offset of the byte after it
	excess int // how many more bytes than code units there are up to there
}

func newFiles(list []protocol.File) files {
	f := files{texts: map[string]string{}, wide: map[*source.File][]wideCharacter{}}
	for _, file := range list {
		f.texts[file.Name] = file.Text
	}
	return f
}

func (f files) loader() parser.Loader { return session.Memory(f.texts) }

// rangeOf returns nil for a span in none of the files, such as one in a constant.
func (f files) rangeOf(span source.Span) *protocol.Range {
	if span.File == nil {
		return nil
	}
	if _, isOurs := f.texts[span.File.Name]; !isOurs {
		return nil
	}
	return &protocol.Range{
		File: span.File.Name,
		From: f.units(span.File, span.Start),
		To:   f.units(span.File, span.End),
		Line: span.Line(),
	}
}

// ranges returns those of the spans that have one, each once.
func (f files) ranges(spans []source.Span) (ranges []protocol.Range) {
	seen := map[protocol.Range]bool{}
	for _, span := range spans {
		if r := f.rangeOf(span); r != nil && !seen[*r] {
			seen[*r] = true
			ranges = append(ranges, *r)
		}
	}
	return ranges
}

// units returns how many code units stand before an offset.
func (f files) units(file *source.File, offset int) int {
	wide := f.wide[file]
	if wide == nil {
		wide = wideCharacters(file.Text)
		f.wide[file] = wide
	}
	after := sort.Search(len(wide), func(i int) bool { return wide[i].end > offset })
	return offset - wide[after-1].excess
}

// bytes returns how many stand before a cursor.
func (f files) bytes(at protocol.Cursor) int {
	units := utf16.Encode([]rune(f.texts[at.File]))
	return len(string(utf16.Decode(units[:min(max(at.Offset, 0), len(units))])))
}

// wideCharacters starts with one that stands for the start of the text.
func wideCharacters(text string) []wideCharacter {
	wide := []wideCharacter{{}}
	excess := 0
	for offset, r := range text {
		if size := utf8.RuneLen(r); size > 1 {
			excess += size - utf16.RuneLen(r)
			wide = append(wide, wideCharacter{offset + size, excess})
		}
	}
	return wide
}

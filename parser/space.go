package parser

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// skipSpace moves past white space, and past comments, which it records.
func (s *scanner) skipSpace() {
	for {
		switch c := s.peek(0); {
		case c == ' ' || '\t' <= c && c <= '\r':
			s.offset++
		case c == '%' || c == '#' && s.peek(1) == '!':
			length, closed := commentLength(s.file.Text[s.offset:])
			if !closed {
				return
			}
			comment := source.Span{File: s.file, Start: s.offset, End: s.offset + length}
			s.comments = append(s.comments, comment)
			s.offset = comment.End
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(s.file.Text[s.offset:])
			if !unicode.IsSpace(r) && !isInvisible(r) {
				return
			}
			s.offset += size
		default:
			return
		}
	}
}

// isInvisible holds for the zero-width spaces and soft hyphens of pasted text. Marks
// that turn the direction of the text are not let through, since they disguise it.
func isInvisible(r rune) bool {
	return unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Bidi_Control, r)
}

// commentLength returns the length of the comment that text starts with. Block
// comments nest, and inside one a lone % still hides the rest of its line.
func commentLength(text string) (length int, closed bool) {
	if !strings.HasPrefix(text, "%*") {
		return lineLength(text), true
	}
	depth := 0
	for length < len(text) {
		switch rest := text[length:]; {
		case strings.HasPrefix(rest, "%*"):
			depth++
			length += len("%*")
		case strings.HasPrefix(rest, "*%"):
			depth--
			length += len("*%")
		case rest[0] == '%':
			length += lineLength(rest)
		default:
			length++
		}
		if depth == 0 {
			return length, true
		}
	}
	return length, false
}

// isForeignComment reports whether text, which is no directive, opens a comment
// of another language.
func isForeignComment(text string) bool {
	return text[0] == '#' || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
}

func foreignCommentLength(text string) int {
	if !strings.HasPrefix(text, "/*") {
		return lineLength(text)
	}
	_, rest, _ := strings.Cut(text, "*/")
	return len(text) - len(rest)
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

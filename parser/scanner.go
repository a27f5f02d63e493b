package parser

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A scanner cuts a file into tokens. It never fails: see [invalidToken].
type scanner struct {
	file      *source.File
	offset    int             // of the next byte to read
	comments  []source.Span   // those before offset
	annotated int             // how many of these have been read as annotations, or passed over
	buffer    []lexer.Token   // the latest statement, whose room the next one takes
	done      <-chan struct{} // once it is closed, the text ends early
}

// pollEvery tokens or facts are scanned in a millisecond or so.
const pollEvery = 1 << 12

// isCancelled reports whether done is closed. It looks only if count, of what has
// been read so far, is a multiple of pollEvery.
func (s *scanner) isCancelled(count int) bool {
	if count%pollEvery != 0 {
		return false
	}
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// peek returns a byte that is yet to be read, or 0 beyond the end.
func (s *scanner) peek(ahead int) byte {
	if s.offset+ahead < len(s.file.Text) {
		return s.file.Text[s.offset+ahead]
	}
	return 0
}

// scan moves past the next token, and returns its type and where it starts.
func (s *scanner) scan() (lexer.TokenType, int) {
	s.skipSpace()
	start := s.offset
	switch c := s.peek(0); {
	case start == len(s.file.Text):
		return lexer.EOF, start
	case isDigit(c):
		return s.number(), start
	case isLetter(c) || c == '_' || c == '\'':
		return s.word(), start
	case c == '"':
		return s.quoted(), start
	case c == '#' && isLetter(s.peek(1)):
		s.keyword()
		return otherToken, start
	}
	if length := malformedLength(s.file.Text[start:]); length > 0 {
		s.offset += length
		return invalidToken, start
	}
	return s.punctuation(), start
}

// number takes letters too, for 0x1F. [parseNumber] rejects the wrong ones.
func (s *scanner) number() lexer.TokenType {
	for isDigit(s.peek(0)) || isLetter(s.peek(0)) {
		s.offset++
	}
	return numberToken
}

// word scans a name or a variable: the case of its first letter tells which.
func (s *scanner) word() lexer.TokenType {
	start := s.offset
	for s.peek(0) == '_' || s.peek(0) == '\'' {
		s.offset++
	}
	first := s.peek(0)
	for isWordByte(s.peek(0)) {
		s.offset++
	}
	switch text := s.file.Text[start:s.offset]; {
	case text == "not":
		return otherToken
	case text == "_" || 'A' <= first && first <= 'Z':
		return variableToken
	case isLetter(first):
		return nameToken
	}
	return invalidToken
}

// quoted scans a string. One that is not closed runs to the end of its line.
func (s *scanner) quoted() lexer.TokenType {
	s.offset++
	for s.offset < len(s.file.Text) && s.peek(0) != '\n' {
		c := s.peek(0)
		s.offset++
		if c == '"' {
			return stringToken
		}
		if c == '\\' && (s.peek(0) == '"' || s.peek(0) == '\\') {
			s.offset++
		}
	}
	return invalidToken
}

// showSignature is the one case in which clingo lets a name touch a keyword: #showp/1.
var showSignature = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^#show[_']*[a-z][\w']*\s*/\s*\w+\s*\.`)
})

// keyword scans a # and the letters after it.
func (s *scanner) keyword() {
	start := s.offset
	rest := s.file.Text[start:]
	if strings.HasPrefix(rest, "#show") && isLetter(s.peek(len("#show"))) && showSignature().MatchString(rest) {
		s.offset += len("#show")
		return
	}
	s.offset++
	for isLetter(s.peek(0)) {
		s.offset++
	}
	if s.file.Text[start:s.offset] == "#sum" && s.peek(0) == '+' {
		s.offset++
	}
}

func (s *scanner) punctuation() lexer.TokenType {
	rest := s.file.Text[s.offset:]
	switch rest[:min(2, len(rest))] {
	case ":-", ":~", "..", "**":
		s.offset += 2
		return otherToken
	case "<=", ">=", "!=", "==", "<>":
		s.offset += 2
		return relationToken
	}
	switch rest[0] {
	case '<', '>', '=':
		s.offset++
		return relationToken
	case '(', ')', '{', '}', '[', ']', ',', '.', ';', ':', '@',
		'+', '-', '*', '/', '\\', '&', '?', '^', '~', '|':
		s.offset++
		return otherToken
	}
	_, size := utf8.DecodeRuneInString(rest)
	s.offset += size
	return invalidToken
}

// curlyOpeners are the quotation marks with which a word processor starts a string.
const curlyOpeners = "“”„‘"

// malformedLength returns the length of the ill-formed comment, quotation or
// ellipsis that text starts with, or 0. As one token, its dots end no statement.
func malformedLength(text string) int {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case first == '%': // skipSpace stops only at a comment that is never closed
		return len(text)
	case strings.HasPrefix(text, "..."):
		return len("...")
	case isForeignComment(text):
		return foreignCommentLength(text)
	case size > 1 && strings.ContainsRune(curlyOpeners, first):
		inside := strings.IndexAny(text[size:], curlyOpeners+"’\"\n")
		if inside < 0 || text[size+inside] == '\n' {
			return 0
		}
		_, closer := utf8.DecodeRuneInString(text[size+inside:])
		return size + inside + closer
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool {
	const lowerCaseBit = 'a' - 'A'
	return 'a' <= c|lowerCaseBit && c|lowerCaseBit <= 'z'
}

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '\'' }

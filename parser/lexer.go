package parser

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	nameToken lexer.TokenType = iota + 1
	variableToken
	numberToken
	stringToken
	relationToken
	otherToken   // punctuation, "not" and #words: the grammar knows them by their text
	invalidToken // text that is no token; no statement with one in it parses
)

// tokenTypes tells participle the names that the grammar uses for tokens.
type tokenTypes struct{}

func (tokenTypes) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Name": nameToken, "Number": numberToken, "String": stringToken, "Relation": relationToken,
	}
}

func (tokenTypes) Lex(name string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return &tokenList{(&scanner{file: source.NewFile(name, string(text))}).statement()}, err
}

// tokenList feeds participle the tokens of one statement, the last being EOF.
type tokenList struct{ tokens []lexer.Token }

func (l *tokenList) Next() (lexer.Token, error) {
	next := l.tokens[0]
	l.tokens = l.tokens[1:]
	return next, nil
}

func peek(tokens []lexer.Token) *lexer.PeekingLexer {
	peeker, _ := lexer.Upgrade(&tokenList{tokens}) // a tokenList never fails
	return peeker
}

// A peekBuffer is [peek] for one statement after another. lexer.Upgrade grows a new
// slice token by token, so the longest one so far is filled again in place.
type peekBuffer struct {
	lexer  *lexer.PeekingLexer
	start  lexer.Checkpoint
	length int
}

func (b *peekBuffer) peek(tokens []lexer.Token) *lexer.PeekingLexer {
	if len(tokens) > b.length {
		b.lexer = peek(tokens)
		b.start = b.lexer.MakeCheckpoint()
		b.length = len(tokens)
		return b.lexer
	}
	b.lexer.LoadCheckpoint(b.start)
	copy(b.lexer.Range(0, lexer.RawCursor(len(tokens))), tokens)
	return b.lexer
}

// A scanner cuts a file into tokens. It never fails: see [invalidToken].
type scanner struct {
	file     *source.File
	offset   int
	comments []source.Span
	buffer   []lexer.Token
	done     <-chan struct{} // once it is closed, the text ends early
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

// maxTokens bounds a statement, since all of its tokens are held at once.
const maxTokens = 4_000_000

// statement returns the tokens of the next statement and an EOF. They are valid
// until the next call.
func (s *scanner) statement() []lexer.Token {
	tokens := s.buffer[:0]
	for last := "."; ; {
		kind, start := s.scan()
		if kind == lexer.EOF {
			break
		}
		text := s.file.Text[start:s.offset]
		tokens = append(tokens, lexer.Token{Type: kind, Value: text, Pos: lexer.Position{Offset: start}})
		if len(tokens) > maxTokens || s.isCancelled(len(tokens)) {
			s.offset = len(s.file.Text)
		}
		if kind == invalidToken && (strings.HasSuffix(strings.TrimSpace(text), ".") && text != "..." || len(tokens) == 1 && isForeignComment(text)) {
			break // it has swallowed the dot, or stands between two statements
		}
		if text == "." && last == "]" {
			break
		}
		if text == last {
			// "[...]" may follow the dot, and the dot of "1.5" ends nothing.
			decimal := len(tokens) > 1 && tokens[len(tokens)-2].Type == numberToken && isDigit(s.peek(0))
			if s.skipSpace(); last == "." && s.peek(0) == '[' {
				last = "]"
			} else if !decimal || s.isBareNumber() {
				break
			}
		}
	}
	end := s.offset
	if len(tokens) > 0 {
		end = endOf(tokens[len(tokens)-1])
	}
	tokens = append(tokens, lexer.EOFToken(lexer.Position{Offset: end}))
	s.buffer = tokens
	return tokens
}

// isBareNumber reports whether the digits ahead can open a statement, as those
// of "#const n=1.2{a;b}." do.
func (s *scanner) isBareNumber() bool {
	rest := strings.TrimLeft(s.file.Text[s.offset:], "0123456789 ")
	return rest != "" && strings.IndexByte("{#<>=!", rest[0]) >= 0
}

func endOf(token lexer.Token) int { return token.Pos.Offset + len(token.Value) }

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
		for isDigit(s.peek(0)) || isLetter(s.peek(0)) {
			s.offset++
		}
		return numberToken, start
	case isLetter(c) || c == '_' || c == '\'':
		return s.word(), start
	case c == '"':
		return s.quoted(), start
	case c == '#' && isLetter(s.peek(1)):
		for s.offset++; isLetter(s.peek(0)); {
			s.offset++
		}
		if s.file.Text[start:s.offset] == "#sum" && s.peek(0) == '+' {
			s.offset++
		}
		return otherToken, start
	}
	if length := strayLength(s.file.Text[start:]); length > 0 {
		s.offset += length
		return invalidToken, start
	}
	return s.punctuation(), start
}

// strayLength returns the length of the ill-formed comment, quotation or
// ellipsis that text starts with, or 0. As one token, its dots end no statement.
func strayLength(text string) int {
	switch first, size := utf8.DecodeRuneInString(text); {
	case first == '%': // skipSpace stops only at a comment that is never closed
		return len(text)
	case strings.HasPrefix(text, "..."):
		return len("...")
	case isForeignComment(text):
		end := "\n"
		if strings.HasPrefix(text, "/*") {
			end = "*/"
		}
		comment, _, _ := strings.Cut(text, end)
		return min(len(text), len(comment)+len(strings.TrimSpace(end)))
	case first == '“' || first == '”' || first == '„' || first == '‘':
		if end := strings.IndexAny(text[size:], "“”„‘’\"\n"); end >= 0 && text[size+end] != '\n' {
			_, closing := utf8.DecodeRuneInString(text[size+end:])
			return size + end + closing
		}
	}
	return 0
}

// isForeignComment reports whether text, which is no directive, opens a comment
// of another language.
func isForeignComment(text string) bool {
	return text[0] == '#' || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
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
	case '(', ')', ',', '.', ';', ':', '{', '}', '[', ']', '+', '-', '*', '/', '\\', '&', '?', '^', '~', '|', '@':
		s.offset++
		return otherToken
	}
	_, size := utf8.DecodeRuneInString(rest)
	s.offset += size
	return invalidToken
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
	for s.offset++; s.offset < len(s.file.Text) && s.peek(0) != '\n'; s.offset++ {
		if s.peek(0) == '"' {
			s.offset++
			return stringToken
		}
		if s.peek(0) == '\\' && (s.peek(1) == '"' || s.peek(1) == '\\') {
			s.offset++
		}
	}
	return invalidToken
}

// skipSpace moves past white space, and past comments, which it records.
func (s *scanner) skipSpace() {
	for {
		switch c := s.peek(0); {
		case c == ' ' || '\t' <= c && c <= '\r':
			s.offset++
		case c == '%' || c == '#' && s.peek(1) == '!':
			length := commentLength(s.file.Text[s.offset:])
			if length < 0 {
				return
			}
			s.comments = append(s.comments, source.Span{File: s.file, Start: s.offset, End: s.offset + length})
			s.offset += length
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(s.file.Text[s.offset:])
			if !isSpace(r) {
				return
			}
			s.offset += size
		default:
			return
		}
	}
}

// commentLength returns the length of the comment that text starts with, or -1
// if it is never closed. Block comments nest, and inside one a lone % still
// hides the rest of its line.
func commentLength(text string) int {
	depth := 0
	for i := 0; i < len(text); {
		switch {
		case strings.HasPrefix(text[i:], "%*"):
			depth, i = depth+1, i+2
		case strings.HasPrefix(text[i:], "*%"):
			depth, i = depth-1, i+2
		case text[i] == '%' || i == 0:
			line, _, _ := strings.Cut(text[i:], "\n")
			i += len(line)
		default:
			i++
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// isSpace includes the no-break and zero-width spaces of pasted text.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Bidi_Control, r)
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '\'' }

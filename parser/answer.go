package parser

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// ParseTerms parses ground terms that stand side by side, as the atoms of a
// printed answer do. Commas between them are allowed.
func ParseTerms(file *source.File) ([]*ast.Term, error) {
	s := scanner{file: file}
	return parseTerms(file, s.statement(), (*builder).value)
}

// ParsePatterns is like [ParseTerms] for a piece of a file, and also allows _ for any term.
func ParsePatterns(at source.Span) ([]*ast.Term, error) {
	return parseTerms(at.File, append(tokensAt(at), eofAt(at.End)), (*builder).pattern)
}

// tokensAt returns the tokens of a piece of a file, which may lie in a comment.
func tokensAt(at source.Span) (tokens []lexer.Token) {
	s := scanner{file: &source.File{Text: at.File.Text[:at.End]}, offset: at.Start}
	for kind, start := s.scan(); kind != lexer.EOF; kind, start = s.scan() {
		tokens = append(tokens, lexer.Token{Type: kind, Value: at.File.Text[start:s.offset], Pos: lexer.Position{Offset: start}})
	}
	return tokens
}

// A termCheck finishes a parsed term, and fails if that is not of the wanted kind.
type termCheck func(*builder, term) *ast.Term

// parseTerms parses tokens, which end in an EOF.
func parseTerms(file *source.File, tokens []lexer.Token, check termCheck) ([]*ast.Term, error) {
	var terms []*ast.Term
	for !tokens[0].EOF() {
		length := termLength(tokens)
		t, err := parseOneTerm(file, tokens[:length], check)
		if err != nil {
			return nil, err
		}
		terms = append(terms, t)
		tokens = tokens[length:]
		for tokens[0].Value == "," {
			tokens = tokens[1:]
		}
	}
	return terms, nil
}

// termLength returns how many of tokens, which end in an EOF, belong to the first term.
func termLength(tokens []lexer.Token) int {
	depth := 0
	for i := 1; ; i++ {
		switch tokens[i-1].Value {
		case "(":
			depth++
		case ")":
			depth--
		}
		if tokens[i].EOF() {
			return i
		}
		if depth <= 0 && (tokens[i].Value == "," || startsAnother(tokens, i)) {
			return i
		}
	}
}

// startsAnother reports whether tokens[i] follows a whole term after a space.
func startsAnother(tokens []lexer.Token, i int) bool {
	before := tokens[i-1]
	token := tokens[i]
	if endOf(before) == token.Pos.Offset || isOperator(before) || !startsTerm(token) {
		return false
	}
	// An answer prints "a -b" for two atoms, so a sign starts one if it is glued to the name.
	return token.Value != "-" || endOf(token) == tokens[i+1].Pos.Offset
}

// parseOneTerm parses all of tokens as one term.
func parseOneTerm(file *source.File, tokens []lexer.Token, check termCheck) (*ast.Term, error) {
	end := eofAt(endOf(tokens[len(tokens)-1]))
	tokens = slices.Concat(tokens, []lexer.Token{end})
	p := termParser{tokens: peek(tokens)}
	parsed := p.term()
	if !p.tokens.Peek().EOF() {
		p.failAtNext()
	}
	if p.err != nil {
		return nil, source.Diagnostics{mistake{file, tokens}.inTerm(p.err)}
	}
	b := builder{file: file}
	value := check(&b, parsed)
	if b.err != nil {
		return nil, source.Diagnostics{*b.err}
	}
	return value, nil
}

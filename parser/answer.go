package parser

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// ParseTerms parses ground terms that stand side by side, as the atoms of a
// printed answer do. Commas between them are allowed.
func ParseTerms(file *source.File) ([]*ast.Term, error) {
	s, b := scanner{file: file}, builder{file: file}
	tokens := s.statement()
	// An answer prints "a -b" for two atoms, so a sign glued to a name starts one.
	var terms []*ast.Term
	for start, depth, i := 0, 0, 1; i < len(tokens) && b.err == nil; i++ {
		depth += strings.Count("(", tokens[i-1].Value) - strings.Count(")", tokens[i-1].Value)
		if !tokens[i].EOF() && (depth > 0 || tokens[i].Value != "," && !startsAnother(tokens, i)) {
			continue
		}
		piece := slices.Concat(tokens[start:i], []lexer.Token{lexer.EOFToken(lexer.Position{Offset: endOf(tokens[i-1])})})
		if start = i; tokens[i].Value == "," {
			start++
		}
		if len(piece) > 1 {
			terms = append(terms, b.wholeTerm(piece))
		}
	}
	if b.err != nil {
		return nil, source.Diagnostics{*b.err}
	}
	return terms, nil
}

// startsAnother reports whether tokens[i] follows a whole term after a space.
func startsAnother(tokens []lexer.Token, i int) bool {
	before, token := tokens[i-1], tokens[i]
	return endOf(before) < token.Pos.Offset && startsTerm(token) && precedence(before.Value) == 0 &&
		(token.Value != "-" || endOf(token) == tokens[i+1].Pos.Offset)
}

func (b *builder) wholeTerm(tokens []lexer.Token) *ast.Term {
	p := termParser{tokens: peek(tokens)}
	t := p.binary(0)
	if next := p.tokens.Peek(); !next.EOF() {
		p.fail(next, "")
	}
	if p.err != nil {
		b.fail(mistake{b.file, tokens}.inTerm(p.err))
		return nil
	}
	return b.value(t)
}

package parser

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxDepth bounds the tree of a term, and so the recursion of every stage.
const maxDepth = 10_000

// term is a [*ast.Term] whose spans do not name their file yet. participle
// wants an interface for a production that has its own parser.
type term interface{ Where() source.Span }

// A tokenError blames one token. Without a message it is merely unexpected.
type tokenError struct {
	token   lexer.Token
	message string
}

func (e *tokenError) Error() string { return e.message }

// parseTerm parses by precedence climbing: as nine levels of struct tags, terms
// took five times as long.
func parseTerm(tokens *lexer.PeekingLexer) (term, error) {
	p := termParser{tokens: tokens}
	if !p.atTerm() {
		return nil, participle.NextMatch
	}
	t := p.binary(0)
	if p.err != nil {
		return nil, p.err
	}
	return t, nil
}

// After its first error a termParser consumes nothing, so that it unwinds.
type termParser struct {
	tokens *lexer.PeekingLexer
	end    int // of the last token consumed
	depth  int
	err    *tokenError
}

func (p *termParser) fail(token *lexer.Token, message string) {
	if p.err == nil {
		p.err = &tokenError{*token, message}
	}
}

func (p *termParser) accept(text string) bool {
	if p.err != nil || p.tokens.Peek().Value != text {
		return false
	}
	p.end = endOf(*p.tokens.Next())
	return true
}

func (p *termParser) expect(text string) {
	if !p.accept(text) {
		p.fail(p.tokens.Peek(), "")
	}
}

func (p *termParser) atTerm() bool { return p.err == nil && startsTerm(*p.tokens.Peek()) }

func startsTerm(token lexer.Token) bool {
	switch token.Value {
	case "(", "|", "-", "~", "#inf", "#infimum", "#sup", "#supremum":
		return true
	}
	return nameToken <= token.Type && token.Type <= stringToken
}

// node gives t the span from start to the last token consumed.
func (p *termParser) node(start int, t ast.Term) *ast.Term {
	t.Span = source.Span{Start: start, End: p.end}
	return &t
}

func (p *termParser) descend() {
	if p.depth++; p.depth > maxDepth {
		p.fail(p.tokens.Peek(), fmt.Sprintf("this term is nested more than %d deep", maxDepth))
	}
}

// precedence is 0 for a token that is no binary operator.
func precedence(text string) int {
	switch text {
	case "..":
		return 1
	case "^":
		return 2
	case "?":
		return 3
	case "&":
		return 4
	case "+", "-":
		return 5
	case "*", "/", `\`:
		return 6
	case "**":
		return 7
	}
	return 0
}

// binary parses a term whose operators all bind tighter than above.
func (p *termParser) binary(above int) *ast.Term {
	start, depth := p.tokens.Peek().Pos.Offset, p.depth
	left := p.unary()
	for {
		text := p.tokens.Peek().Value
		level := precedence(text)
		if level <= above || !p.accept(text) {
			p.depth = depth
			return left
		}
		t := ast.Term{Kind: ast.Binary, Operator: ast.Operator(text[0])}
		switch text {
		case "..":
			t = ast.Term{Kind: ast.Interval}
		case "**": // the one operator that groups to the right
			t.Operator, level = ast.Power, level-1
		}
		t.Args = []*ast.Term{left, p.binary(level)}
		left = p.node(start, t)
		p.descend()
	}
}

func (p *termParser) unary() *ast.Term {
	p.descend()
	token := p.tokens.Peek()
	start := token.Pos.Offset
	if !p.atTerm() {
		p.fail(token, "")
		return &ast.Term{}
	}
	p.accept(token.Value)
	switch token.Type {
	case numberToken:
		return p.number(start, token, 1)
	case stringToken:
		text, problem := unquote(token.Value)
		if problem != "" {
			p.fail(token, problem)
		}
		return p.node(start, ast.Term{Kind: ast.String, Name: text})
	case variableToken:
		return p.node(start, ast.Term{Kind: ast.Variable, Name: token.Value})
	case nameToken:
		if p.accept("(") {
			return p.arguments(start, token.Value)
		}
		return p.node(start, ast.Term{Kind: ast.Function, Name: token.Value})
	}
	switch token.Value {
	case "(":
		return p.arguments(start, "")
	case "|":
		alternatives := []*ast.Term{p.binary(0)}
		for p.accept(";") {
			alternatives = append(alternatives, p.binary(0))
		}
		p.expect("|")
		return p.node(start, ast.Term{Kind: ast.Unary, Operator: ast.Absolute, Args: []*ast.Term{p.pool(start, "", alternatives)}})
	case "-", "~":
		// The sign joins the number, since the least integer has no positive twin.
		if next := p.tokens.Peek(); token.Value == "-" && next.Type == numberToken && p.accept(next.Value) {
			return p.number(start, next, -1)
		}
		return p.node(start, ast.Term{Kind: ast.Unary, Operator: ast.Operator(token.Value[0]), Args: []*ast.Term{p.unary()}})
	case "#inf", "#infimum":
		return p.node(start, ast.Term{Kind: ast.Infimum})
	}
	return p.node(start, ast.Term{Kind: ast.Supremum})
}

func (p *termParser) number(start int, token *lexer.Token, sign int64) *ast.Term {
	value, problem := parseNumber(token.Value, sign)
	if problem != "" {
		p.fail(token, problem)
	}
	return p.node(start, ast.Term{Kind: ast.Number, Value: value})
}

// arguments parses what follows "name(", or just "(" for a tuple.
func (p *termParser) arguments(start int, name string) *ast.Term {
	var alternatives []*ast.Term
	for more := true; more; more = p.accept(";") {
		var args []*ast.Term
		comma := name == "" && !p.atTerm() && p.accept(",")
		for more := !comma && p.atTerm(); more; more = comma && (name != "" || p.atTerm()) {
			args = append(args, p.binary(0))
			comma = p.accept(",")
		}
		if name == "" && len(args) == 1 && !comma {
			alternatives = append(alternatives, args[0])
			continue
		}
		function := p.node(start, ast.Term{Kind: ast.Function, Name: name, Args: args})
		function.End = endOf(*p.tokens.Peek())
		alternatives = append(alternatives, function)
	}
	p.expect(")")
	return p.pool(start, name, alternatives)
}

func (p *termParser) pool(start int, name string, alternatives []*ast.Term) *ast.Term {
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	return p.node(start, ast.Term{Kind: ast.Pool, Name: name, Args: alternatives})
}

// parseNumber returns sign times the number token text, or what is wrong with it.
func parseNumber(text string, sign int64) (value int32, problem string) {
	digits, base := text, 10
	if len(text) > 1 && text[0] == '0' {
		digits, base = text[2:], map[byte]int{'x': 16, 'o': 8, 'b': 2}[text[1]]
		if isDigit(text[1]) {
			return 0, "a number cannot start with 0"
		}
	}
	magnitude, err := strconv.ParseInt(digits, base, 64)
	switch n := sign * magnitude; {
	case n < math.MinInt32 || n > math.MaxInt32:
		return 0, fmt.Sprintf("the number %s does not fit in 32 bits", source.Shorten(text, 40))
	case base == 0 || err != nil:
		return 0, fmt.Sprintf("%s is neither a number nor a name, which starts with a letter", source.Shorten(text, 40))
	default:
		return int32(n), ""
	}
}

// unquote returns the text of a string token, or what is wrong with it.
func unquote(token string) (text, problem string) {
	text = token[1 : len(token)-1]
	if !utf8.ValidString(text) {
		return "", "this string is not UTF-8; save the file as UTF-8"
	}
	if !strings.Contains(text, `\`) {
		return text, ""
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			if c = text[i]; c == 'n' {
				c = '\n'
			} else if c != '\\' && c != '"' {
				return "", `a string knows only the escapes \n, \" and \\`
			}
		}
		out.WriteByte(c)
	}
	return out.String(), ""
}

package parser

import (
	"errors"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A mistake is a statement that does not parse. The grammar tells only at which
// token it gave up. The methods here look around that token, by its index i, and
// word the likeliest cause.
type mistake struct {
	file   *source.File
	tokens []lexer.Token // the last is an EOF
}

// token returns token i, or an empty token if there is none.
func (m mistake) token(i int) lexer.Token {
	if i < 0 || i >= len(m.tokens) {
		return lexer.Token{}
	}
	return m.tokens[i]
}

func (m mistake) text(i int) string { return m.token(i).Value }

func (m mistake) span(i int) source.Span { return spanOf(m.file, m.tokens[i]) }

// after returns the empty span at the end of token i.
func (m mistake) after(i int) source.Span {
	end := endOf(m.tokens[i])
	return source.Span{File: m.file, Start: end, End: end}
}

func (m mistake) index(token lexer.Token) int {
	return slices.IndexFunc(m.tokens, func(t lexer.Token) bool { return t.Pos.Offset >= token.Pos.Offset })
}

// endsTerm reports whether token i can be the last of a term.
func (m mistake) endsTerm(i int) bool { return m.text(i) == ")" || isOperand(m.token(i)) }

// openBrackets returns the indices of the brackets that are open before token i, the
// outermost first.
func (m mistake) openBrackets(i int) (open []int) {
	for j, token := range m.tokens[:i] {
		switch token.Value {
		case "(", "{", "[":
			open = append(open, j)
		case ")", "}", "]":
			open = open[:max(0, len(open)-1)]
		}
	}
	return open
}

// isBalanced reports whether each bracket of the statement has its partner.
func (m mistake) isBalanced() bool {
	closerOf := map[string]string{"(": ")", "{": "}", "[": "]"}
	var awaited []string
	for _, token := range m.tokens {
		switch token.Value {
		case "(", "{", "[":
			awaited = append(awaited, closerOf[token.Value])
		case ")", "}", "]":
			last := len(awaited) - 1
			if last < 0 || awaited[last] != token.Value {
				return false
			}
			awaited = awaited[:last]
		}
	}
	return len(awaited) == 0
}

// inStatement words err, which grammar has given for the statement.
func (m mistake) inStatement(err error, grammar *participle.Parser[statement]) source.Diagnostic {
	blamed, found := blamedToken(err)
	if !found { // participle has no other reason to give up
		return errorf(source.IDLimit, m.span(0), "this statement has a list of more than %d parts", participle.MaxIterations)
	}
	i := m.index(blamed.token)
	if feature := m.unsupported(i); feature != "" {
		d := errorf(source.IDUnsupported, m.span(i), "%s are not supported", feature)
		return d.WithHint("use clingo for this program")
	}
	if blamed.flaw != nil {
		return blamed.flaw.at(m.span(i))
	}
	// Before the missing dot, since a long comparison often goes on in the next line.
	if d, found := m.misplacedAggregate(i); found {
		return d
	}
	if d, found := m.unfinished(i, grammar); found {
		return d
	}
	return m.unexpected(i)
}

// inTerm words err for tokens that are to be one term.
func (m mistake) inTerm(err *tokenError) source.Diagnostic {
	i := m.index(err.token)
	if err.flaw != nil {
		return err.flaw.at(m.span(i))
	}
	return m.unexpected(i)
}

func blamedToken(err error) (*tokenError, bool) {
	var ours *tokenError
	if errors.As(err, &ours) {
		return ours, true
	}
	var unexpected *participle.UnexpectedTokenError
	if errors.As(err, &unexpected) {
		return &tokenError{token: unexpected.Unexpected}, true
	}
	return nil, false
}

// unsupported names what clingo would read at token i, if it is left out here.
func (m mistake) unsupported(i int) string {
	next := m.token(i + 1)
	switch text := m.text(i); {
	case text == "#script":
		return "scripts (#script)"
	case text == "#edge":
		return "acyclicity constraints (#edge)"
	case text == "#theory":
		return "theory definitions (#theory)"
	case text == "&" && next.Type == nameToken && m.text(i-1) != "&" && m.text(i-1) != "}":
		return "theory atoms (&" + next.Value + ")"
	case text == "@" && next.Type == nameToken:
		return "calls of script functions (@" + next.Value + ")"
	}
	return ""
}

// unfinished blames a missing weight, or a missing dot if one at the end of a line
// before token i would make a good statement.
func (m mistake) unfinished(i int, grammar *participle.Parser[statement]) (source.Diagnostic, bool) {
	if i == 0 || m.tokens[i].Type == invalidToken {
		return source.Diagnostic{}, false
	}
	if m.text(0) == ":~" && m.text(i-1) == "." {
		d := syntaxErrorf(m.after(i-1), "this weak constraint has no weight")
		return d.WithHint("add [weight@priority]"), true
	}
	cuts := []int{m.lineStart(i)}
	if m.tokens[i].EOF() {
		cuts = []int{i, m.lineStart(i)}
	}
	for _, cut := range cuts {
		if cut > 0 && parsesWithDot(m.tokens[:cut], grammar) {
			d := syntaxErrorf(m.after(cut-1), "this statement does not end in a dot")
			return d.WithHint("add a dot here, or a comma if it goes on").WithFix(d.Span, "."), true
		}
	}
	return source.Diagnostic{}, false
}

func parsesWithDot(tokens []lexer.Token, grammar *participle.Parser[statement]) bool {
	dot := lexer.Token{Type: otherToken, Value: "."}
	closed := slices.Concat(tokens, []lexer.Token{dot, eofAt(0)})
	_, err := grammar.ParseFromLexer(peek(closed))
	return err == nil
}

// lineStart returns the first token on the line of token i.
func (m mistake) lineStart(i int) int {
	line := m.span(i).Line()
	for i > 0 && m.span(i-1).Line() == line {
		i--
	}
	return i
}

// unexpected blames token i itself.
func (m mistake) unexpected(i int) source.Diagnostic {
	token := m.tokens[i]
	if token.Type == invalidToken && token.Value != "!" { // "!" has hints as an operator
		return invalid(m.span(i))
	}
	if d, found := m.foreignOperator(i); found {
		return d
	}
	quoted := source.Brief(strings.Trim(token.Value, `"`))
	d := syntaxErrorf(m.span(i), `unexpected "%s"`, quoted)
	d.Parts.Cause = nil // the token says all
	if token.EOF() {
		d = syntaxErrorf(m.span(i), "the text ends too early")
	}
	return m.withHint(d, i)
}

package parser

import (
	"errors"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// unsupported names the features of clingo that a directive belongs to.
var unsupported = map[string]string{
	"#script": "scripts (#script)", "#edge": "acyclicity constraints (#edge)", "#theory": "theory definitions (#theory)",
}

// A mistake is a statement that does not parse. Its methods word the cause.
type mistake struct {
	file   *source.File
	tokens []lexer.Token
}

func (m mistake) span(i int) source.Span {
	return source.Span{File: m.file, Start: m.tokens[i].Pos.Offset, End: endOf(m.tokens[i])}
}

func (m mistake) index(token lexer.Token) int {
	return slices.IndexFunc(m.tokens, func(t lexer.Token) bool { return t.Pos.Offset >= token.Pos.Offset })
}

func (m mistake) inStatement(err error, grammar *participle.Parser[statement]) source.Diagnostic {
	var inTerm *tokenError
	var unexpected *participle.UnexpectedTokenError
	switch {
	case errors.As(err, &inTerm):
	case errors.As(err, &unexpected):
		inTerm = &tokenError{token: unexpected.Unexpected}
	default:
		return source.Errorf(m.span(0), "this statement has a list of more than %d parts", participle.MaxIterations)
	}
	i := m.index(inTerm.token)
	if i >= maxTokens {
		return source.Errorf(m.span(0), "this statement has more than %d tokens", maxTokens)
	}
	if feature := m.feature(i); feature != "" {
		return source.Errorf(m.span(i), "%s are not supported", feature).WithHint("use clingo for this program")
	}
	if d, found := m.unfinished(i, grammar); found && inTerm.message == "" {
		return d
	}
	return m.inTerm(inTerm)
}

// feature names what clingo would read at token i, if it is left out here.
func (m mistake) feature(i int) string {
	switch text := m.tokens[i].Value; {
	case text == "&" && m.tokens[i+1].Type == nameToken && (i == 0 || m.tokens[i-1].Value != "&"):
		return "theory atoms (&" + m.tokens[i+1].Value + ")"
	case text == "@" && m.tokens[i+1].Type == nameToken:
		return "calls of script functions (@" + m.tokens[i+1].Value + ")"
	case text == "<" && m.tokens[0].Value == "#include":
		return "built-in includes (#include <...>)"
	default:
		return unsupported[text]
	}
}

// unfinished blames a missing dot or weight if token i could open a statement.
func (m mistake) unfinished(i int, grammar *participle.Parser[statement]) (source.Diagnostic, bool) {
	if i == 0 || m.tokens[i].Type == invalidToken {
		return source.Diagnostic{}, false
	}
	end := source.Span{File: m.file, Start: endOf(m.tokens[i-1]), End: endOf(m.tokens[i-1])}
	if m.tokens[0].Value == ":~" && m.tokens[i-1].Value == "." {
		return source.Errorf(end, "syntax error: this weak constraint has no weight").WithHint("add [weight@priority]"), true
	}
	for _, cut := range []int{i, m.lineStart(i)} {
		end.Start, end.End = endOf(m.tokens[max(cut-1, 0)]), endOf(m.tokens[max(cut-1, 0)])
		if cut == 0 || !m.tokens[cut].EOF() && m.span(cut).Line() == end.Line() {
			continue
		}
		closed := slices.Concat(m.tokens[:cut], []lexer.Token{{Type: otherToken, Value: "."}, lexer.EOFToken(lexer.Position{})})
		if _, err := grammar.ParseFromLexer(peek(closed)); err == nil {
			return source.Errorf(end, "syntax error: this statement does not end in a dot").
				WithHint("add a dot here, or a comma if it goes on"), true
		}
	}
	return source.Diagnostic{}, false
}

// lineStart returns the first token on the line of token i.
func (m mistake) lineStart(i int) int {
	for line := m.span(i).Line(); i > 0 && m.span(i-1).Line() == line; {
		i--
	}
	return i
}

func (m mistake) inTerm(err *tokenError) source.Diagnostic {
	i := m.index(err.token)
	token, at := m.tokens[i], m.span(i)
	switch {
	case err.message != "":
		return source.Errorf(at, "%s", err.message)
	case token.Type == invalidToken && token.Value != "!":
		return invalid(at)
	}
	if d, found := m.foreignOperator(i); found {
		return d
	}
	d := source.Errorf(at, "syntax error: unexpected %s", `"`+source.Shorten(strings.Trim(token.Value, `"`), 40)+`"`)
	if token.EOF() {
		d.Message = "syntax error: the text ends too early"
	}
	d.Hint = m.hint(i)
	return d
}

// foreignOperator blames one of these that holds token i or ends just before it.
func (m mistake) foreignOperator(i int) (source.Diagnostic, bool) {
	for j := max(0, i-2); j <= i; j++ {
		for _, operator := range foreign {
			at := m.span(j)
			if at.End = at.Start + len(operator.text); strings.HasPrefix(m.file.Text[at.Start:], operator.text) && at.End >= m.span(max(0, i-1)).End {
				return source.Errorf(at, "syntax error: %s is not an operator of this language", operator.text).
					WithHint("write %s", operator.replacement), true
			}
		}
	}
	return source.Diagnostic{}, false
}

package parser

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const lowerCaseHint = "a predicate's name starts with a lower-case letter"

// pasted gives the replacement for characters that slides and papers use.
var pasted = map[rune]string{
	'“': `"`, '”': `"`, '„': `"`, '″': `"`, '‘': "'", '’': "'", '′': "'", '´': "'",
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '×': "*", '∗': "*", '÷': "/", '…': "..",
	'≠': "!=", '≤': "<=", '≥': ">=", '←': ":-", '⟵': ":-", '⇐': ":-", '∧': ",", '∨': ";", '∣': "|",
	'¬': "not (or - for classical negation)", '∼': "not", '⊥': "#false", '⊤': "#true",
}

// foreign gives the replacement for the operators of Prolog and other languages.
var foreign = []struct{ text, replacement string }{
	{`\+`, "not"}, {`\==`, "!="}, {`\=`, "!="}, {`=\=`, "!="}, {"=:=", "="}, {"=<", "<="}, {"=>", ">="}, {"//", "/"},
}

// unsupported names the features of clingo that a directive belongs to.
var unsupported = map[string]string{
	"#script": "scripts (#script)", "#edge": "acyclicity constraints (#edge)", "#theory": "theory definitions (#theory)",
}

var directives = strings.Fields(`#const #show #defined #external #include #program #project #heuristic #minimize
	#maximize #minimise #maximise #count #sum #sum+ #min #max #true #false #inf #sup #infimum #supremum`)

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

func (m mistake) inStatement(err error) source.Diagnostic {
	var inTerm *tokenError
	var unexpected *participle.UnexpectedTokenError
	switch {
	case errors.As(err, &inTerm):
	case errors.As(err, &unexpected):
		inTerm = &tokenError{token: unexpected.Unexpected}
	default:
		return source.Errorf(m.span(0), "this statement has more than %d parts", participle.MaxIterations)
	}
	i := m.index(inTerm.token)
	if feature := m.feature(i); feature != "" {
		return source.Errorf(m.span(i), "%s are not supported", feature).WithHint("use clingo for this program")
	}
	if d, found := m.unfinished(i); found && inTerm.message == "" {
		return d
	}
	return m.inTerm(inTerm)
}

// feature names what clingo would read at token i, if it is left out here.
func (m mistake) feature(i int) string {
	switch text := m.tokens[i].Value; {
	case text == "&" && m.tokens[i+1].Type == nameToken:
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
func (m mistake) unfinished(i int) (source.Diagnostic, bool) {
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
		closed := append(m.tokens[:cut:cut], lexer.Token{Type: otherToken, Value: "."}, lexer.EOFToken(lexer.Position{}))
		if _, err := grammar().ParseFromLexer(peek(closed)); err == nil {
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
	if err.message != "" {
		return source.Errorf(at, "%s", err.message)
	}
	if token.Type == invalidToken {
		return invalid(at)
	}
	for _, start := range []int{m.span(max(i-1, 0)).Start, at.Start} {
		for _, operator := range foreign {
			if strings.HasPrefix(m.file.Text[start:], operator.text) && start+len(operator.text) > at.Start {
				at.Start, at.End = start, start+len(operator.text)
				return source.Errorf(at, "syntax error: %s is not an operator of this language", operator.text).
					WithHint("write %s", operator.replacement)
			}
		}
	}
	d := source.Errorf(at, "syntax error: unexpected %s", `"`+source.Shorten(strings.Trim(token.Value, `"`), 40)+`"`)
	if token.EOF() {
		d.Message = "syntax error: the text ends too early"
	}
	d.Hint = m.hint(i)
	return d
}

func (m mistake) hint(i int) string {
	text, before, open := m.tokens[i].Value, m.tokens[max(i-1, 0)], m.openBracket(i)
	switch {
	case text == "is":
		return "write = for Prolog's is"
	case text == "mod":
		return `write \ for the remainder`
	case text == "not" && before.Value == "not":
		return "not can stand at most twice"
	case text == "(" && before.Type == variableToken:
		return lowerCaseHint
	case text == "[":
		return "there are no lists; write a tuple, such as (a,b)"
	case text == "," && open == "{":
		return "elements are separated by ;"
	case text == "." && m.tokens[i+1].Type == numberToken:
		return "numbers are integers"
	case (text == "." || text == ":-" || text == "") && open != "":
		return "a " + open + " is still open"
	case strings.HasPrefix(text, "#") && !slices.Contains(directives, text):
		if directive, found := source.Nearest(text, directives); found {
			return "did you mean " + directive + "?"
		}
	}
	return ""
}

// openBracket returns the innermost bracket that is open at token i.
func (m mistake) openBracket(i int) string {
	open := []string{""}
	for _, token := range m.tokens[:i] {
		switch token.Value {
		case "(", "{", "[":
			open = append(open, token.Value)
		case ")", "}", "]":
			open = open[:max(1, len(open)-1)]
		}
	}
	return open[len(open)-1]
}

// invalid words the error for text that is no token.
func invalid(at source.Span) source.Diagnostic {
	r, size := utf8.DecodeRuneInString(at.Text())
	switch {
	case r == '%':
		at.End = at.Start + len("%*")
		return source.Errorf(at, "syntax error: %%* opens a block comment that is never closed").
			WithHint("close it with *%%, or write %% * for a line comment")
	case r == '"':
		hint := `add a " on this line`
		if strings.ContainsAny(at.Text(), "“”") {
			hint = `write " for the curly quote`
		}
		return source.Errorf(at, "syntax error: this string is not closed").WithHint("%s", hint)
	case r == '_' || r == '\'':
		return source.Errorf(at, "syntax error: a name needs a letter after its leading _ or '").WithHint(`strings stand between "`)
	case r == utf8.RuneError && size == 1:
		return source.Errorf(at, "syntax error: this byte is not UTF-8").WithHint("retype it, or save the file as UTF-8")
	}
	d := source.Errorf(at, "syntax error: unexpected character %c (%U %s)", r, r, strings.ToLower(runenames.Name(r)))
	plain := norm.NFKC.String(string(r)) // takes ligatures and full-width forms apart
	switch {
	case pasted[r] != "":
		return d.WithHint("write %s", pasted[r])
	case r >= utf8.RuneSelf && plain[0] < utf8.RuneSelf && plain[len(plain)-1] < utf8.RuneSelf:
		return d.WithHint("write %s", plain)
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return d.WithHint("names are made of ASCII letters; other text goes in a \"string\"")
	}
	return d
}

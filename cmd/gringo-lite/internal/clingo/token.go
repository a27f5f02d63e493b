package clingo

import (
	"regexp"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Patterns for the text of a program.
const (
	stringPattern = `"(?:\\.|[^"\\\n])*"`
	blankPattern  = `(?:\s|%\*(?s:.*?)\*%|%.*)`
	tokenPattern  = stringPattern + `|#?[\w']+|:-|:~|\.\.|\S`
)

// They are compiled on first use, since most runs print no message.
var (
	nextToken = lazily(`^` + blankPattern + `*(` + tokenPattern + `|$)`)
	// ignoredTuple finds the value in our message about a cost or a tuple of an aggregate.
	ignoredTuple = lazily(`its \w+ (.*) is no integer$|the tuple \((.*?),?\): it must`)
	spacing      = lazily(stringPattern + `|\bnot\s+|#\w+\s+\{?|` + blankPattern + `+`)
)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// maxQuoted bytes of a statement are more than a person writes.
const maxQuoted = 1000

// compact returns the text at a place on one line, without comments and needless spaces.
func compact(at source.Span) string {
	return spacing().ReplaceAllStringFunc(source.Shorten(at.Text(), maxQuoted), func(match string) string {
		switch {
		case match[0] == '"':
			return match
		case match[0] == '#' && strings.HasSuffix(match, "{"):
			return strings.Join(strings.Fields(match), "")
		case match[0] == '#' || match[0] == 'n':
			return strings.TrimSpace(match) + " "
		}
		return ""
	})
}

// syntaxError blames a token. Where we blame the gap in which a dot is missing, clingo
// blames the token after it. Where we know a rarer cause, it stands below.
func syntaxError(d source.Diagnostic) string {
	const head = "error: syntax error, unexpected "
	at := d.Span
	if at.File == nil {
		return entry(at, "error: syntax error, "+ourWords(d)[0]) + "\n"
	}
	var details []string
	if at.Start < at.End && !strings.HasPrefix(d.Message, `syntax error: unexpected "`) {
		details = ourWords(d)
	}
	token := nextToken().FindStringSubmatchIndex(at.File.Text[at.Start:])[2:]
	if at.Start == at.End || details != nil && token[0] == 0 {
		at.End = at.Start + token[1]
		at.Start += token[0]
	}
	if at.Start == at.End {
		return entry(endOf(at.File), head+"EOF") + "\n"
	}
	return entry(at, head+tokenName(at.Text()), details...) + "\n"
}

// endOf returns the start of the line after the last, even if that has no line end.
func endOf(file *source.File) source.Span {
	if !strings.HasSuffix(file.Text, "\n") {
		file = source.NewFile(file.Name, file.Text+"\n")
	}
	return source.Span{File: file, Start: len(file.Text), End: len(file.Text)}
}

// tokenName returns what clingo's grammar calls a token.
func tokenName(token string) string {
	name := strings.TrimLeft(token, "_'")
	switch {
	case token == "_":
		return "<ANONYMOUS>"
	case token == "not" || name == "":
		return token
	case token == ",":
		return `","`
	case 'a' <= name[0] && name[0] <= 'z':
		return "<IDENTIFIER>"
	case 'A' <= name[0] && name[0] <= 'Z':
		return "<VARIABLE>"
	case '0' <= name[0] && name[0] <= '9':
		return "<NUMBER>"
	case name[0] == '"' && len(name) > 1:
		return "<STRING>"
	}
	return source.Shorten(token, maxQuoted)
}

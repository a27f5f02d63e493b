package parser

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// pasted gives the replacement for characters that slides and papers use.
var pasted = []struct{ characters, replacement string }{
	{"“”„″", `"`},
	{"‘’′´", "'"},
	{"−–—‐‑", "-"},
	{"×∗", "*"},
	{"÷", "/"},
	{"…", ".."},
	{"≠", "!="},
	{"≤", "<="},
	{"≥", ">="},
	{"←⟵⇐", ":-"},
	{"∧", ","},
	{"∨", ";"},
	{"∣", "|"},
	{"¬", "not (or - for classical negation)"},
	{"∼", "not"},
	{"⊥", "#false"},
	{"⊤", "#true"},
}

// invalid words the error for an [invalidToken].
func invalid(at source.Span) source.Diagnostic {
	switch first := at.Text()[0]; {
	case first == '%':
		return unclosedComment(at)
	case isForeignComment(at.Text()):
		return foreignComment(at)
	case first == '"':
		return unclosedString(at)
	case first == '.':
		return syntaxErrorf(at, "three dots").WithHint("an interval has two, as in 1..9").WithFix(at, "..")
	case first == '_' || first == '\'':
		d := syntaxErrorf(at, "a name needs a letter after its leading _ or '")
		return d.WithHint(`strings stand between "`)
	}
	return invalidCharacter(at).WithID(source.IDCharacter)
}

func unclosedComment(at source.Span) source.Diagnostic {
	firstLine, _, _ := strings.Cut(at.Text(), "\n")
	at.End = at.Start + len("%*")
	d := syntaxErrorf(at, "%s opens a block comment that is never closed", at.Text())
	d.Hint = "close it with *%, or write % * for a line comment"
	if strings.Contains(firstLine, "*%") {
		d.Hint = "a % inside it hides the rest of its line, and a %* opens another"
	}
	return d
}

func foreignComment(at source.Span) source.Diagnostic {
	opener := "#"
	hint := "write %, or join the # to its directive"
	switch {
	case strings.HasPrefix(at.Text(), "//"):
		opener = "//"
		hint = "write %, or / for division"
	case strings.HasPrefix(at.Text(), "/*"):
		opener = "/*"
		hint = "write %* and *%"
	}
	at.End = at.Start + len(opener)
	return syntaxErrorf(at, "%s does not start a comment", opener).WithHint("%s", hint)
}

func unclosedString(at source.Span) source.Diagnostic {
	d := syntaxErrorf(at, "this string is not closed")
	if strings.ContainsAny(at.Text(), "“”") {
		return d.WithHint(`write " for the curly quote`)
	}
	return d.WithHint(`add a " on this line`)
}

func invalidCharacter(at source.Span) source.Diagnostic {
	r, size := utf8.DecodeRuneInString(at.Text())
	switch {
	case r == '\x1b':
		return syntaxErrorf(at, "a terminal's escape code").WithHint("save the text without colours")
	case strings.ContainsRune(curlyOpeners, r) && size < len(at.Text()):
		return syntaxErrorf(at, "this string stands in curly quotes").WithHint(`write " at both ends`)
	case r == utf8.RuneError && size == 1:
		return syntaxErrorf(at, "this byte is not UTF-8").WithHint("retype it, or save the file as UTF-8")
	}
	d := syntaxErrorf(at, "unexpected character %c (%s)", r, characterName(r))
	return withCharacterHint(d, r)
}

func characterName(r rune) string {
	if runtime.GOARCH == "wasm" { // the names would be a fifteenth of a page that holds this parser
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%U %s", r, strings.ToLower(runenames.Name(r)))
}

func withCharacterHint(d source.Diagnostic, r rune) source.Diagnostic {
	for _, group := range pasted {
		if strings.ContainsRune(group.characters, r) {
			return writeInstead(d, group.replacement)
		}
	}
	plain := norm.NFKC.String(string(r)) // takes ligatures and full-width forms apart
	if r >= utf8.RuneSelf && plain[0] < utf8.RuneSelf && plain[len(plain)-1] < utf8.RuneSelf {
		return writeInstead(d, plain)
	}
	if unicode.IsLetter(r) || unicode.IsMark(r) {
		return d.WithHint(`names are made of ASCII letters; other text goes in a "string"`)
	}
	return d
}

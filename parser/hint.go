package parser

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	{`\+`, "not"}, {`\==`, "!="}, {`\=`, "!="}, {`=\=`, "!="}, {"/=", "!="}, {"=!", "!="}, {"=:=", "="}, {"=<", "<="}, {"=>", ">="},
	{"<-", ":-"}, {":=", ":-"}, {"-:", ":-"}, {"&&", "a comma"}, {"?-", "#show to pick the atoms to print; there are no queries"},
}

// foreignWords gives the fix for a word of another language that is unexpected.
var foreignWords = map[string]string{
	"is": "write = for Prolog's is", "mod": `write \ for the remainder`, "and": "write a comma",
	"or": "write one rule for each case, or ; in a head", "!": "write not for negation; there is no cut",
	"#hide": "write #show p/n. for what is to be shown", "#domain": "put the atom into the body of each rule",
}

var (
	functions  = strings.Fields("#count #sum #sum+ #min #max #minimize #maximize #minimise #maximise")
	directives = strings.Fields("#const #show #defined #external #include #program #project #heuristic")
	keywords   = slices.Concat(directives, functions, strings.Fields("#true #false #inf #sup #infimum #supremum"))
)

// hint returns the fix for the unexpected token i, or "".
func (m mistake) hint(i int) string {
	token, before, first, open := m.tokens[i], m.tokens[max(i-1, 0)], m.tokens[0].Value, m.openBracket(i)
	gap := m.file.Text[min(endOf(before), token.Pos.Offset):token.Pos.Offset]
	switch text := token.Value; {
	case gap != "" && source.Width(gap) == 0:
		return "an invisible character stands before it; retype the word"
	case foreignWords[text] != "":
		return foreignWords[text]
	case strings.HasPrefix(text, "#") && !slices.Contains(keywords, text):
		return nearestKeyword(text, m.tokens[i+1].Value == "{")
	case text == "not" && before.Value == "not":
		return "not can stand at most twice"
	case before.Type == variableToken && strings.EqualFold(before.Value, "not"):
		return "write not in lower case"
	case i == 1 && slices.Contains(directives, "#"+first) || text == "{" && slices.Contains(functions, "#"+before.Value):
		return "write #" + before.Value
	case i == 1 && first == "#const":
		return "a constant starts with a lower-case letter"
	case text == "(" && before.Type == variableToken:
		return lowerCaseHint
	case first == ":~" && text == "[" || before.Value == "]" || i == 0 && text == "." && strings.HasSuffix(m.file.Text[:token.Pos.Offset], "]"):
		return "the dot stands before the [...]"
	case text == "[" && before.Value != ".":
		return "there are no lists; write a tuple, such as (a,b)"
	case text == "," && open == "{":
		return "elements are separated by ;"
	case text == "," && first == "#show":
		return "write one #show for each"
	case text == "." && m.tokens[i+1].Type == numberToken:
		return "numbers are integers"
	case (text == "." || text == ":-" || text == "") && open != "":
		return "a " + open + " is still open"
	case text == ":-" && i > 0:
		return "does the statement before this one end in a dot?"
	case i > 0 && (text == "not" || startsTerm(token)) && (before.Value == ")" || nameToken <= before.Type && before.Type <= stringToken) && first[0] != '#':
		return "is a comma or a dot missing before it?"
	}
	return ""
}

func nearestKeyword(text string, beforeBrace bool) string {
	candidates := keywords
	if beforeBrace {
		candidates = functions
	}
	if keyword, found := source.Nearest(text, candidates); found {
		return "did you mean " + keyword + "?"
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
		hint := "close it with *%, or write % * for a line comment"
		if line, _, _ := strings.Cut(at.Text(), "\n"); strings.Contains(line, "*%") {
			hint = "a % inside it hides the rest of its line, and a %* opens another"
		}
		at.End = at.Start + len("%*")
		return source.Errorf(at, "syntax error: %%* opens a block comment that is never closed").WithHint("%s", hint)
	case isForeignComment(at.Text()):
		at.End = at.Start + map[rune]int{'#': 1, '/': 2}[r]
		return source.Errorf(at, "syntax error: %s does not start a comment", at.Text()).WithHint("%s", map[string]string{
			"#": "write %, or join the # to its directive", "//": "write %, or / for division", "/*": "write %* and *%",
		}[at.Text()])
	case r == '\x1b':
		return source.Errorf(at, "syntax error: a terminal's escape code").WithHint("save the text without colours")
	case r == '.':
		return source.Errorf(at, "syntax error: three dots").WithHint("an interval has two, as in 1..9")
	case strings.ContainsRune("“”„‘", r) && size < len(at.Text()):
		return source.Errorf(at, "syntax error: this string stands in curly quotes").WithHint(`write " at both ends`)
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

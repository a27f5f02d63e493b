package parser

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const lowerCaseHint = "a predicate's name starts with a lower-case letter"

// The #words of the language.
var (
	aggregateFunctions = []string{"#count", "#sum", "#sum+", "#min", "#max"}
	objectives         = []string{"#minimize", "#maximize", "#minimise", "#maximise"}
	directives         = strings.Fields("#const #show #defined #external #include #program #project #heuristic")
	specialValues      = []string{"#true", "#false", "#inf", "#sup", "#infimum", "#supremum"}

	functions = slices.Concat(aggregateFunctions, objectives) // those that a brace follows
	keywords  = slices.Concat(directives, functions, specialValues)
)

// withHint returns d with the fix for the unexpected token i, if one is known. A hint about one
// word is surer than one about punctuation, and so comes first.
func (m mistake) withHint(d source.Diagnostic, i int) source.Diagnostic {
	before := m.token(i - 1)
	switch text := m.text(i); {
	case m.followsInvisible(i):
		return d.WithHint("an invisible character stands before it; retype the word")
	case foreignWords[text] != "":
		return d.WithHint("%s", foreignWords[text])
	case strings.HasPrefix(text, "#") && !slices.Contains(keywords, text):
		return m.withNearestKeyword(d, i)
	case before.Type == variableToken && strings.EqualFold(before.Value, "not"):
		return d.WithHint("write not in lower case").WithFix(m.span(i-1), "not")
	case i == 1 && slices.Contains(directives, "#"+before.Value),
		text == "{" && slices.Contains(functions, "#"+before.Value):
		return d.WithHint("write #%s", before.Value).WithFix(m.span(i-1), "#"+before.Value)
	}
	d.Hint = cmp.Or(m.spellingHint(i), m.gringo3Hint(i), m.punctuationHint(i))
	return d
}

// followsInvisible reports whether token i looks like a part of the token before it.
func (m mistake) followsInvisible(i int) bool {
	if i == 0 {
		return false
	}
	gap := m.file.Text[m.span(i-1).End:m.span(i).Start]
	return gap != "" && strings.TrimFunc(gap, isInvisible) == ""
}

func (m mistake) withNearestKeyword(d source.Diagnostic, i int) source.Diagnostic {
	candidates := keywords
	if m.text(i+1) == "{" {
		candidates = functions
	}
	if keyword, found := source.Nearest(m.text(i), candidates); found {
		return d.WithHint("did you mean %s?", keyword).WithFix(m.span(i), keyword)
	}
	return d
}

// spellingHint looks for a fault in the word before token i, or in its case.
func (m mistake) spellingHint(i int) string {
	before := m.token(i - 1)
	switch text := m.text(i); {
	case text == "not" && before.Value == "not":
		return "not can stand at most twice"
	case i == 1 && before.Value == "#const":
		return "a constant starts with a lower-case letter"
	case m.text(0) == "#include" && m.token(1).Type != stringToken && m.text(3) != ">":
		return `put the name of the file in quotes, as in #include "file.lp".`
	case text == "(" && before.Type == variableToken:
		return lowerCaseHint
	}
	return ""
}

func (m mistake) punctuationHint(i int) string {
	innermost := ""
	if open := m.openBrackets(i); len(open) > 0 {
		innermost = m.text(open[len(open)-1])
	}
	switch text := m.text(i); {
	case m.hasDotAfterWeight(i):
		return "the dot stands before the [...]"
	case text == "[" && m.text(i-1) != ".":
		return "there are no lists; write a tuple, such as (a,b)"
	case text == "," && innermost == "{":
		return "elements are separated by ;"
	case text == "," && m.text(0) == "#show":
		return "write one #show for each"
	case text == "." && m.token(i+1).Type == numberToken:
		return "numbers are integers"
	case innermost != "" && (text == "." || text == ":-" || m.tokens[i].EOF()):
		return "a " + innermost + " is still open"
	case text == ":-" && i > 0:
		return "does the statement before this one end in a dot?"
	case m.lacksSeparator(i):
		return "is a comma or a dot missing before it?"
	}
	return ""
}

// hasDotAfterWeight recognises ":~ a [1]." and ":~ a. [1].", whose last dot is a
// statement by itself.
func (m mistake) hasDotAfterWeight(i int) bool {
	if i == 0 {
		return m.text(0) == "." && strings.HasSuffix(m.file.Text[:m.span(0).Start], "]")
	}
	return m.text(0) == ":~" && m.text(i) == "[" || m.text(i-1) == "]"
}

// lacksSeparator reports whether token i starts a literal right after a term, in a rule.
func (m mistake) lacksSeparator(i int) bool {
	startsLiteral := m.text(i) == "not" || startsTerm(m.tokens[i])
	return startsLiteral && m.endsTerm(i-1) && !strings.HasPrefix(m.text(0), "#")
}

// writeInstead returns d with the hint to write a replacement at its place. One without a space
// is meant letter by letter, and so is also a fix.
func writeInstead(d source.Diagnostic, replacement string) source.Diagnostic {
	d = d.WithHint("write %s", replacement)
	rest := d.Span.File.Text[d.Span.End:]
	switch {
	case strings.Contains(replacement, " "):
		return d
	case replacement == "not" && rest != "" && isWordByte(rest[0]):
		replacement += " "
	}
	return d.WithFix(d.Span, replacement)
}

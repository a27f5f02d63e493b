package parser

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// foreignOperators gives the replacement for the operators of Prolog and other
// languages. One that starts with another stands before it.
var foreignOperators = []struct{ text, replacement string }{
	{`\+`, "not"},
	{`\==`, "!="},
	{`\=`, "!="},
	{`=\=`, "!="},
	{"/=", "!="},
	{"=!", "!="},
	{"=:=", "="},
	{"=<", "<="},
	{"=>", ">="},
	{"<-", ":-"},
	{":=", ":-"},
	{"-:", ":-"},
	{"&&", "a comma"},
	{"?-", "#show to pick the atoms to print; there are no queries"},
}

// maxOperatorTokens is how many of our tokens a foreign operator falls into, as =:= does.
const maxOperatorTokens = 3

// foreignWords gives the fix for a word of another language that is unexpected.
var foreignWords = map[string]string{
	"is":      "write = for Prolog's is",
	"mod":     `write \ for the remainder`,
	"and":     "write a comma",
	"or":      "write one rule for each case, or ; in a head",
	"!":       "write not for negation; there is no cut",
	"#hide":   "write #show p/n. for what is to be shown",
	"#domain": "put the atom into the body of each rule",
	"#abs":    "write |X| for gringo 3's #abs(X)",
	"#div":    "write / for gringo 3's #div",
	"#mod":    `write \ for gringo 3's #mod`,
}

// gringo3Hint gives today's form of the conditions and weights of gringo 3, which many
// books and courses still show.
func (m mistake) gringo3Hint(i int) string {
	const prefix = "this is the syntax of gringo 3; today, "
	opener := i
	if open := m.openBrackets(i); m.text(i) == "=" && len(open) > 0 {
		opener = open[len(open)-1]
	}
	function := m.text(opener - 1)
	isList := m.text(opener) == "[" || m.text(opener) == "{" && opener < i
	switch {
	case m.text(i) == ":" && m.followsColon(i):
		return prefix + "commas join the parts of a condition, as in a : b, c"
	case isList && slices.Contains(functions, function):
		return prefix + "the weight comes first, as in " + function + " { W,X : p(X), weight(X,W) }"
	case m.text(i) == "[" && m.token(i-1).Type == numberToken && m.text(0) != ":~":
		return prefix + "the weight comes first, as in 1 #sum { W,X : p(X), weight(X,W) }"
	}
	return ""
}

// followsColon reports whether token i is in the condition of an element.
func (m mistake) followsColon(i int) bool {
	for _, token := range slices.Backward(m.tokens[:i]) {
		switch token.Value {
		case ":":
			return true
		case "{", "}", ":-":
			return false
		}
	}
	return false
}

// foreignOperator blames a foreign operator that holds token i or ends just before it.
func (m mistake) foreignOperator(i int) (source.Diagnostic, bool) {
	leastEnd := m.span(max(0, i-1)).End
	for first := max(0, i+1-maxOperatorTokens); first <= i; first++ {
		for _, operator := range foreignOperators {
			at := m.span(first)
			at.End = at.Start + len(operator.text)
			if at.End >= leastEnd && strings.HasPrefix(m.file.Text[at.Start:], operator.text) {
				d := syntaxErrorf(at, "%s is not an operator of this language", operator.text)
				return writeInstead(d, operator.replacement), true
			}
		}
	}
	return source.Diagnostic{}, false
}

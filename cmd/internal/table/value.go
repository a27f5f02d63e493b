package table

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Value is an integer, a constant or a string. Equal values are ==.
type Value struct {
	text    string // of a constant or a string
	integer int32
	kind    ast.TermKind // Number, Function or String
}

// ParseValue returns the value of a cell with this text. Nothing, a dot, an
// underscore, a dash and zero are blank. 5.0 is the integer 5, and text in double
// quotes is a string.
func ParseValue(text string) (v Value, isBlank bool) {
	if len(text) == 1 && isDigit(text[0]) { // nearly all cells of a puzzle
		return Value{integer: int32(text[0] - '0')}, text[0] == '0'
	}
	text = strings.TrimSpace(text)
	if text == "" || isBlankMark(text) {
		return Value{}, true
	}
	if whole, zeros, ok := cutNumber(plainNumber(text)); ok && zeros != thousandsZeros {
		if n, err := strconv.ParseInt(whole, 10, 32); err == nil {
			return Value{integer: int32(n)}, n == 0
		}
	}
	if IsConstant(text) {
		return Value{kind: ast.Function, text: text}, false
	}
	if len(text) > 1 && text[0] == '"' && quotedLength(text) == len(text) {
		text = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\n`, "\n").Replace(text[1 : len(text)-1])
	}
	return Value{kind: ast.String, text: text}, false
}

// String returns v as it stands in a cell. A string has quotes only if it needs them.
func (v Value) String() string {
	if v.kind != ast.String {
		return v.Written()
	}
	bare, _ := ParseValue(v.text)
	if bare != v || strings.ContainsFunc(v.text, partsCells) {
		return v.Written()
	}
	return v.text
}

// Written returns v as it stands in a program.
func (v Value) Written() string {
	switch v.kind {
	case ast.Number:
		return strconv.Itoa(int(v.integer))
	case ast.String:
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(v.text) + `"`
	}
	return v.text
}

func (v Value) isNumber() bool { return v.kind == ast.Number }

// Term returns v as a new term without a span.
func (v Value) Term() *ast.Term {
	return &ast.Term{Kind: v.kind, Value: v.integer, Name: v.text}
}

// IsConstant reports whether text is a name in the language of programs.
func IsConstant(text string) bool {
	name := strings.TrimLeft(text, "_'")
	if name == "" || name[0] < 'a' || name[0] > 'z' || text == "not" {
		return false
	}
	return !strings.ContainsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !isAlphanumeric(r) && r != '_' && r != '\''
	})
}

// thousandsZeros after a dot or a comma are a fraction in one country, and a factor
// of a thousand in the next.
const thousandsZeros = 3

// plainNumber returns text with ordinary digits and no exponent, if it is a number as
// a spreadsheet may write one: 5E+00, or with the wide digits of East Asia.
func plainNumber(text string) string {
	text = strings.Map(func(r rune) rune {
		if '０' <= r && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, strings.Replace(text, "−", "-", 1))
	if !strings.Contains(text, "E+") && !strings.Contains(text, "e+") {
		return text
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return text
}

// cutNumber takes apart an integer that may have a fraction of zeros, as -5.00 has.
func cutNumber(text string) (whole string, zeros int, ok bool) {
	whole = text
	if point := strings.IndexAny(text, ".,"); point >= 0 {
		whole = text[:point]
		zeros = len(text) - point - 1
		if zeros == 0 || strings.Trim(text[point+1:], "0") != "" {
			return "", 0, false
		}
	}
	digits := strings.TrimLeft(whole, "+-")
	ok = digits != "" && len(whole)-len(digits) <= 1 && strings.Trim(digits, "0123456789") == ""
	return whole, zeros, ok
}

func isNumber(text string) bool {
	_, _, ok := cutNumber(plainNumber(text))
	return ok
}

// checkNumber fails if text, which became v, is a number that v does not stand for.
func checkNumber(line int, text string, v Value) *Mistake {
	if v.kind != ast.String {
		return nil
	}
	whole, zeros, ok := cutNumber(plainNumber(text))
	switch {
	case !ok:
		return nil
	case zeros == thousandsZeros:
		return mistakef(line, "%s may be %s or %[2]s000", brief(text), brief(whole)).withHint("write the number with digits only")
	}
	return mistakef(line, "the number %s does not fit in 32 bits", brief(text))
}

// quotedLength returns that of the string that text starts with, or 0 if it has no end.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return 0
}

func isBlankMark(text string) bool { return text == "." || text == "_" || text == "-" }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

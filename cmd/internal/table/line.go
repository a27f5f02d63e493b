package table

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A kind is what a line seems to be by itself. Its block decides about the last three.
type kind uint8

const (
	rowLine     kind = iota // cells, or a title
	commentLine             // never a row
	boxLine                 // ------+------
	blankLine               // may be an empty row of pasted cells
	dashLine                // may be a box line, or a row of blanks
	hashLine                // may be a comment, or a row whose first value starts like one
)

// A line is one line of the input.
type line struct {
	number int
	file   *source.File // nil in a stream
	offset int          // of text in file
	text   string

	kind      kind
	separator rune    // of its CSV, or 0
	fields    []field // between separators, or else between spaces
	badQuotes bool    // the CSV has a stray quote
	length    int     // its cells, if it is taken for a square on one line
	isListed  bool    // it may be such a square
	isProse   bool    // it looks like a title, though it may be a row of words
}

// A field is a piece of a line: the text of a cell, and its bytes in the line.
type field struct {
	text       string
	start, end int
}

func (f field) isEmpty() bool { return f.text == "" }

func (f field) isFilled() bool { return f.text != "" }

// remark matches "key: value", and what a solver prints around its answers.
var remark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\pL[\pL ]+: |\S+ version \d|Reading from |Solving\.\.\.$|` +
		`(UN)?SATISFIABLE$|OPTIMUM FOUND$|UNKNOWN$)`)
})

// classify fills in all that the text of l tells.
func (l *line) classify() {
	l.separator = separatorOf(l.text)
	if l.separator == 0 {
		l.fields = words(l.text)
	} else {
		l.fields, l.badQuotes = separated(l.text, l.separator)
	}
	text := strings.TrimSpace(l.text)
	switch {
	case text == "" && l.separator == 0:
		l.kind = blankLine
	case text == "":
	case text[0] == '#' && !hasWord(text), isComment(text) && l.separator != 0 && !strings.Contains(l.fields[0].text, " "):
		l.kind = hashLine
	case isComment(text), strings.HasPrefix(text, "sep="), strings.HasPrefix(text, `"sep=`), l.isRemark():
		l.kind = commentLine
	case l.separator != 0 || !isDrawing(text):
		l.isProse = isProse(l.fields) && !l.hasLettersAsDigits()
	case strings.Trim(text, "-_| ") == "":
		l.kind = dashLine
	default:
		l.kind = boxLine
	}
	l.length = len(l.cells())
	l.isListed = l.mayBeSquare()
}

func (l *line) isRemark() bool {
	return l.separator == 0 && hasWord(l.text) && remark().MatchString(strings.TrimSpace(l.text)) && !runIn(l.text).isPuzzle()
}

// isComment reports whether text starts with the mark of a comment, or of a block of
// code in Markdown.
func isComment(text string) bool {
	return slices.ContainsFunc([]string{"#", "%", "//", "```"}, func(mark string) bool { return strings.HasPrefix(text, mark) })
}

// isDrawing reports whether text is a horizontal line, with its corners and crossings.
func isDrawing(text string) bool {
	hasStroke := strings.ContainsAny(text, "-=─━═") || strings.Trim(text, "_") == ""
	isCells := strings.ContainsAny(text, ".*") && !strings.Contains(text, "-----")
	return hasStroke && !isCells && !strings.ContainsFunc(text, func(r rune) bool {
		return !isBar(r) && !strings.ContainsRune("-=_+*:.' ", r)
	})
}

// isBar reports whether r is | or one of Unicode's pieces of boxes.
func isBar(r rune) bool { return r == '|' || '─' <= r && r <= '╿' }

// partsCells reports whether r can stand between two cells, or around one.
func partsCells(r rune) bool {
	return unicode.IsSpace(r) || isBar(r) || strings.ContainsRune(`,;"`, r)
}

// hasWord reports whether two letters follow each other in text.
func hasWord(text string) bool {
	afterLetter := false
	for _, r := range text {
		isLetter := unicode.IsLetter(r)
		if isLetter && afterLetter {
			return true
		}
		afterLetter = isLetter
	}
	return false
}

// isProse reports whether fields are words with hardly more numbers among them.
func isProse(fields []field) bool {
	wordCount := 0
	numberCount := 0
	for _, f := range fields {
		switch {
		case f.text == "." || len(fields) == 1 && strings.Count(f.text, ".") > 1:
			return false
		case hasWord(f.text):
			wordCount++
		case isNumber(f.text):
			numberCount++
		}
	}
	return wordCount > 0 && numberCount <= wordCount+1
}

// hasLettersAsDigits reports whether l is a row such as 2BE6 of a large puzzle: its
// letters are of one case, and no further into the alphabet than the row is long.
func (l *line) hasLettersAsDigits() bool {
	isBeyond := func(a rune) bool {
		return strings.ContainsFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) && (r < a || int(r-a) >= l.width()) })
	}
	isName := l.width() > 'z'-'a' && !strings.ContainsAny(l.text, "0123456789")
	return l.isGrouped() && l.width() >= minRun && !isName && (!isBeyond('A') || !isBeyond('a'))
}

// isNumbering reports whether l is a number, such as 17 or 17., above a grid of a width.
func (l *line) isNumbering(width int) bool {
	number := strings.TrimSuffix(strings.TrimRight(l.text, " ):"), ".")
	number = strings.TrimSpace(number)
	return isNumber(number) && 2*len(number) <= width
}

// separatorOf returns what stands between the cells of text, or 0 if it is no CSV.
// A comma comes last, since it may be a decimal one, and f(1,2) is one cell.
func separatorOf(text string) rune {
	var outside []rune
	isQuoted := false
	depth := 0
	for _, r := range withoutIndent(text) {
		switch {
		case r == '"':
			isQuoted = !isQuoted
		case isQuoted:
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == '\t' || r == ';' || r == ',' && depth <= 0:
			outside = append(outside, r)
		}
	}
	for _, separator := range "\t;," {
		if slices.Contains(outside, separator) {
			return separator
		}
	}
	return 0
}

// withoutIndent drops leading tabs if all that follows is a whole row without tabs.
func withoutIndent(text string) string {
	rest := strings.TrimLeft(text, "\t")
	if len(rest) >= minSide && len(text)-len(rest) <= 2 && !strings.Contains(rest, "\t") && !hasWord(rest) {
		return rest
	}
	return text
}

// separated returns the fields of a line of CSV. That may be a list in brackets.
func separated(text string, separator rune) (fields []field, badQuotes bool) {
	from := 0
	if list := strings.TrimSpace(text); strings.HasPrefix(list, "[") && strings.HasSuffix(strings.TrimRight(list, ","), "]") {
		from = len(text) - len(strings.TrimLeft(text, "[ \t"))
		text = text[:from] + strings.TrimRight(text[from:], "], \t")
	}
	reader := csv.NewReader(strings.NewReader(text[from:]))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	record, err := reader.Read()
	if err != nil {
		return between(text, func(r rune) bool { return r == separator }), true
	}
	fields = make([]field, len(record))
	end := len(text)
	for i, cell := range slices.Backward(record) {
		_, column := reader.FieldPos(i)
		start := min(from+column-1, end)
		fields[i] = trimmed(text, start, end)
		fields[i].text = strings.TrimSpace(cell)
		end = max(0, strings.LastIndexByte(text[:start], byte(separator)))
	}
	return fields, false
}

// trimmed returns the field from start to end without the spaces around it.
func trimmed(text string, start, end int) field {
	inner := strings.TrimSpace(text[start:end])
	start += strings.Index(text[start:end], inner)
	return field{inner, start, start + len(inner)}
}

// between cuts text at each separator.
func between(text string, isSeparator func(rune) bool) []field {
	var fields []field
	start := 0
	for i, r := range text {
		if isSeparator(r) {
			fields = append(fields, trimmed(text, start, i))
			start = i + utf8.RuneLen(r)
		}
	}
	return append(fields, trimmed(text, start, len(text)))
}

// words returns what stands between spaces and bars. A string in quotes is one word.
func words(text string) []field {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || isBar(r) }
	var fields []field
	for rest := strings.TrimLeftFunc(text, isGap); rest != ""; rest = strings.TrimLeftFunc(rest, isGap) {
		length := 0
		if rest[0] == '"' {
			length = quotedLength(rest)
		}
		if gap := strings.IndexFunc(rest[length:], isGap); gap >= 0 {
			length += gap
		} else {
			length = len(rest)
		}
		start := len(text) - len(rest)
		fields = append(fields, field{rest[:length], start, start + length})
		rest = rest[length:]
	}
	return fields
}

// characters returns each character of fields as a field of its own.
func characters(fields []field) []field {
	var pieces []field
	for _, f := range fields {
		for i := 0; i < len(f.text); {
			_, size := utf8.DecodeRuneInString(f.text[i:])
			pieces = append(pieces, field{f.text[i : i+size], f.start + i, f.start + i + size})
			i += size
		}
	}
	return pieces
}

// barred returns the cells of a row that has a bar between each two, as in Markdown.
func barred(text string) []field {
	fields := between(text, isBar)
	if len(fields) > 2 && fields[0].isEmpty() && fields[len(fields)-1].isEmpty() {
		return fields[1 : len(fields)-1]
	}
	return fields
}

// isEmpty reports whether l is a row of CSV with nothing in it.
func (l *line) isEmpty() bool { return !slices.ContainsFunc(l.fields, field.isFilled) }

// longestDigits returns the longest field of l that has only digits and dots.
func (l *line) longestDigits() string {
	longest := ""
	for _, f := range l.fields {
		if len(f.text) > len(longest) && strings.Trim(f.text, ".0123456789") == "" {
			longest = f.text
		}
	}
	return longest
}

// isGrouped reports whether l seems to have one character a cell, perhaps box by box
// as in "508 007 040".
func (l *line) isGrouped() bool {
	return l.separator == 0 && len(l.fields) > 0 && l.wordLength() >= len(l.fields)
}

// wordLength returns the length that all fields of l have, or 0 if they differ.
func (l *line) wordLength() int {
	length := 0
	for i, f := range l.fields {
		n := utf8.RuneCountInString(f.text)
		if i > 0 && n != length {
			return 0
		}
		length = n
	}
	return length
}

// width returns how many cells l most likely has.
func (l *line) width() int {
	if l.isGrouped() {
		return len(l.fields) * l.wordLength()
	}
	return len(l.fields)
}

// enter adds the cell f of l to t, unless it is blank.
func (l *line) enter(t *Table, row, column int, f field) *Mistake {
	value, isBlank := ParseValue(f.text)
	switch {
	case isBlank && (f.isEmpty() || isBlankMark(f.text)):
		t.HasOtherBlank = true
		return nil
	case isBlank:
		t.ZeroLine = cmp.Or(t.ZeroLine, l.number)
		return nil
	case value.kind == ast.String && strings.ContainsFunc(f.text, unicode.IsControl):
		// Answers print values as they are, and a terminal would obey this one.
		return mistakef(l.number, "the cell in row %d, column %d has a control character: %q", row, column, brief(f.text))
	}
	cell := Cell{Row: row, Column: column, Value: value}
	if l.file != nil {
		cell.Span = source.Span{File: l.file, Start: l.offset + f.start, End: l.offset + f.end}
	}
	t.Cells = append(t.Cells, cell)
	return checkNumber(l.number, f.text, value)
}

// maxQuoted bytes of the user's text stand in a message.
const maxQuoted = 30

func brief(text string) string { return source.Shorten(text, maxQuoted) }

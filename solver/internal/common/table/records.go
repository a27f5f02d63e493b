package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// sampleRows at the start of a sheet are searched for its header.
const sampleRows = 100

// Records returns a fact of predicate for each row of file. Its arguments are the cells
// below the headings, or all cells of the row if there are no headings. The error is a
// [source.Diagnostics] of the kind [ID].
func Records(file *source.File, predicate ast.Signature, headings []string) (*ast.Program, error) {
	rows := recordRows(file.Text, predicate.Arity, headings != nil)
	sample, mistake := firstFilled(rows)
	if mistake != nil {
		return nil, mistake.in(file)
	}
	var l layout
	if headings != nil {
		l, mistake = belowHeader(sample, headings)
	} else {
		l, mistake = withoutHeader(sample, predicate)
	}
	if mistake != nil {
		return nil, mistake.in(file)
	}
	return l.records(file, predicate, rows, sample)
}

// records reads the rows of file, of which sample has the first.
func (l layout) records(file *source.File, predicate ast.Signature, rows iter.Seq2[row, *Mistake], sample []row) (*ast.Program, error) {
	usual, _ := commonest(those(sample, func(r row) bool { return r.line >= l.firstLine }), row.width)
	l.longest = max(l.width, usual)
	b := newBuilder(predicate, strings.Count(file.Text, "\n")+1)
	if mistake := b.addRecords(rows, l); mistake != nil {
		return nil, mistake.in(file)
	}
	program := b.program(file)
	for column := range predicate.Arity {
		if i := b.textAmongNumbers(column); i >= 0 {
			at := place{b.facts.Rows[i].Start, b.facts.Rows[i].End}.in(program.Files[0])
			d := source.Warningf(WarningID, at, "argument %d of %s is a text, but a number in most rows", column+1, source.Brief(at.Text()))
			program.Warnings = append(program.Warnings, d.WithHint("a text counts as greater than every number"))
		}
	}
	return program, nil
}

// textAmongNumbers returns the first fact with a string, such as "n/a", in a column of numbers, or -1.
func (b *builder) textAmongNumbers(column int) int {
	first := -1
	numbers := 0
	for i := range b.facts.Rows {
		switch kind := b.facts.Row(i)[column].Kind; {
		case kind == ast.Number:
			numbers++
		case kind == ast.String && first < 0:
			first = i
		}
	}
	if 2*numbers <= len(b.facts.Rows) {
		return -1
	}
	return first
}

// A layout says where the arguments stand in the rows of a sheet.
type layout struct {
	firstLine int   // of the records
	columns   []int // by argument
	header    row   // without cells if there is none
	width     int   // the cells of a row from here on must be empty
	longest   int   // the most cells that a row may have, empty or not
	isUnseen  bool  // nothing shows the place of a mistake, so its message names the column
}

func (b *builder) addRecords(rows iter.Seq2[row, *Mistake], l layout) *Mistake {
	args := make([]Value, len(l.columns))
	for r, mistake := range rows {
		if mistake != nil {
			return mistake
		}
		if b.predicate.Arity == 1 && l.width <= 1 && r.line > l.header.line && mayBeValue(r) {
			return r.mistakef("this may be a comment or a value").WithHint("put a space after the mark of a comment, or quotes around a value")
		}
		if r.line < l.firstLine || !r.hasValues() {
			continue
		}
		if mistake := l.read(r, args); mistake != nil {
			return mistake
		}
		b.add(place{r.cells[slices.Min(l.columns)].start, r.cells[slices.Max(l.columns)].end}, args...)
	}
	return nil
}

// firstFilled returns the first rows that have values.
func firstFilled(rows iter.Seq2[row, *Mistake]) (sample []row, mistake *Mistake) {
	for r, mistake := range rows {
		if mistake != nil {
			return nil, mistake
		}
		if r.hasValues() {
			sample = append(sample, r)
		}
		if len(sample) == sampleRows {
			break
		}
	}
	return sample, nil
}

// mayBeValue reports whether r is a comment that a sheet of one column would write for a cell such as #7.
func mayBeValue(r row) bool {
	return isComment(r.text) && strings.IndexFunc(r.text, isAlphanumeric) == 1 && r.text[0] != ' '
}

// recordRows returns the rows of text, which are cut anew at each use so that none is kept.
// Without a separator of CSV they are cut at bars or at spaces, unless one cell is wanted.
func recordRows(text string, arity int, hasHeader bool) iter.Seq2[row, *Mistake] {
	wanted := arity
	if hasHeader {
		wanted = 0
	}
	d, mistake := dialectOf(text, 1, wanted)
	sample := sampleOf(text)
	hasBars := len(sample) > 0 && strings.Contains(sample[len(sample)-1], "|") && !d.isUsual && (hasHeader || arity > 1)
	switch {
	case d.isUsual, d.agreeing > 1 && arity > 1 && !hasBars:
		if mistake != nil {
			return func(yield func(row, *Mistake) bool) { yield(row{}, mistake) }
		}
		return csvRows(text, 1, d.separator)
	case arity == 1 && !hasBars:
		return csvRows(text, 1, ',')
	}
	return func(yield func(row, *Mistake) bool) {
		for r := range lines(text, 1) {
			r.cells = words(r.field)
			if hasBars {
				r.cells = barred(r)
			}
			if isBoxLine(r.text) && strings.Contains(r.text, "--") {
				r.kind = skipped
			}
			if !yield(r, r.checkText()) {
				return
			}
		}
	}
}

// read puts the values of r into args.
func (l layout) read(r row, args []Value) (mistake *Mistake) {
	if extra := slices.IndexFunc(r.cells[min(l.width, r.width()):], field.isFilled); extra >= 0 {
		mistake = r.cells[l.width+extra].mistakef("this row has more than %s", say.Count(l.width, "cell"))
		return mistake.WithHint("delete the rest, or put quotes around a cell that has the separator in it")
	}
	if r.width() > l.longest {
		return raggedRow(r, l.longest).WithHint("put quotes around a cell that has the separator in it")
	}
	if r.text == l.header.text {
		return r.mistakef("the header of line %d comes again", l.header.line).WithHint("delete this line")
	}
	for i, j := range l.columns {
		switch {
		case j >= r.width():
			return r.mistakef("this row has %s, so it lacks %s", say.Count(r.width(), "cell"), l.name(j))
		case !r.cells[j].isFilled():
			mistake = r.cells[j].mistakef("the cell in %s is empty", l.name(j))
			return mistake.WithHint("each argument of a fact needs a value, such as 0 or none")
		}
		if args[i], mistake = readValue(r.cells[j]); mistake != nil {
			if l.isUnseen {
				mistake.Message = "in " + l.name(j) + ", " + mistake.Message
			}
			return mistake
		}
	}
	return nil
}

func (l layout) name(column int) string {
	if !l.hasHeading(column) {
		return l.heading(column)
	}
	return "the column " + source.Brief(l.heading(column))
}

// heading returns that of a column, or else its number.
func (l layout) heading(column int) string {
	if !l.hasHeading(column) {
		return "column " + strconv.Itoa(column+1)
	}
	return l.header.cells[column].text
}

func (l layout) hasHeading(column int) bool {
	return column < l.header.width() && l.header.cells[column].isFilled()
}

// belowHeader takes the first row that has all headings for the header, or else the one that
// has the most. A row right below one that is as full is a record.
func belowHeader(sample []row, headings []string) (layout, *Mistake) {
	var header, above row
	most := -1
	for _, r := range sample {
		found := len(those(headings, func(heading string) bool { return len(columnsOf(r, heading)) > 0 }))
		isRecord := above.line == r.line-1 && above.filled() >= max(2, r.filled())
		isBetter := found > most || found == most && header.filled() == 1 && r.filled() > 1
		if isBetter && !isRecord {
			header, most = r, found
		}
		above = r
	}
	if most < 0 {
		return layout{}, row{}.mistakef("the file has no header, and so no column %s", source.Brief(headings[0]))
	}
	l := layout{firstLine: header.line + 1, header: header, width: header.width()}
	for _, heading := range headings {
		columns := columnsOf(header, heading)
		switch len(columns) {
		case 0:
			return l, header.mistakef("there is no column %s", source.Brief(heading)).WithHint("the headings here are %s", listOf(header.cells))
		case 1:
			l.columns = append(l.columns, columns[0])
		default:
			return l, header.cells[columns[1]].mistakef("a second column has the heading %s", source.Brief(heading)).WithHint("rename one of them")
		}
	}
	return l, nil
}

// columnsOf returns the indices of the cells of r that are heading. If none is so to the
// letter, then case does not matter, nor what stands between its words.
func columnsOf(r row, heading string) (columns []int) {
	for _, key := range []func(string) string{strings.TrimSpace, headingKey} {
		for j, cell := range r.cells {
			if cell.isFilled() && key(cell.text) == key(heading) {
				columns = append(columns, j)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

func headingKey(heading string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || r == '_' || r == '-' }
	return strings.ToLower(strings.Join(strings.FieldsFunc(heading, isGap), ""))
}

// maxListed bytes of headings stand in a hint.
const maxListed = 200

func listOf(cells []field) string {
	texts := cite.Each(those(cells, field.isFilled), func(cell field) string { return cell.text })
	return source.Shorten(strings.Join(texts, ","), maxListed)
}

// withoutHeader skips a title and an empty margin. It fails if the first row is plainly a header.
func withoutHeader(rows []row, predicate ast.Signature) (layout, *Mistake) {
	if predicate.Arity > 1 {
		rows = belowTitles(rows)
	}
	if len(rows) == 0 {
		return layout{}, nil
	}
	first := rows[0]
	if isHeaderOf(first, rows[1:]) {
		mistake := first.mistakef("this row is a header, and no fact of %s", predicate)
		return layout{}, mistake.WithHint("name the columns, as in %s '%s(%s)=FILE'", source.Records, predicate.Name, listOf(first.cells))
	}
	left := max(0, first.width()-predicate.Arity)
	for _, r := range rows {
		left = min(left, slices.IndexFunc(r.cells, field.isFilled))
	}
	l := layout{firstLine: first.line, width: left + predicate.Arity}
	for j := left; j < l.width; j++ {
		l.columns = append(l.columns, j)
	}
	return l, nil
}

func belowTitles(rows []row) []row {
	for len(rows) > 1 && isTitleOf(rows[0], rows[1:]) {
		rows = rows[1:]
	}
	return rows
}

// isTitleOf reports whether r is one cell with a word, and not a record that lacks the others:
// an empty row follows it, or it is unlike the cells below it.
func isTitleOf(r row, below []row) bool {
	filled := those(r.cells, field.isFilled)
	isProse := len(filled) == 1 && hasWord(filled[0].text)
	return isProse && (below[0].line > r.line+1 || isUnlike(r, slices.IndexFunc(r.cells, field.isFilled), below))
}

// isHeaderOf reports whether all cells of r may be headings that occur nowhere below, and
// one stands above values of another kind: a word above numbers, or name above Ann and Bob.
func isHeaderOf(r row, below []row) bool {
	isPlain := false
	for j, cell := range r.cells {
		recurs := slices.ContainsFunc(below, func(other row) bool {
			return slices.ContainsFunc(other.cells, func(c field) bool { return c.text == cell.text })
		})
		if cell.isFilled() && (recurs || !hasLetter(cell.text) && !isUnlike(r, j, below)) {
			return false
		}
		isPlain = isPlain || hasLetter(cell.text) && isUnlike(r, j, below)
	}
	return isPlain
}

// isUnlike reports whether the cells below that of r in column j are all of one kind, and it of another.
func isUnlike(r row, j int, below []row) bool {
	below = those(below, func(other row) bool { return j < other.width() && other.cells[j].isFilled() })
	kindIn := func(other row) ast.TermKind {
		if text := other.cells[j].text; hasLetter(text) || text[0] == '"' {
			return ParseValue(text).kind
		}
		return ast.Number // or a date
	}
	kind, times := commonest(below, kindIn)
	return times == len(below) && kind != kindIn(r) && (times > 2 || times > 0 && kind == ast.Number)
}

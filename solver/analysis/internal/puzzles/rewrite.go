package puzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/table"
)

// A cell is a row and a column, from 1.
type cell [2]int

func (c Clue) cell() cell { return cell{c.Row, c.Column} }

func (a cell) compare(b cell) int { return slices.Compare(a[:], b[:]) }

// A fact is a clue to write. One that is removed has no text, but keeps its place on its line.
type fact struct {
	cell cell
	text string
}

// An Edit puts a text in place of a span.
type Edit struct {
	Span source.Span
	Text string
}

// Rewrite returns the edits that give p these clues in place of those in their cells. A blank
// value only removes a clue. With replace, the clues of all other cells go too.
//
// It writes as a person would who keeps a row to a line. A new fact joins those of its row. The
// first of a row starts a line between the others, or at the end of home if there are none.
func (p *Written) Rewrite(clues []Clue, replace bool, home *source.File) ([]Edit, error) {
	if len(p.Clues) > 0 {
		home = p.Clues[len(p.Clues)-1].Span.File
	}
	touched := cite.SetBy(clues, Clue.cell)
	lines := linesOf(p.Clues, func(clue Clue) bool { return replace || touched[clue.cell()] })
	blanks := append(p.Blanks(), "")
	var rows []*line // the new ones
	for _, clue := range slices.SortedStableFunc(slices.Values(clues), func(a, b Clue) int { return a.cell().compare(b.cell()) }) {
		value := table.ParseValue(clue.Value)
		switch {
		case slices.Contains(blanks, strings.TrimSpace(clue.Value)):
			continue
		case p.isOutside(clue):
			return nil, failure("there is a clue in row %d, column %d, but the encoding's grid is %d by %d", clue.Row, clue.Column, p.Rows, p.Columns)
		case p.encoding.frame.isForeign(value):
			return nil, failure(foreignClue, source.Brief(value.String()), clue.Row, clue.Column)
		}
		l := lineFor(slices.Concat(lines, rows), clue.cell())
		if l == nil {
			l = &line{span: placeForRow(lines, clue.cell(), home), isNew: true}
			rows = append(rows, l)
		}
		l.add(fact{clue.cell(), fmt.Sprintf("%s(%d,%d,%s).", p.Given.Name, clue.Row, clue.Column, value.Written())})
	}
	edits := cite.Each(cite.Filter(slices.Concat(rows, lines), func(l *line) bool { return l.isChanged }), (*line).edit)
	slices.SortStableFunc(edits, func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Span.File.Name, b.Span.File.Name), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return edits, nil
}

// A line is clues that stand side by side, with only spaces between them, or in one pool. Once it
// changes, each is a fact by itself.
type line struct {
	span      source.Span
	facts     []fact
	isNew     bool
	isChanged bool
}

func linesOf(clues []Clue, isRemoved func(Clue) bool) (lines []*line) {
	for i, clue := range clues {
		if i == 0 || !areAdjacent(clues[i-1].Span, clue.Span) {
			lines = append(lines, &line{span: clue.Span})
		}
		l := lines[len(lines)-1]
		l.span.End = clue.Span.End
		f := fact{clue.cell(), clue.text}
		if isRemoved(clue) {
			f.text = ""
			l.isChanged = true
		}
		l.facts = append(l.facts, f)
	}
	return lines
}

func areAdjacent(a, b source.Span) bool {
	return a == b || a.File == b.File && a.End <= b.Start && strings.Trim(a.File.Text[a.End:b.Start], " \t") == ""
}

// lineFor returns the line that has had a clue in a cell, or else the last that has had one
// further left in its row, or else the first with one in that row. It is nil if there is none.
func lineFor(lines []*line, at cell) (best *line) {
	for _, l := range lines {
		for _, other := range l.facts {
			switch {
			case other.cell == at:
				return l
			case other.cell[0] == at[0] && (best == nil || other.cell[1] < at[1]):
				best = l
			}
		}
	}
	return best
}

// placeForRow returns the start of the first line of a later row, or else the end of the last line.
func placeForRow(lines []*line, at cell, home *source.File) source.Span {
	offset := len(home.Text)
	for _, l := range lines {
		if l.facts[0].cell.compare(at) > 0 {
			return source.Span{File: l.span.File, Start: l.span.Start, End: l.span.Start}
		}
		if l.span.File == home {
			_, rest, _ := strings.Cut(home.Text[l.span.End:], "\n")
			offset = len(home.Text) - len(rest)
		}
	}
	return source.Span{File: home, Start: offset, End: offset}
}

func (l *line) add(f fact) {
	before := slices.IndexFunc(l.facts, func(other fact) bool { return other.cell.compare(f.cell) > 0 })
	if before < 0 {
		before = len(l.facts)
	}
	l.facts = slices.Insert(l.facts, before, f)
	l.isChanged = true
}

func (l *line) edit() Edit {
	facts := cite.Filter(l.facts, func(f fact) bool { return f.text != "" })
	isTall := strings.Contains(l.span.Text(), "\n")
	edit := Edit{Span: l.span}
	for i, f := range facts {
		switch {
		case i > 0 && isTall && f.cell[0] != facts[i-1].cell[0]:
			edit.Text += "\n"
		case i > 0:
			edit.Text += " "
		}
		edit.Text += f.text
	}
	startsLine := l.span.Start == 0 || l.span.File.Text[l.span.Start-1] == '\n'
	switch {
	case l.isNew && startsLine:
		edit.Text += "\n"
	case l.isNew:
		edit.Text = "\n" + edit.Text
	case edit.Text == "" && startsLine && strings.HasPrefix(l.span.File.Text[l.span.End:], "\n"): // no empty line stays
		edit.Span.End++
	}
	return edit
}

package gradebook

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

const digits = "0123456789"

// isCanvas knows the heading of an export. Canvas never translates it.
func isCanvas(heading row) bool {
	id := idColumn(heading)
	return id == 1 && heading[0].text == "Student" || id == 2 && heading[0].text == "LastName"
}

func idColumn(heading row) int {
	return slices.IndexFunc(heading, func(c cell) bool { return c.text == "ID" })
}

// readCanvas reads an export of lib/gradebook_exporter.rb:
//
//	Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (501),Homework 2 (502),Current Score,…
//	,,,,,Manual Posting,,,…
//	    Points Possible,,,,,100.00,50.00,(read only),…
//	"A, Student",4711,,a,Monday,80.00,,80.00,…
func (b *Book) readCanvas(total analysis.Points, title string) error {
	b.platform = handin.Canvas
	id := idColumn(b.rows[0])
	possible := make(row, len(b.rows[0]))
	for _, r := range b.rows[1:] {
		var err error
		switch hasID := id < len(r) && r[id].text != ""; {
		case r[0].text == "Points Possible":
			copy(possible, r)
		case !hasID && r[0].text == "": // it says which grades are hidden
		case !hasID || strings.Trim(r[id].text, digits) != "":
			err = mistake(r[min(id, len(r)-1)].span, "this student's ID is not a whole number")
		case id == 1:
			err = b.enter(r, r[id].text, r[0].text)
		default:
			err = b.enter(r, r[id].text, r[0].text+", "+r[1].text)
		}
		if err != nil {
			return err
		}
	}
	return b.findAssignment(possible, total, title)
}

// findAssignment takes the one with the title. Without a title it takes the only one, or else
// the only one that is worth the total. An empty column may well be a later homework's.
func (b *Book) findAssignment(possible row, total analysis.Points, title string) error {
	heading := b.rows[0]
	var all, fitting []int
	var titles []string
	for i, c := range heading {
		own, isAssignment := titleOf(c.text)
		most, isNumber := number(possible[i].text)
		if !isAssignment || !isNumber && possible[i].text != "" { // a total is "(read only)"
			continue
		}
		all = append(all, i)
		titles = append(titles, c.text)
		if title == "" && most == total || title == own || title == c.text {
			fitting = append(fitting, i)
		}
	}
	switch {
	case all == nil:
		return mistake(heading[0].span, `no column is an assignment's, as "Homework 1 (501)" would be`)
	case title == "" && len(all) == 1:
		fitting = all
	case len(fitting) != 1:
		unclear := source.Errorf(heading[all[0]].span, "it is not clear which column is this homework's: %s", strings.Join(titles, "; "))
		if title != "" && fitting == nil {
			unclear = source.Errorf(heading[all[0]].span, "no column is called %q, only %s", title, strings.Join(titles, "; "))
		}
		return refusal(unclear.WithHint(`name it in the first line of the homework file, as column = "TITLE"`))
	case title == "":
		b.warn(app.Note("the points go to " + heading[fitting[0]].text + ", the only column with as many points"))
	}
	b.column = fitting[0]
	b.most = possible[b.column]
	return nil
}

// titleOf takes the id off the heading of an assignment.
func titleOf(heading string) (title string, isAssignment bool) {
	open, isClosed := strings.CutSuffix(heading, ")")
	title, isOpened := strings.CutSuffix(strings.TrimRight(open, digits), " (")
	return title, isClosed && isOpened && len(title+" (") < len(open)
}

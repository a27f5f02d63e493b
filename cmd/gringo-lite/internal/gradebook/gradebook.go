// Package gradebook writes points in the forms that learning platforms take back.
//
// For Moodle and Canvas that is the platform's own CSV file. [Read] finds its students and
// the column of the homework, [Book.Match] gives each row its submission, and [Book.Filled]
// changes the cells of that column and no other byte. A row is matched only by what the
// platform has written both there and in the download.
package gradebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// A Book is a platform's gradebook, for one homework.
type Book struct {
	// Absent have a row and no submission. Unlisted have a submission and no row.
	Absent, Unlisted []analysis.Student

	*sheet
	warn     func(source.Diagnostic)
	platform handin.Platform
	entries  []*entry
	column   int  // of the grades
	most     cell // the greatest grade, as the platform writes numbers
}

// An entry is the row of one student.
type entry struct {
	analysis.Student
	row   row
	works []int // the indexes of the submissions that are this student's
}

// Read returns the gradebook at path, for a homework with so many points. title names the
// assignment among several, and may be empty. The error is [source.Diagnostics].
func Read(path string, total analysis.Points, title string, warn func(source.Diagnostic)) (*Book, error) {
	s, err := readSheet(path)
	if err != nil {
		return nil, err
	}
	if len(s.rows) < 2 {
		return nil, mistake(source.Span{File: s.file}, "the gradebook has no row for a student")
	}
	b := &Book{sheet: s, warn: warn}
	if isCanvas(s.rows[0]) {
		err = b.readCanvas(total, title)
	} else {
		err = b.readMoodle(total)
	}
	if err != nil {
		return nil, err
	}
	if most, isKnown := number(b.most.text); isKnown && most != total {
		b.warnf("the homework has %s points, but %s allows for %s; the points are not scaled", total, path, most)
	}
	return b, nil
}

// Heading returns the first cell, by which a copy of the gradebook is known.
func (b *Book) Heading() string { return b.rows[0][0].text }

// enter adds the student of a row.
func (b *Book) enter(r row, id, name string) error {
	if len(r) != len(b.rows[0]) {
		return mistake(r[0].span, "this row has %d cells, but the heading has %d", len(r), len(b.rows[0]))
	}
	if i := slices.IndexFunc(b.entries, func(e *entry) bool { return e.ID == id }); i >= 0 {
		return mistake(r[0].span, "the student %s has a row already, at line %d", id, b.entries[i].row[0].span.Line())
	}
	b.entries = append(b.entries, &entry{Student: analysis.Student{ID: id, Name: name}, row: r})
	return nil
}

// Match finds the row of each submission, and reports who is on one side only. It fails if
// nobody is on both.
func (b *Book) Match(submissions []*handin.Submission) error {
	for i, s := range submissions {
		owners := b.ownersOf(s)
		for _, e := range owners {
			e.works = append(e.works, i)
		}
		if owners == nil {
			b.Unlisted = append(b.Unlisted, s.Student)
		}
	}
	if len(b.Unlisted) == len(submissions) {
		none := source.Errorf(b.rows[0][0].span, "no submission has the id and the name of a student in this gradebook")
		return refusal(none.WithHint("it is %s's; take the download and the gradebook of one assignment from there, and rename nothing", b.platform))
	}
	for _, e := range b.entries {
		if e.works == nil {
			b.Absent = append(b.Absent, e.Student)
		}
	}
	return nil
}

func (b *Book) ownersOf(s *handin.Submission) []*entry {
	switch {
	case s.Platform != b.platform:
		return nil
	case s.Platform == handin.Moodle:
		return b.moodleOwners(s)
	}
	return b.those(func(e *entry) bool { return e.ID == s.ID })
}

func (b *Book) those(fits func(*entry) bool) (found []*entry) {
	for _, e := range b.entries {
		if fits(e) {
			found = append(found, e)
		}
	}
	return found
}

// Filled returns the gradebook with the total of each submission that [Book.Match] was given, if it has one.
// It reports each cell that it leaves as it is, and each grade that it replaces.
func (b *Book) Filled(total func(submission int) *analysis.Points) string {
	var cells []cell
	for _, e := range b.entries {
		if c, isNew := b.fill(e, total); isNew {
			cells = append(cells, c)
		}
	}
	b.warnOf(b.Absent, "in the gradebook but not in the download, so the grade stays as it is")
	b.warnOf(b.Unlisted, "in the download but not in the gradebook, so the points are not entered")
	return b.with(cells)
}

func (b *Book) fill(e *entry, total func(submission int) *analysis.Points) (c cell, isNew bool) {
	c = e.row[b.column]
	if e.works == nil {
		return c, false
	}
	old, isNumber := number(c.text)
	points := total(e.works[0])
	switch {
	case len(e.works) > 1:
		b.warnf("%s has %d submissions, so the grade stays as it is", label(e.Student), len(e.works))
	case points == nil && c.text == "":
	case points == nil:
		b.warnf("%s keeps the grade %s, since a part is undecided", label(e.Student), c.text)
	case c.text != "" && !isNumber: // Canvas has EX for a student who is excused
		b.warnf("%s keeps the grade %s, and is not given %s", label(e.Student), c.text, points)
	default:
		if isNumber && old != *points {
			b.warnf("%s had the grade %s, and now has %s", label(e.Student), old, points)
		}
		c.text = b.format(*points)
		return c, true
	}
	return c, false
}

// format writes points with the decimal sign of the lecturer's language, by which Moodle reads them.
func (b *Book) format(points analysis.Points) string {
	text := strconv.FormatFloat(points.Number(), 'f', 2, 64)
	if strings.LastIndex(b.most.text, ",") > strings.LastIndex(b.most.text, ".") {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// number reads a grade as Canvas does: the last point or comma is the decimal sign.
func number(text string) (analysis.Points, bool) {
	groups := strings.Split(strings.ReplaceAll(text, ",", "."), ".")
	if last := len(groups) - 1; last > 0 {
		groups[last] = "." + groups[last]
	}
	value, err := strconv.ParseFloat(strings.Join(groups, ""), 64)
	return analysis.PointsOf(value), err == nil && strings.Trim(text, "-0123456789.,") == ""
}

func (b *Book) warnOf(students []analysis.Student, what string) {
	var labels []string
	for _, s := range students {
		labels = append(labels, label(s))
	}
	if labels != nil {
		b.warnf("%s: %s", what, strings.Join(labels, "; "))
	}
}

func (b *Book) warnf(format string, args ...any) {
	b.warn(source.Warningf(source.IDOther, source.Span{}, format, args...))
}

func label(s analysis.Student) string { return fmt.Sprintf("%s (%s)", s.Name, s.ID) }

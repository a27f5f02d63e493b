package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// readMoodle reads a grading worksheet, whose columns are those of mod/assign/gradingtable.php:
//
//	Identifier,Full name,…,Status,Group,Grade,Maximum grade,Grade can be changed,…
//	Participant 101,Student A,…,Submitted for grading,Team 1,,100.00,Yes,…
//
// All words are in the lecturer's language. Anonymous marking has no names, and only group
// work has groups.
func (b *Book) readMoodle(total analysis.Points) error {
	b.platform = handin.Moodle
	for _, r := range b.rows[1:] {
		word := strings.TrimRight(r[0].text, digits)
		if word == "" || word == r[0].text {
			return mistake(r[0].span, `a row of Moodle's begins like "Participant 101", and a file of Canvas's with "Student,ID"`)
		}
		if err := b.enter(r, r[0].text[len(word):], strings.TrimSpace(word)); err != nil {
			return err
		}
	}
	if err := b.findGrades(); err != nil {
		return err
	}
	for _, e := range b.entries {
		if _, isNumber := number(e.row[b.column].text); !isNumber && e.row[b.column].text != "" {
			return mistake(e.row[b.column].span, "this grade is not a number")
		}
		if b.column > 2 && b.rows[0][1].text != "Status" { // anonymous marking has no names
			e.Name = e.row[1].text
		}
	}
	if most, isKnown := number(b.most.text); isKnown && most < total {
		tooFew := source.Errorf(b.most.span, "the homework has %s points, and Moodle would drop each grade above %s", total, most)
		return refusal(tooFew.WithHint("change the points, or the maximum grade of the assignment"))
	}
	return nil
}

// findGrades knows the grades in any language by the maximum, which follows them, and is
// the last column with one number for all.
func (b *Book) findGrades() error {
	heading := b.rows[0]
	isMaximum := func(column int) bool {
		return !slices.ContainsFunc(b.entries, func(e *entry) bool {
			_, isNumber := number(e.row[column].text)
			return !isNumber || e.row[column].text != b.entries[0].row[column].text
		})
	}
	b.column = slices.IndexFunc(heading, func(c cell) bool { return c.text == "Grade" })
	for next := len(heading) - 1; next > 1 && b.column < 0; next-- {
		if isMaximum(next) {
			b.column = next - 1
		}
	}
	switch next := b.column + 1; {
	case b.column < 0 || next < len(heading) && heading[next].text == "Scale":
		none := source.Errorf(heading[0].span, "no column has grades in points, with their maximum beside them")
		return refusal(none.WithHint("grade the assignment by points, not by a scale; %s", asDownloaded))
	case next < len(heading):
		b.most = b.entries[0].row[next]
	}
	return nil
}

// moodleOwners returns the student who has handed in s, or the members of the group that has.
// The number in a download is a student's or a group's, so the name must agree too.
func (b *Book) moodleOwners(s *handin.Submission) []*entry {
	name := words(s.Name)
	end := b.column // between the group and the grade may stand "Marker", or "Marker 1", "Marker 2" and so on
	for end > 2 && strings.ContainsAny(b.rows[0][end-1].text, digits) {
		end--
	}
	members := b.those(func(e *entry) bool {
		group := e.row[min(max(2, end-2), end):end]
		return slices.ContainsFunc(group, func(c cell) bool { return len(name) > 0 && slices.Equal(words(c.text), name) })
	})
	student := b.those(func(e *entry) bool {
		isAnonymous := slices.Equal(name, words(strings.TrimSuffix(e.row[0].text, e.ID)))
		return e.ID == s.ID && (isAnonymous || includes(name, words(e.Name)) || includes(words(e.Name), name))
	})
	if student != nil && !slices.Contains(members, student[0]) {
		return student
	}
	return members
}

// words returns a name without what Moodle takes out of the name of a file.
func words(name string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r) || r == '_' || r == '-':
			return ' '
		}
		return -1
	}, norm.NFC.String(name)))
}

// includes reports whether a name has all words of another, as when a site adds the login to it.
func includes(name, other []string) bool {
	return len(other) > 0 && !slices.ContainsFunc(other, func(word string) bool { return !slices.Contains(name, word) })
}

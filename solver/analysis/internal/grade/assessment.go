package grade

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// An Assessment is what one student gets for a homework.
type Assessment struct {
	Student
	Homework *Homework
	Marks    []*Mark // one for each part
}

// Verdict returns the first of the verdicts that any part has.
func (a *Assessment) Verdict() Verdict {
	return overall(cite.Each(a.Marks, func(m *Mark) Verdict { return m.Verdict }))
}

// IsWrong reports whether some part is a failure or an error.
func (a *Assessment) IsWrong() bool { return slices.ContainsFunc(a.Marks, (*Mark).IsWrong) }

// IsUndecided reports whether some part is undecided.
func (a *Assessment) IsUndecided() bool { return slices.ContainsFunc(a.Marks, (*Mark).IsUndecided) }

// Earned returns the points for part i, or nil if they are not decided.
func (a *Assessment) Earned(i int) *Points { return a.Homework.Parts[i].earned(a.Marks[i]) }

// Total returns the points for all parts, or nil if those of one are not decided.
func (a *Assessment) Total() *Points {
	var total Points
	for i := range a.Marks {
		points := a.Earned(i)
		if points == nil {
			return nil
		}
		total += *points
	}
	return &total
}

// comment joins those of the parts.
func (a *Assessment) comment(names source.Names) string {
	var comments []string
	for i := range a.Marks {
		comment := a.partComment(i, names)
		name := a.Homework.Parts[i].Name
		switch {
		case comment == "":
		case name == "" || len(a.Marks) == 1 || strings.HasPrefix(comment, name+":"): // the place of an error names it
			comments = append(comments, comment)
		default:
			comments = append(comments, fmt.Sprintf("%s: %s", name, comment))
		}
	}
	return strings.Join(comments, "; ")
}

// partComment gives no advice to name a file where that is the homework's to do.
func (a *Assessment) partComment(i int, names source.Names) string {
	if a.Homework.HasPoints {
		names = maps.Clone(names)
		delete(names, source.MarkedFile)
	}
	return a.Marks[i].comment(names)
}

// leftOut returns the files that no part has marked.
func (a *Assessment) leftOut() []fileGroup {
	var items []Item
	isMarked := map[string]bool{}
	for _, m := range a.Marks {
		for _, item := range m.Contents {
			if _, isListed := isMarked[item.File]; !isListed {
				items = append(items, item)
			}
			isMarked[item.File] = isMarked[item.File] || slices.Contains([]Role{Program, Fragment, Included}, item.Role)
		}
	}
	return byReason(slices.DeleteFunc(items, func(item Item) bool { return isMarked[item.File] }))
}

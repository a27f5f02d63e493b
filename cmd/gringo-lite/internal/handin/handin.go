// Package handin turns what a lecturer has downloaded into a list of students.
//
// A folder and a zip are both a tree of entries (entry.go, zip.go). [Collect] finds the
// folder in it that holds the class (layout.go), and gives each of its entries to a student. A
// learning platform says in an entry's name whose it is (platform.go). Otherwise each program, each
// folder and each zip is one student's:
//
//	class/a.lp                          a.lp
//	class/b/main.lp, class/b/lib/x.lp   b
//	class/c.zip                         c.zip
//	class/.hidden.lp, class/__MACOSX    nobody's, and passed over
//	class/notes.pdf                     nobody's, and reported
//
// [Submission.Read] copies the texts of one student into memory (read.go). So nothing is
// unpacked to the disk, and what is marked can reach no file but its author's. [Class.Pages]
// names the way back, for the feedback.
package handin

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// A Submission is what one student has handed in.
type Submission struct {
	analysis.Student
	Platform Platform // that has named it, or ""

	prefix  string          // as in author
	folder  analysis.Folder // without its files
	entries []*entry        // an entry without a name stands for its contents
	class   *Class
}

// A Class is what [Collect] has found.
type Class struct {
	Submissions []*Submission
	// Unassigned are the paths that are nobody's. One may be a student's work under a wrong name.
	Unassigned []string

	folder            *entry // that holds the class; nil if the words name its submissions
	wanted            []string
	named             []*entry
	homework, reports places
	homeworkFolders   places // that hold a file of it
}

// Options say what else a command line tells of the submissions.
type Options struct {
	Single bool // a folder is one submission
	// Wanted are the names of the files that a student hands in, if they are known.
	Wanted []string
	// Homework and Reports are the other paths of the run. They are nobody's work.
	Homework, Reports []string
}

// Collect returns the class that words name. One word is a class if it is a folder or a
// zip. Several are the entries of one. A word that names nothing is a submission all the
// same, which cannot be read.
func Collect(words []string, options Options) (*Class, error) {
	c := &Class{
		wanted:          options.Wanted,
		homework:        locate(options.Homework),
		reports:         locate(options.Reports),
		homeworkFolders: locate(withFolders(options.Homework)),
	}
	for _, word := range words {
		if e := namedEntry(word); !slices.ContainsFunc(c.named, func(other *entry) bool { return other.path == e.path }) {
			c.named = append(c.named, e)
		}
	}
	if whole := c.named[0]; len(words) == 1 && whole.list != nil && !options.Single {
		if _, err := c.list(whole); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", whole.path, err)
		}
	}
	if options.Single {
		for _, e := range c.named {
			c.Submissions = append(c.Submissions, c.plain(e))
		}
	} else {
		c.share(c.named, "")
	}
	c.label()
	return c, nil
}

// share gives each of the entries of a folder to its student, or shares it out in turn.
func (c *Class) share(entries []*entry, folder string) {
	authors := authorsOf(entries, folder)
	isAlone := len(only(entries, (*entry).isWork)) == 1 && len(c.named) == 1
	enrolled := map[[2]string]*Submission{}
	for _, e := range entries {
		a, isKnown := authors[e]
		key := [2]string{a.id, a.name}
		switch {
		case isKnown:
			if enrolled[key] == nil {
				enrolled[key] = c.enrol(e, a)
				c.Submissions = append(c.Submissions, enrolled[key])
			}
			enrolled[key].entries = append(enrolled[key].entries, e.renamed(a.file))
		case !e.isNamed && (!e.isWork() || c.homeworkFolders.has(e)):
			c.Unassigned = append(c.Unassigned, e.path)
		case c.isClass(e, isAlone):
			if isAlone {
				c.folder = e
			}
			inner, _ := c.list(e) // isClass has read it
			c.share(inner, e.name)
		default:
			c.Submissions = append(c.Submissions, c.plain(e))
		}
	}
}

// Inner returns the path of the class, if that lies deeper than the word which named it.
func (c *Class) Inner() string {
	if c.folder == nil || c.folder.isNamed {
		return ""
	}
	return c.folder.path
}

// AsOne returns the whole folder as one submission, or nil if something shows that it is a class.
func (c *Class) AsOne() *Submission {
	if c.folder == nil || len(c.Submissions) < 2 || slices.ContainsFunc(c.Submissions, func(s *Submission) bool { return s.IsEnrolled }) {
		return nil
	}
	return c.plain(c.folder)
}

func (c *Class) enrol(first *entry, a author) *Submission {
	student := analysis.Student{File: first.path, ID: a.id, Name: a.name, IsEnrolled: true}
	return &Submission{Student: student, Platform: a.platform, prefix: a.prefix, folder: analysis.Folder{Renumbered: a.platform == Canvas}, class: c}
}

// plain returns the submission that e is, named after it.
func (c *Class) plain(e *entry) *Submission {
	s := &Submission{Student: analysis.Student{File: e.path, ID: analysis.Stem(e.name), Name: e.name}, class: c}
	if e.list == nil {
		s.folder.IsOneFile = true
	} else {
		s.folder.Label = e.name
		e = e.renamed("")
	}
	s.entries = []*entry{e}
	return s
}

// label tells namesakes apart, by their ids if that will do, and else by their paths.
func (c *Class) label() {
	bearers := map[string]int{}
	withID := func(s *Submission) string { return fmt.Sprintf("%s (%s)", s.Name, s.ID) }
	for _, s := range c.Submissions {
		bearers[s.Name]++
		bearers[withID(s)]++
	}
	for _, s := range c.Submissions {
		switch {
		case bearers[s.Name] == 1:
			s.Label = s.Name
		case s.IsEnrolled && bearers[withID(s)] == 1:
			s.Label = withID(s)
		default:
			s.Label = filepath.ToSlash(s.File)
		}
		if !s.IsEnrolled {
			s.Name = s.Label
		}
	}
}

func only(entries []*entry, isKept func(*entry) bool) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !isKept(e) })
}

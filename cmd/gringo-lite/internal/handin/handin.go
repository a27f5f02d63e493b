// Package handin finds the submissions of a class on the disk, and reads each without
// trusting it.
//
// [Collect] turns the words of a command line into submissions. A file is one. In a
// folder, each .lp file is one, and so is each subfolder, with all .lp files below it:
//
//	class/a.lp                          a.lp
//	class/b/main.lp, class/b/lib/x.lp   b
//	class/.hidden.lp, class/__MACOSX    none
//
// [Submission.Loader] reads a submission and what it includes. It opens only regular
// files that lie in the submission's folder once all links are followed, and none that
// is hidden or barred. So a message can quote no text but the student's own.
package handin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
)

// A Submission is what one student has handed in.
type Submission struct {
	Path string // as it was found
	Name string // the last part of Path, or all of it if another submission ends alike
	// Folder holds all that it may read: it is the submission itself, or the folder of its one file.
	Folder string
	// Files are its programs, as paths from Folder. A folder may have none.
	Files []string
	// Barred are the files and folders that it may not include, even if they lie in Folder.
	// A link among them bars nothing, or one student could take another's files away.
	Barred []string
}

// A Class is what [Collect] has found.
type Class struct {
	Submissions []*Submission
	// Strays are the other files of a folder, and the subfolders that hold something
	// reserved. One may be a student's work under a wrong name.
	Strays []string
}

// Collect returns the submissions that words name, each once. reserved are the paths of
// the homework and of the reports. In a folder these are no submissions, and none may
// include them. A word that names nothing is a submission all the same, which fails to load.
func Collect(words, reserved []string) (*Class, error) {
	reserved = cite.Each(reserved, resolved)
	class := &Class{}
	for _, word := range words {
		word = filepath.Clean(word)
		if info, err := os.Stat(word); err != nil || !info.IsDir() {
			class.add(singleFile(word))
		} else if err := class.addFolder(word, reserved); err != nil {
			return nil, err
		}
	}
	class.name()
	class.bar(reserved)
	return class, nil
}

func (c *Class) add(s *Submission) {
	if !slices.ContainsFunc(c.Submissions, func(other *Submission) bool { return other.Path == s.Path }) {
		c.Submissions = append(c.Submissions, s)
	}
}

func (c *Class) addFolder(folder string, reserved []string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("cannot list %s: %w", folder, bare(err))
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		place := placeOf(path)
		switch {
		case isHidden(entry.Name()) || slices.Contains(reserved, place):
		case slices.ContainsFunc(reserved, func(r string) bool { return contains(place, r) }):
			c.Strays = append(c.Strays, path)
		case entry.IsDir():
			c.add(&Submission{Path: path, Folder: path, Files: programsIn(path)})
		case isProgram(entry.Name()):
			c.add(singleFile(path))
		default:
			c.Strays = append(c.Strays, path)
		}
	}
	return nil
}

func singleFile(path string) *Submission {
	return &Submission{Path: path, Folder: filepath.Dir(path), Files: []string{filepath.Base(path)}}
}

// programsIn follows no link to a folder. A folder that cannot be listed counts as a
// program, so that its submission gets an error and is not marked without it.
func programsIn(folder string) (programs []string) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(folder, path) // the walk starts from folder
		switch {
		case err != nil:
			programs = append(programs, relative)
		case isHidden(entry.Name()) && entry.IsDir():
			return filepath.SkipDir
		case !isHidden(entry.Name()) && !entry.IsDir() && isProgram(entry.Name()):
			programs = append(programs, relative)
		}
		return nil
	})
	return programs
}

func (c *Class) name() {
	bearers := map[string]int{}
	for _, s := range c.Submissions {
		bearers[filepath.Base(s.Path)]++
	}
	for _, s := range c.Submissions {
		s.Name = filepath.Base(s.Path)
		if bearers[s.Name] > 1 {
			s.Name = filepath.ToSlash(s.Path)
		}
	}
}

// bar keeps each submission from the others, and from what is reserved. The strays are
// barred too: one may be another student's work, or last week's gradebook. The reference
// may itself be named as a submission, to try the homework out, and needs its own files.
func (c *Class) bar(reserved []string) {
	paths := cite.Each(c.Submissions, func(s *Submission) string { return s.Path })
	for i, s := range c.Submissions {
		s.Barred = slices.Concat(paths[:i], paths[i+1:], c.Strays)
		if !slices.Contains(reserved, placeOf(s.Path)) {
			s.Barred = append(s.Barred, reserved...)
		}
	}
}

// placeOf returns where path is, even if it is a link to somewhere else.
func placeOf(path string) string {
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}

func isProgram(name string) bool { return strings.EqualFold(filepath.Ext(name), ".lp") }

// isHidden is also true of the folder that macOS adds to an archive.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// resolved returns the absolute path without links, as far as it can be had.
func resolved(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path
}

// contains reports whether path is folder or lies below it, by their names alone.
func contains(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// bare returns the cause of err without the path.
func bare(err error) error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}

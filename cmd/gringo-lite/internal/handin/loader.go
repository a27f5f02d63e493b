package handin

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The reasons for which a file is not opened. The first is given whether or not the file
// exists, so that a submission learns nothing of the rest of the disk.
var (
	errOutside   = errors.New("a submission may read only files in its own folder")
	errBarred    = errors.New("it is not part of this submission")
	errIrregular = errors.New("it is not a regular file")
)

// Labels returns the names that messages give to the Files of s.
func (s *Submission) Labels() []string {
	labels := make([]string, len(s.Files))
	for i, file := range s.Files {
		labels[i] = s.label(file)
	}
	return labels
}

// label names a file as its author would: from the submission on.
func (s *Submission) label(file string) string {
	if s.Folder == s.Path {
		file = filepath.Join(filepath.Base(s.Path), file)
	}
	return filepath.ToSlash(file)
}

// Loader returns one for the [Submission.Labels] of s, and for what these files include.
// That is looked for as by a clingo that was started in the folder of s: from there, and
// then beside the including file.
func (s *Submission) Loader() parser.Loader {
	r := &reader{
		submission: s,
		root:       resolved(s.Folder),
		files:      map[string]*source.File{},
		places:     map[*source.File]string{},
	}
	return r.load
}

// A reader remembers the files of one submission. Its paths start from root.
type reader struct {
	submission *Submission
	root       string                  // the folder of the submission, without links
	files      map[string]*source.File // by their paths without links
	places     map[*source.File]string // the inverse
}

func (r *reader) load(path string, from *source.File) (*source.File, error) {
	if from == nil {
		return r.named(path)
	}
	if filepath.IsAbs(path) {
		return nil, errOutside
	}
	beside := filepath.Join(filepath.Dir(r.places[from]), path)
	if !filepath.IsLocal(path) {
		return r.included(beside)
	}
	file, err := r.included(path)
	if errors.Is(err, os.ErrNotExist) {
		return r.included(beside)
	}
	return file, err
}

// named reads one of the submission's own files. Only a link can make that another's.
func (r *reader) named(label string) (*source.File, error) {
	i := slices.Index(r.submission.Labels(), label)
	if i < 0 {
		return nil, errBarred
	}
	path := r.submission.Files[i]
	target, err := r.follow(path)
	if err != nil {
		return nil, err
	}
	if target != path && r.isBarred(target) {
		return nil, errors.New("it is a link to a file that is not part of this submission")
	}
	return r.open(target)
}

func (r *reader) included(path string) (*source.File, error) {
	target, err := r.follow(path)
	if err != nil {
		return nil, err
	}
	if r.files[target] == nil && r.isBarred(target) {
		return nil, errBarred
	}
	return r.open(target)
}

// follow returns path without its links, one part at a time: what lies behind a link
// that leads out is never looked at.
func (r *reader) follow(path string) (string, error) {
	if !filepath.IsLocal(path) {
		return "", errOutside
	}
	place := r.root
	for _, part := range parts(filepath.Clean(path)) {
		place = filepath.Join(place, part)
		if _, err := os.Lstat(place); err != nil {
			return "", bare(err)
		}
		target, err := filepath.EvalSymlinks(place)
		if err != nil || !contains(r.root, target) {
			return "", errOutside
		}
		place = target
	}
	return filepath.Rel(r.root, place)
}

// isBarred reports whether path is, or lies in, something hidden or barred. It compares
// files and not names, since a disk may ignore case.
func (r *reader) isBarred(path string) bool {
	var barred []os.FileInfo
	for _, other := range r.submission.Barred {
		if info, err := os.Lstat(other); err == nil {
			barred = append(barred, info)
		}
	}
	for ; path != "."; path = filepath.Dir(path) {
		info, err := os.Stat(filepath.Join(r.root, path))
		if err != nil || isHidden(filepath.Base(path)) {
			return true
		}
		if slices.ContainsFunc(barred, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			return true
		}
	}
	return false
}

func (r *reader) open(path string) (*source.File, error) {
	if file := r.files[path]; file != nil {
		return file, nil
	}
	place := filepath.Join(r.root, path)
	info, err := os.Stat(place)
	if err != nil {
		return nil, bare(err)
	}
	if !info.Mode().IsRegular() { // to open a pipe or a device may take for ever
		return nil, errIrregular
	}
	file, err := source.Open(place)
	if err != nil {
		return nil, err
	}
	if err := clingo.CheckLanguage(file.Text); err != nil {
		return nil, err
	}
	file.Name = r.submission.label(path)
	r.files[path] = file
	r.places[file] = path
	return file, nil
}

func parts(path string) []string { return strings.Split(path, string(filepath.Separator)) }

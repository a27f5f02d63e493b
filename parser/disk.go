package parser

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Disk returns a new loader that looks where clingo does: from the working
// directory, then beside the including file. It reads each file once, so a file
// may be a pipe, and later changes to it are not seen. Several goroutines may
// call it at once.
func Disk() Loader { return newDisk().load }

// A disk remembers the outcome of reading each file.
type disk struct {
	mutex   sync.Mutex
	readers map[string]readFunc // by identity; each reads on its first call
}

type readFunc func() (*source.File, error)

func newDisk() *disk {
	return &disk{readers: map[string]readFunc{}}
}

func (d *disk) load(path string, from *source.File) (*source.File, error) {
	path = locate(path, from)
	read := d.reader(path, func() (*source.File, error) { return source.Open(path) })
	return read() // outside the lock, so that a silent pipe holds up no other file
}

// adopt makes each of files the content of the path that it is named after. It returns
// them with each copy, which has the path and the text of an earlier one, replaced by that.
func (d *disk) adopt(files []*source.File) (adopted []*source.File) {
	for _, file := range files {
		d.reader(file.Name, func() (*source.File, error) { return file, nil })
		original := slices.IndexFunc(files, func(f *source.File) bool {
			return f == file || f.Text == file.Text && identity(f.Name) == identity(file.Name)
		})
		adopted = append(adopted, files[original])
	}
	return adopted
}

// reader returns the function that gives the file at path. If there is none yet, it is
// made from read.
func (d *disk) reader(path string, read readFunc) readFunc {
	key := identity(path)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.readers[key] == nil {
		d.readers[key] = sync.OnceValues(read)
	}
	return d.readers[key]
}

// locate returns the path from the working directory to the file that is meant.
func locate(path string, from *source.File) string {
	if from == nil || filepath.IsAbs(path) {
		return path
	}
	if _, err := os.Stat(path); err == nil {
		return path
	}
	return filepath.Join(filepath.Dir(from.Name), path)
}

// identity is the same for all paths to one file.
func identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	return path
}

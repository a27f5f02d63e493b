package parser

import (
	"os"
	"path/filepath"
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
	mutex sync.Mutex
	reads map[string]func() (*source.File, error) // by identity; each reads on its first call
}

func newDisk() *disk {
	return &disk{reads: map[string]func() (*source.File, error){}}
}

func (d *disk) load(path string, from *source.File) (*source.File, error) {
	path = locate(path, from)
	return d.once(path, func() (*source.File, error) { return source.Open(path) })
}

// adopt makes file the content of the path that it is named after. If that path
// already has the same text, it returns the earlier file instead.
func (d *disk) adopt(file *source.File) *source.File {
	earlier, err := d.once(file.Name, func() (*source.File, error) { return file, nil })
	if err == nil && earlier.Text == file.Text {
		return earlier
	}
	return file
}

// once returns the outcome of the first read that was given for the file at path.
func (d *disk) once(path string, read func() (*source.File, error)) (*source.File, error) {
	key := identity(path)
	d.mutex.Lock()
	if d.reads[key] == nil {
		d.reads[key] = sync.OnceValues(read)
	}
	first := d.reads[key]
	d.mutex.Unlock() // before reading, so that a silent pipe holds up no other file
	return first()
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

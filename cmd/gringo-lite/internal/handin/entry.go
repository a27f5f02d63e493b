package handin

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// An entry is a file, a folder or a zip, on the disk or in a zip. It is not an [fs.FS],
// since that cannot open a name which is not UTF-8.
type entry struct {
	name    string
	path    string      // for messages
	depth   int         // how many folders and zips it lies in, from a word of the command line
	size    int64       // in bytes
	info    fs.FileInfo // nil in a zip
	isNamed bool        // by the command line
	// isTopOfZip says that it lies in a zip, and in no folder of that.
	isTopOfZip bool

	// A folder has list, a file has open, and a zip has both. Anything else has a problem.
	list    func() ([]*entry, error)
	open    func() (io.ReadCloser, error)
	problem error
}

var errLink = errors.New("it is a link, and not a file")

// namedEntry returns the entry for a word of the command line. It alone may be a link.
func namedEntry(word string) *entry {
	path := filepath.Clean(word)
	info, err := os.Stat(path)
	if err != nil {
		return &entry{name: filepath.Base(path), path: path, isNamed: true, problem: bare(err)}
	}
	e := diskEntry(path, info, 0)
	e.isNamed = true
	if absolute, err := filepath.Abs(path); err == nil { // "." has a name too
		e.name = validName(filepath.Base(absolute))
	}
	return e
}

func diskEntry(path string, info fs.FileInfo, depth int) *entry {
	e := &entry{name: validName(filepath.Base(path)), path: path, depth: depth, size: info.Size(), info: info}
	switch {
	case info.IsDir():
		e.list = sync.OnceValues(e.listDisk)
	case info.Mode()&fs.ModeSymlink != 0:
		e.problem = errLink
	case !info.Mode().IsRegular(): // to open a pipe or a device may take for ever
		e.problem = errors.New("it is not a regular file")
	default:
		e.open = func() (io.ReadCloser, error) { return os.Open(path) }
		e.noteZip()
	}
	return e
}

func (e *entry) listDisk() ([]*entry, error) {
	found, err := os.ReadDir(e.path)
	if err != nil {
		return nil, bare(err)
	}
	var entries []*entry
	for _, f := range found {
		info, err := f.Info()
		if err != nil {
			return nil, bare(err)
		}
		entries = append(entries, diskEntry(filepath.Join(e.path, f.Name()), info, e.depth+1))
	}
	return entries, nil
}

// isWork reports whether e can be a student's submission.
func (e *entry) isWork() bool { return e.list != nil || analysis.IsProgram(e.name) }

// isRepository reports whether e is a clone of git, and so one student's.
func (e *entry) isRepository() bool {
	_, err := os.Lstat(filepath.Join(e.path, ".git"))
	return e.info != nil && err == nil
}

func (e *entry) renamed(name string) *entry {
	renamed := *e
	renamed.name = name
	return &renamed
}

// validName returns name as JSON can hold it, and as it is typed: macOS stores ö as o and two dots.
func validName(name string) string { return norm.NFC.String(strings.ToValidUTF8(name, "\uFFFD")) }

// bare returns the cause of err without the path.
func bare(err error) error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}

package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// encrypted is the bit in the flags of a zip's file that says so.
const encrypted = 1

// noteZip lets a file that is named like a zip be listed.
func (e *entry) noteZip() {
	switch {
	case !strings.EqualFold(path.Ext(e.name), ".zip"):
	case e.info == nil: // its entries hold all its bytes, and those of a class might not fit the memory
		e.list = e.listZip
	default:
		e.list = sync.OnceValues(e.listZip)
	}
}

func (e *entry) isZip() bool { return e.list != nil && e.open != nil }

func (e *entry) listZip() ([]*entry, error) {
	data, err := e.readerAt()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(data, e.size)
	switch {
	case errors.Is(err, zip.ErrFormat):
		return nil, errors.New("it is not a zip, or a damaged one")
	case archive == nil:
		return nil, bare(err)
	case len(archive.File) > maxEntries:
		return nil, fmt.Errorf("it has more than %d entries", maxEntries)
	}
	var members []member
	var outside []*entry
	for _, file := range archive.File {
		name := path.Clean(strings.ReplaceAll(nameOf(file), `\`, "/"))
		if leadsOut(name) {
			outside = append(outside, &entry{name: name, path: e.path + ": " + name, problem: errors.New("its name leads out of the zip")})
		} else {
			members = append(members, member{strings.TrimPrefix(name, "/"), file})
		}
	}
	return append(e.children(members), outside...), nil
}

// leadsOut reports whether a clean path lies above the folder that it starts from.
func leadsOut(name string) bool { return strings.HasPrefix(name+"/", "../") }

// readerAt gives the bytes of a zip. One within another is compressed, so it is read whole.
func (e *entry) readerAt() (io.ReaderAt, error) {
	if e.info != nil {
		return diskFile(e.path), nil
	}
	if e.size > maxSubmission {
		return nil, errTooLarge
	}
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(file) // archive/zip stops at the size that the zip states
	return bytes.NewReader(data), err
}

// A diskFile is open only while it is read, so a class of zips holds no descriptors.
type diskFile string

func (f diskFile) ReadAt(data []byte, offset int64) (int, error) {
	file, err := os.Open(string(f))
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	return file.ReadAt(data, offset)
}

// nameOf returns the name of a file in UTF-8. The zip format's other encoding is code page 437.
func nameOf(file *zip.File) string {
	if utf8.ValidString(file.Name) {
		return validName(file.Name)
	}
	name, _ := charmap.CodePage437.NewDecoder().String(file.Name) // each byte has a character
	return name
}

// A member is a file of a zip, with its path from some folder in it.
type member struct {
	path string
	file *zip.File
}

// children returns the entries that members make in the folder or the zip e, sorted.
func (e *entry) children(members []member) []*entry {
	var entries []*entry
	below := map[string][]member{}
	for _, m := range members {
		name, rest, isBelow := strings.Cut(m.path, "/")
		switch {
		case name == "" || name == ".":
		case isBelow || m.file.Mode().IsDir() || strings.HasSuffix(m.file.Name, `\`):
			below[name] = append(below[name], member{rest, m.file})
		default:
			entries = append(entries, e.child(name).holding(m.file))
		}
	}
	for name := range below {
		folder := e.child(name)
		folder.list = sync.OnceValues(func() ([]*entry, error) { return folder.children(below[name]), nil })
		entries = append(entries, folder)
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
	return entries
}

func (e *entry) child(name string) *entry {
	return &entry{name: name, path: filepath.Join(e.path, name), depth: e.depth + 1, isTopOfZip: e.isZip()}
}

// holding makes e a file of a zip.
func (e *entry) holding(file *zip.File) *entry {
	e.size = int64(min(file.UncompressedSize64, maxSubmission+1))
	switch {
	case file.Mode()&fs.ModeSymlink != 0:
		e.problem = errLink
	case file.Flags&encrypted != 0:
		e.problem = errors.New("it needs a password")
	default:
		e.open = file.Open
		e.noteZip()
	}
	return e
}

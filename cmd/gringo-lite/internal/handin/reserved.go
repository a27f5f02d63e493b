package handin

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// list returns the entries of a folder or a zip without those that are hidden or reserved.
// A folder of reports is no reason to pass over a student's work in it.
func (c *Class) list(folder *entry) ([]*entry, error) {
	if folder.depth >= maxDepth {
		return nil, fmt.Errorf("it lies in more than %d folders", maxDepth)
	}
	entries, err := folder.list()
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool {
		return IsHidden(e.name) && !leadsOut(e.name) || e.isAmong(c.homework) || e.isAmong(c.reports) && (e.isZip() || !c.holdsWork(e))
	}), err
}

func (c *Class) holdsWork(e *entry) bool {
	if e.list == nil || e.isZip() {
		return e.isWork()
	}
	entries, _ := c.list(e) // what cannot be listed cannot be marked
	return slices.ContainsFunc(entries, c.holdsWork)
}

func (c *Class) withWork(entries []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !c.holdsWork(e) })
}

func (c *Class) holdsHomework(folder *entry) bool {
	return slices.ContainsFunc(c.homework, func(r reserved) bool { return folder.isAmong(r.parents) })
}

// Holds reports whether there is a file at path that was handed in, or lies among those that were.
func (c *Class) Holds(path string) bool {
	return slices.ContainsFunc(reserve([]string{path}), func(r reserved) bool {
		return slices.ContainsFunc(c.named, func(e *entry) bool { return e.isAmong(append(r.parents, r)) })
	})
}

// A reserved is a file or a folder of the disk. It is known by what it is, since links and
// disks that ignore case give it many names.
type reserved struct {
	info    fs.FileInfo
	parents []reserved
}

// reserve passes over the paths that name nothing.
func reserve(paths []string) (all []reserved) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		r := reserved{info: info}
		absolute, _ := filepath.Abs(path) // it exists
		for place := filepath.Dir(absolute); place != absolute; absolute, place = place, filepath.Dir(place) {
			if parent, err := os.Stat(place); err == nil {
				r.parents = append(r.parents, reserved{info: parent})
			}
		}
		all = append(all, r)
	}
	return all
}

func (e *entry) isAmong(all []reserved) bool {
	return e.info != nil && slices.ContainsFunc(all, func(r reserved) bool { return os.SameFile(e.info, r.info) })
}

// IsHidden reports whether a name starts with a dot, or is the folder that macOS adds to an archive.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

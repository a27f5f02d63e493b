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
		return IsHidden(e.name) && !leadsOut(e.name) || c.homework.has(e) || c.reports.has(e) && (e.isZip() || !c.holdsWork(e))
	}), err
}

func (c *Class) holdsWork(e *entry) bool {
	if e.list == nil || e.isZip() {
		return e.isWork()
	}
	entries, _ := c.list(e) // what cannot be listed cannot be marked
	return slices.ContainsFunc(entries, c.holdsWork)
}

// Holds reports whether there is a file at path that was handed in, or lies among those that were.
func (c *Class) Holds(path string) bool {
	around := locate(withFolders([]string{path}))
	return locate([]string{path}) != nil && slices.ContainsFunc(c.named, around.has)
}

// places are files and folders of the disk. They are known by what they are, since links and
// disks that ignore case give each many names.
type places []fs.FileInfo

// locate passes over the paths that name nothing.
func locate(paths []string) (found places) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			found = append(found, info)
		}
	}
	return found
}

func (p places) has(e *entry) bool {
	return e.info != nil && slices.ContainsFunc(p, func(info fs.FileInfo) bool { return os.SameFile(e.info, info) })
}

// withFolders returns the paths that are not empty, and all folders that they lie in.
func withFolders(paths []string) (all []string) {
	for _, path := range paths {
		place, _ := filepath.Abs(path) // without a working folder, nothing is found anyway
		for ; path != "" && !slices.Contains(all, place); place = filepath.Dir(place) {
			all = append(all, place)
		}
	}
	return all
}

// IsHidden reports whether a name starts with a dot, or is the folder that macOS adds to an archive.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

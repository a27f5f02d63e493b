package handin

import (
	"path"
	"slices"
	"strings"
)

// isClass reports whether a folder stands for its entries, and is not one student's work.
// isAlone says that no other work lies beside it.
//
// A platform's names show a class, and a repository or the homework's own files show one
// student. Without these, the class is the folder that was named. One that is alone in it takes
// its place, if its programs part into several folders.
func (c *Class) isClass(folder *entry, isAlone bool) bool {
	isWhole := folder.isNamed && isAlone
	if folder.list == nil || folder.isRepository() && !isWhole {
		return false
	}
	entries, _ := c.list(folder) // a student's error, if there is one
	if isDownload(entries, folder.name) {
		return true
	}
	if !isAlone {
		return false
	}
	works := only(entries, c.holdsWork)
	folders := only(works, func(e *entry) bool { return e.list != nil })
	switch {
	case len(folders) > 1:
		return true
	case folder.isRepository() && len(works) == 1, slices.ContainsFunc(works, c.isWanted):
		return false
	case folder.isNamed || folder.isTopOfZip: // to zip a folder puts that folder on top
		return true
	}
	return len(works) == 1 && c.isClass(works[0], true)
}

func (c *Class) isWanted(e *entry) bool {
	return slices.ContainsFunc(c.wanted, func(name string) bool { return strings.EqualFold(path.Base(name), e.name) })
}

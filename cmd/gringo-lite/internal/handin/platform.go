package handin

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Platform is a system that a class is downloaded from.
type Platform string

// The platforms.
const (
	Moodle    Platform = "Moodle"
	Canvas    Platform = "Canvas"
	Classroom Platform = "GitHub Classroom"
)

// An author is the student whom a learning platform names in an entry.
type author struct {
	platform Platform
	id, name string
	file     string // the name under which it was handed in; "" for a folder that the platform made
	prefix   string // of the path of a file that the platform takes back as this author's
}

// authorsOf returns the authors of those entries of a folder that a platform has named, or nil.
func authorsOf(entries []*entry, folder string) map[*entry]author {
	for _, platform := range []func([]*entry, string) map[*entry]author{moodle, canvas, classroom} {
		if authors := platform(entries, folder); len(authors) > 0 {
			return authors
		}
	}
	return nil
}

// isDownload reports whether a folder is surely a class. One name like Canvas's is too
// little to show that.
func isDownload(entries []*entry, folder string) bool {
	authors := authorsOf(entries, folder)
	for _, a := range authors {
		if a.platform != Canvas {
			return true
		}
	}
	return len(authors) > 1
}

// prefixOf returns what a platform has put before file in e, or e itself if that is its folder.
// Both platforms cut a name at its underscores, so none is added.
func prefixOf(e *entry, file string) string {
	prefix := portable(strings.TrimSuffix(e.name, file), ' ')
	if file == "" {
		return prefix + "/"
	}
	return prefix
}

// moodleName matches a name from mod/assign/classes/downloader.php: the student or group, its number,
// and the plugin, such as file or onlinetext. In a download without folders the file's name
// follows. Older versions end a folder's name with "_", and the default group has no number.
var moodleName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$`)
})

func moodle(entries []*entry, _ string) map[*entry]author {
	authors := map[*entry]author{}
	for _, e := range entries {
		if parts := moodleName().FindStringSubmatch(e.name); parts != nil {
			authors[e] = author{platform: Moodle, id: parts[2], name: parts[1], file: parts[3], prefix: prefixOf(e, parts[3])}
		}
	}
	return authors
}

// canvasName matches a name from lib/content_zipper.rb: the name in lower case, LATE if it was, the
// user's id, and then the file's id and name, or the page for a text or a link. Anonymous
// marking has no name, and an id of letters and digits.
var canvasName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:LATE_)?anon_([[:alnum:]]+)|([^\p{Lu}\s.-]+?)_(?:LATE_|late_)?([1-9]\d*))_(?:[1-9]\d*_(.+)|((?:text|link)\.html))$`)
})

// canvas asks that most entries fit, and that they are of different people. A name such as
// sheet_1_1001_final.lp fits too, but then all files begin alike.
func canvas(entries []*entry, _ string) map[*entry]author {
	authors := map[*entry]author{}
	names := map[string]bool{}
	others := 0
	for _, e := range entries {
		if parts := canvasName().FindStringSubmatch(e.name); parts != nil && e.open != nil {
			id := cmp.Or(parts[1], parts[3])
			file := cmp.Or(parts[4], parts[5])
			authors[e] = author{platform: Canvas, id: id, name: cmp.Or(parts[2], id), file: file, prefix: prefixOf(e, file)}
			names[authors[e].name] = true
		} else if e.isWork() {
			others++
		}
	}
	if len(authors) <= others || len(authors) > 1 && len(names) == 1 {
		return nil
	}
	return authors
}

// classroom knows the folder SLUG-submissions, into which "gh classroom clone student-repos"
// puts a repository SLUG-LOGIN for each student. A renamed one shows by its clones.
func classroom(entries []*entry, folder string) map[*entry]author {
	slug, isNamed := strings.CutSuffix(folder, "-submissions")
	isFolder := func(e *entry) bool { return e.list != nil && !e.isZip() }
	if !isNamed || slices.ContainsFunc(entries, func(e *entry) bool { return e.isWork() && !isFolder(e) }) {
		isFolder = (*entry).isRepository
	}
	authors := map[*entry]author{}
	for _, e := range entries {
		if isFolder(e) {
			authors[e] = author{platform: Classroom, id: strings.TrimPrefix(e.name, slug+"-"), name: e.name}
		}
	}
	if !isNamed && len(authors) < 2 {
		return nil
	}
	return authors
}

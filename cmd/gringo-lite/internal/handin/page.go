package handin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// maxStem is the most bytes in the name of a page. Disks allow 255.
const maxStem = 200

// Pages returns where the feedback on each submission lies in its folder, with slashes. A platform
// takes back a file that is named like one of its download. Otherwise it is a.md for a.lp, but
// a.lp.md if there is a folder a too. The last resort is a number.
//
// Each has a file of its own, also on a disk that ignores case, whatever the order of the submissions.
func (c *Class) Pages() map[*Submission]string {
	bearers := map[string]int{}
	for _, s := range c.Submissions {
		bearers[strings.ToLower(fileStem(analysis.Stem(s.Label)))]++
	}
	pages := map[*Submission]string{}
	taken := map[string]bool{}
	for _, s := range slices.SortedFunc(slices.Values(c.Submissions), func(a, b *Submission) int { return cmp.Compare(a.Label, b.Label) }) {
		stem := fileStem(analysis.Stem(s.Label))
		if s.prefix != "" {
			stem = s.prefix + "feedback"
		} else if bearers[strings.ToLower(stem)] > 1 {
			stem = fileStem(s.Label)
		}
		page := stem + ".md"
		for n := 2; taken[strings.ToLower(page)]; n++ {
			page = fmt.Sprintf("%s~%d.md", stem, n)
		}
		taken[strings.ToLower(page)] = true
		pages[s] = page
	}
	return pages
}

// fileStem returns name as one that any disk takes, and that is not hidden.
func fileStem(name string) string {
	return cmp.Or(source.Shorten(portable(strings.TrimLeft(name, "./"), '_'), maxStem), "_")
}

// portable puts a substitute for each character that some disk refuses.
func portable(name string, substitute rune) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return substitute
		}
		return r
	}, name)
}

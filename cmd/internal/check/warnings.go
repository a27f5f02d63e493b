package check

import (
	"regexp"
	"sync"
)

var emptyExtreme = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`#(inf|sup)\b`)
})

// grounderWarnings passes on those that no lint says better.
func grounderWarnings(c *checker) {
	lacksValue := len(c.found[noValueID]) > 0
	for _, d := range c.warnings {
		if d.ID == "atom-undefined" || d.ID == "operation-undefined" && lacksValue {
			continue
		}
		// "M = #max { ... }" has an instance for the empty set, though answers rarely hold it.
		if d.ID == "operation-undefined" && emptyExtreme().MatchString(d.Message) {
			d = asNote(d)
		}
		c.report(d)
	}
}

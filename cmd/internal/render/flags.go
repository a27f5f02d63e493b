package render

import (
	"regexp"
	"strings"
	"sync"
)

// flagAdvice matches a clause that names a flag, and the rest of its sentence. The groups
// are what parts it from the text before, and what ends it. A clause with a quote or a
// bracket before the flag is the user's own text.
var flagAdvice = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(^|\. |[,;:] (?:or |and )?)(?:[\w'-]+ )*(?:--(?:budget|rows|ground-limit|model|exact|text|profile|on|table)\b|-[cW] [\w-]+=?)[^.:\n]*([.:]?)`)
})

// WithoutFlags returns a text without its advice on flags, for a reader who has no command line.
func WithoutFlags(text string) string {
	shortened := flagAdvice().ReplaceAllStringFunc(text, func(advice string) string {
		groups := flagAdvice().FindStringSubmatch(advice)
		switch groups[1] {
		case "":
			return ""
		case ". ":
			return "."
		}
		return groups[2]
	})
	return strings.TrimRight(shortened, "\n")
}

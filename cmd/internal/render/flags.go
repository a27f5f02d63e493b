package render

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

const (
	// userString is a string of the user's program, which may hold anything.
	userString = `"(?:[^"\\\n]|\\.)*"`
	// flagRemark is a remark in brackets that ends in a flag.
	flagRemark = ` \([\w/ ]+ --ground-limit\)`
	// flagClause is a clause that names a flag, and the rest of its sentence. The groups are what
	// parts it from the text before, and what ends it. A dot in a file's name or in "..." ends nothing.
	flagClause = `(^|\. |[,;:] (?:or |and )?| or )(?:[\w'-]+ )*` +
		`(?:--(?:budget|rows|ground-limit|model|exact|text|profile|on|table)\b|-c [\w']+=)` +
		`(?:\.\.\.|\.\w|[^.:\n])*([.:]?)`
)

// optionNames are for the flags that a reader without a command line has as options.
var optionNames = map[string]string{"--strict": "“Strict”", "--strong": "“Strong equivalence”"}

var flagMention = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(` + userString + `|--strict\b|--strong\b)|` + flagRemark + `|` + flagClause)
})

// WithoutFlags returns a text without its advice on flags, for a reader who has no command line.
func WithoutFlags(text string) string {
	shortened := flagMention().ReplaceAllStringFunc(text, func(mention string) string {
		groups := flagMention().FindStringSubmatch(mention)
		kept, before, end := groups[1], groups[2], groups[3]
		switch before {
		case "":
			return cmp.Or(optionNames[kept], kept)
		case ". ":
			return "."
		}
		return end
	})
	return strings.TrimRight(shortened, "\n")
}

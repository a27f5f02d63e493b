package doc

import (
	"regexp"
	"strings"
	"sync"
)

var (
	backticks    = pattern("`+")
	heading      = pattern(`^ {0,3}(#{1,6})\s+(.*)`)
	fenceOpening = pattern("^\\s*(?:(```+)[^`]*$|(~~~+))")
	listItem     = pattern(`^\s*([-*+]|\d+[.)])\s`)
	// markup matches what Markdown would not print as it stands. Inside a word,
	// an underscore is none.
	markup = pattern("[\\\\`*\\[\\]<&~$]|\\b_+|_+\\b")
	// overreach matches what could swallow the text after it, a tag or a stray
	// backtick, and the escapes that have seen to it already.
	overreach = pattern("\\\\.?|<[a-zA-Z/!?]|`")
)

// fence returns text as a block of code that no line of it can close.
func fence(language, text string) string {
	marks := delimiter(text, 3)
	return marks + language + "\n" + text + "\n" + marks
}

// code returns one line as a code span.
func code(text string) string {
	marks := delimiter(text, 1)
	if len(marks) > 1 {
		text = " " + text + " "
	}
	return marks + text + marks
}

func delimiter(text string, least int) string {
	for _, run := range backticks().FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

// plain returns text as one line that prints as written, but for its code spans.
func plain(text string) string {
	return outsideCode(strings.Join(strings.Fields(text), " "), func(piece string) string {
		return markup().ReplaceAllStringFunc(piece, func(marks string) string {
			return strings.Repeat(`\`+marks[:1], len(marks))
		})
	})
}

// row returns a row of a table. A bar would end a cell even in a code span.
func row(cells ...string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
	}
	return line
}

// outsideCode applies escape to the pieces of line between its code spans.
func outsideCode(line string, escape func(string) string) string {
	var out strings.Builder
	runs, done := backticks().FindAllStringIndex(line, -1), 0
	for i, open := range runs {
		if open[0] < done || strings.HasSuffix(line[:open[0]], `\`) {
			continue
		}
		for _, end := range runs[i+1:] {
			if end[1]-end[0] == open[1]-open[0] {
				out.WriteString(escape(line[done:open[0]]) + line[open[0]:end[1]])
				done = end[1]
				break
			}
		}
	}
	return out.String() + escape(line[done:])
}

// prose returns the user's Markdown so that it cannot reach into the rest of the
// page: its headings are of the level top or lower, HTML is text, and a fence that
// it leaves open is closed.
func prose(lines []string, top int) string {
	var out []string
	open, indent := "", ""          // of an unclosed fence
	paragraph, list := false, false // an indented line continues either; else it is code
	for _, line := range lines {
		text, opening, title := strings.TrimSpace(line), fenceOpening().FindStringSubmatch(line), heading().FindStringSubmatch(line)
		switch {
		case open != "":
			if line = strings.TrimPrefix(line, indent); strings.HasPrefix(text, open) && strings.Trim(text, open[:1]) == "" {
				line, open = open, ""
			}
		case text == "":
			if line, paragraph = "", false; len(out) == 0 || out[len(out)-1] == "" {
				continue
			}
		case !paragraph && !list && (strings.HasPrefix(line, "    ") || line[0] == '\t'):
		case opening != nil: // at the margin, so that no end of a list can close it
			open, indent = opening[1]+opening[2], line[:strings.IndexAny(line, "`~")]
			line, paragraph, list = text, false, false
		case title != nil:
			level := min(6, top+max(0, len(title[1])-2))
			line, paragraph, list = strings.Repeat("#", level)+" "+outsideCode(title[2], contain), false, false
		default:
			line, paragraph, list = outsideCode(line, contain), true, listItem().MatchString(line) || list && (paragraph || line[0] == ' ')
		}
		out = append(out, line)
	}
	return trimBlankLines(strings.Join(append(out, open), "\n"))
}

func contain(text string) string {
	return overreach().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '\\' {
			return match
		}
		return `\` + match
	})
}

// pattern compiles on first use, so that the other commands start no slower.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

package doc

import (
	"context"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A passage is comments, as lines of Markdown, and the rules that follow them.
// Either may be missing.
type passage struct {
	prose []string
	rules []string // separated in the file by doc comments
}

var (
	// statementShape tells "p(1)." from "Guess.", which would parse too.
	statementShape = pattern(`(?s)^(#|.*[(:{]).*[.\]]$`)
	lineMarks      = pattern(`^%+ ?|\s+%+\s*$`)
	ruler          = pattern(`^[-=*#%_\s]*$`)
)

// outline cuts each file into passages. A comment is prose if it has its lines to
// itself and stands between statements. Those that taken accepts are left out.
func outline(ctx context.Context, program *ast.Program, taken func(comment source.Span) bool) map[*source.File][]passage {
	comments := map[*source.File][]source.Span{}
	for _, comment := range program.Comments {
		comments[comment.File] = append(comments[comment.File], comment)
	}
	passages := map[*source.File][]passage{}
	for _, file := range program.Files {
		passages[file] = cut(ctx, file.Text, comments[file], taken)
	}
	return passages
}

func cut(ctx context.Context, text string, comments []source.Span, taken func(source.Span) bool) (passages []passage) {
	var current passage
	done, seen, between := 0, 0, true // text[:done] is in passages, and text[:seen] was looked at
	addRules := func(end int) {
		if rules := trimBlankLines(text[done:end]); rules != "" {
			current.rules = append(current.rules, rules)
		}
	}
	for _, comment := range comments {
		if before := strings.TrimSpace(text[seen:comment.Start]); before != "" {
			between = strings.HasSuffix(before, ".") || strings.HasSuffix(before, "]")
		}
		seen = comment.End
		isDoc := taken(comment)
		if !between || !standsAlone(comment) || !isDoc && isCode(ctx, comment.Text()) {
			continue
		}
		addRules(comment.Start)
		if !isDoc {
			if len(current.rules) > 0 {
				passages, current = append(passages, current), passage{}
			} else if strings.Count(text[done:comment.Start], "\n") > 1 {
				current.prose = append(current.prose, "")
			}
			current.prose = append(current.prose, proseLines(comment.Text())...)
		}
		done = comment.End
	}
	addRules(len(text))
	return append(passages, current)
}

func standsAlone(comment source.Span) bool {
	before := strings.TrimRight(comment.File.Text[:comment.Start], " \t")
	after := strings.TrimLeft(comment.File.Text[comment.End:], " \t")
	return (before == "" || strings.HasSuffix(before, "\n")) && (after == "" || after[0] == '\n')
}

// isCode reports whether comment is meant for a tool, or is statements that are
// commented out. Markdown would garble either.
func isCode(ctx context.Context, comment string) bool {
	if strings.HasPrefix(comment, "#!") || strings.HasPrefix(comment, "%*!") {
		return true
	}
	text := strings.Trim(comment, "%* \t\n")
	if !statementShape().MatchString(text) {
		return false
	}
	// Parsing an #include would read its file.
	_, err := parser.ParseString(ctx, "", strings.ReplaceAll(text, "#include", "#show"))
	return err == nil
}

// proseLines strips the marks of a comment, and the rulers that decorate it.
func proseLines(comment string) []string {
	lines := []string{lineMarks().ReplaceAllString(comment, "")}
	if inner, isBlock := strings.CutPrefix(comment, "%*"); isBlock {
		lines = blockLines(strings.TrimSuffix(inner, "*%"))
	}
	for i, line := range lines {
		if ruler().MatchString(line) {
			lines[i] = ""
		}
	}
	return lines
}

// trimBlankLines keeps the indentation of the first line that is not blank.
func trimBlankLines(text string) string {
	text = strings.TrimRight(text, " \t\n")
	indent := len(text) - len(strings.TrimLeft(text, " \t\n"))
	return text[strings.LastIndexByte(text[:indent], '\n')+1:]
}

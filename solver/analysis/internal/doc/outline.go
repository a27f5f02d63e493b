package doc

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
)

var (
	// statementShape tells "p(1)." from "Guess.", which would parse too.
	statementShape = lazy.Regexp(`(?s)^(#|.*[(:{]).*[.\]]$`)
	// lineComment gives the text between the marks, as in "%% text %%".
	lineComment = lazy.Regexp(`(?s)^%+ ?(.*?)(?:\s+%+\s*)?$`)
	ruler       = lazy.Regexp(`^[-=*#%_\s]*$`)
	heading     = lazy.Regexp(`^ {0,3}#{1,6}\s`)
	fence       = lazy.Regexp("^\\s*(```|~~~)")
)

// A draft is a passage that is still being read.
type draft struct {
	prose []source.Span // its lines
	rules []cite.Rule
}

// outline cuts a file into one passage or more, and gives its doc comments to g. A
// comment leaves the rules only if it has its lines to itself, between statements.
func outline(ctx context.Context, file *source.File, comments []source.Span, g *glossary) []*draft {
	current := &draft{}
	drafts := []*draft{current}
	done := 0       // the text before this offset is in drafts
	seen := 0       // the end of the previous comment
	between := true // the last statement before seen has ended
	for _, comment := range comments {
		if ctx.Err() != nil {
			break
		}
		if code := strings.TrimSpace(file.Text[seen:comment.Start]); code != "" {
			between = strings.HasSuffix(code, ".") || strings.HasSuffix(code, "]")
		}
		seen = comment.End
		isDoc := g.describe(ctx, comment)
		if !between || !standsAlone(comment) || !isDoc && isCode(ctx, comment.Text()) {
			continue
		}
		before := source.Span{File: file, Start: done, End: comment.Start}
		done = comment.End
		current.addRules(before)
		if isDoc {
			continue
		}
		if len(current.rules) > 0 {
			current = &draft{}
			drafts = append(drafts, current)
		}
		if strings.Count(before.Text(), "\n") > 1 { // an empty line ends a paragraph
			current.prose = append(current.prose, part(comment, 0, 0))
		}
		current.prose = append(current.prose, proseLines(comment)...)
	}
	current.addRules(source.Span{File: file, Start: done, End: len(file.Text)})
	return drafts
}

func standsAlone(comment source.Span) bool {
	before := strings.TrimRight(comment.File.Text[:comment.Start], blanks)
	rest := strings.TrimLeft(comment.File.Text[comment.End:], blanks)
	startsLine := before == "" || strings.HasSuffix(before, "\n")
	endsLine := rest == "" || strings.HasPrefix(rest, "\n")
	return startsLine && endsLine
}

// isCode reports whether comment is meant for a tool, or is statements that are
// commented out. Markdown would garble either.
func isCode(ctx context.Context, comment string) bool {
	if strings.HasPrefix(comment, "#!") || strings.HasPrefix(comment, "%!") || strings.HasPrefix(comment, "%*!") {
		return true
	}
	text := strings.Trim(comment, "%*\n"+blanks)
	if !statementShape().MatchString(text) {
		return false
	}
	// An #include would fail for want of its file, and #show has the same form.
	_, err := parse(ctx, strings.ReplaceAll(text, "#include", "#show"))
	return err == nil
}

// proseLines strips the marks of a comment, and the rulers that decorate it.
func proseLines(comment source.Span) []source.Span {
	var lines []source.Span
	if strings.HasPrefix(comment.Text(), "%*") {
		lines = blockLines(comment, len("%*"))
	} else {
		inner := lineComment().FindStringSubmatchIndex(comment.Text())
		lines = append(lines, part(comment, inner[2], inner[3]))
	}
	for i, line := range lines {
		if ruler().MatchString(line.Text()) {
			lines[i] = part(line, 0, 0)
		}
	}
	return lines
}

// addRules drops the blank lines around span, but keeps the indentation of its first.
func (d *draft) addRules(span source.Span) {
	text := strings.TrimRight(span.Text(), "\n"+blanks)
	if text == "" {
		return
	}
	firstMark := len(text) - len(strings.TrimLeft(text, "\n"+blanks))
	lineStart := strings.LastIndexByte(text[:firstMark], '\n') + 1
	d.rules = append(d.rules, cite.Written(part(span, lineStart, len(text))))
}

// takeIntroduction removes a title that opens d, and the prose up to the next heading.
func (d *draft) takeIntroduction() (title, lead *Prose) {
	start := slices.IndexFunc(d.prose, isFilled)
	if start < 0 || !strings.HasPrefix(d.prose[start].Text(), "# ") {
		return title, lead
	}
	title = proseOf([]source.Span{after(d.prose[start], len("# "))})
	rest := d.prose[start+1:]
	end := firstHeading(rest)
	d.prose = rest[end:]
	return title, proseOf(rest[:end])
}

// firstHeading returns the index of the first heading outside fenced code, or else the number of lines.
func firstHeading(lines []source.Span) int {
	inCode := false
	for i, line := range lines {
		if fence().MatchString(line.Text()) {
			inCode = !inCode
		} else if !inCode && heading().MatchString(line.Text()) {
			return i
		}
	}
	return len(lines)
}

// passagesOf returns the drafts that are not empty.
func passagesOf(drafts []*draft) []Passage {
	var passages []Passage
	for _, d := range drafts {
		passage := Passage{Prose: proseOf(d.prose), Rules: append([]cite.Rule{}, d.rules...)}
		if passage.Prose != nil || len(passage.Rules) > 0 {
			passages = append(passages, passage)
		}
	}
	return passages
}

package doc

import (
	"context"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
)

// docOpening matches a doc comment up to the end of its predicate's name.
var docOpening = lazy.Regexp(`^%\*(?:!\s*|\s*#)(-?[_']*[a-z][\w']*)`)

// A docComment is a block comment that describes a predicate.
type docComment struct {
	signature   ast.Signature
	description *Description
}

// ReadComment returns the predicate that a doc comment describes, and what it says. That is
// nil for any other comment.
func ReadComment(ctx context.Context, comment source.Span) (ast.Signature, *Description) {
	c, _ := readDocComment(ctx, comment)
	return c.signature, c.description
}

// readDocComment reads either of mkdoclingo's forms, "%* #name(A,B). ... *%" and
// "%*! name(A,B) ... *%". It reports false for any other comment.
func readDocComment(ctx context.Context, comment source.Span) (docComment, bool) {
	text := comment.Text()
	opening := docOpening().FindStringSubmatchIndex(text)
	if opening == nil {
		return docComment{}, false
	}
	start := opening[2]
	nameEnd := opening[3]
	end := nameEnd + argumentsLength(text[nameEnd:])
	written := text[start:end]
	if !strings.HasPrefix(text, "%*!") && isDirective(written, text[end:]) {
		return docComment{}, false
	}
	atom := parseAtom(ctx, written)
	if atom == nil {
		return docComment{}, false
	}
	if strings.HasPrefix(text[end:], ".") {
		end++
	}
	lines, parameters := splitParameters(blockLines(comment, end), cite.Set(ast.Variables(atom)))
	description := &Description{
		Atom:       strings.Join(strings.Fields(written), " "),
		Prose:      Prose{cite.At(comment), strings.TrimSpace(textOf(lines))},
		Parameters: parameters,
	}
	return docComment{atom.Signatures()[0], description}, true
}

// argumentsLength measures the balanced parentheses that text starts with, if any.
func argumentsLength(text string) int {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case depth == 0 || r == '"' || r == '%': // a string or a comment could hide a parenthesis
			return 0
		case r == ')' && depth == 1:
			return i + 1
		case r == ')':
			depth--
		}
	}
	return 0
}

// isDirective reports whether "#" before atom and rest is a directive that is commented
// out, such as "#const n = 3."
func isDirective(atom, rest string) bool {
	restOfLine, _, _ := strings.Cut(strings.TrimSuffix(rest, "*%"), "\n")
	return atom == "show" || strings.TrimSpace(restOfLine) != "" && restOfLine[0] != '.'
}

// parseAtom returns nil if text is no atom.
func parseAtom(ctx context.Context, text string) *ast.Term {
	program, err := parse(ctx, text+".")
	if err != nil {
		return nil
	}
	for rule := range program.Rules() {
		if literal, isLiteral := rule.Head[0].(*ast.Literal); isLiteral && literal.Sign == ast.Positive {
			return literal.Atom
		}
	}
	return nil
}

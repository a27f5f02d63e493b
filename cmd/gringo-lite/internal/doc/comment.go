package doc

import (
	"context"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A docComment is a block comment that describes a predicate.
type docComment struct {
	signature   ast.Signature
	atom        string // with the names of the parameters as its arguments
	description string
	parameters  []parameter
}

type parameter struct{ name, description string }

var (
	docOpening    = pattern(`^%\*(?:!\s*|\s*#)(-?[_']*[a-z][\w']*)`)
	parameterList = pattern(`(?i)^\s*(#\s*parameters:?|args:|parameters:)\s*$`)
	// The dash may be left out before a variable, and a type may follow the name.
	parameterItem = pattern(`^\s*(?:[-*]\s+([^:]+?)|([A-Z_][\w']*))(\s+\([^:]*\))?\s*:\s*(.*)`)
)

// parseDocComment reads either of mkdoclingo's forms, "%* #name(A,B). ... *%" and
// "%*! name(A,B) ... *%". It returns nil for any other comment.
func parseDocComment(ctx context.Context, text string) *docComment {
	name := docOpening().FindStringSubmatchIndex(text)
	if name == nil {
		return nil
	}
	end := name[3] + argumentsLength(text[name[3]:])
	atom, rest := text[name[2]:end], strings.TrimSuffix(text[end:], "*%")
	first, _, _ := strings.Cut(rest, "\n")
	if text[2] != '!' && (atom == "show" || strings.TrimSpace(first) != "" && first[0] != '.') {
		return nil // a directive that is commented out
	}
	program, err := parser.ParseString(ctx, "", atom+".")
	if err != nil {
		return nil
	}
	c := &docComment{atom: strings.Join(strings.Fields(atom), " ")}
	for rule := range program.Rules() {
		c.signature = rule.Head[0].(*ast.Literal).Atom.Signatures()[0]
	}
	c.read(blockLines(strings.TrimPrefix(rest, ".")))
	return c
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
		case r == ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// read sorts lines into the description and the parameters. An item of the list
// runs to the next item or blank line.
func (c *docComment) read(lines []string) {
	var description []string
	var current *parameter
	listing := false
	for _, line := range lines {
		switch item := parameterItem().FindStringSubmatch(line); {
		case parameterList().MatchString(line):
			listing = true
		case listing && item != nil:
			c.parameters = append(c.parameters, parameter{item[1] + item[2], item[3] + " " + item[4]})
			current = &c.parameters[len(c.parameters)-1]
		case current != nil && strings.TrimSpace(line) != "":
			current.description += " " + line
		default:
			description, current = append(description, line), nil
		}
	}
	c.description = strings.TrimSpace(strings.Join(description, "\n"))
}

// blockLines returns the lines inside a block comment, without the indentation
// that they share. The first line follows the opening, so it has its own.
func blockLines(text string) []string {
	lines := strings.Split(text, "\n")
	lines[0] = strings.TrimSpace(lines[0])
	shared := len(text)
	for _, line := range lines[1:] {
		if rest := strings.TrimLeft(line, " \t"); rest != "" {
			shared = min(shared, len(line)-len(rest))
		}
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = lines[i][min(shared, len(lines[i])):]
	}
	return lines
}

package clingo

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Translator words our messages as clingo would. It goes by their ids, and takes from
// our sentence only what their places do not tell, such as the name of a missing file.
type Translator struct {
	trees map[*source.File]*ast.Program // of the files that had an unsafe variable
}

// Message returns the lines for d. What clingo has no words for keeps ours, in its frame.
func (t *Translator) Message(name Name, d source.Diagnostic) string {
	switch d.ID {
	case "syntax", "misplaced-aggregate":
		return syntaxError(d)
	case "character":
		return entry(d.Span, "error: lexer error, unexpected "+d.Span.Text(), ourWords(d)...) + "\n"
	case "unsafe":
		return t.unsafe(d) + "\n"
	case "unreadable", "include":
		return unreadable(d) + "\n"
	case "file-included":
		path := strings.TrimSuffix(d.Message, " is already included")
		path = strings.TrimSuffix(path, " is named twice, and read once")
		return entry(d.Span, "warning: already included file:", path) + "\n"
	case "atom-undefined":
		return undefinedAtom(d) + "\n"
	case "operation-undefined":
		return undefinedOperation(d) + "\n"
	case "global-variable":
		return entry(d.Span, "info: global variable in tuple of aggregate element:", d.Span.Text()) + "\n"
	}
	level := "info"
	if d.Severity == source.Error {
		level = "error"
	} else if d.Span.File == nil {
		return name.Remark("Info", source.Printable(d.Message))
	}
	return entry(d.Span, level+": "+d.Message, ourWords(d)[1:]...) + "\n"
}

// Closing returns the line that follows errors.
func (n Name) Closing(errors source.Diagnostics) string {
	ofGrounding := []string{"unsafe", "overflow", "limit", "ground-limit"}
	if len(errors) > 0 && slices.Contains(ofGrounding, errors[0].ID) {
		return n.Remark("ERROR", "grounding stopped because of errors")
	}
	return n.Remark("ERROR", "parsing failed")
}

// entry returns a line about a place, and below it the details.
func entry(at source.Span, head string, details ...string) string {
	text := source.Printable(place(at)+": "+head) + "\n"
	for _, detail := range details {
		text += "  " + source.Printable(detail) + "\n"
	}
	return text
}

// place returns FILE:LINE:COLUMN-COLUMN, with a second line if at ends on another.
func place(at source.Span) string {
	if at.File == nil {
		return "<cmd>"
	}
	line, column := position(at.File, at.Start)
	endLine, endColumn := position(at.File, at.End)
	if endLine != line {
		return fmt.Sprintf("%s:%d:%d-%d:%d", at.File.Name, line, column, endLine, endColumn)
	}
	return fmt.Sprintf("%s:%d:%d-%d", at.File.Name, line, column, max(endColumn, column+1))
}

// position counts the column in bytes, as clingo does.
func position(file *source.File, offset int) (line, column int) {
	line = source.Span{File: file, Start: offset, End: offset}.Line()
	return line, offset - strings.LastIndexByte(file.Text[:offset], '\n')
}

// ourWords returns the cause in d, and its hint if it has one.
func ourWords(d source.Diagnostic) []string {
	cause := strings.TrimPrefix(d.Message, "syntax error: ")
	if d.Hint == "" {
		return []string{cause}
	}
	return []string{cause, d.Hint}
}

func unreadable(d source.Diagnostic) string {
	parts := regexp.MustCompile(`(?s)^cannot (?:read|include) (.*?): (.*)`).FindStringSubmatch(d.Message)
	switch {
	case parts == nil:
		return entry(d.Span, "error: "+d.Message)
	case strings.HasPrefix(parts[2], "it is "): // the file is there, but holds no program
		return entry(d.Span, "error: file could not be opened:", parts[1], parts[2])
	}
	return entry(d.Span, "error: file could not be opened:", parts[1])
}

func undefinedAtom(d source.Diagnostic) string {
	if strings.HasPrefix(d.Span.Text(), "#show") {
		signature, _, _ := strings.Cut(d.Message, " ")
		return entry(d.Span, "info: no atoms over signature occur in program:", signature)
	}
	return entry(d.Span, "info: atom does not occur in any rule head:", compact(d.Span))
}

func undefinedOperation(d source.Diagnostic) string {
	operation, _, isOperation := strings.Cut(d.Message, " is undefined")
	text := compact(d.Span)
	switch value := ignoredTuple().FindStringSubmatch(d.Message); {
	case value != nil:
		return entry(d.Span, "info: tuple ignored:", value[1]+value[2])
	case !isOperation:
		return entry(d.Span, "info: "+d.Message)
	case strings.Contains(operation, ".."):
		return entry(d.Span, "info: interval undefined:", text)
	case strings.HasPrefix(operation, "|"):
		return entry(d.Span, "info: operation undefined:", text)
	}
	return entry(d.Span, "info: operation undefined:", "("+text+")")
}

// unsafe names the statement, and then each of the variables where it first stands.
func (t *Translator) unsafe(d source.Diagnostic) string {
	statement := t.statementAt(d.Span)
	if statement == nil {
		return entry(d.Span, "error: unsafe variables in:", ourWords(d)...)
	}
	subject, _, _ := strings.Cut(d.Message, " unsafe: ") // "variables X, Y are"
	names := strings.FieldsFunc(subject, func(r rune) bool { return r == ' ' || r == ',' })
	text := entry(statement.Where(), "error: unsafe variables in:", compact(statement.Where()))
	for node := range ast.Preorder(statement) {
		v, isTerm := node.(*ast.Term)
		if isTerm && v.Kind == ast.Variable && v.Start >= d.Span.Start && slices.Contains(names, v.Name) {
			names = slices.DeleteFunc(names, func(name string) bool { return name == v.Name })
			text += entry(v.Span, fmt.Sprintf("note: '%s' is unsafe", v.Name))
		}
	}
	return text
}

// statementAt parses the file anew, since a run lets go of its tree.
func (t *Translator) statementAt(at source.Span) ast.Statement {
	if at.File == nil {
		return nil
	}
	if t.trees == nil {
		t.trees = map[*source.File]*ast.Program{}
	}
	if t.trees[at.File] == nil {
		itself := func(string, *source.File) (*source.File, error) { return at.File, nil } // so nothing is included
		t.trees[at.File], _ = parser.Load(context.Background(), itself, at.File.Name)      // the good statements will do
	}
	for _, s := range t.trees[at.File].Statements {
		if where := s.Where(); where.File == at.File && where.Start <= at.Start && at.Start < where.End {
			return s
		}
	}
	return nil
}

// Package parser reads programs in clingo's language into syntax trees.
//
// A scanner cuts the text into statements at their closing dots. Plain facts
// are recognised on the spot, and every other statement goes through the
// participle grammar by itself, so one mistake does not hide the next. Bad input
// gives an error of the type [source.Diagnostics].
package parser

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxErrors ends the reading of a text that is evidently not a program.
const maxErrors = 100

// ParseString parses one text. Messages call it name.
func ParseString(ctx context.Context, name, text string) (*ast.Program, error) {
	return Parse(ctx, source.NewFile(name, text))
}

// Parse parses files as one program. It reads what they #include from the disk.
func Parse(ctx context.Context, files ...*source.File) (*ast.Program, error) {
	r := reader{ctx: ctx, program: &ast.Program{}, seen: map[string]bool{}}
	for _, file := range files {
		r.seen[identity(file.Name)] = true
	}
	for i, file := range files {
		if slices.ContainsFunc(files[:i], func(f *source.File) bool { return f.Text == file.Text && identity(f.Name) == identity(file.Name) }) {
			r.program.Warnings = append(r.program.Warnings, source.Warningf("file-included", source.Span{}, "%s is named twice, and read once", file.Name))
			continue
		}
		r.file(file)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(r.errors) > 0 {
		return nil, r.errors
	}
	return r.program, nil
}

// ParseTerms parses ground terms that stand side by side, as the atoms of a
// printed answer do. Commas between them are allowed.
func ParseTerms(file *source.File) ([]*ast.Term, error) {
	s, b := scanner{file: file}, builder{file: file}
	tokens := s.statement()
	// An answer prints "a -b" for two atoms, so a sign glued to a name starts one.
	var terms []*ast.Term
	for start, depth, i := 0, 0, 1; i < len(tokens) && b.err == nil; i++ {
		depth += strings.Count("(", tokens[i-1].Value) - strings.Count(")", tokens[i-1].Value)
		if !tokens[i].EOF() && (depth > 0 || tokens[i].Value != "," && !startsAnother(tokens, i)) {
			continue
		}
		piece := slices.Concat(tokens[start:i], []lexer.Token{lexer.EOFToken(lexer.Position{Offset: endOf(tokens[i-1])})})
		if start = i; tokens[i].Value == "," {
			start++
		}
		if len(piece) > 1 {
			terms = append(terms, b.wholeTerm(piece))
		}
	}
	if b.err != nil {
		return nil, source.Diagnostics{*b.err}
	}
	return terms, nil
}

// startsAnother reports whether tokens[i] follows a whole term after a space.
func startsAnother(tokens []lexer.Token, i int) bool {
	before, token := tokens[i-1], tokens[i]
	return endOf(before) < token.Pos.Offset && startsTerm(token) && precedence(before.Value) == 0 &&
		(token.Value != "-" || endOf(token) == tokens[i+1].Pos.Offset)
}

func (b *builder) wholeTerm(tokens []lexer.Token) *ast.Term {
	p := termParser{tokens: peek(tokens)}
	t := p.binary(0)
	if next := p.tokens.Peek(); !next.EOF() {
		p.fail(next, "")
	}
	if p.err != nil {
		b.fail(mistake{b.file, tokens}.inTerm(p.err))
		return nil
	}
	return b.value(t)
}

// A reader gathers the statements of files and of the files they include.
type reader struct {
	ctx       context.Context
	program   *ast.Program
	errors    source.Diagnostics
	seen      map[string]bool // by identity
	heuristic bool            // whether one has been noted
	buffer    peekBuffer
}

func (r *reader) file(file *source.File) {
	r.program.Files = append(r.program.Files, file)
	s := &scanner{file: file, done: r.ctx.Done()}
	plain := newFactReader(s)
	for len(r.errors) < maxErrors && r.ctx.Err() == nil {
		if facts := plain.read(); facts != nil {
			r.add(facts)
		}
		tokens := s.statement()
		if tokens[0].EOF() || r.ctx.Err() != nil {
			break
		}
		r.statement(file, tokens)
		if tokens[0].Value == "#script" { // its code is not ours to read
			_, rest, _ := strings.Cut(file.Text[tokens[0].Pos.Offset:], "#end")
			s.offset = len(file.Text) - len(strings.TrimPrefix(strings.TrimSpace(rest), "."))
		}
	}
	r.program.Comments = append(r.program.Comments, s.comments...)
	r.add(&ast.Section{Name: "base"})
}

func (r *reader) add(statement ast.Statement) {
	r.program.Statements = append(r.program.Statements, statement)
}

func (r *reader) statement(file *source.File, tokens []lexer.Token) {
	grammar := grammarFor(r.ctx, len(tokens))
	parsed, err := grammar.ParseFromLexer(r.buffer.peek(tokens))
	if r.ctx.Err() != nil {
		return
	}
	if err != nil {
		r.errors = append(r.errors, mistake{file, tokens}.inStatement(err, grammar))
		return
	}
	b := builder{file: file}
	switch at := b.span(tokens); {
	case parsed.Include != "":
		r.include(parsed.Include, at)
	case parsed.Heuristic == nil:
		r.add(b.statement(parsed, at))
	case !r.heuristic:
		r.heuristic = true
		note := source.Warningf("other", at, "#heuristic is ignored: it steers clingo's search and changes no answer set")
		note.Severity = source.Note
		r.program.Warnings = append(r.program.Warnings, note)
	}
	if b.err != nil {
		r.errors = append(r.errors, *b.err)
	}
}

// include looks where clingo does: from the working directory, then beside the
// including file. Each file is read once, which also ends cycles.
func (r *reader) include(quoted string, at source.Span) {
	path, problem := unquote(quoted)
	if problem != "" {
		r.errors = append(r.errors, source.Errorf(at, "%s", problem))
		return
	}
	if _, err := os.Stat(path); err != nil && !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(at.File.Name), path)
	}
	if r.seen[identity(path)] {
		r.program.Warnings = append(r.program.Warnings, source.Warningf("file-included", at, "%s is already included", path))
		return
	}
	file, err := source.Open(path)
	if err != nil {
		r.errors = append(r.errors, source.Errorf(at, "cannot include %s: %v", path, err))
		return
	}
	r.seen[identity(path)] = true
	r.file(file)
}

// identity is the same for all paths to one file.
func identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	return path
}

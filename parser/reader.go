package parser

import (
	"context"
	"errors"
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxErrors ends the reading of a text that is evidently not a program.
const maxErrors = 100

// A reader gathers the statements of files and of the files they include.
type reader struct {
	ctx            context.Context
	load           Loader
	program        *ast.Program          // the good statements so far
	errors         source.Diagnostics    // one for each bad statement
	interrupt      error                 // a context's error that load has returned
	claimed        map[*source.File]bool // named or included, and so not to be included again
	notedHeuristic bool                  // the note on #heuristic is given once
	isIncremental  bool                  // <incmode> has been included
	hasParameters  bool                  // the current section has, so that what looks like a fact may be none
	isSkimming     bool                  // only comments and #include are read
	buffer         peekBuffer
}

// read parses files as one program. Its results are those of [Load].
func read(ctx context.Context, load Loader, files []*source.File) (*ast.Program, error) {
	r := reader{
		ctx:     ctx,
		load:    load,
		program: &ast.Program{},
		claimed: map[*source.File]bool{},
	}
	for _, file := range r.claim(files) {
		r.file(file)
	}
	if err := r.interrupted(); err != nil {
		return nil, err
	}
	if len(r.errors) > 0 {
		return r.program, r.errors
	}
	return r.program, nil
}

// claim keeps the named files from being included, and returns each of them once.
func (r *reader) claim(files []*source.File) (distinct []*source.File) {
	for _, file := range files {
		if r.claimed[file] {
			r.warnOfRepeat(source.Span{}, file.Name, "is named twice, and read once")
			continue
		}
		r.claimed[file] = true
		distinct = append(distinct, file)
	}
	return distinct
}

func (r *reader) interrupted() error {
	if r.interrupt != nil {
		return r.interrupt
	}
	return r.ctx.Err()
}

func (r *reader) add(statement ast.Statement) {
	if section, isSection := statement.(*ast.Section); isSection {
		r.hasParameters = len(section.Parameters) > 0
	}
	r.program.Statements = append(r.program.Statements, statement)
}

func (r *reader) warn(d source.Diagnostic) { r.program.Warnings = append(r.program.Warnings, d) }

func (r *reader) warnOfRepeat(at source.Span, file, remark string) {
	r.warn(source.Warningf(source.IDFileIncluded, at, "%s %s", file, remark).WithParts(source.Parts{Subject: file}))
}

func (r *reader) fail(d source.Diagnostic) { r.errors = append(r.errors, d) }

// file adds the statements of file, and then returns to the base section, as clingo does.
func (r *reader) file(file *source.File) {
	r.program.Files = append(r.program.Files, file)
	s := &scanner{file: file, done: r.ctx.Done()}
	plain := newFactReader(s)
	for len(r.errors) < maxErrors && r.interrupted() == nil {
		if !r.hasParameters {
			if facts := plain.read(); facts != nil {
				r.add(facts)
			}
		}
		tokens := s.statement()
		if tokens[0].EOF() || r.interrupted() != nil {
			break
		}
		errorsBefore := len(r.errors)
		built := r.statement(file, tokens)
		r.annotate(s, source.Span{File: file, Start: tokens[0].Pos.Offset, End: tokens[len(tokens)-1].Pos.Offset}, built)
		if tokens[0].Value == "#script" {
			s.skipScript(tokens[0].Pos.Offset)
		}
		if len(r.errors) > errorsBefore {
			r.program.Unparsed = append(r.program.Unparsed, source.Span{File: file, Start: tokens[0].Pos.Offset, End: s.offset})
		}
	}
	if len(r.errors) >= maxErrors {
		r.program.Unparsed = append(r.program.Unparsed, source.Span{File: file, Start: s.offset, End: len(file.Text)})
	}
	r.annotate(s, source.Span{File: file, Start: len(file.Text), End: len(file.Text)}, nil)
	r.program.Comments = append(r.program.Comments, s.comments...)
	r.add(&ast.Section{Name: "base"})
}

// statement adds the statement that tokens spell, or else one error. It returns nil then, and for an #include.
func (r *reader) statement(file *source.File, tokens []lexer.Token) ast.Statement {
	if r.isSkimming && tokens[0].Value != "#include" {
		return nil
	}
	if len(tokens) > maxTokens+1 { // and the EOF
		r.fail(errorf(source.IDLimit, spanOf(file, tokens[0]), "this statement has more than %d tokens", maxTokens))
		return nil
	}
	grammar := grammarFor(r.ctx, len(tokens))
	parsed, err := grammar.ParseFromLexer(r.buffer.peek(tokens))
	if r.interrupted() != nil {
		return nil
	}
	if err != nil {
		r.fail(mistake{file, tokens}.inStatement(err, grammar))
		r.keepSection(tokens)
		return nil
	}
	b := builder{file: file}
	at := b.span(tokens)
	switch {
	case parsed.Include != nil && parsed.Include.BuiltIn != "":
		r.includeBuiltIn(parsed.Include.BuiltIn, at)
	case parsed.Include != nil:
		r.include(parsed.Include.Quoted, at)
	default:
		built := b.statement(parsed, at)
		if b.err != nil {
			r.fail(*b.err)
			return nil
		}
		if parsed.Heuristic != nil {
			r.noteHeuristic(at)
		}
		r.add(built)
		return built
	}
	return nil
}

// keepSection lets a #program in a bad statement still end the section before it, or
// else the good statements after it would seem to belong there. It need not be the
// first token, since the statement before it may lack its dot.
func (r *reader) keepSection(tokens []lexer.Token) {
	for i, token := range slices.Backward(tokens) {
		if token.Value == "#program" {
			r.add(guessSection(tokens[i+1:]))
			return
		}
	}
}

// guessSection takes a name and parameters from the tokens after a #program.
func guessSection(tokens []lexer.Token) *ast.Section {
	if !isOperand(tokens[0]) {
		return &ast.Section{}
	}
	section := &ast.Section{Name: tokens[0].Value}
	if tokens[1].Value != "(" {
		return section
	}
	for _, token := range tokens[2:] {
		if isOperand(token) {
			section.Parameters = append(section.Parameters, token.Value)
		} else if token.Value != "," {
			break
		}
	}
	return section
}

func (r *reader) noteHeuristic(at source.Span) {
	if r.notedHeuristic {
		return
	}
	r.notedHeuristic = true
	note := source.Warningf(source.IDHeuristic, at, "#heuristic is ignored: it steers clingo's search and changes no answer set")
	note.Severity = source.Note
	r.warn(note)
}

// includeBuiltIn knows the one program that is built into clingo.
func (r *reader) includeBuiltIn(name string, at source.Span) {
	switch {
	case name != "incmode":
		d := notIncluded(at, "<"+name+">", errors.New("only <incmode> is built in"))
		r.fail(d.WithHint("the name of a file goes in quotes"))
	case r.isIncremental:
		r.warnOfRepeat(at, "<incmode>", "is already included")
	default:
		r.isIncremental = true
		r.add(&ast.Declaration{Span: at, Kind: ast.Incremental, Signature: ast.Signature{Name: "query", Arity: 1}})
	}
}

// include reads each file once, which also ends cycles.
func (r *reader) include(quoted string, at source.Span) {
	path, why := unquote(quoted)
	if why != nil {
		r.fail(why.at(at))
		return
	}
	file, err := r.load(path, at.File)
	switch {
	case isContextError(err):
		r.interrupt = err
	case err != nil:
		r.fail(notIncluded(at, path, err))
	case r.claimed[file]:
		r.warnOfRepeat(at, file.Name, "is already included")
	default:
		r.claimed[file] = true
		r.file(file)
	}
}

func notIncluded(at source.Span, path string, cause error) source.Diagnostic {
	d := errorf(source.IDInclude, at, "cannot include %s: %v", path, cause)
	return d.WithParts(source.Parts{Subject: path, Cause: cause})
}

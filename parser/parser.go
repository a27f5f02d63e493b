// Package parser reads programs in clingo's language into syntax trees.
//
// [Load] takes its files from a [Loader], and [Parse] takes them as they are. Bad
// input gives an error of the type [source.Diagnostics], with one message for each
// bad statement. Only the loader that [Disk] returns touches the disk.
//
// # How a text is read
//
// A scanner cuts the text into statements at their closing dots. That needs no
// grammar, so one mistake does not hide the next. Each statement then goes one of
// three ways. In
//
//	edge(1,2). edge(2,3).
//	reach(Y) :- reach(X), edge(X,Y).
//	:- reach(X) not edge(X,_).
//
// the first line holds plain facts. An instance can have millions, so they skip the
// grammar and become one [ast.Facts]. The second line goes through the participle
// grammar, whose terms are parsed by precedence climbing, and a builder turns the
// result into an [ast.Rule]. On the third line the grammar gives up at "not". The
// tokens around that place then tell the likeliest cause, here a missing comma.
package parser

import (
	"context"
	"errors"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Loader finds a file. path is as the user wrote it, and from is the including
// file, or nil for a file that the caller named. The error is the bare cause,
// without the path.
//
// A Loader returns the same *source.File for the same file, whichever path names
// it: that is how the parser reads each once.
type Loader func(path string, from *source.File) (*source.File, error)

// Load parses the files at paths as one program. They, and the files that they
// #include, come from load.
//
// With an error of the type [source.Diagnostics], Load also returns the program of
// all good statements. If a named file cannot be read, nothing is parsed and that
// program is empty. If ctx ends, or load returns a context's error, Load returns
// that error and no program.
func Load(ctx context.Context, load Loader, paths ...string) (*ast.Program, error) {
	var files []*source.File
	var unreadable source.Diagnostics
	for _, path := range paths {
		file, err := load(path, nil)
		switch {
		case isContextError(err):
			return nil, err
		case err != nil:
			unreadable = append(unreadable, source.Unreadable(path, err))
		default:
			files = append(files, file)
		}
	}
	if len(unreadable) > 0 {
		return &ast.Program{}, unreadable
	}
	return read(ctx, load, files)
}

// Parse parses files as one program. It reads what they #include from the disk.
// With an error it returns no program.
func Parse(ctx context.Context, files ...*source.File) (*ast.Program, error) {
	disk := newDisk()
	program, err := read(ctx, disk.load, disk.adopt(files))
	if err != nil {
		return nil, err
	}
	return program, nil
}

// Skim returns the paths that file includes and its annotations, in a fraction of the time of
// parsing it. If ctx ends, it returns those found by then.
func Skim(ctx context.Context, file *source.File) (included []string, annotations []ast.Annotation) {
	note := func(path string, _ *source.File) (*source.File, error) {
		included = append(included, path)
		return file, nil // which is not read again
	}
	r := reader{ctx: ctx, load: note, program: &ast.Program{}, claimed: map[*source.File]bool{file: true}, isSkimming: true}
	r.file(file)
	return included, r.program.Annotations
}

// ParseString parses one text, as [Parse] does. Messages call it name.
func ParseString(ctx context.Context, name, text string) (*ast.Program, error) {
	return Parse(ctx, source.NewFile(name, text))
}

func isContextError(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

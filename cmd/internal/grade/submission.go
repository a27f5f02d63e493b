package grade

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The paths under which the two encodings are compared. So a message that names them
// reads well, and does not tell where the reference lies.
const (
	referencePath  = "the reference"
	submissionPath = "the submission"
)

// A submission is the files of one student, which parse.
type submission struct {
	load parser.Loader
	tree *ast.Program // with all files that it consists of
	// named are those that were handed in as programs. One that another includes comes
	// last, so that it is read where it is included.
	named []*source.File
	// whole makes one program of them: it includes each by its index.
	whole *source.File
}

// readSubmission returns [source.Diagnostics] if a file cannot be read or parsed.
func readSubmission(ctx context.Context, paths []string, load parser.Loader) (*submission, error) {
	if len(paths) == 0 {
		return nil, source.Diagnostics{source.Errorf(source.Span{}, "the folder has no .lp file").WithID("unreadable")}
	}
	s := &submission{load: load}
	var named []*source.File
	included := map[*source.File]bool{}
	watch := func(path string, from *source.File) (*source.File, error) {
		file, err := load(path, from)
		if from == nil {
			named = append(named, file)
		} else {
			included[file] = true
		}
		return file, err
	}
	tree, err := workspace.New(workspace.Settings{Load: watch}, paths...).Tree(ctx)
	if err != nil {
		return nil, err
	}
	s.tree = tree
	var text strings.Builder
	for _, isLast := range []bool{false, true} {
		for _, file := range named {
			if included[file] == isLast {
				fmt.Fprintf(&text, "#include \"%d\".\n", len(s.named))
				s.named = append(s.named, file)
			}
		}
	}
	s.whole = source.NewFile(submissionPath, text.String())
	return s, nil
}

func (s *submission) names() []string {
	return cite.Each(s.tree.Files, func(f *source.File) string { return f.Name })
}

// owns reports whether at lies in the student's text.
func (s *submission) owns(at source.Span) bool { return slices.Contains(s.tree.Files, at.File) }

// joinLoader returns one that finds the two encodings under their paths, and the files of
// the homework. Each side includes through its own loader.
func (s *submission) joinLoader(homework parser.Loader, reference string) parser.Loader {
	return func(path string, from *source.File) (*source.File, error) {
		switch {
		case from == nil && path == submissionPath:
			return s.whole, nil
		case from == nil && path == referencePath:
			return homework(reference, nil)
		case from == s.whole:
			i, _ := strconv.Atoi(path) // the text is ours
			return s.named[i], nil
		case slices.Contains(s.tree.Files, from):
			return s.load(path, from)
		}
		return homework(path, from)
	}
}

// renameApart keeps the names of the submission's files from those of the instances.
// A file of an instance would otherwise count as one that the submission has included.
func (s *submission) renameApart(instances *ast.Program) {
	for _, file := range s.tree.Files {
		for workspace.Includes(instances, source.Span{File: file}) {
			file.Name = "./" + file.Name
		}
	}
}

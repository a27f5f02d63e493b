package workspace

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// An Instance is what joins an encoding for one run.
type Instance struct {
	Name string
	Tree *ast.Program // with the facts of the tables
}

// Instances returns an instance for each of paths. Without any, the tables are the one
// instance. The error has the mistakes of all files.
func (w *Workspace) Instances(ctx context.Context, paths []string) ([]Instance, error) {
	tables, err := w.Tables()
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		names := cite.Each(tables.Files, func(f *source.File) string { return f.Name })
		return []Instance{{Name: strings.Join(names, " and "), Tree: tables}}, nil
	}
	var instances []Instance
	var mistakes source.Diagnostics
	for _, path := range paths {
		var more source.Diagnostics
		switch tree, err := w.Open(path).Tree(ctx); {
		case errors.As(err, &more):
			mistakes = append(mistakes, more...)
		case err != nil:
			return nil, err
		default:
			instances = append(instances, Instance{path, Join(tree, tables)})
		}
	}
	if mistakes != nil {
		return nil, mistakes
	}
	return instances, nil
}

// Names reports whether a span lies in a file that w names itself, and not in one that is only included.
func (w *Workspace) Names(at source.Span) bool {
	return slices.ContainsFunc(w.paths, func(path string) bool {
		file, _ := w.settings.Load(path, nil) // the tree has the error
		return file == at.File
	})
}

// Paths returns the files that w names.
func (w *Workspace) Paths() []string { return w.paths }

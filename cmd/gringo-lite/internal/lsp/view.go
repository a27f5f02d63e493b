package lsp

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// These bound the search for programs that share a predicate. A course's folder is far smaller.
const (
	maxEntries  = 20_000  // of folders
	maxNeighbor = 4 << 20 // bytes of a file that no open one names
)

// A document is one version of an open text.
type document struct {
	uri     protocol.DocumentUri
	version protocol.Integer
	text    string       // with the editor's line ends
	file    *source.File // with uniform ones
	marks   *marks       // nil until it is checked
}

func newDocument(f folder, item protocol.TextDocumentItem) *document {
	path, _ := pathOf(item.URI)
	return &document{uri: item.URI, version: item.Version, text: item.Text, file: source.NewFile(f.nameOf(path), item.Text)}
}

// A view is the files at one moment: the open texts, and the others as it first reads them.
// It serves one goroutine.
type view struct {
	folder
	open    []*source.File
	project *analysis.Project       // of the open files
	files   map[string]*source.File // by name
	uris    map[*source.File]protocol.DocumentUri
	pairs   map[*source.File][]int // see [view.position]
}

func (s *server) view() *view {
	v := &view{folder: s.folder, files: map[string]*source.File{}, uris: map[*source.File]string{}, pairs: map[*source.File][]int{}}
	for _, uri := range slices.Sorted(maps.Keys(s.documents)) {
		file := s.documents[uri].file
		v.open = append(v.open, file)
		v.files[file.Name] = file
		v.uris[file] = uri
	}
	v.project = analysis.NewProject(v.load, v.open)
	return v
}

func (v *view) load(path string, from *source.File) (*source.File, error) {
	return app.Find(v.read, path, from)
}

// read looks beside the file that names a path, and then in the folder.
func (v *view) read(path string, from *source.File) (*source.File, error) {
	if from != nil && !filepath.IsAbs(path) {
		if file, err := v.read(filepath.Join(filepath.Dir(from.Name), path), nil); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	name := v.nameOf(path)
	if file := v.files[name]; file != nil {
		return file, nil
	}
	// To read a pipe could take for ever, or take the editor's messages.
	if info, err := os.Stat(v.pathTo(name)); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := source.Open(v.pathTo(name))
	if err != nil {
		return nil, err
	}
	file.Name = name
	v.files[name] = file
	return file, nil
}

func (v *view) uriOf(file *source.File) protocol.DocumentUri {
	if uri, isOpen := v.uris[file]; isOpen {
		return uri
	}
	return uriOf(v.pathTo(file.Name))
}

// session returns one for some files, under a ground limit.
func (v *view) session(limit int64, paths []string) *session.Session {
	s := session.New(session.Options{Load: v.load, GroundLimit: limit})
	s.Load(paths...)
	return s
}

// neighborhood returns a project that also knows the programs on the disk: those in the
// folders of a file and of its "%! with:", and those in the workspace.
func (v *view) neighborhood(ctx context.Context, file *source.File) *analysis.Project {
	known := slices.Clone(v.open)
	entries := 0
	isListed := map[string]bool{}
	var tops []string
	for _, root := range v.project.ProgramOf(ctx, file).Roots {
		if _, isFile := pathOf(v.uriOf(root)); isFile {
			tops = append(tops, resolve(filepath.Dir(v.pathTo(root.Name))))
		}
	}
	if v.isWorkspace {
		tops = append(tops, v.resolved)
	}
	for ; len(tops) > 0 && entries < maxEntries && ctx.Err() == nil; tops = tops[1:] { // the nearest first
		if isListed[tops[0]] {
			continue
		}
		isListed[tops[0]] = true
		list, _ := os.ReadDir(tops[0]) // what cannot be read is no part of the project
		entries += len(list)
		for _, entry := range list {
			path := filepath.Join(tops[0], entry.Name())
			if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				tops = append(tops, path)
			} else if isProgram(entry) {
				if neighbor, err := v.load(path, nil); err == nil {
					known = append(known, neighbor)
				}
			}
		}
	}
	return analysis.NewProject(v.load, known)
}

func isProgram(entry fs.DirEntry) bool {
	if !slices.Contains([]string{".lp", ".asp"}, filepath.Ext(entry.Name())) {
		return false
	}
	info, err := entry.Info()
	return err == nil && info.Size() <= maxNeighbor
}

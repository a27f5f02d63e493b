package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const stdinName = "-"

// Loader reads the disk and standard input, until ctx ends.
func (e *Env) Loader(ctx context.Context) parser.Loader {
	disk := parser.Disk()
	stdin := sync.OnceValues(func() (*source.File, error) {
		if e.IsInteractive() { // a progress line would wipe what the user types
			e.Console.SetProgress("")
		}
		return source.Read(stdinName, e.stdin)
	})
	return func(path string, from *source.File) (*source.File, error) {
		read := func() (*source.File, error) { return Find(disk, path, from) }
		if path == stdinName && from == nil {
			read = stdin
		}
		file, err := untilDone(ctx, read)
		if err != nil {
			return nil, err
		}
		if err := clingo.CheckLanguage(file.Text); err != nil {
			return nil, err
		}
		return file, nil
	}
}

// Find looks for an included file that disk does not have in the folders of CLINGOPATH.
func Find(disk parser.Loader, path string, from *source.File) (*source.File, error) {
	file, err := disk(path, from)
	if from == nil || filepath.IsAbs(path) {
		return file, err
	}
	for _, folder := range filepath.SplitList(os.Getenv("CLINGOPATH")) {
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
		if info, missing := os.Stat(folder); missing == nil && info.IsDir() {
			file, err = disk(filepath.Join(folder, path), nil)
		}
	}
	return file, err
}

// untilDone gives up when ctx ends, since a pipe can keep a reader waiting for ever.
func untilDone(ctx context.Context, read func() (*source.File, error)) (*source.File, error) {
	var file *source.File
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		file, err = read()
	}()
	select {
	case <-done:
		return file, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

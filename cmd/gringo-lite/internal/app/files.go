package app

import (
	"context"
	"sync"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const stdinName = "-"

// loader returns one for the disk and for standard input.
func (e *Env) loader(ctx context.Context) parser.Loader {
	disk := parser.Disk()
	stdin := sync.OnceValues(func() (*source.File, error) {
		if e.IsInteractive() { // a progress line would wipe what the user types
			e.Console.SetProgress("")
		}
		return source.Read(stdinName, e.stdin)
	})
	return func(path string, from *source.File) (*source.File, error) {
		if path == stdinName && from == nil {
			return untilDone(ctx, stdin)
		}
		return untilDone(ctx, func() (*source.File, error) { return disk(path, from) })
	}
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

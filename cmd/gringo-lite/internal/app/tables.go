package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/table"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
)

// readTables checks the words of --table. args are the command's other files.
func (e *Env) readTables(args []string) error {
	for _, word := range e.tableWords {
		predicate, path, _ := strings.Cut(word, "=")
		name, hasArity := strings.CutSuffix(predicate, "/3")
		if !hasArity || !table.IsConstant(name) || path == "" {
			return fmt.Errorf("--table takes NAME/3=FILE, such as initial/3=puzzle.csv, not %q", word)
		}
		if t := (workspace.Table{Name: name, Path: path}); !slices.Contains(e.tables, t) {
			e.tables = append(e.tables, t)
		}
	}
	if e.hasTableOnStdin() && slices.Contains(args, stdinName) {
		return errors.New("standard input cannot be both a program and the file of --table")
	}
	return nil
}

func (e *Env) hasTableOnStdin() bool {
	return slices.ContainsFunc(e.tables, func(t workspace.Table) bool { return t.Path == stdinName })
}

package parser_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// memory returns a loader of texts by path, which looks beside the including file.
func memory(texts map[string]string) parser.Loader {
	files := map[string]*source.File{}
	for name, text := range texts {
		files[name] = source.NewFile(name, text)
	}
	return func(name string, from *source.File) (*source.File, error) {
		if from != nil {
			name = path.Join(path.Dir(from.Name), name)
		}
		if file := files[path.Clean(name)]; file != nil {
			return file, nil
		}
		return nil, fs.ErrNotExist
	}
}

// outline writes statements as their text, and sections as <name[parameters]>.
func outline(program *ast.Program) string {
	return each(program.Statements, func(statement ast.Statement) string {
		if s, isSection := statement.(*ast.Section); isSection {
			return fmt.Sprint("<", s.Name, s.Parameters, ">")
		}
		return statement.Where().Text()
	})
}

func ids(list source.Diagnostics) string {
	return each(list, func(d source.Diagnostic) string { return d.ID })
}

func diagnostics(t *testing.T, err error) source.Diagnostics {
	t.Helper()
	var list source.Diagnostics
	if !errors.As(err, &list) {
		t.Fatalf("got the error %v", err)
	}
	return list
}

func TestLoadReadsEachFileOnce(t *testing.T) {
	load := memory(map[string]string{
		"main.lp":  `a. #include "lib/b.lp". #include "last.lp". c.`,
		"lib/b.lp": `#include "../main.lp". #program p. b.`,
		"last.lp":  "d.",
	})
	program, err := parser.Load(context.Background(), load, "main.lp", "./main.lp", "last.lp")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := outline(program), "a. <p[]> b. <base[]> c. <base[]> d. <base[]>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	want := `warning: main.lp is named twice, and read once
lib/b.lp:1:1: warning: main.lp is already included
main.lp:1:25: warning: last.lp is already included`
	if got := program.Warnings.Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := ids(program.Warnings); got != "file-included file-included file-included" {
		t.Errorf("the ids are %s", got)
	}
}

func TestLoadReportsAllUnreadableFiles(t *testing.T) {
	load := memory(map[string]string{"b.lp": "b. bad("})
	program, err := parser.Load(context.Background(), load, "a.lp", "b.lp", "c.lp")
	list := diagnostics(t, err)
	want := "error: cannot read a.lp: file does not exist\nerror: cannot read c.lp: file does not exist"
	if list.Error() != want || ids(list) != "unreadable unreadable" {
		t.Errorf("got %v with the ids %s", list, ids(list))
	}
	if len(program.Statements) > 0 {
		t.Errorf("%s is parsed", outline(program))
	}
}

func TestLoadKeepsGoodStatements(t *testing.T) {
	for text, want := range map[string]string{
		"a. b(. c :- a.":                       "a. c :- a.",
		"a :- 1. b. #const n=X. #count{1}. c.": "b. c.",
		`a. #include "missing.lp". b.`:         "a. b.",
		"#program s(t). a(. b.":                "<s[t]> b.",
		"a. #program s(T). b.":                 "a. <s[T]> b.",
		"#program s. #program base(. a.":       "<s[]> <base[]> a.",
		"a. #program . b.":                     "a. <[]> b.",
		"a :- b\n#program s(t,u). c.":          "<s[t u]> c.",
		"#script (lua) 1 % 2\n#end. a.\n\n\n":  "a.",
	} {
		program, err := parser.Load(context.Background(), memory(map[string]string{"f.lp": text}), "f.lp")
		if len(diagnostics(t, err)) == 0 {
			t.Errorf("%q gives no message", text)
		}
		if got := outline(program); got != want+" <base[]>" || len(program.Comments) > 0 {
			t.Errorf("%q leaves %s and %d comments, want %s", text, got, len(program.Comments), want)
		}
		program, _ = parser.ParseString(context.Background(), "f.lp", text)
		if program != nil {
			t.Errorf("ParseString gives a program for %q", text)
		}
	}
}

func TestLoadReturnsTheContextErrorOfItsLoader(t *testing.T) {
	files := memory(map[string]string{"main.lp": `bad(. #include "slow.lp". #include "later.lp".`})
	late := fmt.Errorf("waiting: %w", context.DeadlineExceeded)
	load := func(name string, from *source.File) (*source.File, error) {
		switch name {
		case "slow.lp":
			return nil, late
		case "later.lp":
			t.Error("the reading goes on")
		}
		return files(name, from)
	}
	for _, first := range []string{"slow.lp", "main.lp"} {
		program, err := parser.Load(context.Background(), load, first)
		if program != nil || !errors.Is(err, late) {
			t.Errorf("%s gives %v, %v", first, program, err)
		}
	}
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDiskGivesOneFileForAllPaths(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "a.lp")
	writeFile(t, name, "a.")
	beside := source.NewFile(filepath.Join(dir, "main.lp"), "")
	load := parser.Disk()

	paths := []string{name, "a.lp", "./a.lp", "../" + filepath.Base(dir) + "/a.lp"}
	files := make([]*source.File, len(paths))
	var group sync.WaitGroup
	for i := range paths {
		group.Add(1)
		go func() {
			defer group.Done()
			files[i], _ = load(paths[i], beside)
		}()
	}
	group.Wait()

	writeFile(t, name, "changed.")
	first, err := load(name, nil)
	if err != nil || first.Text != "a." {
		t.Fatalf("the file is read again: %v, %v", first, err)
	}
	for i, file := range files {
		if file != first {
			t.Errorf("%s gives another file", paths[i])
		}
	}
}

func TestDiskLooksInTheWorkingDirectoryFirst(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "parser.go"), "a.")
	file, err := parser.Disk()("parser.go", source.NewFile(filepath.Join(dir, "main.lp"), ""))
	if err != nil || !strings.Contains(file.Text, "package parser") {
		t.Errorf("got %v, %v", file, err)
	}
}

func TestParseReadsACopyOnce(t *testing.T) {
	var files []*source.File
	for _, text := range []string{"a.", "b.", "b."} {
		files = append(files, source.NewFile("f.lp", text))
	}
	program, err := parser.Parse(context.Background(), files...)
	if err != nil {
		t.Fatal(err)
	}
	if got := rules(program); got != "a if b if" || len(program.Warnings) != 1 {
		t.Errorf("got %s with the warnings %v", got, program.Warnings)
	}
}

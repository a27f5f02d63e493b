package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the golden files with what the commands print now")

// TestGolden holds whole outputs. Each archive in testdata/golden opens with a
// transcript, in which a line "$ command" is followed by all that it prints and
// its exit code, and "$ # text" is a remark. The files that they read come after it.
func TestGolden(t *testing.T) {
	eachArchive(t, "testdata/golden", func(t *testing.T, path string, archive *txtar.Archive) {
		var transcript strings.Builder
		for _, shown := range transcribed(archive) {
			got := ""
			if !strings.HasPrefix(shown.command, "#") {
				s := shell(t, shown.command)
				got = fmt.Sprintf("%s[exit %d]\n\n", maskTimes(s.terminal), s.code)
			}
			fmt.Fprintf(&transcript, "$ %s\n%s", shown.command, got)
			if got != shown.output && !*update {
				t.Errorf("$ %s\nline %d has:\n%s\nbut it prints (-update records that):\n%s", shown.command, shown.line, shown.output, got)
			}
		}
		if *update {
			archive.Comment = []byte(transcript.String())
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// eachArchive runs test in a new folder with the files of an archive and examples/.
func eachArchive(t *testing.T, folder string, test func(t *testing.T, path string, archive *txtar.Archive)) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no archives in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			enter(t, t.TempDir())
			if err := txtar.Write(archive, "."); err != nil {
				t.Fatal(err)
			}
			if err := os.CopyFS("examples", os.DirFS(filepath.Join(repository, "examples"))); err != nil {
				t.Fatal(err)
			}
			test(t, path, archive)
		})
	}
}

func transcribed(archive *txtar.Archive) (commands []shownCommand) {
	for i, line := range strings.SplitAfter(string(archive.Comment), "\n") {
		if command, isCommand := strings.CutPrefix(line, "$ "); isCommand {
			commands = append(commands, shownCommand{line: i + 1, command: strings.TrimSpace(command)})
		} else if len(commands) > 0 {
			commands[len(commands)-1].output += line
		}
	}
	return commands
}

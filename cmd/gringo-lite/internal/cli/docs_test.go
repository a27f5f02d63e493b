package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestDocs runs each "$ command" in the console blocks of the README and the docs,
// from the root of the repository. The lines below it are its output and messages:
// "..." stands for any lines, and times may differ.
func TestDocs(t *testing.T) {
	enter(t, repository)
	for _, page := range manualPages(t) {
		for _, shown := range shownCommands(readPage(t, page)) {
			t.Run(filepath.Base(page)+":"+strconv.Itoa(shown.line), func(t *testing.T) {
				got := shell(t, shown.command).terminal
				if !linesMatch(comparableLines(shown.output), comparableLines(got)) {
					t.Errorf("$ %s\nthe page shows:\n%s\nbut it prints:\n%s", shown.command, shown.output, got)
				}
			})
		}
	}
}

// manualPages lists the README and the pages at any depth under docs.
func manualPages(t *testing.T) []string {
	t.Helper()
	pages := []string{"README.md"}
	err := filepath.WalkDir("docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			pages = append(pages, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

type shownCommand struct {
	line            int
	command, output string
}

func shownCommands(page string) (commands []shownCommand) {
	inConsole := false
	for i, line := range strings.Split(page, "\n") {
		switch command, isCommand := strings.CutPrefix(line, "$ "); {
		case strings.HasPrefix(line, "```"):
			inConsole = line == "```console"
		case inConsole && isCommand:
			commands = append(commands, shownCommand{line: i + 1, command: command})
		case inConsole && len(commands) > 0:
			commands[len(commands)-1].output += line + "\n"
		}
	}
	return commands
}

var timeLine = regexp.MustCompile(`^((?:CPU )?Time) +:.*`)

var profileTime = regexp.MustCompile(`(?m)^ +\d+\.\d{3}s `)

// maskTimes hides the first column of a profile.
func maskTimes(text string) string { return profileTime.ReplaceAllString(text, "    ?.???s ") }

// comparableLines drops the times, and the white space that a page cannot show.
func comparableLines(text string) []string {
	lines := strings.Split(strings.TrimRight(maskTimes(text), " \r\n"), "\n")
	for i, line := range lines {
		lines[i] = timeLine.ReplaceAllString(strings.TrimRight(line, " \r"), "$1")
	}
	return lines
}

func linesMatch(want, got []string) bool {
	gap := slices.Index(want, "...")
	if gap < 0 {
		return slices.Equal(want, got)
	}
	if len(got) < gap || !slices.Equal(want[:gap], got[:gap]) {
		return false
	}
	for rest := gap; rest <= len(got); rest++ {
		if linesMatch(want[gap+1:], got[rest:]) {
			return true
		}
	}
	return false
}

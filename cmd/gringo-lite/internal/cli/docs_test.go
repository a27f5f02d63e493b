package cli_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

// TestDocs runs each "$ command" in the console blocks of the README and the docs,
// from the root of the repository. The lines below it are its output and messages:
// "..." stands for any lines, and times may differ.
func TestDocs(t *testing.T) {
	enterRepository(t)
	pages, err := filepath.Glob("docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, shown := range shownCommands(string(text)) {
			t.Run(filepath.Base(page)+":"+strconv.Itoa(shown.line), func(t *testing.T) {
				got := runShown(t, shown.command)
				if !linesMatch(comparableLines(shown.output), comparableLines(got)) {
					t.Errorf("$ %s\nthe page shows:\n%s\nbut it prints:\n%s", shown.command, shown.output, got)
				}
			})
		}
	}
}

func enterRepository(t *testing.T) {
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Chdir("../../../.."); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := os.Chdir(here); err != nil {
			t.Error(err)
		}
	})
}

type shownCommand struct {
	line            int
	command, output string
}

func shownCommands(page string) (commands []shownCommand) {
	inConsole := false
	for i, line := range strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n") {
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

var (
	shellWord   = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)
	shellQuotes = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	timeLine    = regexp.MustCompile(`^((?:CPU )?Time) +:.*`)
)

// runShown runs a pipeline of echo, cat and gringo-lite as a shell would.
func runShown(t *testing.T, pipeline string) string {
	stages := [][]string{nil}
	for _, word := range shellWord.FindAllString(strings.Replace(pipeline, "go run ./cmd/gringo-lite", "gringo-lite", 1), -1) {
		if last := len(stages) - 1; word == "|" {
			stages = append(stages, nil)
		} else {
			stages[last] = append(stages[last], shellQuotes.ReplaceAllString(word, "$1$2"))
		}
	}
	var terminal bytes.Buffer
	in := &bytes.Buffer{}
	for i, words := range stages {
		out := &bytes.Buffer{}
		if i == len(stages)-1 {
			out = &terminal
		}
		switch {
		case len(words) > 0 && words[0] == "gringo-lite":
			cli.Run(context.Background(), words[1:], in, out, &terminal)
		case len(words) > 0 && words[0] == "echo":
			out.WriteString(strings.Join(words[1:], " ") + "\n")
		case len(words) == 2 && words[0] == "cat":
			text, err := os.ReadFile(words[1])
			if err != nil {
				t.Fatal(err)
			}
			out.Write(text)
		default:
			t.Fatalf("cannot run %q: show it in a block tagged sh", pipeline)
		}
		in = out
	}
	return terminal.String()
}

// comparableLines drops the times, and the white space that a page cannot show.
func comparableLines(text string) []string {
	lines := strings.Split(strings.TrimRight(text, " \r\n"), "\n")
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

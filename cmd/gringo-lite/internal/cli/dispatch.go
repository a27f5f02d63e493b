package cli

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
)

// firstSubcommands were in the first release, so no script has them for names of files.
var firstSubcommands = []string{"explain", "check", "compare", "doc", "help"}

// execute runs the command that args ask for, and returns it. The main command reads its
// words by clingo's rules, and the others by cobra's.
func execute(ctx context.Context, env *app.Env, args []string) (*cobra.Command, error) {
	root := commands(env)
	root.InitDefaultHelpCmd()
	flags, words, mistake := clingo.Respell(env.Name, root.Flags(), args)
	named, _, _ := root.Find(args) // it fails only for a root that takes no words
	isOldLine := func() bool {
		return !slices.Contains(firstSubcommands, named.Name()) && mistake == nil && areInputs(words)
	}
	switch {
	case len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd):
		addCompletions(root)
	case named != root && !isOldLine():
	case mistake != nil:
		return root, mistake
	default:
		args = slices.Concat(flags, []string{"--"}, words)
	}
	root.SetArgs(args)
	return root.ExecuteContextC(ctx)
}

// areInputs reports whether the main command can use each word: as a file, as standard
// input or as the number of answers. A line that solves a file called "grade" then goes
// on doing so, though there is now such a subcommand.
func areInputs(words []string) bool {
	for _, word := range words {
		_, notNumber := strconv.Atoi(word)
		info, missing := os.Stat(word)
		if word != "-" && notNumber != nil && (missing != nil || info.IsDir()) {
			return false
		}
	}
	return true
}

package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/solve"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// extensions are the endings of the names of programs.
var extensions = []string{"lp", "asp"}

func completionCommand(env *app.Env) *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Print a script for Tab completion in your shell",
		Long: `completion prints a script that makes the Tab key complete subcommands, flags,
their values and .lp files. Put the line for your shell into its start-up file.`,
		Example: `  source <(gringo-lite completion bash)
  source <(gringo-lite completion zsh)
  gringo-lite completion fish | source
  gringo-lite completion powershell | Out-String | Invoke-Expression`,
		ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			return writeScript(command.Root(), strings.Join(args, " "), env.Console)
		},
	}
}

func writeScript(root *cobra.Command, shell string, out io.Writer) error {
	switch shell {
	case "bash":
		return root.GenBashCompletionV2(out, true)
	case "zsh":
		return root.GenZshCompletion(out)
	case "fish":
		return root.GenFishCompletion(out, true)
	case "powershell":
		return root.GenPowerShellCompletionWithDesc(out)
	}
	return errors.New("name one shell: bash, zsh, fish or powershell")
}

// addCompletions tells cobra what the words of each command may be. Only a shell's
// question needs that.
func addCompletions(root *cobra.Command) {
	root.SetErr(io.Discard) // cobra writes a line for debugging there
	for _, f := range clingo.Flags {
		root.Flags().Lookup(f.Name).Hidden = f.Fate != clingo.Works // the short help has fewer
	}
	for _, command := range append(root.Commands(), root) {
		if command.ValidArgs == nil && command.ValidArgsFunction == nil {
			command.ValidArgsFunction = completeProgram
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if complete := completionOf(command, flag); complete != nil {
				_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // one that it has already stays
			}
		})
	}
}

// completionOf returns nil for a flag whose value may be any file.
func completionOf(command *cobra.Command, flag *pflag.Flag) cobra.CompletionFunc {
	oneOf := func(values []string) cobra.CompletionFunc {
		return cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	}
	switch name := flag.Name; {
	case name == "view":
		return oneOf(analysis.Views())
	case name == "warn" && command.Name() == "check":
		return oneOf(app.WarningWords(analysis.Lints()...))
	case name == "warn":
		return oneOf(app.WarningWords())
	case slices.Contains([]string{"on", "reference", "example"}, name):
		return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
	case slices.Contains([]string{"expect", "record", "feedback", "save"}, name):
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case slices.Contains([]string{"from", "csv", "file", "homework", "gradebook", "gradescope", "junit"}, name):
		return nil
	case !command.HasParent():
		return oneOf(solve.Values(name))
	}
	return cobra.NoFileCompletions
}

// completeProgram leaves it to the shell to find the files. But where cobra also offers a
// subcommand, the shell would take that for one more extension.
func completeProgram(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	fits := func(sub *cobra.Command) bool { return !sub.Hidden && strings.HasPrefix(sub.Name(), typed) }
	if len(args) > 0 || !slices.ContainsFunc(command.Commands(), fits) {
		return extensions, cobra.ShellCompDirectiveFilterFileExt
	}
	var files []string
	for _, extension := range extensions {
		found, _ := filepath.Glob(typed + "*." + extension) // typed is letters, so the pattern is good
		files = append(files, found...)
	}
	return files, cobra.ShellCompDirectiveNoFileComp
}

package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/lsp"
)

func lspCommand(env *app.Env) *cobra.Command {
	return &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor: mistakes as you type, navigation and renaming",
		Long: `lsp is a language server on standard input and output. An editor starts it: see
docs/guides/editors.md. It writes no file. This comment names the files to check a file with:

  %! with: instance.lp

Exit codes: 0 shut down by the editor, 1 ended in another way, 64 bad usage.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if env.IsInteractive() {
				return errors.New("lsp is for an editor to start, not for a terminal")
			}
			in, out := env.Streams()
			if !lsp.Serve(command.Context(), in, out, app.Version) {
				return app.Exit(1)
			}
			return nil
		},
	}
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
)

func subcommands(env *app.Env) []*cobra.Command {
	return []*cobra.Command{
		explainCommand(env),
		docCommand(env),
		checkCommand(env),
		compareCommand(env),
		gradeCommand(env),
		puzzlesCommand(env),
	}
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/check"
)

func checkCommand(env *app.Env) *cobra.Command { return check.Command(env) }

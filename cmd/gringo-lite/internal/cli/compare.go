package cli

import (
	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/compare"
)

func compareCommand(env *app.Env) *cobra.Command { return compare.Command(env) }

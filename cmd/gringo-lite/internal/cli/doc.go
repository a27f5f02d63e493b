package cli

import (
	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/doc"
)

func docCommand(env *app.Env) *cobra.Command { return doc.Command(env) }

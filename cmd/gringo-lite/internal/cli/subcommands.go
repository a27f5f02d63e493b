package cli

import (
	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/check"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/doc"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/explain"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/solve"
)

func commands(env *app.Env) *cobra.Command {
	root := solve.Command(env)
	root.AddCommand(explain.Command(env), doc.Command(env), check.Command(env), compare.Command(env))
	return root
}

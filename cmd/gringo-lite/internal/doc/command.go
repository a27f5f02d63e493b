// Package doc writes the Markdown page of an encoding. It works from the syntax
// tree and the comments, and grounds nothing.
package doc

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Command returns the doc subcommand.
func Command(env *app.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "doc FILE...",
		Short: "Write a Markdown page about an encoding",
		Long: `doc writes one Markdown page: the predicates and their roles, their dependency
graph, the rules between the comments, and a glossary. A block comment such as
this one describes a predicate:

  %*! queen(R,C)
  A queen stands on this square.
  Args:
  - R: the row
  - C: the column
  *%

Exit codes: 0 written, 65 bad input, 64 bad usage.`,
		Example: "  gringo-lite doc encoding.lp --example instance.lp > encoding.md",
	}
	instances := command.Flags().StringArray("example", nil, "show the text of this `instance` on the page")
	env.Attach(command, func(ctx context.Context, paths []string) error {
		if len(paths) == 0 && env.IsInteractive() {
			return command.Help()
		}
		program, err := env.Parse(ctx, paths)
		if err != nil {
			return err
		}
		var examples []*source.File
		if len(*instances) > 0 {
			example, err := env.Parse(ctx, *instances)
			if err != nil {
				return err
			}
			examples = example.Files
		}
		g := newGlossary(program)
		passages := outline(ctx, program, func(comment source.Span) bool { return g.describe(ctx, comment, env.Report) })
		if err := ctx.Err(); err != nil {
			return err
		}
		env.Console.SetProgress("")
		page{env.Console}.write(program.Files, examples, passages, g)
		return nil
	}, warningID)
	for _, name := range []string{"const", "ground-limit"} { // they steer only a grounding
		command.Flags().Lookup(name).Hidden = true
	}
	return command
}

// Package cli is the command line. Each subcommand reads its flags into a request, runs
// an analysis on a session, prints the result, and picks an exit code. [Run]
// turns what goes wrong on the way into messages.
package cli

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/solve"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return RunAs(ctx, string(clingo.Own), args, stdin, stdout, stderr)
}

// RunAs is [Run] for a program that was started from path. If that is called clingo or
// gringo, it stands in for that program.
func RunAs(ctx context.Context, path string, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	env := app.NewEnv(stdin, stdout, stderr)
	env.Name = clingo.NameOf(path)
	command, err := execute(ctx, env, args)
	code := exitCode(env, command, err)
	if wantsJSON(command, args) && env.Console.IsBlank() {
		printFailure(env)
	}
	if err := env.Console.Close(); err != nil {
		env.Report(source.Errorf(source.Span{}, "cannot write the output: %v", cmp.Or(errors.Unwrap(err), err)))
		return int(app.InputError)
	}
	return int(code)
}

func commands(env *app.Env) *cobra.Command {
	root := solve.Command(env)
	if !env.Name.StandsIn() {
		root.AddCommand(explainCommand(env), docCommand(env), checkCommand(env), compareCommand(env))
		root.AddCommand(testCommand(env), gradeCommand(env), puzzlesCommand(env), lspCommand(env), completionCommand(env))
	}
	root.SetOut(env.Console)
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.DisableDefaultCmd = true
	cobra.MousetrapHelpText = "" // on Windows, a program dropped on the icon is solved
	return root
}

// exitCode prints what a command's error has to say, and returns its exit code.
func exitCode(env *app.Env, command *cobra.Command, err error) app.Exit {
	var exit app.Exit
	var diagnostics source.Diagnostics
	switch {
	case err == nil || env.Console.Err() != nil:
		return 0
	case errors.As(err, &exit):
		return exit
	case errors.As(err, &diagnostics):
		return env.ReportErrors(diagnostics, err)
	case app.IsInterrupt(err):
		env.ReportInterrupt(interruption(err), err)
		return app.Interrupted
	}
	var refusal analysis.RequestError
	if errors.As(err, &refusal) {
		err = analysis.RequestError{Diagnostic: refusal.In(app.Flags)}
	}
	env.ReportUsage(err, command.CommandPath()+" --help")
	if command.HasParent() {
		return app.SubcommandUsage
	}
	return app.Usage
}

func interruption(err error) source.Diagnostic {
	return source.Errorf(source.Span{}, "%s", session.Interruption(err)).WithID("interrupted")
}

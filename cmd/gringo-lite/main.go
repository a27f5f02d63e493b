// Gringo-lite grounds and solves answer set programs, and explains their answers.
// Run "gringo-lite --help" for its usage.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"go.uber.org/automaxprocs/maxprocs"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
)

func main() {
	tuneMemory()
	_, _ = maxprocs.Set() // to a container's CPU quota; if that cannot be read, all cores are used
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	code := cli.RunAs(ctx, os.Args[0], os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	os.Exit(code)
}

package cli

import (
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
)

// A horizonFlag is --horizon.
type horizonFlag struct {
	command *cobra.Command
	step    uint32
}

func addHorizonFlag(command *cobra.Command) *horizonFlag {
	f := &horizonFlag{command: command}
	command.Flags().Uint32Var(&f.step, "horizon", 0, "with #include <incmode>, look at horizon `N` in place of the last one")
	return f
}

// apply returns w at the horizon of the flag, if that is given.
func (f *horizonFlag) apply(ctx context.Context, w *workspace.Workspace) (*workspace.Workspace, error) {
	if !f.command.Flags().Changed("horizon") {
		return w, nil
	}
	// The analysis reports the mistakes of the tree.
	if _, err := w.Tree(ctx); err == nil && !w.IsIncremental() {
		return nil, errors.New("--horizon is for a program that includes <incmode>")
	}
	return w.AtHorizon(int(min(f.step, math.MaxInt32-1))), nil
}

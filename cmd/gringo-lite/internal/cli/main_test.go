package cli

import (
	"context"
	"os"
	"testing"
)

// TestMain lets the test binary be the worker that grade starts for each submission.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[2] == "--"+workerFlag {
		os.Exit(Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

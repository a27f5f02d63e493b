package grounder_test

import (
	"context"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// In each program the division warns, and the warning ends the context.
func TestAnEndedContextNamesTheStatement(t *testing.T) {
	for _, c := range []struct{ start, statement string }{
		{"n(0..999).", ":- n(A), n(B), n(C), A*B*C/A < 0."},
		{"n(0).", "n(X+1) :- n(X), Y = 0..1, 1/Y = 1."},
		{"n(0). a :- n(X), 1/X = 1. " + repeat(9, "b@0.", " "), ""},
	} {
		program, err := parser.ParseString(context.Background(), "f.lp", c.start+" "+c.statement)
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(context.Background())
		var stops []string
		_, err = grounder.Ground(ctx, program, grounder.Options{
			Warn:    func(source.Diagnostic) { cancel() },
			Stopped: func(at source.Span) { stops = append(stops, at.Text()) },
		})
		cancel()
		if err != context.Canceled { //nolint:errorlint // callers may compare with ==
			t.Errorf("%s gives the error %v", c.statement, err)
		}
		if !slices.Equal(stops, []string{c.statement}) {
			t.Errorf("the grounding stopped at %q, want %q", stops, c.statement)
		}
	}
}

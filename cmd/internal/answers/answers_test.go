package answers

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver"
)

// counts returns how many models each call has, with a + if there may be more.
func counts(t *testing.T, text string, request Request) (calls []string) {
	t.Helper()
	ctx := context.Background()
	for call, err := range Run(ctx, analysistest.Workspace(text), request) {
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for _, err := range call.Models(ctx) {
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		count := fmt.Sprint(call.Found)
		if !call.Exhausted {
			count += "+"
		}
		calls = append(calls, count)
	}
	return calls
}

func TestRequestLimitsTheModels(t *testing.T) {
	const projected = "{a;b;c}. #show a/0. #show b/0. #project c/0."
	for _, c := range []struct {
		text    string
		request Request
		want    string
	}{
		{"{a;b}.", Request{Models: All}, "4"},
		{"{a;b}.", Request{Models: Usual}, "1+"},
		{"{a;b}.", Request{Models: 3}, "3+"},
		{"a.", Request{Models: Usual}, "1"},
		{"a. :- a.", Request{Models: Usual}, "0"},
		{"{a;b}. :~ a. [1]", Request{Models: Usual, Options: solver.Options{Costs: solver.EveryCost}}, "1+"},
		{projected, Request{}, "8"},
		{projected, Request{Projection: OnEither}, "2"},
		{projected, Request{Projection: OnShown}, "4"},
		{"{a;b}.", Request{Projection: OnProjectAtoms}, "1"},
	} {
		if got := counts(t, c.text, c.request); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s with %+v: %v models, want %s", c.text, c.request, got, c.want)
		}
	}
}

func TestBadProgramHasNoCall(t *testing.T) {
	var errs []error
	for call, err := range Run(context.Background(), analysistest.Workspace("p(X)."), Request{}) {
		if call != nil {
			t.Error("got a call")
		}
		errs = append(errs, err)
	}
	if len(errs) != 1 || errs[0] == nil {
		t.Errorf("got %v, want one error", errs)
	}
}

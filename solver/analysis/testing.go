package analysis

import (
	"context"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/expect"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/mutate"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// The types of testing an encoding, and of testing its instances.
type (
	// A TestRequest names the Instances whose expectations to check.
	TestRequest = expect.Request
	// A Suite has the Tests of all instances, and the methods Document and Marks.
	Suite = expect.Result
	// An Expectation is one comment "%! expect:" with its Verdict, and the method Document.
	Expectation = expect.Test
	// A MutationRequest names the Instances to test.
	MutationRequest = mutate.Request
	// A Mutation has the Mutants of an encoding, Examples that catch the missed ones, and the method Document.
	Mutation = mutate.Result
	// A Mutant is an encoding with one slip, and the Verdict on it.
	Mutant = mutate.Mutant
)

// The verdicts on an expectation.
const (
	Passed        = expect.Pass
	Failed        = expect.Fail
	UndecidedTest = expect.Undecided
)

// The verdicts on a mutant.
const (
	Caught          = mutate.Caught
	Missed          = mutate.Missed
	Harmless        = mutate.Harmless
	UndecidedMutant = mutate.Undecided
)

// Test runs the encoding that is the files of s on each instance, and checks what that expects.
// Without instances, it checks what the files themselves expect. If the context ends during
// the checks, the rest is undecided. After any other error the suite is nil.
func Test(ctx context.Context, s *session.Session, request TestRequest) (*Suite, error) {
	if request.Budget < 0 {
		return nil, errNegativeBudget
	}
	w, err := open(ctx, s)
	if err != nil {
		return nil, err
	}
	suite, err := expect.Run(ctx, w, request)
	if suite != nil {
		suite.Stopped = session.Interruption(err)
	}
	return suite, err
}

// Mutate makes slips in the encoding that is the files of s, and finds out which of them the
// instances catch. If the context ends while they are judged, the rest is undecided. After any
// other error the result is nil.
func Mutate(ctx context.Context, s *session.Session, request MutationRequest) (*Mutation, error) {
	if request.Budget < 0 {
		return nil, errNegativeBudget
	}
	w, err := open(ctx, s)
	if err != nil {
		return nil, err
	}
	result, err := mutate.Run(ctx, w, request)
	if result != nil {
		result.Stopped = session.Interruption(err)
	}
	return result, err
}

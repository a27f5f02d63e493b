package analysis

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/check"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/doc"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// A CheckRequest says which findings are wanted, and how. The zero value asks for all.
type CheckRequest = check.Request

// A Review has the Findings of a check, its Diagnosis and its Outcome, and the method Document.
type Review = check.Result

// Lints returns the id of each kind of finding.
func Lints() []string { return check.IDs() }

// Check finds likely mistakes in the program of s, and whether it has no answer, one or several.
// With an error, the review has what was found by then.
func Check(ctx context.Context, s *session.Session, request CheckRequest) (*Review, error) {
	w, err := open(ctx, s)
	if err != nil {
		return &Review{}, err
	}
	return check.Run(ctx, w, request)
}

// An Inspection says whether a program IsAlone, without its instance, and where Early findings go.
type Inspection = check.Inspection

// Inspect returns what to mark in the program of s as it is typed: errors, warnings and the findings
// of [Check]. If a limit or the context ends it early, one more finding says so.
func Inspect(ctx context.Context, s *session.Session, request Inspection) source.Diagnostics {
	return check.Inspect(ctx, workspace.Of(ctx, s).Quiet(), request)
}

// A Description has the Predicates of an encoding, the Edges between them and its comments.
// Its Document is a page of Markdown.
type Description = doc.Result

// A Role says whether a predicate is an input, an output or auxiliary.
type Role = predicates.Role

// A Loop is the kind of cycle that an edge of a [Description] lies on.
type Loop = doc.Loop

// DescribeWarning is the id of the warnings about a comment that describes a predicate.
const DescribeWarning = doc.WarningID

// Describe reads the comments of the program of s. examples are the paths of instances to show with it.
func Describe(ctx context.Context, s *session.Session, examples ...string) (*Description, error) {
	return doc.Run(ctx, workspace.Of(ctx, s), examples...)
}

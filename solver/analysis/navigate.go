package analysis

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/navigate"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// The types of finding one's way in a program.
type (
	// An Index knows where each predicate and each #const is named. At gives the mention at a byte of
	// a file. Definitions, Mentions and Rename take its symbol. Outline, Completions and Hover serve an editor.
	Index = navigate.Index
	// A Symbol is a predicate, with its Name and Arity, or a constant.
	Symbol = navigate.Symbol
	// A Mention is a Symbol, the Span of its name, and the Statement around that.
	Mention = navigate.Mention
	// A Completion is a Symbol that may be what is being typed, with a Detail to show beside it.
	Completion = navigate.Completion
	// A Project is files that lead to one another, by #include and by "%! with:". It gives the
	// ProgramOf a file, and has Mentions and Rename for all programs that share a predicate.
	Project = navigate.Project
	// A Program is the Roots that are read together.
	Program = navigate.Program
)

// NewProject returns a project in which any of the known files may lead to another.
// load must give each file for its name.
func NewProject(load parser.Loader, known []*source.File) *Project {
	return navigate.NewProject(load, known)
}

// Navigate indexes the statements of s that parse. Its only error is the context's.
func Navigate(ctx context.Context, s *session.Session) (*Index, error) {
	return navigate.Of(ctx, workspace.Of(ctx, s).Quiet())
}

package compare

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// An Instance is ready for any number of calls of [Decide].
type Instance struct {
	closed file
	open   *openInstance // or nil
}

// NewInstance takes over the tree of an instance, which is of no other use afterwards.
func NewInstance(path string, tree *ast.Program) Instance {
	instance := Instance{closed: file{path: path, tree: tree}}
	if guesses(instance.closed) {
		instance.open = newOpenInstance(instance.closed)
	}
	return instance
}

// Path returns the name that the instance was given.
func (i Instance) Path() string { return i.closed.path }

// IsOpen reports whether the instance guesses, and so stands for many inputs.
func (i Instance) IsOpen() bool { return i.open != nil }

// Decide is a strict comparison of two trees, for a caller who wants only the verdict. It ends
// at the first difference, and gives no witness. The errors are those of [Run].
func Decide(ctx context.Context, w *workspace.Workspace, a, b *ast.Program, on Instance, budget int64) (*Comparison, error) {
	t := &task{request: Request{Strict: true}, workspace: w, budget: budget, isVerdictOnly: true}
	t.files = [2]file{{path: a.Files[0].Name, tree: a}, {path: b.Files[0].Name, tree: b}}
	if on.IsOpen() {
		return t.compareOpen(ctx, on.open)
	}
	return t.compareOn(ctx, on.closed)
}
